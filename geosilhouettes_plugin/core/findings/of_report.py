"""The findings of the report on one plan."""

from __future__ import annotations

import numpy as np

from ...messages import plural, sentences, size_text, tr
from ..analysis.scores import Scores
from ..arrays import Ints
from ..verdicts.p_values import SIGNIFICANT
from ..verdicts.results import NONE, STEP, UNSURE, NoVerdict, Verdict
from .finding import Finding, advice, differences
from .of_borders import border_finding
from .wording import Wording

# A misfit that scores above this is too slight to send anyone to look. It is a round figure.
CLEAR_MISFIT = -0.25


def report_findings(
    words: Wording, boundary: Scores, verdict: Verdict, is_fitted: bool, origin: Finding
) -> list[Finding]:
    """List what the report found, and last what to do."""
    borders = border_finding(words, verdict.borders, is_fitted)
    chance = _chance(verdict, is_fitted)
    if verdict.borders.no_verdict is NoVerdict.NO_BORDERS:
        gaps = tr("If the shapes have gaps between them, set a gap to close, or choose another kind of neighbour.")
        return [chance, borders, differences(words), origin, advice(gaps)]
    next_steps = advice(_border_advice(verdict, is_fitted), _misfit_advice(boundary))
    return [chance, borders, _misfits(words, boundary), differences(words), origin, next_steps]


def misfits(scores: Scores) -> Ints:
    """List the units that score below 0. Those that lower the mean most, by score and weight, come first."""
    below = np.flatnonzero(scores.score < 0)
    weighted = (scores.score * scores.weights)[below]
    return below[np.lexsort((scores.score[below], weighted))]


def _misfits(words: Wording, boundary: Scores) -> Finding:
    units = misfits(boundary)
    if not len(units):
        return Finding(tr("No unit on a border would fit better next door."))
    headline = plural(
        len(units),
        "1 of the {all:,} units on a border would fit better next door.",
        "{count:,} of the {all:,} units on a border would fit better next door.",
        all=boundary.count,
    )
    clear = int((boundary.score < CLEAR_MISFIT).sum())
    if clear:
        margin = plural(clear, "The difference is large for 1 unit.", "The difference is large for {count:,} units.")
    else:
        margin = tr("The difference is nowhere large.")
    home = int(words.plan.regions.codes[units[0]])
    other = int(boundary.nearest.region[units[0]])
    case = {
        "unit": words.names(units[:1])[0],
        "home": words.regions[home],
        "other": words.regions[other],
        "reason": words.misfit_reasons(boundary, units[:1], is_next_door=True)[0],
    }
    if words.population is None:
        clearest = tr("The clearest case is {unit}, in “{home}”, which is more like “{other}” ({reason}).", **case)
        return Finding(headline, sentences(margin, clearest), (home, other))
    size = size_text(words.plan.units.weights[units].sum())
    held = tr("That is {size} of “{population}”.", size=size, population=words.population)
    weightiest = tr(
        "The case that weighs most is {unit}, in “{home}”, which is more like “{other}” ({reason}).", **case
    )
    return Finding(headline, sentences(held, margin, weightiest), (home, other))


def _chance(verdict: Verdict, is_fitted: bool) -> Finding:
    """Give the one answer on the whole plan, from its one p-value."""
    if verdict.no_verdict:
        reasons = {
            NoVerdict.TOO_FEW_DRAWS: tr("Too few random regions were drawn to compare with."),
            NoVerdict.NO_YARDSTICK: tr("There is nothing fair to compare these regions with."),
            NoVerdict.NO_BORDERS: tr("Regions drawn from these same fields are judged by their borders."),
        }
        return Finding(tr("There is no verdict against chance."), reasons[verdict.no_verdict])
    if is_fitted:
        yardstick = tr("Chance here means regions that a search draws on meaningless data ({p}).", p=p_text(verdict.p))
    else:
        yardstick = tr("Chance here means compact regions drawn at random ({p}).", p=p_text(verdict.p))
    if verdict.p <= SIGNIFICANT:
        return Finding(tr("The regions fit better than chance."), yardstick)
    return Finding(tr("The regions fit no better than chance."), yardstick)


def p_text(p: float) -> str:
    if p < 0.001:
        return "p < 0.001"
    return f"p = {p:.3f}"


def _border_advice(verdict: Verdict, is_fitted: bool) -> str:
    findings = verdict.borders.finding
    if verdict.borders.no_verdict or (is_fitted and not (findings == STEP).all()):
        return tr("For a fairer test of these regions, report on fields that were not used to draw them.")
    steps = []
    if (findings == NONE).any():
        steps.append(tr("If the borders should follow these fields, question those with no step first."))
    if (findings == UNSURE).any():
        steps.append(tr("Where one cannot tell, do not take the border as either a break in the data or none."))
    if verdict.p > SIGNIFICANT and not (findings == STEP).any():
        steps.append(tr("For regions that follow the data, use “Build regions”."))
    return sentences(*steps) or tr("These fields give no cause to redraw any border as a whole.")


def _misfit_advice(boundary: Scores) -> str:
    if not (boundary.score < 0).any():
        return ""
    return tr(
        "Moving all the units that fit next door could split regions or upset their sizes: “Improve "
        "regions” finds the moves that keep them whole."
    )
