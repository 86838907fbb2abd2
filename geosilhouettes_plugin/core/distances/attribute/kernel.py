"""What every attribute kernel offers, and the plain way to do it.

A kernel answers one question: for some pairs (unit, region), the sum of distances from the unit
to the region. It also gives floors: lower bounds on the means, so that the search asks for few
pairs. Inside a kernel, units are numbered in region order, so a region is a slice.

This one adds up the metric's own distances, a cache-sized tile at a time, so it is exact by
construction. Where two large regions both ask for each other, one tile serves both sides.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Lock

import numpy as np

from ...arrays import Floats, Ints, batches, even_spans, group_order, offsets, ranges
from ...progress import Progress
from ...units.regions import Regions
from ..metrics import Index, Matrix, Metric

Job = Callable[[], None]
Runner = Callable[[Callable[[Job], None], list[Job]], object]
Tiler = Callable[[slice, slice], Floats]

TILE = 256
TILE_CELLS = TILE * TILE
JOB_SIDE = 8 * TILE
# With fewer distances than this, a region's tile costs more to set up than to compute.
FEW_DISTANCES = 1500
# Up to here, close floors cost more than they save.
FEW_UNITS = 600
MOST_SHARING_REGIONS = 256
THREADS_PAY_FROM = 500_000


class Kernel:
    floor_power = 1  # floors grow with this power of the distances
    estimates_are_floors = True

    def __init__(self, metric: Metric, regions: Regions) -> None:
        """`metric` has its units in the order of `regions.order`."""
        self.metric = metric
        self.regions = regions
        self.codes = np.repeat(np.arange(regions.count), regions.sizes)
        self._lock = Lock()

    def floors(self, units: Index) -> Floats:
        """A new (units, regions) matrix, nowhere above `as_floor` of the true mean."""
        return np.zeros((len(self.codes[units]), self.regions.count))

    def estimates(self, units: Index) -> Floats:
        """A new matrix of that shape, whose least entries are good guesses at the nearest regions."""
        return self.floors(units)

    def as_floor(self, means: Floats) -> Floats:
        """Means on the scale of the floors."""
        return means

    @property
    def rows_at_once(self) -> int:
        """How many units `to_all` should be given."""
        return 8 * TILE_CELLS // (len(self.codes) * (1 + self.metric.width // 12))

    def to_all(self, units: slice) -> Floats:
        """Their distances to every unit."""
        return self.metric.block(units, slice(None))

    def sums(self, units: Ints, regions: Ints, progress: Progress) -> Floats:
        """The sum of distances for each pair (unit, region). Pairs are sorted by unit."""
        order = group_order(regions, self.regions.count)
        requesters = units[order]
        asked = np.bincount(regions, minlength=self.regions.count)
        starts = offsets(asked)
        distances = asked * self.regions.sizes
        totals = np.zeros(len(units))

        few = distances < FEW_DISTANCES
        scattered = ranges(starts[:-1][few], asked[few])
        scattered_regions = np.repeat(np.flatnonzero(few), asked[few])
        budget = max(2000, 2 * TILE_CELLS // self.metric.width)
        jobs: list[Job] = [
            partial(self._scattered, requesters, scattered[part], scattered_regions[part], totals)
            for part in batches(self.regions.sizes[scattered_regions], budget)
        ]
        requests = {int(k): slice(starts[k], starts[k + 1]) for k in np.flatnonzero(~few)}
        self._answer(
            requesters, requests, totals, jobs, partial(progress.map, threaded=distances.sum() >= THREADS_PAY_FROM)
        )
        result = np.empty(len(units))
        result[order] = totals
        return result

    def _scattered(self, requesters: Ints, pairs: Ints, regions: Ints, totals: Floats) -> None:
        sizes = self.regions.sizes[regions]
        members = ranges(self.regions.starts[regions], sizes)
        distances = self.metric.paired(np.repeat(requesters[pairs], sizes), members)
        totals[pairs] = np.add.reduceat(distances, offsets(sizes)[:-1])

    def _answer(
        self, requesters: Ints, requests: dict[int, slice], totals: Floats, jobs: list[Job], run: Runner
    ) -> None:
        """Fill `totals` for each region's slice of `requesters`, running `jobs` alongside."""
        shared = self._shared_blocks(requesters, requests)
        answers = {pair: np.zeros(self.regions.sizes[pair[0]]) for pair in shared}
        for first, second in shared:
            if first <= second:
                jobs += self._two_sided_jobs(first, second, answers)
        waiting = np.ones(len(requesters), dtype=bool)
        for pairs in shared.values():
            waiting[pairs] = False
        for region, request in requests.items():
            rest = np.flatnonzero(waiting[request]) + request.start
            most = max(TILE, JOB_SIDE**2 // int(self.regions.sizes[region]))
            for part in even_spans(0, len(rest), min(most, 4 * JOB_SIDE)):
                jobs.append(partial(self._one_sided, requesters, rest[part], region, totals))
        run(lambda job: job(), jobs)
        for (home, region), pairs in shared.items():
            totals[pairs] = answers[home, region][requesters[pairs] - self.regions.starts[home]]

    def _shared_blocks(self, requesters: Ints, requests: dict[int, slice]) -> dict[tuple[int, int], slice]:
        """For the (requesters' region, asked region) worth computing whole, their slice of `requesters`."""
        sizes, starts = self.regions.sizes, self.regions.starts
        largest = sorted((k for k in requests if sizes[k] > TILE), key=lambda k: -sizes[k])
        large = np.array(largest[:MOST_SHARING_REGIONS])
        if not len(large) or isinstance(self.metric, Matrix):
            return {}
        edges = np.array([starts[large], starts[large + 1]])
        cuts = np.array([requests[k].start + np.searchsorted(requesters[requests[k]], edges) for k in large])
        share = (cuts[:, 1] - cuts[:, 0]) / sizes[large]
        return {
            (int(large[home]), int(large[asked])): slice(*cuts[asked, :, home])
            for asked, home in zip(*np.nonzero(share + share.T > 1.3))
        }

    def _two_sided_jobs(self, first: int, second: int, answers: dict[tuple[int, int], Floats]) -> list[Job]:
        sizes = self.regions.sizes
        return [
            partial(self._two_sided, first, rows, second, columns, answers)
            for rows in even_spans(0, sizes[first], JOB_SIDE)
            for columns in even_spans(0, sizes[second], JOB_SIDE)
            if first != second or rows.start <= columns.start
        ]

    def _two_sided(
        self, first: int, rows: slice, second: int, columns: slice, answers: dict[tuple[int, int], Floats]
    ) -> None:
        row_units = self.regions.starts[first] + np.arange(rows.start, rows.stop)
        start = self.regions.starts[second] + columns.start
        across, down = np.zeros(len(row_units)), np.zeros(columns.stop - columns.start)
        diagonal = first == second and rows == columns
        tile, ones = self._tiler(row_units, second), np.ones(TILE)
        for these in even_spans(0, len(across), TILE):
            for those in even_spans(0, len(down), TILE):
                if diagonal and those.start < these.start:
                    continue
                distances = tile(these, slice(start + those.start, start + those.stop))
                across[these] += distances @ ones[: distances.shape[1]]
                if not (diagonal and these == those):
                    down[those] += ones[: len(distances)] @ distances
        with self._lock:
            answers[first, second][rows] += across
            answers[second, first][columns] += down

    def _one_sided(self, requesters: Ints, pairs: Ints, region: int, totals: Floats) -> None:
        members = self.regions.span(region)
        width = min(members.stop - members.start, TILE_CELLS // min(len(pairs), TILE // 2))
        tile, ones, across = self._tiler(requesters[pairs], region), np.ones(width), np.zeros(len(pairs))
        for those in even_spans(members.start, members.stop, width):
            for these in even_spans(0, len(pairs), TILE_CELLS // (those.stop - those.start)):
                distances = tile(these, those)
                across[these] += distances @ ones[: distances.shape[1]]
        totals[pairs] = across

    def _tiler(self, units: Ints, region: int) -> Tiler:
        """A function from a slice of `units` and a slice of the region to their distances."""
        return lambda rows, columns: self.metric.block(units[rows], columns)

    def region_means(self, values: Floats) -> Floats:
        totals = np.add.reduceat(values, self.regions.starts[:-1], axis=0)
        return (totals.T / self.regions.sizes).T
