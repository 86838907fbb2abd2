"""Euclidean distances from matrix products.

The squared distance q = |x|² - 2x·y + |y|² is the dot product of (x, |x|², 1) and (-2y, 1, |y|²),
so a tile is one product and one square root.

Exactness: the product rounds q by about eps·(|x|² + q), with the origin amid the region's units.
Where q is at least GUARD·|x|², the distance is off by at most about eps / GUARD of itself. Every
smaller entry is computed again from the differences, so duplicates are exactly 0 apart.

Floors: Hölder's inequality gives mean(d)² ≥ mean(q)³ / mean(q²), under any weights. Both means are
polynomials in x whose coefficients are weighted moments of the region, so they too are matrix products.
Each is moved by more than its rounding error, in the direction that lowers the floor.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints, squared_lengths
from ...units.regions import Regions
from ..metrics import Fields, Index
from .kernel import FEW_UNITS, TILE_CELLS, Tiler
from .norms import ROUNDING, NormKernel
from .products import left_factors, product, right_factors

# With this guard, eps / GUARD is about 2e-12: far inside the 1e-10 within which means are tied.
GUARD = 1e-4
# A round figure: where more than one entry in so many is below the guard, the whole tile is computed from differences.
CELLS_PER_RECOMPUTED = 12
# A term of mean(q²) costs about an eighth of a distance.
TERMS_PER_DISTANCE = 8
# mean(q²) has more terms to round than mean(q), so it is moved further. It is also kept above 0, being a divisor.
FOURTH_ROUNDING = 100 * ROUNDING
LEAST_FOURTH_MOMENT = 1e-100


@dataclass(frozen=True)
class Moments:
    """Each region's variance, and its coefficients (a column) of mean(q) in `second` and of mean(q²) in `fourth`.

    `fourth` is None where the regions are so small that summing them is cheaper than bounding them closely.
    """

    variance: Floats
    second: Floats
    fourth: Floats | None


class EuclideanKernel(NormKernel):
    """The kernel for Euclidean distance. Its floors are on squared means, in units of the data's spread."""

    floor_power = 2
    estimates_are_floors = False

    def __init__(self, metric: Fields, regions: Regions) -> None:
        super().__init__(metric, regions)
        # An origin is an unweighted centroid, since the guard concerns every unit alike. It is found as an offset
        # from a member, so that a large common offset costs no digits.
        if len(self.codes) <= FEW_UNITS:
            # One origin lets one product serve all regions.
            origin = self.values[0] + (self.values - self.values[0]).mean(axis=0)
            self._origins = origin[None].repeat(regions.count, axis=0)
        else:
            anchors = self.values[regions.starts[:-1]]
            offset_sums = np.add.reduceat(self.values - anchors.repeat(regions.sizes, axis=0), regions.starts[:-1])
            self._origins = anchors + offset_sums / regions.sizes[:, None]
        self._right = right_factors(self.values - self._origins.repeat(regions.sizes, axis=0))

    def to_all(self, units: slice) -> Floats:
        """Return the distances from these units to every unit. It needs few units, since only those share an origin."""
        count = len(self.codes)
        tile = self._tiler(np.arange(count), region=0, most_cells=count**2)
        return tile(units, slice(0, count))

    def _tiler(self, units: Ints, region: int, most_cells: int = TILE_CELLS) -> Tiler:
        left = left_factors(self.values.take(units, axis=0) - self._origins[region])
        guards = GUARD * left[:, -2]
        highest_guard = guards.max()
        buffer = np.empty(most_cells)

        def tile(rows: slice, columns: slice) -> Floats:
            row_units = units[rows]
            right = self._right[:, columns]
            # `cells` and `squares` are the same memory, flat and as a matrix.
            cells = buffer[: len(row_units) * right.shape[1]]
            squares = product(left[rows], right, cells.reshape(len(row_units), -1))

            # A unit's distance to itself is known, and must not set off the guard.
            first, last = row_units.searchsorted((columns.start, columns.stop))
            to_itself = np.arange(first, last), row_units[first:last] - columns.start
            squares[to_itself] = np.inf
            if cells.min() < highest_guard:
                doubtful = np.flatnonzero(cells < guards[rows].max())
                if len(doubtful) * CELLS_PER_RECOMPUTED > len(cells):
                    return self.metric.block(row_units, columns)
                row, column = np.divmod(doubtful, right.shape[1])
                gaps = self.values.take(row_units[row], axis=0) - self.values[columns].take(column, axis=0)
                cells[doubtful] = squared_lengths(gaps)
            squares[to_itself] = 0
            return np.sqrt(squares, out=squares)

        return tile

    @cached_property
    def _terms(self) -> tuple[Ints, ...]:
        """The two factors of q that each term of q² multiplies."""
        return np.triu_indices(self.metric.width + 2)

    @cached_property
    def _moments(self) -> Moments:
        right = right_factors(self.centred / self.spread)
        # The rows are those of the right factors: the means of -2y, of 1 and of |y|².
        second = self.weights.means(right.T).T.copy()
        variance = second[-1] - squared_lengths(second[:-2].T) / 4
        second[-2:] *= 1 - ROUNDING
        term_count = len(self._terms[0])
        if term_count > TERMS_PER_DISTANCE * len(self.codes) / self.regions.count:
            return Moments(variance, second, None)
        return Moments(variance, second, self._fourth_moments(right))

    def _fourth_moments(self, right: Floats) -> Floats:
        """Return the coefficients of mean(q²) by term and region, from all units' right factors."""
        first, second = self._terms
        # Each of a term's two factors carries the root of the weight.
        weighted = right * np.sqrt(self.weights.of_units)
        moments = np.empty((self.regions.count, len(first)))
        for region in range(self.regions.count):
            factors = weighted[:, self.regions.span(region)]
            moments[region] = (factors @ factors.T)[first, second]
        moments /= self.weights.divisors[:, None]
        # A term with two different factors stands for both of their orders.
        moments[:, first != second] *= 2
        # The terms |x|⁴ and |y|⁴ are the last but two and the last. Together they bound all the others.
        moments[:, [-3, -1]] *= 1 + FOURTH_ROUNDING
        moments[:, -1] += LEAST_FOURTH_MOMENT
        return moments.T.copy()

    def estimates(self, units: Index) -> Floats:
        """Return mean(q) by unit and region."""
        return product(left_factors(self.centred[units] / self.spread), self._moments.second)

    def floors(self, units: Index) -> Floats:
        moments = self._moments
        left = left_factors(self.centred[units] / self.spread)
        mean_square = product(left, moments.second)
        if moments.fourth is None:
            # This is the squared distance to the centroid.
            return np.subtract(mean_square, moments.variance, out=mean_square)

        first, second = self._terms
        mean_fourth = product(left.take(first, axis=1) * left.take(second, axis=1), moments.fourth)
        # mean(q)³ / mean(q²), in place.
        floors = np.divide(mean_square, mean_fourth, out=mean_fourth)
        floors *= mean_square
        floors *= mean_square
        # One outlier inflates mean(q²), but hardly moves the centroid.
        to_centroid = np.subtract(mean_square, moments.variance, out=mean_square)
        return np.maximum(floors, to_centroid, out=floors)

    def as_floor(self, means: Floats) -> Floats:
        return (super().as_floor(means) / self.spread) ** 2
