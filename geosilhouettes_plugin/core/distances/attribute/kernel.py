"""What every attribute kernel offers, and the plain way to do it.

A kernel answers one question: for some pairs (unit, region), the sum of distances from the unit to the region's
members, each times that member's weight. It also gives *floors*: lower bounds on the weighted means, so that the search
asks for few pairs. The floor of a region of weight 0 is finite, but means nothing. Inside a kernel, units are numbered
in region order, so a region is a slice.

This one adds up the metric's own distances, a cache-sized *tile* at a time, so it is exact by construction. Where two
large regions both ask for each other, one tile serves both sides.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Lock

import numpy as np

from ...arrays import Floats, Ints, batches, even_spans, group_order, offsets, ranges
from ...progress import Progress
from ...units.regions import Regions
from ..metrics import Index, Matrix, Metric
from ..weights import RunWeights

Job = Callable[[], None]
Tiler = Callable[[slice, slice], Floats]

# The numbers below are round figures. They decide how the work is cut up, and never which distances are summed.

# The side of a tile, whose half a megabyte fits the processor's cache.
TILE = 256
TILE_CELLS = TILE * TILE
# A job, which is what a thread takes at a time, covers about a square of this side, and at most so many units.
JOB_SIDE = 8 * TILE
MOST_UNITS_PER_JOB = 4 * JOB_SIDE
# With fewer distances than this, a region's tile costs more to set up than to compute, so they are listed in pairs.
FEW_DISTANCES = 1500
# A job of listed pairs reads this many values, but takes at least so many distances.
VALUES_PER_LIST = 2 * TILE_CELLS
FEWEST_DISTANCES_PER_LIST = 2000
# Up to this many units, close floors cost more than they save.
FEW_UNITS = 600
# Two regions share their tiles if the shares of their units that ask for each other add up to more than this.
SHARING_PAYS_FROM = 1.3
# Only this many of the largest regions may share, since every two of them are compared.
MOST_SHARING_REGIONS = 256
# Fewer distances than this are summed on one thread.
THREADS_PAY_FROM = 500_000
# `to_all` gives this many distances at once, divided by one more for every so many fields.
CELLS_TO_ALL = 8 * TILE_CELLS
FIELDS_PER_DIVISOR = 12


@dataclass(frozen=True)
class Pairs:
    """The pairs (unit, region) that were asked for, sorted by region and then by unit. Jobs fill in their `sums`."""

    units: Ints
    sums: Floats


class Kernel:
    """Sums of distances and floors on their means, for any metric. Subclasses know more about theirs."""

    # Floors grow with this power of the distances.
    floor_power = 1
    estimates_are_floors = True

    def __init__(self, metric: Metric, regions: Regions) -> None:
        """`metric` has its units in the order of `regions.order`."""
        self.metric = metric
        self.regions = regions
        self.codes = np.arange(regions.count).repeat(regions.sizes)
        self.weights = RunWeights(regions.weights[regions.order], regions.starts)
        self._lock = Lock()

    def floors(self, units: Index) -> Floats:
        """Return a new matrix by unit and region that is nowhere above `as_floor` of the true mean."""
        return np.zeros((len(self.codes[units]), self.regions.count))

    def estimates(self, units: Index) -> Floats:
        """Return a new matrix by unit and region, whose least entries are good guesses at the nearest regions."""
        return self.floors(units)

    def as_floor(self, means: Floats) -> Floats:
        """Convert means to the scale of the floors."""
        return means

    def weights_of_pairs(self, units: Ints, regions: Ints) -> Floats:
        """Return the weight of each pair's region, without the pair's unit."""
        return np.where(self.codes[units] == regions, self.weights.of_fellows[units], self.weights.totals[regions])

    @property
    def rows_at_once(self) -> int:
        """How many units `to_all` should be given."""
        return CELLS_TO_ALL // (len(self.codes) * (1 + self.metric.width // FIELDS_PER_DIVISOR))

    def to_all(self, units: slice) -> Floats:
        """Return a new matrix of the distances from these units to every unit."""
        return self.metric.block(units, slice(None))

    def sums(self, units: Ints, regions: Ints, progress: Progress) -> Floats:
        """Return the weighted sum of distances for each pair (unit, region). The pairs must be sorted by unit."""
        order = group_order(regions, self.regions.count)
        pairs = Pairs(units[order], np.zeros(len(units)))
        pair_counts = np.bincount(regions, minlength=self.regions.count)
        starts = offsets(pair_counts)
        distance_counts = pair_counts * self.regions.sizes
        has_few = distance_counts < FEW_DISTANCES

        listed = ranges(starts[:-1][has_few], pair_counts[has_few])
        listed_regions = np.repeat(np.flatnonzero(has_few), pair_counts[has_few])
        jobs = self._listing_jobs(pairs, listed, listed_regions)

        requests = {int(region): slice(starts[region], starts[region + 1]) for region in np.flatnonzero(~has_few)}
        jobs += self._region_jobs(pairs, requests)

        progress.map(lambda job: job(), jobs, threaded=distance_counts.sum() >= THREADS_PAY_FROM)
        sums = np.empty(len(units))
        sums[order] = pairs.sums
        return sums

    def _listing_jobs(self, pairs: Pairs, positions: Ints, regions: Ints) -> list[Job]:
        """Return jobs that sum the pairs at these positions, whose regions are given, without tiles."""
        budget = max(FEWEST_DISTANCES_PER_LIST, VALUES_PER_LIST // self.metric.width)
        return [
            partial(self._sum_listed, pairs, positions[part], regions[part])
            for part in batches(self.regions.sizes[regions], budget)
        ]

    def _sum_listed(self, pairs: Pairs, positions: Ints, regions: Ints) -> None:
        """Fill in some pairs' sums from one list of each unit beside each member of its pair's region."""
        sizes = self.regions.sizes[regions]
        members = ranges(self.regions.starts[regions], sizes)
        distances = self.metric.paired(np.repeat(pairs.units[positions], sizes), members)
        distances *= self.weights.of_units.take(members)
        pairs.sums[positions] = np.add.reduceat(distances, offsets(sizes)[:-1])

    def _region_jobs(self, pairs: Pairs, requests: dict[int, slice]) -> list[Job]:
        """Return jobs that sum the pairs in `requests`, which holds the slice of `pairs` that asks for each region."""
        shared = self._shared_requests(pairs, requests)
        jobs: list[Job] = []
        for first, second in shared:
            if first <= second:
                jobs += self._two_sided_jobs(pairs, shared, first, second)

        is_left = np.ones(len(pairs.units), dtype=bool)
        for request in shared.values():
            is_left[request] = False
        for region, request in requests.items():
            positions = np.flatnonzero(is_left[request]) + request.start
            units_per_job = max(TILE, JOB_SIDE**2 // int(self.regions.sizes[region]))
            for part in even_spans(0, len(positions), min(units_per_job, MOST_UNITS_PER_JOB)):
                jobs.append(partial(self._sum_one_sided, pairs, positions[part], region))
        return jobs

    def _shared_requests(self, pairs: Pairs, requests: dict[int, slice]) -> dict[tuple[int, int], slice]:
        """Find the regions that ask so much of each other that all distances between them are worth computing.

        Returns the slice of `pairs` for each such (region of the units, region asked for), in both orders.
        """
        sizes = self.regions.sizes
        over_a_tile = [region for region in requests if sizes[region] > TILE]
        over_a_tile.sort(key=lambda region: -sizes[region])
        large = np.array(over_a_tile[:MOST_SHARING_REGIONS])
        # A caller's matrix need not be symmetric, so one tile cannot serve both sides.
        if len(large) == 0 or isinstance(self.metric, Matrix):
            return {}

        # By region asked for (rows) and region of the units (columns): where those pairs start and stop.
        starts = np.empty((len(large), len(large)), dtype=np.intp)
        stops = np.empty_like(starts)
        first_units = self.regions.starts[large]
        end_units = self.regions.starts[large + 1]
        for row, region in enumerate(large):
            request = requests[region]
            starts[row] = request.start + pairs.units[request].searchsorted(first_units)
            stops[row] = request.start + pairs.units[request].searchsorted(end_units)
        share_asking = (stops - starts) / sizes[large]

        shared = {}
        for asked, home in zip(*np.nonzero(share_asking + share_asking.T > SHARING_PAYS_FROM)):
            shared[int(large[home]), int(large[asked])] = slice(starts[asked, home], stops[asked, home])
        return shared

    def _two_sided_jobs(self, pairs: Pairs, shared: dict[tuple[int, int], slice], first: int, second: int) -> list[Job]:
        """Return jobs that cover each distance between two regions once. They may be the same region."""
        first_units = self.regions.span(first)
        second_units = self.regions.span(second)
        jobs: list[Job] = []
        for rows in even_spans(first_units.start, first_units.stop, JOB_SIDE):
            for columns in even_spans(second_units.start, second_units.stop, JOB_SIDE):
                if rows.start <= columns.start:
                    jobs.append(partial(self._sum_two_sided, pairs, shared, rows, columns))
        return jobs

    def _sum_two_sided(self, pairs: Pairs, shared: dict[tuple[int, int], slice], rows: slice, columns: slice) -> None:
        """Add the distances between two slices of units, each within one region, to the sums of both."""
        row_region = int(self.codes[rows.start])
        column_region = int(self.codes[columns.start])
        row_sums = np.zeros(rows.stop - rows.start)
        column_sums = np.zeros(columns.stop - columns.start)
        tile = self._tiler(np.arange(rows.start, rows.stop), column_region)
        row_weights = self.weights.of_units[rows]
        column_weights = self.weights.of_units[columns]
        # Between a slice and itself, the tiles below the diagonal mirror those above it.
        is_mirrored = rows == columns
        for tile_rows in even_spans(0, len(row_sums), TILE):
            for tile_columns in even_spans(0, len(column_sums), TILE):
                if is_mirrored and tile_columns.start < tile_rows.start:
                    continue
                members = slice(columns.start + tile_columns.start, columns.start + tile_columns.stop)
                distances = tile(tile_rows, members)
                row_sums[tile_rows] += distances @ column_weights[tile_columns]
                if not (is_mirrored and tile_rows == tile_columns):
                    column_sums[tile_columns] += row_weights[tile_rows] @ distances
        self._add_sums(pairs, shared[row_region, column_region], rows, row_sums)
        self._add_sums(pairs, shared[column_region, row_region], columns, column_sums)

    def _add_sums(self, pairs: Pairs, request: slice, units: slice, sums: Floats) -> None:
        """Add a sum for each of `units` to its pair in `request`, if it has one. Other jobs add to the same pairs."""
        start, stop = request.start + pairs.units[request].searchsorted((units.start, units.stop))
        wanted = sums[pairs.units[start:stop] - units.start]
        with self._lock:
            pairs.sums[start:stop] += wanted

    def _sum_one_sided(self, pairs: Pairs, positions: Ints, region: int) -> None:
        """Fill in the sums of the pairs at these positions, which all ask for `region`."""
        members = self.regions.span(region)
        # Few units get wider tiles, of the same number of cells.
        width = min(members.stop - members.start, TILE_CELLS // min(len(positions), TILE // 2))
        tile = self._tiler(pairs.units[positions], region)
        sums = np.zeros(len(positions))
        for columns in even_spans(members.start, members.stop, width):
            for rows in even_spans(0, len(positions), TILE_CELLS // (columns.stop - columns.start)):
                sums[rows] += tile(rows, columns) @ self.weights.of_units[columns]
        pairs.sums[positions] = sums

    def _tiler(self, units: Ints, region: int) -> Tiler:
        """Return a function that gives the distances from a slice of `units` to a slice of the region's units.

        `units` must ascend. A tile may be overwritten by the next one.
        """
        return lambda rows, columns: self.metric.block(units[rows], columns)
