"""Squared Euclidean and cosine distances, from each region's centroid and variance.

The mean of |x - y|² over a region is |x - centroid|² plus the region's variance, with all three weighted
alike. Both terms are sums of squares, so nothing cancels. Centroids are kept as offsets from the region's
heaviest unit. So a large common offset costs no digits, equal rows are exactly 0 apart, and a unit that
holds nearly all the weight keeps the digits of its tiny gap to the centroid.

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

        # A region's centroid is its anchor, which is its heaviest unit, plus its offset.
        self._anchors = self._values[self.weights.heaviest]
        from_anchor = self._values - self._anchors.repeat(regions.sizes, axis=0)
        self._offsets = self.weights.means(from_anchor)
        from_centroid = from_anchor - self._offsets.repeat(regions.sizes, axis=0)
        variance = self.weights.means(squared_lengths(from_centroid))
        # The part of a mean that depends on the region alone.
        self._constants = self._factor * variance + self.weights.means(self._surcharge)

        # The floors hold for any origin, and are closest for one amid the units.
        self._origin = regions.sizes @ (self._anchors + self._offsets) / len(self.codes)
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
        means = self._factor * squared_lengths(from_centroid) + self._constants[regions]
        sums = means * self.weights.totals[regions]
        # A unit with a surcharge is a zero vector, which is 1 from every unit but itself.
        zero_vectors = self._surcharge[units].nonzero()[0]
        if len(zero_vectors) > 0:
            sums[zero_vectors] = self.weights_of_pairs(units[zero_vectors], regions[zero_vectors])
        return sums

    def floors(self, units: Index) -> Floats:
        return product(left_factors(self._values[units] - self._origin), self._right)
