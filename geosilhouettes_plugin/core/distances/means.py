"""From sums of distances to means, and from means to each unit's nearest region.

Every kernel and every path search hands its sums to this module, which turns them into means and knows how ties fall.
In a sum, each distance is multiplied by the weight of the unit that it leads to. A unit is 0 from itself, so leaving it
out of its own mean changes only the divisor. A mean over no weight is missing, and such a region is no candidate.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, Numbers, run_starts
from ..units.regions import NO_REGION

# Means within this factor of each other are tied.
TIED = 1 + 1e-10
# A bound rules a region out only beyond this factor, which covers ties and rounding.
MARGIN = 1 + 1e-9
# Stands in for a region that is not tied, and loses to every real one when the smallest number is taken.
NOT_TIED = np.iinfo(np.int32).max


def weighted_means(sums: Floats, weights: Numbers) -> Floats:
    """Divide weighted sums of distances by their weights. The mean is NaN where the weight is 0."""
    divisors = np.where(weights > 0, weights, np.nan)
    return np.divide(sums, divisors, out=divisors)


@dataclass(frozen=True)
class RegionSums:
    """Sums of distances by region (rows) and unit (columns), each over units whose weights add up to `counts`.

    With `minima`, another region is as far as its closest unit. The methods take `homes`: the row of each unit's own
    region. Several plans may lie one below the other, and `homes` then has a row for each plan.
    """

    sums: Floats
    counts: Numbers
    minima: Floats | None = None

    def own(self, homes: Ints, fellow_weights: Floats) -> Floats:
        """Return each unit's mean distance to the other units of its region, or NaN if those weigh nothing.

        `fellow_weights` is what they weigh.
        """
        columns = np.arange(homes.shape[-1])
        return weighted_means(self.sums[homes, columns], fellow_weights)

    def linkages(self) -> Floats:
        """Return a new matrix of how far each region is from each unit: infinite where no weight of it is reached."""
        if self.minima is not None:
            return np.where(self.counts > 0, self.minima, np.inf)
        if self.counts.all():
            return self.sums / self.counts
        return np.divide(self.sums, self.counts, out=np.full(self.sums.shape, np.inf), where=self.counts > 0)

    def others(self, homes: Ints) -> Floats:
        """Return the linkages, with infinity for each unit's own region. A home of NO_REGION has no row here."""
        linkages = self.linkages()
        has_row = np.nonzero(homes != NO_REGION)
        columns = has_row[-1]
        linkages[homes[has_row], columns] = np.inf
        return linkages


@dataclass
class Nearest:
    """Each unit's mean to its `own` region, its nearest other `region`, and its mean to that `other` one.

    A missing mean is NaN, and a missing region is NO_REGION.
    """

    own: Floats
    other: Floats
    region: Ints

    @classmethod
    def blank(cls, count: int) -> Nearest:
        """Return a result for `count` units in which everything is still missing."""
        return cls(np.full(count, np.nan), np.full(count, np.nan), np.full(count, NO_REGION, dtype=np.intp))

    def consider(self, units: Ints, regions: Ints, means: Floats) -> None:
        """Update the nearest regions with these candidates. Each unit's candidates must lie together."""
        if len(units) == 0:
            return
        starts = run_starts(units)
        updated = units[starts]
        earlier_region = self.region[updated]
        earlier_mean = self.other[updated]
        self.other[updated] = np.fmin(earlier_mean, np.minimum.reduceat(means, starts))
        # Of all that tie with the least mean, the region with the smallest number wins.
        tied = np.where(means <= self.other[units] * TIED, regions, NOT_TIED)
        still_tied = np.where(earlier_mean <= self.other[updated] * TIED, earlier_region, NOT_TIED)
        self.region[updated] = np.minimum(np.minimum.reduceat(tied, starts), still_tied)

    def consider_all(self, units: Ints, regions: Ints, means: Floats) -> None:
        """Update the nearest regions from a matrix of means by region and unit, in which infinity is no candidate."""
        limits = np.minimum(means.min(axis=0) * MARGIN, np.finfo(float).max)
        # By unit, as `consider` needs. A flat search is far quicker than one in two dimensions.
        columns, rows = np.divmod(np.flatnonzero((means <= limits).T), len(means))
        self.consider(units[columns], regions[rows], means[rows, columns])

    def keeping_self(self, codes: Ints) -> Nearest:
        """Return the result with each unit's own region, in `codes`, as a candidate too. It wins a tie."""
        # `fmin` passes over a missing `other`: the own region is then the only candidate.
        stays = self.own <= np.fmin(self.other * TIED, np.inf)
        return Nearest(self.own, np.where(stays, self.own, self.other), np.where(stays, codes, self.region))

    def take(self, units: Ints) -> Nearest:
        """Return the results of these units, in this order."""
        return Nearest(self.own[units], self.other[units], self.region[units])

    def put(self, units: Ints, nearest: Nearest) -> None:
        """Overwrite the results of these units."""
        self.own[units] = nearest.own
        self.other[units] = nearest.other
        self.region[units] = nearest.region
