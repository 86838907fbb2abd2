"""Floors that hold for any norm.

A norm is convex, so the weighted mean distance to a set is at least the distance to its weighted centroid.
The same holds for each subgroup of a region, and small, tight subgroups give a floor close to the mean.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints, offsets, run_starts
from ...units.regions import Regions
from ..metrics import SCIPY_NAMES, Fields, Index, cross_distances
from ..weights import RunWeights
from .kernel import FEW_UNITS, Kernel

# Covers the rounding of sums over a region, as a share of the spread of the data.
ROUNDING = 1e-12
# A floor may exceed its mean by this share of the spread for each field, and still not rule its region out.
FLOOR_TOLERANCE = 100 * ROUNDING
# Round figures: regions are halved until the average subgroup would fall below this size, but at most so often.
SUBGROUP_SIZE = 16
MOST_HALVINGS = 6


@dataclass(frozen=True)
class Subgroups:
    """Each subgroup's centroid and its share of its region's weight, and where each region's subgroups start."""

    centroids: Floats
    shares: Floats
    starts: Ints


class NormKernel(Kernel):
    """The kernel for any norm of the differences between units' values."""

    metric: Fields

    def __init__(self, metric: Fields, regions: Regions) -> None:
        super().__init__(metric, regions)
        self.values = metric.values

    @property
    def rows_at_once(self) -> int:
        return FEW_UNITS

    def to_all(self, units: slice) -> Floats:
        """Return the distances from these units to every unit. It needs few units, since it measures every pair."""
        # Imported here for the same reason as in `cross_distances`.
        from scipy.spatial.distance import pdist, squareform

        return squareform(pdist(self.values, SCIPY_NAMES[self.metric.name]))[units]

    @cached_property
    def centred(self) -> Floats:
        """The values, less each field's mean."""
        return self.values - self.values.mean(axis=0)

    @cached_property
    def spread(self) -> float:
        """The widest range of any field, or 1 if all are constant."""
        return float(max(np.ptp(field) for field in self.values.T)) or 1.0

    @cached_property
    def _subgroups(self) -> Subgroups:
        mean_size = len(self.codes) / self.regions.count
        halvings = int(np.clip(np.log2(mean_size / SUBGROUP_SIZE), 0, MOST_HALVINGS))
        values = self.centred
        weights = self.weights.of_units
        groups = self.codes
        for _ in range(halvings):
            groups = _halve(values, groups)
            order = np.argsort(groups, kind="stable")
            values = values.take(order, axis=0)
            weights = weights[order]
            groups = groups[order]

        starts = run_starts(groups)
        subgroups = RunWeights(weights, np.append(starts, len(groups)))
        # Units have moved only within their regions, so `codes` still holds.
        homes = self.codes[starts]
        shares = subgroups.totals / self.weights.divisors[homes]
        return Subgroups(np.ascontiguousarray(subgroups.means(values)), shares, offsets(np.bincount(homes))[:-1])

    def floors(self, units: Index) -> Floats:
        subgroups = self._subgroups
        distances = cross_distances(self.centred[units], subgroups.centroids, self.metric.name)
        if len(subgroups.centroids) == self.regions.count:
            return distances
        distances *= subgroups.shares
        return np.add.reduceat(distances, subgroups.starts, axis=1)

    def as_floor(self, means: Floats) -> Floats:
        return means + FLOOR_TOLERANCE * self.spread * self.metric.width


def _halve(values: Floats, groups: Ints) -> Ints:
    """Split each run of `groups` at its mean in the field that varies most in it, and return the new group numbers."""
    starts = run_starts(groups)
    sizes = np.diff(starts, append=len(groups))
    group_of = np.repeat(np.arange(len(starts)), sizes)
    centroids = np.add.reduceat(values, starts) / sizes[:, None]
    gaps = values - centroids[group_of]
    widest_field = np.add.reduceat(gaps**2, starts).argmax(axis=1)
    is_above_mean = gaps[np.arange(len(gaps)), widest_field[group_of]] > 0
    return 2 * group_of + is_above_mean
