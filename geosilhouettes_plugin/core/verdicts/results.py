"""What a judge finds about a plan."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from ...measures import Measure
from ..arrays import Floats, Ints, Objects
from .chance import Chance

STEP, NONE, UNSURE = "step", "none", "unsure"
NO_FIELD = -1


class NoVerdict(Enum):
    """Why a plan or its borders get no verdict."""

    # Fewer random plans were drawn, or could be scored, than a p-value of 0.05 takes.
    TOO_FEW_DRAWS = auto()
    # The plan is fitted, and unlike any that a search for contiguous regions draws.
    NO_YARDSTICK = auto()
    # No link joins two regions.
    NO_BORDERS = auto()


@dataclass(frozen=True)
class BorderVerdicts:
    """The verdict on each border, in the order of the plan's crossings.

    `real` is 1 or 0, and `finding` is STEP, NONE or UNSURE. `why` is the place of the field with the strongest
    evidence, or NO_FIELD. Without a verdict, `p` and `real` are NaN, `finding` is None, and `why` is still given.
    """

    p: Floats
    real: Floats
    finding: Objects
    why: Ints
    no_verdict: NoVerdict | None = None

    @classmethod
    def withheld(cls, why: Ints, reason: NoVerdict) -> BorderVerdicts:
        """Return borders that get no verdict."""
        count = len(why)
        return cls(np.full(count, np.nan), np.full(count, np.nan), np.full(count, None), why, reason)


@dataclass(frozen=True)
class Verdict:
    """The verdict on a whole plan. `p` is NaN where there is `no_verdict`, and `draws` counts the random plans."""

    borders: BorderVerdicts
    chances: dict[Measure, Chance]
    p: float
    draws: int
    no_verdict: NoVerdict | None = None
