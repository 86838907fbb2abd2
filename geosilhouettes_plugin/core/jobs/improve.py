"""The job that makes existing regions better by a limited number of moves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...measures import Measure
from ...messages import InputError, plural, sentences, tr
from ..analysis.reasons import field_names, move_fields
from ..analysis.region_tables import region_table, size_column
from ..analysis.study import Plan
from ..analysis.tabulation import label_per_row
from ..arrays import Bools, Ints
from ..findings.finding import Finding, tell
from ..findings.names import unit_names
from ..findings.of_plans import move_findings
from ..findings.wording import Wording
from ..regionalize.improve import improve_plan
from ..regionalize.problem import Bounds
from ..rules.checking import Break, described, find_breaks
from ..rules.obstacles import Parts, find_obstacle
from ..rules.rules import SIZE, Bound, Rules
from ..tables import Table, integers, reals, texts
from ..units.regions import Regions
from .build_regions import breaks_column
from .job import Job, Numbers, Result
from .rule_reading import read_rules, scaled_values, search_problem

# Left to itself, a run moves at most one unit in this many, and changes a size by at most this percentage.
UNITS_PER_MOVE = 20
USUAL_SIZE_CHANGE = 10
# A plan whose sizes all lie within this share of their mean is taken as balanced on purpose.
BALANCED_WITHIN = 0.1


@dataclass(frozen=True)
class Improvement(Result):
    """The plans before and after the moves. `fit` holds each measure for both, and is computed only for a page."""

    before: Plan
    after: Plan
    breaks: list[Break]
    fit: Table | None
    findings: list[Finding]

    @property
    def moved(self) -> Bools:
        """Which units of the whole plan changed region."""
        return np.asarray(self.after.whole.regions.codes != self.before.whole.regions.codes)

    def regions(self) -> Table:
        figures = [size_column("old_size", tr("Size before"), self.before.whole.sizes, self.before)]
        if self.job.settings.keep_nearest:
            figures.append(breaks_column(self.breaks, self.after))
        return region_table(self.after, figures)


def improve(job: Job) -> Improvement:
    """Move units to neighbouring regions: first to meet the rules, and then for a better fit and shorter borders."""
    before = job.plan(job.settings.label)
    old = before.whole
    if old is not before:
        job.log.info(tr("Rows that have a region but lack a value keep their region, and count for its size."))
    rules = read_rules(job, old.units)
    bounds = [*rules.bounds(old.regions.count), *_bounds_on_change(job, old, rules)]
    obstacle = _obstacle(old, rules)
    if obstacle and not job.settings.keep_nearest:
        raise InputError(sentences(obstacle, tr("Loosen that rule.")))

    codes = _searched(job, before, rules, bounds)
    breaks = find_breaks(rules, bounds, codes, Wording(old).regions, start=old.regions.codes)
    if breaks:
        _tell_of_failure(job, before, obstacle, breaks)
    after = _with_codes(before, codes)
    findings = move_findings(Wording(before), after, rules, breaks)
    tell(job.log, findings)
    moved = codes != old.regions.codes
    numbers: Numbers = {
        "MOVED": int(moved.sum()),
        "MOVED_SIZE": float(old.units.weights[moved].sum()),
        "R2_BEFORE": before.profile.r2,
        "R2_AFTER": after.profile.r2,
        "RULES_MET": int(not breaks),
        "SPLITS": rules.avoid_splits.splits(codes) if rules.avoid_splits else np.nan,
    }
    fit = _fit_table(before, after) if job.makes_page else None
    return Improvement(job, _move_table(job, before, after), numbers, before, after, breaks, fit, findings)


def _bounds_on_change(job: Job, old: Plan, rules: Rules) -> list[Bound]:
    """Limit how far the sizes may change, on each side where the user set no bound."""
    settings = job.settings
    if settings.balance is not None:
        if settings.size_change is not None:
            job.log.warn(tr("BALANCE replaces SIZE_CHANGE, which is not used."))
        return []
    mean = old.sizes.mean()
    furthest = np.abs(old.sizes - mean).max()
    if settings.size_change is None and not rules.fixed_bounds and furthest <= BALANCED_WITHIN * mean:
        job.log.info(
            tr(
                "All sizes lie within {share:.1%} of equal, and will stay so. To allow more, set SIZE_CHANGE "
                "or BALANCE.",
                share=furthest / mean,
            )
        )
        return [Bound("SIZE_CHANGE", rules.size_subject, SIZE, mean - furthest, mean + furthest)]
    given = rules.combined(rules.fixed_bounds)
    # A region that must first come inside one bound may change from there.
    sizes = np.clip(old.sizes, given.low[SIZE], given.high[SIZE])
    change = sizes * (USUAL_SIZE_CHANGE if settings.size_change is None else settings.size_change) / 100
    if settings.population is None:
        change = np.maximum(change, 1)
    low = np.maximum(sizes - change, 0) if settings.min_size is None else 0.0
    high = sizes + change if settings.max_size is None else np.inf
    return [Bound("SIZE_CHANGE", rules.size_subject, SIZE, low, high)]


def _obstacle(old: Plan, rules: Rules) -> str:
    """Say why no moves can meet the bounds, if their sums alone show that. Groups may be split already."""
    whole_map = Parts(np.zeros(len(old.units), dtype=np.intp), lambda part: tr("the whole map"))
    bounds_only = replace(rules, within=None, together=None)
    obstacle = find_obstacle(bounds_only, old.regions.count, whole_map, partial(unit_names, old.study))
    if not obstacle:
        return ""
    return sentences(tr("The rules are impossible for these {count:,} regions.", count=old.regions.count), obstacle)


def _most_moves(job: Job, before: Plan) -> int:
    if job.settings.max_moves is None:
        return max(1, len(before.units) // UNITS_PER_MOVE)
    return job.settings.max_moves


def _searched(job: Job, before: Plan, rules: Rules, bounds: list[Bound]) -> Ints:
    """Search for the new region of each unit of the whole plan. One that lacks a value stays where it is."""
    old = before.whole
    layout = old.study.layout
    stays = ~before.has_values
    if job.settings.locked is not None:
        locked = old.units.of_rows(job.source.where(job.settings.locked, "LOCKED"))
        job.log.info(plural(int(locked.sum()), "1 unit is locked.", "{count:,} units are locked."))
        stays |= locked
    values = scaled_values(before.study, old.units)
    problem = search_problem(old.study, old.study.graph, values, rules, rules.within.codes if rules.within else None)
    merged = rules.combined(bounds)
    codes = improve_plan(
        problem,
        old.regions.codes[layout.order],
        Bounds(np.minimum(merged.low, merged.high), merged.high),
        stays[layout.order],
        _most_moves(job, before),
        job.settings.seed,
        job.progress,
    )
    return layout.restored(codes)


def _tell_of_failure(job: Job, before: Plan, obstacle: str, breaks: list[Break]) -> None:
    """Stop, or with KEEP_NEAREST warn, and name only the remedies that could help."""
    not_found = tr("No moves that meet the rules were found, though some may exist.")
    failure = sentences(obstacle or not_found, tr("The nearest plan misses {rules}.", rules=described(breaks)))
    if job.settings.keep_nearest:
        job.log.warn(failure)
        return
    remedies = []
    most_moves = _most_moves(job, before)
    if most_moves < len(before.units):
        remedies.append(tr("The moves are limited to {count:,}: raise MAX_MOVES.", count=most_moves))
    if job.settings.locked is not None:
        remedies.append(tr("Locking fewer units may help."))
    remedies.append(tr("Loosen that rule, try another SEED, or set KEEP_NEAREST to write that plan."))
    raise InputError(sentences(failure, *remedies))


def _with_codes(before: Plan, codes: Ints) -> Plan:
    """Make the plan in which the units of the whole plan have these regions."""
    old = before.whole
    labels = old.regions.labels
    whole = Plan(old.study, Regions(codes, old.regions.ranks, labels, old.units.weights), old.units)
    if old is before:
        return whole
    regions = Regions.of(old.regions.ranks[codes[before.has_values]], labels, before.units.weights)
    return Plan(before.study, regions, before.units, whole)


def _move_table(job: Job, before: Plan, after: Plan) -> Table:
    new_ranks = after.regions.ranks[after.regions.codes]
    moved = np.flatnonzero(new_ranks != before.regions.ranks[before.regions.codes])
    flags = np.zeros(len(before.units.ids))
    flags[before.units.rows[moved]] = 1
    why = np.full(len(flags), None)
    why[before.units.rows[moved]] = field_names(before, move_fields(before, after, moved))
    earlier = job.source.made_from(before.field) or ()
    label = label_per_row(after.whole, "new_label", tr("New label"), after.whole.regions.codes)
    columns = [
        replace(label, made_from=list(dict.fromkeys([*before.units.fields, *earlier]))),
        integers("moved", tr("Moved"), flags),
        texts("why", tr("Field that speaks most for the move"), why),
    ]
    return Table(columns, extends_source=True)


def _fit_table(before: Plan, after: Plan) -> Table:
    def figures(plan: Plan) -> list[float]:
        return [plan.profile.r2, *(plan.scores(measure).mean for measure in Measure)]

    titles = [tr("Explained variance"), *(measure.title for measure in Measure)]
    return Table(
        [
            texts("measure", tr("Measure"), titles),
            reals("before", tr("Before"), figures(before)),
            reals("after", tr("After"), figures(after)),
        ]
    )
