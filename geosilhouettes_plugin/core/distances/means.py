"""From sums of distances to means, and from means to each unit's nearest region.

Every kernel and every path search hands its sums to this module, which alone knows that a unit is left
out of its own mean, what is no candidate, and how ties fall.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints, Numbers, run_starts
from ..units.regions import NO_REGION

TIED = 1 + 1e-10
# A bound rules a region out only beyond this factor, which covers ties and rounding.
MARGIN = 1 + 1e-9


def mean_over_others(sums: Floats, counts: Numbers, includes_self: Bools | bool) -> Floats:
    """NaN where there is no other unit."""
    others = np.subtract(counts, includes_self, dtype=float)
    others[others <= 0] = np.nan
    return np.divide(sums, others, out=others)


@dataclass(frozen=True)
class RegionSums:
    """Sums of distances by region (rows) and unit (columns), each over `counts` units.

    With `minima`, another region is as far as its closest unit. `homes` are the rows of the units' own regions.
    Several plans may lie one below the other, and `homes` then has a row for each plan.
    """

    sums: Floats
    counts: Numbers
    minima: Floats | None = None

    def own(self, homes: Ints) -> Floats:
        cells = homes, np.arange(homes.shape[-1])
        return mean_over_others(self.sums[cells], np.broadcast_to(self.counts, self.sums.shape)[cells], True)

    def linkages(self) -> Floats:
        """How far each region is: infinite where none of its units is reached."""
        if self.minima is not None:
            return self.minima.copy()
        if self.counts.all():
            return self.sums / self.counts
        return np.divide(self.sums, self.counts, out=np.full(self.sums.shape, np.inf), where=self.counts > 0)

    def others(self, homes: Ints) -> Floats:
        """The linkages, and infinity for each unit's own region."""
        linkages, listed = self.linkages(), np.nonzero(homes != NO_REGION)
        linkages[homes[listed], listed[-1]] = np.inf
        return linkages


@dataclass
class Nearest:
    """Each unit's mean to its own region, its nearest other region and the mean to that. A missing mean is NaN."""

    own: Floats
    other: Floats
    region: Ints

    @classmethod
    def blank(cls, count: int) -> Nearest:
        return cls(np.full(count, np.nan), np.full(count, np.nan), np.full(count, NO_REGION, dtype=np.intp))

    def consider(self, units: Ints, regions: Ints, means: Floats) -> None:
        """Compare these candidates, grouped by unit, with each unit's nearest region so far."""
        if not len(units):
            return
        starts, never = run_starts(units), np.iinfo(np.int32).max
        these = units[starts]
        earlier_region, earlier_mean = self.region[these], self.other[these]
        self.other[these] = np.fmin(earlier_mean, np.minimum.reduceat(means, starts))
        tied = np.where(means <= self.other[units] * TIED, regions, never)
        still_tied = np.where(earlier_mean <= self.other[these] * TIED, earlier_region, never)
        self.region[these] = np.minimum(np.minimum.reduceat(tied, starts), still_tied)

    def consider_all(self, units: Ints, regions: Ints, means: Floats) -> None:
        """As `consider`, from a (regions, units) matrix in which infinity is no candidate."""
        best = np.minimum(means.min(axis=0) * MARGIN, np.finfo(float).max)
        columns, rows = np.nonzero((means <= best).T)
        self.consider(units[columns], regions[rows], means[rows, columns])

    def keeping_self(self, codes: Ints) -> Nearest:
        """With a unit's own region as a candidate too, which wins a tie."""
        stays = self.own <= self.other * TIED
        return Nearest(self.own, np.where(stays, self.own, self.other), np.where(stays, codes, self.region))

    def take(self, units: Ints) -> Nearest:
        return Nearest(self.own[units], self.other[units], self.region[units])

    def put(self, units: Ints, nearest: Nearest) -> None:
        self.own[units], self.other[units], self.region[units] = nearest.own, nearest.other, nearest.region
