"""Manhattan distances, and any norm of one field, from sorted values.

With a region's values sorted, S their prefix sums and r of the n values below x, the sum of
|x - y| is (2r - n)·x + S[n] - 2·S[r]. Fields add up. No pair of units is ever visited.

Exactness: values are taken from the region's median, so no term exceeds a few times the result
and nothing cancels.

Floors: the mean distance changes no faster than x does. So it is tabulated on a grid for each
field, and the entry at the nearest grid point, less the gap to that point, is a floor.
"""

from __future__ import annotations

from functools import cached_property, partial

import numpy as np

from ...arrays import Floats, Ints, Numbers, spans
from ..metrics import Index
from .kernel import Job, Runner
from .norms import NormKernel

TABLE_CELLS_PER_UNIT = 100
FEWEST_GRID_POINTS, MOST_GRID_POINTS = 24, 2048
# Sorting beats visiting pairs from about this many units in a region.
SORTING_PAYS_FROM = 80
MOST_REQUESTERS = 100_000


class ManhattanKernel(NormKernel):
    @cached_property
    def _fields(self) -> Floats:
        return np.ascontiguousarray(self.values.T)

    def _answer(
        self, requesters: Ints, requests: dict[int, slice], totals: Floats, jobs: list[Job], run: Runner
    ) -> None:
        small = {}
        for region, request in requests.items():
            size = int(self.regions.sizes[region])
            if size < SORTING_PAYS_FROM:
                small[region] = request
                continue
            for pairs in spans(request.start, request.stop, max(size, MOST_REQUESTERS)):
                jobs.append(partial(self._by_sorting, requesters[pairs], region, totals[pairs]))
        super()._answer(requesters, small, totals, jobs, run)

    def _by_sorting(self, units: Ints, region: int, totals: Floats) -> None:
        members, size = self.regions.span(region), self.regions.sizes[region]
        own = len(units) == size and members.start == units[0] and members.stop == units[-1] + 1
        sums, below = np.empty(len(units)), np.zeros(size + 1)
        for field in self._fields:
            # A search for sorted values stays in cache, and a region's own need no search.
            values = field.take(units)
            order = np.argsort(values)
            values = values.take(order)
            ordered = values if own else np.sort(field[members])
            ranks = np.arange(size) if own else ordered.searchsorted(values)
            median = ordered[size // 2]
            np.cumsum(ordered - median, out=below[1:])
            sums[order] = _from_prefixes(values - median, ranks, size, below.take(ranks), below[-1])
            totals += sums

    @cached_property
    def _tables(self) -> list[tuple[Ints, Floats, Floats]]:
        """For each field: each unit's grid point, its gap to it, and the means by grid point and region."""
        count, sizes, tables = self.regions.count, self.regions.sizes, []
        points = min(TABLE_CELLS_PER_UNIT * len(self.codes) // (count * len(self._fields)), MOST_GRID_POINTS)
        for field in self._fields if points >= FEWEST_GRID_POINTS else ():
            low, high = np.quantile(field[:: 1 + len(field) // 20_000], [0.0005, 0.9995])
            values, step = field - low, (high - low) / (points - 1) or 1.0
            steps = np.clip(values / step, -0.4, points - 0.6)
            # Row r + 1 takes the values from grid point r up to the next, so row sums give those below.
            cells = (steps + 1).astype(np.intp) * count + self.codes
            ranks, below = (
                np.bincount(cells, weights, (points + 1) * count).reshape(-1, count).cumsum(axis=0)
                for weights in (None, values)
            )
            sums = _from_prefixes(step * np.arange(points)[:, None], ranks[:-1], sizes, below[:-1], below[-1])
            nearest = (steps + 0.5).astype(np.uint16)
            tables.append((nearest, np.abs(values - step * nearest), sums / sizes))
        return tables

    def floors(self, units: Index) -> Floats:
        if not self._tables:
            return super().floors(units)
        (nearest, gaps, table), *others = self._tables
        floors, slack = table.take(nearest[units], axis=0), gaps[units].copy()
        for nearest, gaps, table in others:
            floors += table.take(nearest[units], axis=0)
            slack += gaps[units]
        return np.subtract(floors, slack[:, None], out=floors)


def _from_prefixes(values: Numbers, ranks: Ints, size: Ints, below: Numbers, total: Numbers) -> Floats:
    return (2 * ranks - size) * values + (total - 2 * below)
