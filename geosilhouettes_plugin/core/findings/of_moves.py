"""The findings of a run that moves units between regions."""

from __future__ import annotations

import numpy as np

from ...messages import plural, tr
from ..analysis.study import Plan
from ..arrays import Floats
from .finding import Finding, advice


def move_findings(old: Plan, new: Plan, old_sizes: Floats, new_sizes: Floats, r2: tuple[float, float]) -> list[Finding]:
    """Say how many units moved, and what that did to sizes, fit and borders. `r2` is the fit before and after."""
    moved = int(np.count_nonzero(old.regions.codes != new.regions.codes))
    if not moved:
        none = tr("No unit was moved: no move was found that is allowed and makes the regions better.")
        return [Finding(none), advice(tr("Keep the regions, or allow more moves and larger changes in size."))]
    had_size = old_sizes > 0
    changes = np.abs(new_sizes[had_size] / old_sizes[had_size] - 1)
    whole = tr(
        "No region vanished or gained a piece, and the largest change in size is {change:.1%}.",
        change=changes.max(initial=0),
    )
    fit = tr(
        "The regions now account for {after:.1%} of the differences between units; before, it was {before:.1%}.",
        before=r2[0],
        after=r2[1],
    )
    cut = tr(
        "The pairs of neighbours that a border divides went from {before:,} to {after:,}.",
        before=old.cut,
        after=new.cut,
    )
    check = tr(
        "Check the list of moves against what the data does not know. Lock any unit that must stay, and run again."
    )
    return [Finding(plural(moved, "1 unit moved.", "{count:,} units moved."), whole), Finding(fit, cut), advice(check)]
