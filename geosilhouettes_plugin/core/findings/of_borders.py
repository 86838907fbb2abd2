"""The finding on a plan's borders."""

from __future__ import annotations

import numpy as np

from ...messages import plural, tr
from ..analysis.study import Plan
from ..arrays import Ints
from ..verdicts.results import BorderVerdicts, NoVerdict
from .finding import Finding
from .wording import Wording


def real_borders(plan: Plan, verdicts: BorderVerdicts) -> Ints:
    """List the real borders, from the largest step down."""
    order = np.argsort(-plan.steps, kind="stable")
    return order[verdicts.real[order] == 1]


def border_finding(words: Wording, verdicts: BorderVerdicts) -> Finding:
    """Say how many borders are real, and which of them has the largest step."""
    if verdicts.no_verdict is NoVerdict.NO_BORDERS:
        return Finding(tr("No two regions touch."), tr("So their borders cannot be judged."))
    if verdicts.no_verdict:
        built = tr("These regions were built from these same fields, so their borders would show steps even on noise.")
        return Finding(tr("There is no verdict on the borders."), built)
    real = real_borders(words.plan, verdicts)
    if not len(real):
        nowhere = tr("Nowhere does the data jump by more than its own variation would explain.")
        return Finding(tr("No border is real."), nowhere)
    count = len(verdicts.real)
    if count == 1:
        headline = tr("The one border is real.")
    else:
        headline = plural(
            len(real), "1 of {all:,} borders is real.", "{count:,} of {all:,} borders are real.", all=count
        )
    largest = real[0]
    a, b = words.sides(largest)
    detail = tr(
        "At a real border, the data jumps by more than its own variation would explain. The largest step is "
        "from “{a}” to “{b}”, where {reason}.",
        a=words.regions[a],
        b=words.regions[b],
        reason=words.border_reason(largest, verdicts.why[largest]),
    )
    return Finding(headline, detail, (a, b))


def no_borders_advice() -> str:
    return tr("No link joins two regions. Try TOLERANCE, CONNECT or another contiguity.")
