"""Squared Euclidean and cosine distances, from each region's centroid and variance.

The mean of |x - y|² over a region is |x - centroid|² plus the region's variance. Both terms are
sums of squares, so nothing cancels. Centroids are kept as offsets from a member of the region,
so a large common offset costs no digits, and equal rows are exactly 0 apart.

The floors are the same means from a matrix product, lowered by more than its rounding error.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, Ints, spans, squared_lengths
from ...progress import Progress
from ...units.regions import Regions
from ..metrics import Cosine, Fields, Index
from .kernel import TILE_CELLS, Kernel
from .norms import ROUNDING
from .products import left_factors, product, right_factors


class MomentKernel(Kernel):
    """The kernel for distances that are a multiple of |x - y|², plus a surcharge for each of the two units."""

    def __init__(self, metric: Fields | Cosine, regions: Regions) -> None:
        super().__init__(metric, regions)
        if isinstance(metric, Cosine):
            self._values = metric.directions.values
            self._factor = 0.5
            self._surcharge = metric.surcharge
        else:
            self._values = metric.values
            self._factor = 1.0
            self._surcharge = np.zeros(len(self.codes))

        # A region's centroid is its anchor, which is one of its units, plus its offset.
        self._anchors = self._values[regions.starts[:-1]]
        from_anchor = self._values - self._anchors[self.codes]
        self._offsets = self.region_means(from_anchor)
        variance = self.region_means(squared_lengths(from_anchor - self._offsets[self.codes]))
        # The part of a mean that depends on the region alone.
        self._constants = self._factor * variance + self.region_means(self._surcharge)

        self._origin = self._values.mean(axis=0)
        self._right = self._factor * right_factors(self._anchors - self._origin + self._offsets)
        self._right[-1] += self._constants
        self._right[-2:] *= 1 - ROUNDING

    def sums(self, units: Ints, regions: Ints, progress: Progress) -> Floats:
        sums = np.empty(len(units))

        def fill(part: slice) -> None:
            sums[part] = self._sums_from_moments(units[part], regions[part])

        progress.map(fill, spans(0, len(units), TILE_CELLS // self.metric.width))
        return sums

    def _sums_from_moments(self, units: Ints, regions: Ints) -> Floats:
        from_centroid = self._values.take(units, axis=0) - self._anchors.take(regions, axis=0)
        from_centroid -= self._offsets.take(regions, axis=0)
        surcharge = self._surcharge[units]
        means = self._factor * squared_lengths(from_centroid) + self._constants[regions] + surcharge
        # A unit pays no surcharge to itself.
        to_itself = np.where(self.codes[units] == regions, 2 * surcharge, 0.0)
        return means * self.regions.sizes[regions] - to_itself

    def floors(self, units: Index) -> Floats:
        return product(left_factors(self._values[units] - self._origin), self._right)
