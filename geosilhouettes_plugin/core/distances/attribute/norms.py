"""Floors that hold for any norm.

A norm is convex, so the mean distance to a set is at least the distance to its centroid. The same
holds for each subgroup of a region, and small, tight subgroups give a floor close to the mean.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints, offsets, run_starts
from ...units.regions import Regions
from ..metrics import SCIPY_NAMES, Fields, Index, cross_distances
from .kernel import FEW_UNITS, Kernel

# Covers the rounding of sums over a region, as a share of the spread of the data.
ROUNDING = 1e-12
MOST_HALVINGS = 6


class NormKernel(Kernel):
    metric: Fields

    def __init__(self, metric: Fields, regions: Regions) -> None:
        super().__init__(metric, regions)
        self.values = metric.values

    @property
    def rows_at_once(self) -> int:
        return FEW_UNITS

    def to_all(self, units: slice) -> Floats:
        """Only for few units. Each pair is measured once."""
        from scipy.spatial.distance import pdist, squareform

        return squareform(pdist(self.values, SCIPY_NAMES[self.metric.name]))[units]

    @cached_property
    def centred(self) -> Floats:
        return self.values - self.values.mean(axis=0)

    @cached_property
    def spread(self) -> float:
        return float(max(np.ptp(field) for field in self.values.T)) or 1.0

    @cached_property
    def _subgroups(self) -> tuple[Floats, Floats, Ints]:
        """Centroids, each one's share of its region, and where each region's centroids start."""
        values, groups = self.centred, self.codes
        size = len(values) / self.regions.count
        for _ in range(int(np.clip(np.log2(size / 16), 0, MOST_HALVINGS))):
            starts = run_starts(groups)
            sizes = np.diff(starts, append=len(groups))
            number = np.repeat(np.arange(len(starts)), sizes)
            gaps = values - (np.add.reduceat(values, starts) / sizes[:, None])[number]
            widest = np.add.reduceat(gaps**2, starts).argmax(axis=1)
            groups = 2 * number + (gaps[np.arange(len(gaps)), widest[number]] > 0)
            order = np.argsort(groups, kind="stable")
            values, groups = values[order], groups[order]
        starts = run_starts(groups)
        sizes = np.diff(starts, append=len(groups))
        home = self.codes[starts]
        centroids = np.add.reduceat(values, starts) / sizes[:, None]
        return centroids, sizes / self.regions.sizes[home], offsets(np.bincount(home))[:-1]

    def floors(self, units: Index) -> Floats:
        centroids, shares, starts = self._subgroups
        distances = cross_distances(self.centred[units], centroids, self.metric.name)
        if len(centroids) == self.regions.count:
            return distances
        distances *= shares
        return np.add.reduceat(distances, starts, axis=1)

    def as_floor(self, means: Floats) -> Floats:
        return means + 100 * ROUNDING * self.spread * self.metric.width
