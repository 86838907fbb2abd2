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
    def __init__(self, metric: Fields | Cosine, regions: Regions) -> None:
        super().__init__(metric, regions)
        if isinstance(metric, Cosine):
            self._values, self._factor, self._surcharge = metric.directions.values, 0.5, metric.surcharge
        else:
            self._values, self._factor, self._surcharge = metric.values, 1.0, np.zeros(len(self.codes))
        self._anchors = self._values[regions.starts[:-1]]
        gaps = self._values - self._anchors[self.codes]
        self._centroids = self.region_means(gaps)
        variance = self.region_means(squared_lengths(gaps - self._centroids[self.codes]))
        self._constants = self._factor * variance + self.region_means(self._surcharge)

        self._origin = self._values.mean(axis=0)
        self._right = self._factor * right_factors(self._anchors - self._origin + self._centroids)
        self._right[-1] += self._constants
        self._right[-2:] *= 1 - ROUNDING

    def sums(self, units: Ints, regions: Ints, progress: Progress) -> Floats:
        totals = np.empty(len(units))

        def fill(pairs: slice) -> None:
            these, asked = units[pairs], regions[pairs]
            gaps = self._values.take(these, axis=0) - self._anchors.take(asked, axis=0)
            gaps -= self._centroids.take(asked, axis=0)
            means = self._factor * squared_lengths(gaps) + self._constants[asked] + self._surcharge[these]
            to_itself = 2 * self._surcharge[these] * (self.codes[these] == asked)
            totals[pairs] = means * self.regions.sizes[asked] - to_itself

        progress.map(fill, spans(0, len(units), TILE_CELLS // self.metric.width))
        return totals

    def floors(self, units: Index) -> Floats:
        return product(left_factors(self._values[units] - self._origin), self._right)
