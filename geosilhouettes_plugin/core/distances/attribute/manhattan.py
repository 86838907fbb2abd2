"""Manhattan distances, and any norm of one field, from sorted values.

Sort a region's n values y, and let r of them lie below x. With W the prefix sums of their weights w, and S
those of w·y, the sum of w·|x - y| is (2·W[r] - W[n])·x + S[n] - 2·S[r]. Fields add up. No pair of units
is ever visited.

Exactness: values are taken from the region's weighted median. Half of the weight lies on its far side from x,
so no term exceeds a few times the result and nothing cancels.

Floors: the mean distance changes no faster than x does. So it is tabulated on a grid for each
field, and the entry at the nearest grid point, less the gap to that point, is a floor.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ...arrays import Floats, Ints, Numbers, spans
from ...units.regions import Regions
from ..metrics import Fields, Index
from .kernel import Job, Pairs
from .norms import NormKernel

# The numbers below are round figures, which affect only speed and memory.

# The tables of all fields together have at most this many cells for each unit.
TABLE_CELLS_PER_UNIT = 100
# A coarser grid than the fewest points gives way to the floors of any norm.
FEWEST_GRID_POINTS = 24
MOST_GRID_POINTS = 2048
# A grid spans these quantiles of a sample of this size, so that outliers do not stretch it.
GRID_QUANTILES = (0.0005, 0.9995)
QUANTILE_SAMPLE = 20_000
# Sorting beats visiting pairs from about this many units in a region.
SORTING_PAYS_FROM = 80
# A job takes this many pairs, or as many as its region has units.
PAIRS_PER_JOB = 100_000

# Values beyond a grid are taken to lie this many steps past its end: under a half, so that they round to that end.
OVERHANG = 0.4


@dataclass(frozen=True)
class Grid:
    """One field's `means` by grid point and region, with each unit's nearest grid point and its gap to that point."""

    means: Floats
    nearest_points: Ints
    gaps: Floats


class SortedValues:
    """One region's values in one field, ascending, with the prefix sums that give the distances to them."""

    def __init__(self, values: Floats, weights: Floats) -> None:
        self.values = values
        self._weights_below = np.zeros(len(values) + 1)
        np.add.accumulate(weights, out=self._weights_below[1:])
        half = self._weights_below[-1] / 2
        self._median = values[self._weights_below[1:-1].searchsorted(half, "right")]
        self._sums_below = np.zeros(len(values) + 1)
        np.add.accumulate((values - self._median) * weights, out=self._sums_below[1:])

    def sums_from(self, points: Floats, ranks: Index) -> Floats:
        """Return the weighted sum of distances from each point, given how many of the values lie below it."""
        weights = self._weights_below
        sums = self._sums_below
        return _sum_of_gaps(points - self._median, weights[ranks], weights[-1], sums[ranks], sums[-1])


class ManhattanKernel(NormKernel):
    """The kernel for Manhattan distance."""

    def __init__(self, metric: Fields, regions: Regions) -> None:
        super().__init__(metric, regions)
        # By region and field. Each is asked for several times, and sorting it is most of the work.
        self._sorted: dict[tuple[int, int], SortedValues] = {}

    @cached_property
    def _fields(self) -> Floats:
        """The values, with a row for each field."""
        return np.ascontiguousarray(self.values.T)

    def _region_jobs(self, pairs: Pairs, requests: dict[int, slice]) -> list[Job]:
        jobs: list[Job] = []
        small_regions = {}
        for region, request in requests.items():
            size = int(self.regions.sizes[region])
            if size < SORTING_PAYS_FROM:
                small_regions[region] = request
                continue
            for part in spans(request.start, request.stop, max(size, PAIRS_PER_JOB)):
                jobs.append(partial(self._sum_by_sorting, pairs.units[part], region, pairs.sums[part]))
        return jobs + super()._region_jobs(pairs, small_regions)

    def _sum_by_sorting(self, units: Ints, region: int, sums: Floats) -> None:
        """Add each unit's weighted sum of distances to the region to `sums`. `units` must ascend."""
        members = self.regions.span(region)
        size = members.stop - members.start
        are_the_members = len(units) == size and members.start == units[0] and members.stop == units[-1] + 1
        weights = self.weights.of_units[members]
        field_sums = np.empty(len(units))
        for number, field in enumerate(self._fields):
            # A search for sorted values stays in cache, and a region's own need no search.
            values = field.take(units)
            order = values.argsort()
            values = values.take(order)
            if are_the_members:
                self._sorted[region, number] = SortedValues(values, weights.take(order))
            elif (region, number) not in self._sorted:
                member_order = field[members].argsort()
                self._sorted[region, number] = SortedValues(
                    field[members].take(member_order), weights.take(member_order)
                )
            in_region = self._sorted[region, number]
            ranks = slice(size) if are_the_members else in_region.values.searchsorted(values)
            field_sums[order] = in_region.sums_from(values, ranks)
            sums += field_sums

    @cached_property
    def _grids(self) -> list[Grid]:
        """A grid for each field, or none if there are too many regions and fields for fine ones."""
        affordable = TABLE_CELLS_PER_UNIT * len(self.codes) // (self.regions.count * len(self._fields))
        if affordable < FEWEST_GRID_POINTS:
            return []
        return [self._tabulate(field, min(affordable, MOST_GRID_POINTS)) for field in self._fields]

    def _tabulate(self, field: Floats, point_count: int) -> Grid:
        """Compute the mean distance in one field from evenly spaced points to every region."""
        sample = field[:: 1 + len(field) // QUANTILE_SAMPLE]
        low, high = np.quantile(sample, GRID_QUANTILES)
        step = (high - low) / (point_count - 1) or 1.0
        values = field - low
        steps = np.clip(values / step, -OVERHANG, point_count - 1 + OVERHANG)

        # Row r + 1 takes the values from grid point r up to the next, so the rows up to r hold those below point r.
        shape = (point_count + 1, self.regions.count)
        cells = (steps + 1).astype(np.intp) * self.regions.count + self.codes
        weights = self.weights.of_units
        weights_below = np.bincount(cells, weights, shape[0] * shape[1]).reshape(shape).cumsum(axis=0)
        sums_below = np.bincount(cells, weights * values, shape[0] * shape[1]).reshape(shape).cumsum(axis=0)

        points = step * np.arange(point_count)[:, None]
        sums = _sum_of_gaps(points, weights_below[:-1], weights_below[-1], sums_below[:-1], sums_below[-1])
        nearest_points = (steps + 0.5).astype(np.uint16)
        return Grid(sums / self.weights.divisors, nearest_points, np.abs(values - step * nearest_points))

    def floors(self, units: Index) -> Floats:
        if not self._grids:
            return super().floors(units)
        first, *others = self._grids
        floors = first.means.take(first.nearest_points[units], axis=0)
        gaps = first.gaps[units].copy()
        for grid in others:
            floors += grid.means.take(grid.nearest_points[units], axis=0)
            gaps += grid.gaps[units]
        return np.subtract(floors, gaps[:, None], out=floors)


def _sum_of_gaps(x: Numbers, weight_below: Floats, total: Floats, sum_below: Floats, sum_of_all: Floats) -> Floats:
    """Return the sum of w·|x - y| over some values y, from the sums of w and of w·y over those below x and over all."""
    return (2 * weight_below - total) * x + (sum_of_all - 2 * sum_below)
