"""Euclidean distances from matrix products.

The squared distance q = |x|² - 2x·y + |y|² is the dot product of (x, |x|², 1) and (-2y, 1, |y|²),
so a tile is one product and one square root.

Exactness: the product rounds q by about eps·(|x|² + q), with the origin at the region's centroid.
Where q is at least GUARD·|x|², the distance is off by at most about eps / GUARD of itself. Every
smaller entry is computed again from the differences, so duplicates are exactly 0 apart.

Floors: Hölder's inequality gives mean(d)² ≥ mean(q)³ / mean(q²). Both means are polynomials in x
whose coefficients are moments of the region, so they too are matrix products. Each is moved by
more than its rounding error, in the direction that lowers the floor.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints, squared_lengths
from ...units.regions import Regions
from ..metrics import Fields, Index
from .kernel import FEW_UNITS, TILE_CELLS, Tiler
from .norms import ROUNDING, NormKernel
from .products import left_factors, product, right_factors

GUARD = 1e-4
# A term of mean(q²) costs about an eighth of a distance.
TERMS_PER_DISTANCE = 8


class EuclideanKernel(NormKernel):
    floor_power = 2
    estimates_are_floors = False

    def __init__(self, metric: Fields, regions: Regions) -> None:
        super().__init__(metric, regions)
        if len(self.codes) <= FEW_UNITS:
            # One origin lets one product serve all regions.
            origin = self.values[0] + (self.values - self.values[0]).mean(axis=0)
            self._origins = np.tile(origin, (regions.count, 1))
        else:
            anchors = self.values[regions.starts[:-1]]
            self._origins = anchors + self.region_means(self.values - anchors[self.codes])
        self._right = right_factors(self.values - self._origins[self.codes])

    def to_all(self, units: slice) -> Floats:
        """Only for few units, which share an origin."""
        count = len(self.codes)
        return self._tiler(np.arange(count), 0, count**2)(units, slice(0, count))

    def _tiler(self, units: Ints, region: int, most_cells: int = TILE_CELLS) -> Tiler:
        left = left_factors(self.values.take(units, axis=0) - self._origins[region])
        limits = GUARD * left[:, -2]
        highest, buffer = limits.max(), np.empty(most_cells)

        def tile(rows: slice, columns: slice) -> Floats:
            these, right = units[rows], self._right[:, columns]
            cells = buffer[: len(these) * right.shape[1]]
            squares = product(left[rows], right, cells.reshape(len(these), -1))
            low, high = these.searchsorted((columns.start, columns.stop))
            selves = np.arange(low, high), these[low:high] - columns.start
            squares[selves] = np.inf
            if cells.min() < highest:
                doubtful = np.flatnonzero(cells < limits[rows].max())
                if len(doubtful) * 12 > len(cells):
                    return self.metric.block(these, columns)
                row, column = np.divmod(doubtful, right.shape[1])
                gaps = self.values.take(these[row], axis=0) - self.values[columns].take(column, axis=0)
                cells[doubtful] = squared_lengths(gaps)
            squares[selves] = 0
            return np.sqrt(squares, out=squares)

        return tile

    @cached_property
    def _moments(self) -> tuple[Floats, Floats, Floats | None]:
        """Coefficients of mean(q), each region's variance, and coefficients of mean(q²)."""
        right = right_factors(self.centred / self.spread)
        second = self.region_means(right.T).T.copy()
        variance = second[-1] - squared_lengths(second[:-2].T) / 4
        second[-2:] *= 1 - ROUNDING
        rows, columns = self._terms
        # Small regions are cheaper to sum than to bound this closely.
        if len(rows) > TERMS_PER_DISTANCE * len(self.codes) / self.regions.count:
            return second, variance, None
        spans = (right[:, self.regions.span(k)] for k in range(self.regions.count))
        moments = np.array([(part @ part.T)[rows, columns] / part.shape[1] for part in spans])
        moments[:, rows != columns] *= 2
        moments[:, [-3, -1]] *= 1 + 100 * ROUNDING
        moments[:, -1] += 1e-100
        return second, variance, moments.T.copy()

    @cached_property
    def _terms(self) -> tuple[Ints, ...]:
        return np.triu_indices(self.metric.width + 2)

    def estimates(self, units: Index) -> Floats:
        return product(left_factors(self.centred[units] / self.spread), self._moments[0])

    def floors(self, units: Index) -> Floats:
        second, variance, fourth = self._moments
        left = left_factors(self.centred[units] / self.spread)
        mean_square = product(left, second)
        if fourth is None:
            return np.subtract(mean_square, variance, out=mean_square)
        rows, columns = self._terms
        floors = product(left.take(rows, axis=1) * left.take(columns, axis=1), fourth)
        np.divide(mean_square, floors, out=floors)
        floors *= mean_square
        floors *= mean_square
        # One outlier inflates mean(q²); the distance to the centroid does not mind it.
        mean_square -= variance
        return np.maximum(floors, mean_square, out=floors)

    def as_floor(self, means: Floats) -> Floats:
        return (super().as_floor(means) / self.spread) ** 2
