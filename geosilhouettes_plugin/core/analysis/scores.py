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
    """NaN without an `other`; 0 without an `own`, or where both are 0."""
    larger = np.maximum(own, other)
    score = np.where(np.isnan(other), np.nan, 0.0)
    return np.divide(other - own, larger, out=score, where=larger > 0)


@dataclass(frozen=True)
class Scores:
    """One measure's result for each unit."""

    measure: Measure
    nearest: Nearest

    @cached_property
    def counted(self) -> Bools:
        """The units that have a candidate region, which are those that summaries cover."""
        return np.asarray(self.nearest.region != NO_REGION)

    @cached_property
    def score(self) -> Floats:
        score = silhouette(self.nearest.own, self.nearest.other)
        return np.where(self.counted, score, 0.0) if self.measure is Measure.BOUNDARY else score

    @property
    def count(self) -> int:
        return int(self.counted.sum())

    @property
    def mean(self) -> float:
        return float(self.score[self.counted].mean()) if self.count else np.nan

    @property
    def negative_share(self) -> float:
        return float((self.score[self.counted] < 0).mean()) if self.count else np.nan

    def special_cases(self) -> dict[str, Bools]:
        """The units that each note applies to. None has two."""
        no_candidate = tr("no other region can be reached")
        if self.measure is Measure.BOUNDARY:
            no_candidate = tr("no neighbour in another region")
        return {
            no_candidate: ~self.counted,
            tr("no other unit of its region to compare with"): self.counted & np.isnan(self.nearest.own),
            tr("both mean distances are 0"): (self.nearest.own == 0) & (self.nearest.other == 0),
        }

    def notes(self) -> Objects:
        notes = np.full(len(self.counted), None)
        for note, applies in self.special_cases().items():
            notes[applies] = note
        return notes
