"""The findings of the report on one plan."""

from __future__ import annotations

import numpy as np

from ...messages import plural, sentences, tr
from ..analysis.scores import Scores
from ..arrays import Ints
from ..verdicts.results import NoVerdict, Verdict
from .finding import Finding, advice, differences
from .of_borders import border_finding
from .wording import Wording

# A misfit that scores above this is too slight to send anyone to look. Rousseeuw's scale has no structure below 0.25.
CLEAR_MISFIT = -0.25


def report_findings(words: Wording, boundary: Scores, verdict: Verdict, is_fitted: bool) -> list[Finding]:
    """List what the report found, and last what to do."""
    borders = border_finding(words, verdict.borders)
    chance = _chance(verdict, is_fitted)
    if verdict.borders.no_verdict is NoVerdict.NO_BORDERS:
        gaps = tr("If the shapes have gaps between them, set a gap to close, or choose another kind of neighbour.")
        return [borders, differences(words), chance, advice(gaps)]
    next_steps = advice(_border_advice(verdict, is_fitted), _misfit_advice(boundary))
    return [borders, _misfits(words, boundary), differences(words), chance, next_steps]


def misfits(scores: Scores) -> Ints:
    """List the units that score below 0, from the worst up."""
    below = np.flatnonzero(scores.score < 0)
    return below[np.argsort(scores.score[below], kind="stable")]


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
    clearest = tr(
        "The clearest case is {unit}, in “{home}”, which is more like “{other}” ({reason}).",
        unit=words.names(units[:1])[0],
        home=words.regions[home],
        other=words.regions[other],
        reason=words.misfit_reasons(boundary, units[:1], is_next_door=True)[0],
    )
    return Finding(headline, sentences(margin, clearest), (home, other))


def _passes(verdict: Verdict) -> list[bool]:
    return [chance.is_better for chance in verdict.chances.values() if chance.has_verdict]


def _chance(verdict: Verdict, is_fitted: bool) -> Finding:
    passes = _passes(verdict)
    if not passes:
        why = tr("Regions built from these same fields can beat chance even on noise.")
        too_few = tr("Too few random regions were drawn to compare with.")
        return Finding(tr("There is no verdict against chance."), why if is_fitted else too_few)
    if all(passes):
        beaten = tr("They follow the data more closely than compact regions drawn at random, by every test.")
        return Finding(tr("The regions fit better than chance."), beaten)
    if not any(passes):
        matched = tr("In no test do they beat compact regions drawn at random.")
        return Finding(tr("The regions fit no better than chance."), matched)
    mixed = tr(
        "The regions beat compact ones drawn at random in {count} of {all} tests.", count=sum(passes), all=len(passes)
    )
    return Finding(tr("Against chance, the evidence is mixed."), mixed)


def _border_advice(verdict: Verdict, is_fitted: bool) -> str:
    if is_fitted:
        return tr("To learn whether these regions are real, report on fields that were not used to build them.")
    real = verdict.borders.real == 1
    if real.all():
        return tr("The data supports these borders.")
    if real.any():
        return tr(
            "The data supports the real borders. The others show no clear step, or are too short to "
            "tell: question those first."
        )
    passes = _passes(verdict)
    if passes and not any(passes):
        return tr(
            "These fields give no reason for these borders, though there may be others. For regions that "
            "follow the data, use “Build regions”."
        )
    return tr("Do not read any one border as a break in the data.")


def _misfit_advice(boundary: Scores) -> str:
    if not (boundary.score < 0).any():
        return ""
    return tr(
        "Moving all the units that fit next door could split regions or upset their sizes: “Improve "
        "regions” finds the moves that keep them whole."
    )
