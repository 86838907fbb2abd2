"""The finding on a plan's borders."""

from __future__ import annotations

import numpy as np

from ...messages import plural, sentences, tr
from ..analysis.study import Plan
from ..arrays import Ints
from ..verdicts.results import NONE, UNSURE, BorderVerdicts, NoVerdict
from .finding import Finding
from .wording import Wording


def real_borders(plan: Plan, verdicts: BorderVerdicts) -> Ints:
    """List the real borders, from the largest step down."""
    order = np.argsort(-plan.steps, kind="stable")
    return order[verdicts.real[order] == 1]


def border_finding(words: Wording, verdicts: BorderVerdicts, is_fitted: bool) -> Finding:
    """Say how many borders are real, which of them has the largest step, and what is known of the others."""
    if verdicts.no_verdict is NoVerdict.NO_BORDERS:
        return Finding(tr("No two regions touch."), tr("So their borders cannot be judged."))
    if verdicts.no_verdict:
        return Finding(tr("There is no verdict on the borders."), no_yardstick())
    if is_fitted:
        meaning = tr("At a real border, the data jumps by more than at those that a search draws on meaningless data.")
    else:
        meaning = tr("At a real border, the data jumps by more than its own variation would explain.")
    real = real_borders(words.plan, verdicts)
    if not len(real):
        return Finding(tr("No border is shown to be real."), sentences(meaning, _other_borders(verdicts)))
    count = len(verdicts.real)
    if count == 1:
        headline = tr("The one border is real.")
    else:
        headline = plural(
            len(real), "1 of {all:,} borders is real.", "{count:,} of {all:,} borders are real.", all=count
        )
    a, b = words.sides(real[0])
    largest = tr(
        "The largest real step is from “{a}” to “{b}”, where {reason}.",
        a=words.regions[a],
        b=words.regions[b],
        reason=words.border_reason(real[0], verdicts.why[real[0]]),
    )
    return Finding(headline, sentences(meaning, largest, _other_borders(verdicts)), (a, b))


def _other_borders(verdicts: BorderVerdicts) -> str:
    """Count the borders that have no large step, and those of which one cannot tell."""
    without_step = int(np.count_nonzero(verdicts.finding == NONE))
    in_doubt = int(np.count_nonzero(verdicts.finding == UNSURE))
    parts = []
    if without_step:
        parts.append(
            plural(
                without_step,
                "At 1 border there is no step, though a large one would have shown.",
                "At {count:,} borders there is no step, though a large one would have shown.",
            )
        )
    if in_doubt:
        parts.append(plural(in_doubt, "At 1 border, one cannot tell.", "At {count:,} borders, one cannot tell."))
    return sentences(*parts)


def no_yardstick() -> str:
    return tr(
        "Regions drawn from these same fields must be held against those that a search draws on meaningless data, "
        "and these are too unlike them, as scattered clusters are."
    )


def no_borders_advice() -> str:
    return tr("No link joins two regions. Try TOLERANCE, CONNECT or another contiguity.")
