"""The findings of a run that builds or changes regions."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ...messages import plural, sentences, size_text, tr
from ..analysis.study import Plan
from ..arrays import Floats
from ..regionalize.problem import ROUNDING
from ..rules.checking import Break, described
from ..rules.rules import Rules
from .finding import Finding, advice, differences
from .wording import Wording, joined

# Further from equal than this, no one was aiming at it.
NEARLY_EQUAL = 0.5


def built_findings(words: Wording, rules: Rules | None, breaks: Sequence[Break]) -> list[Finding]:
    """Describe a new plan: its sizes, whether it meets the rules, and how well it fits."""
    plan = words.plan
    headline = tr("“{label}” has {count:,} regions.", label=words.label, count=plan.whole.regions.count)
    findings = [Finding(headline, _sizes(words, plan.whole))]
    if rules is not None:
        findings += _rule_findings(rules, plan.whole, breaks)
    if words.fields:
        findings.append(differences(words))
    return findings


def zone_findings(words: Wording, patch_sizes: Floats, min_patch: float) -> list[Finding]:
    """Describe new zones: their patches, and how well they fit."""
    headline = tr(
        "“{label}” has {count:,} zones in {patches:,} patches.",
        label=words.label,
        count=words.plan.whole.regions.count,
        patches=len(patch_sizes),
    )
    figures = {"smallest": size_text(patch_sizes.min()), "least": size_text(min_patch)}
    if words.population:
        sizes = tr(
            "The smallest patch has {smallest} of “{population}”, and the least allowed is {least}.",
            population=words.population,
            **figures,
        )
    else:
        sizes = tr("The smallest patch has {smallest} units, and the least allowed is {least}.", **figures)
    islands = ""
    if patch_sizes.min() < min_patch * (1 - ROUNDING):
        islands = tr("Those that are smaller are whole islands.")
    order = tr("The zones are numbered by rising {field}.", field=words.fields[0])
    return [Finding(headline, sentences(sizes, islands, order)), differences(words)]


def count_finding(count: int, most: int) -> Finding:
    """Set the count of regions beside its upper bound."""
    if count == most:
        return Finding(tr("No plan can have more regions."))
    return Finding(
        tr("No plan can have more than {most:,} regions.", most=most),
        tr("That bound goes by the totals alone, so the true limit may be lower."),
    )


def improve_findings(words: Wording, after: Plan, rules: Rules, breaks: Sequence[Break]) -> list[Finding]:
    """Say how much moved from the plan that `words` is of, and what that did to sizes, fit and borders."""
    rule_findings = _rule_findings(rules, after.whole, breaks)
    if np.array_equal(words.plan.whole.regions.codes, after.whole.regions.codes):
        none = tr("No unit was moved: no move was found that is allowed and makes the regions better.")
        more = tr("Keep the regions, or allow more moves and larger changes in size.")
        return [Finding(none, _sizes(words, after.whole)), *rule_findings, advice(more)]
    return [_moves(words, after), *rule_findings, _effects(words, after), _check_the_moves()]


def rebalance_findings(
    words: Wording, after: Plan, rules: Rules, breaks: Sequence[Break], least_size: float
) -> list[Finding]:
    """Say how much moved to meet the rules, beside the least that had to."""
    rule_findings = _rule_findings(rules, after.whole, breaks)
    if np.array_equal(words.plan.whole.regions.codes, after.whole.regions.codes):
        return [Finding(tr("No unit was moved."), _sizes(words, after.whole)), *rule_findings]
    findings = [_moves(words, after), *rule_findings]
    if least_size and not breaks:
        # Rounded down, so that it is still a bound.
        least = size_text(math.floor(least_size) or least_size)
        why = tr("That counts only what lay outside the bounds. More must move where it passes through other regions.")
        findings.append(Finding(tr("No plan can move a size of less than {least}.", least=least), why))
    return [*findings, _effects(words, after), _check_the_moves()]


def _moves(words: Wording, after: Plan) -> Finding:
    old = words.plan.whole
    new = after.whole
    moved = old.regions.codes != new.regions.codes
    held = ""
    if words.population:
        size = size_text(old.units.weights[moved].sum())
        held = tr("That is {size} of “{population}”.", size=size, population=words.population)
    had_size = old.sizes > 0
    whole = tr(
        "No region vanished or gained a piece, and the largest change in size is {change:.1%}.",
        change=np.abs(new.sizes[had_size] / old.sizes[had_size] - 1).max(),
    )
    headline = plural(int(moved.sum()), "1 unit moved.", "{count:,} units moved.")
    return Finding(headline, sentences(held, whole, _sizes(words, new)))


def _effects(words: Wording, after: Plan) -> Finding:
    """Say what the moves did to the fit, if there are fields, and to the borders."""
    before = words.plan
    cut = tr(
        "The pairs of neighbours that a border divides went from {before:,} to {after:,}.",
        before=before.whole.cut,
        after=after.whole.cut,
    )
    if not words.fields:
        return Finding(cut)
    fit = tr(
        "The regions now account for {after:.1%} of the differences between units; before, it was {before:.1%}.",
        before=np.nan_to_num(before.profile.r2),
        after=np.nan_to_num(after.profile.r2),
    )
    return Finding(fit, cut)


def _check_the_moves() -> Finding:
    return advice(
        tr("Check the list of moves against what the data does not know. Lock any unit that must stay, and run again.")
    )


def _sizes(words: Wording, whole: Plan) -> str:
    counts = {"fewest": int(whole.regions.sizes.min()), "most": int(whole.regions.sizes.max())}
    if words.population is None:
        spread = tr("The regions have {fewest:,} to {most:,} units.", **counts)
    else:
        spread = tr(
            "In “{population}”, the regions run from {smallest} to {largest}. They have {fewest:,} to {most:,} units.",
            population=words.population,
            smallest=size_text(whole.sizes.min()),
            largest=size_text(whole.sizes.max()),
            **counts,
        )
    off = np.abs(whole.sizes / whole.sizes.mean() - 1).max()
    if off > NEARLY_EQUAL:
        return spread
    return sentences(spread, tr("Their sizes are within {off:.1%} of equal.", off=off))


def _rule_findings(rules: Rules, whole: Plan, breaks: Sequence[Break]) -> list[Finding]:
    """Say which rules are met and which are not, if the user gave any."""
    given = [bound.rule for bound in rules.bounds(whole.regions.count)]
    if rules.within:
        given.append("WITHIN")
    if rules.together:
        given.append("TOGETHER")
    met = [rule for rule in given if rule not in {each.rule for each in breaks}]
    kept = tr("It meets {rules}.", rules=joined(met)) if met else ""
    splits = ""
    if rules.avoid_splits:
        count = rules.avoid_splits.splits(whole.regions.codes)
        splits = plural(
            count,
            "It makes 1 split in “{field}”.",
            "It makes {count:,} splits in “{field}”.",
            field=rules.avoid_splits.field,
        )
    if breaks:
        missed = tr("It misses {rules}.", rules=described(breaks))
        return [Finding(tr("The plan does not meet every rule."), sentences(missed, kept, splits))]
    if met or splits:
        return [Finding(tr("The plan meets every rule."), sentences(kept, splits))]
    return []
