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

from ..arrays import Floats, Ints, spans
from ..metrics import Index
from ..work import Work
from .kernel import Job
from .norms import NormKernel

TABLE_CELLS = 500_000
MOST_ASKERS = 100_000


class Ladder:
    """One field of one region, ready to give the sum of distances from any value."""

    def __init__(self, ordered: Floats) -> None:
        self.ordered = ordered
        self.median = ordered[len(ordered) // 2]
        below = np.zeros(len(ordered) + 1)
        np.cumsum(ordered - self.median, out=below[1:])
        self.intercepts = below[-1] - 2 * below

    def sums(self, values: Floats, ranks: Ints | None = None) -> Floats:
        if ranks is None:
            ranks = self.ordered.searchsorted(values)
        return (2 * ranks - len(self.ordered)) * (values - self.median) + self.intercepts[ranks]


class ManhattanKernel(NormKernel):
    @cached_property
    def _fields(self) -> Floats:
        return np.ascontiguousarray(self.values.T)

    @cached_property
    def _ladders(self) -> dict[int, list[Ladder]]:
        return {}

    def _ladders_of(self, region: int) -> list[Ladder]:
        if region not in self._ladders:
            ordered = np.sort(self._fields[:, self.regions.span(region)], axis=1)
            self._ladders[region] = [Ladder(field) for field in ordered]
        return self._ladders[region]

    def _answer(self, askers: Ints, requests: dict[int, slice], totals: Floats, jobs: list[Job], work: Work) -> None:
        for region, request in requests.items():
            for pairs in spans(request.start, request.stop, MOST_ASKERS):
                jobs.append(partial(self._climb, askers[pairs], region, totals[pairs]))
        work.map(lambda job: job(), jobs)

    def _climb(self, units: Ints, region: int, totals: Floats) -> None:
        members = self.regions.span(region)
        whole = (units[0], units[-1] + 1, len(units)) == (
            members.start,
            members.stop,
            members.stop - members.start,
        )
        sums = np.empty(len(units))
        for field, ladder in zip(self._fields, self._ladders_of(region)):
            values = field.take(units)
            # A search for sorted values stays in cache, and a region's own need no search.
            order = np.argsort(values)
            sums[order] = ladder.sums(values.take(order), np.arange(len(units)) if whole else None)
            totals += sums

    @cached_property
    def _tables(self) -> list[tuple[Floats, Floats]]:
        """For each field, an even grid and the mean distance from its points to each region."""
        size = len(self.codes) // self.regions.count
        points = int(np.clip(TABLE_CELLS // (self.regions.count * len(self._fields)), 128, 2048))
        ladders = [self._ladders_of(region) for region in range(self.regions.count)]
        tables = []
        for number, field in enumerate(self._fields):
            sample = field[:: 1 + len(field) // 20_000]
            low, high = np.quantile(sample, [0.0005, 0.9995])
            grid = np.linspace(low, high, min(points, 4 * size))
            sums = np.column_stack([fields[number].sums(grid) for fields in ladders])
            tables.append((grid, sums / self.regions.sizes * (1 - 1e-10)))
        return tables

    def floors(self, units: Index) -> Floats:
        floors, slack = np.empty(0), 0.0
        for field, (grid, table) in zip(self._fields, self._tables):
            values = field[units]
            steps = (values - grid[0]) / ((grid[-1] - grid[0]) / (len(grid) - 1) or 1.0)
            point = np.clip(steps + 0.5, 0, len(grid) - 1).astype(np.intp)
            slack += np.abs(values - grid.take(point))
            rows = table.take(point, axis=0)
            floors = np.add(floors, rows, out=floors) if floors.size else rows
        return np.subtract(floors, np.reshape(slack, (-1, 1)), out=floors)

    def as_floor(self, means: Floats) -> Floats:
        return means
