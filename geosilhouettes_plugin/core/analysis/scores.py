"""From mean distances to scores: the formula and the special cases."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...measures import Measure
from ...messages import tr
from ..arrays import Bools, Floats, Objects
from ..distances.means import Nearest
from ..units.regions import NO_REGION


def silhouette(own: Floats, other: Floats) -> Floats:
    """Return (other - own) / max(own, other).

    The score is NaN where `other` is NaN. Otherwise it is 0 where `own` is NaN, or where both are 0.
    """
    larger = np.maximum(own, other)
    score = np.where(np.isnan(other), np.nan, 0.0)
    return np.divide(other - own, larger, out=score, where=larger > 0)


@dataclass(frozen=True)
class Scores:
    """One measure's result for each unit. `weights` is how much each unit counts in the summaries.

    `passed_over` matters for a unit without a candidate: it is true if regions of weight 0 may be the reason.
    """

    measure: Measure
    nearest: Nearest
    weights: Floats | float = 1.0
    passed_over: Bools | bool = False

    @cached_property
    def counted(self) -> Bools:
        """Whether each unit has a candidate region. Summaries cover only those that do."""
        return np.asarray(self.nearest.region != NO_REGION)

    @cached_property
    def score(self) -> Floats:
        """Each unit's score. Without a candidate it is NaN, except on the boundary measure, where it is 0."""
        score = silhouette(self.nearest.own, self.nearest.other)
        if self.measure is Measure.BOUNDARY:
            return np.where(self.counted, score, 0.0)
        return score

    @property
    def count(self) -> int:
        """The number of counted units."""
        return int(self.counted.sum())

    @property
    def mean(self) -> float:
        """The weighted mean score of the counted units, or NaN if they weigh nothing."""
        return self._mean_of(self.score)

    @property
    def negative_share(self) -> float:
        """The share of the counted units' weight that scores below 0, or NaN if they weigh nothing."""
        return self._mean_of(self.score < 0)

    def _mean_of(self, values: Floats | Bools) -> float:
        weights = np.broadcast_to(self.weights, self.counted.shape)[self.counted]
        if not weights.any():
            return np.nan
        return float(np.average(values[self.counted], weights=weights))

    def special_cases(self) -> dict[str, Bools]:
        """Return each note, with the units that it applies to. No unit has two."""
        if self.measure is Measure.BOUNDARY:
            no_candidate = tr("no neighbour in another region")
            only_weightless = tr("no neighbour in another region that has any population")
        else:
            no_candidate = tr("no other region can be reached")
            only_weightless = tr("no other region with any population can be reached")
        return {
            no_candidate: ~(self.counted | self.passed_over),
            only_weightless: ~self.counted & self.passed_over,
            tr("no other unit of its region to compare with"): self.counted & np.isnan(self.nearest.own),
            tr("both mean distances are 0"): (self.nearest.own == 0) & (self.nearest.other == 0),
        }

    def notes(self) -> Objects:
        """Return each unit's note, or None where no special case applies."""
        notes = np.full(len(self.counted), None)
        for note, applies in self.special_cases().items():
            notes[applies] = note
        return notes
