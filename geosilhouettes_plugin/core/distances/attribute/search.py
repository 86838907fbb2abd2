"""Finding each unit's nearest region while summing few distances.

The region with the lowest estimate is summed first. Any region whose floor lies above that exact mean
can be neither nearer nor tied, so only the others are summed too. Memory holds a block of floors
and a bounded batch of pairs, however many regions there are.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, Ints, even_spans, spans
from ...progress import Progress
from ...units.regions import NO_REGION, Regions
from ..means import MARGIN, Nearest, RegionSums, weighted_means
from ..metrics import Cosine, Fields, Index, Metric, TimesGround
from .complete import CompleteKernel
from .euclidean import EuclideanKernel
from .kernel import FEW_UNITS, Kernel
from .manhattan import ManhattanKernel
from .moments import MomentKernel
from .norms import NormKernel

# Round figures that bound memory: the cells and the rows of a block of floors, and the pairs in a batch.
FLOOR_CELLS = 250_000
MOST_FLOOR_ROWS = 4096
BATCH_PAIRS = 2_000_000


class AttributeMeans:
    """Weighted mean distances from units to regions. Units have the caller's numbers, not the kernel's."""

    def __init__(self, metric: Metric, regions: Regions, progress: Progress) -> None:
        self._kernel = _kernel_for(metric.take(regions.order), regions)
        self._progress = progress
        # Each unit's number in the kernel.
        self._positions = np.empty(len(regions.codes), dtype=np.intp)
        self._positions[regions.order] = np.arange(len(regions.codes))

    def nearest(self, closest: bool = False) -> Nearest:
        """Find each unit's nearest among all other regions. With `closest`, a region is as far as its closest unit."""
        kernel = self._kernel
        has_few_units = isinstance(kernel, NormKernel) and len(kernel.codes) <= FEW_UNITS
        if closest or has_few_units:
            nearest = _nearest_from_all_distances(kernel, closest, self._progress)
        else:
            nearest = _nearest_by_floors(kernel, self._progress)
        return nearest.take(self._positions)

    def means(self, units: Ints, regions: Ints) -> Floats:
        """Return the mean distance for each pair (unit, region). A unit's own region does not count the unit.

        The mean is NaN where that leaves no weight.
        """
        positions = self._positions[units]
        order = positions.argsort(kind="stable")
        means = np.empty(len(units))
        means[order] = _exact_means(self._kernel, positions[order], regions[order], self._progress)
        return means


def _kernel_for(metric: Metric, regions: Regions) -> Kernel:
    """Return the fastest kernel for this metric."""
    if isinstance(metric, TimesGround):
        return CompleteKernel(metric, regions, _kernel_for(metric.attributes, regions))
    if isinstance(metric, Cosine):
        return MomentKernel(metric, regions)
    if not isinstance(metric, Fields):
        return Kernel(metric, regions)
    if metric.name == "sqeuclidean":
        return MomentKernel(metric, regions)
    if metric.name == "euclidean":
        return EuclideanKernel(metric, regions)
    if metric.name == "manhattan":
        return ManhattanKernel(metric, regions)
    return NormKernel(metric, regions)


def _exact_means(kernel: Kernel, units: Ints, regions: Ints, progress: Progress) -> Floats:
    """Return the mean distance for each pair (unit, region). The pairs must be sorted by unit."""
    sums = kernel.sums(units, regions, progress)
    return weighted_means(sums, kernel.weights_of_pairs(units, regions))


def _nearest_from_all_distances(kernel: Kernel, closest: bool, progress: Progress) -> Nearest:
    """Find the nearest regions without floors, from each unit's distance to every unit."""
    regions = kernel.regions
    units = np.arange(len(kernel.codes))
    nearest = Nearest.blank(len(units))

    def fill(block: slice) -> None:
        distances = kernel.to_all(block)
        minima = None
        if closest:
            minima = np.minimum.reduceat(distances, regions.starts[:-1], axis=1).T
        homes = kernel.codes[block]
        # With `closest`, only the means to the units' own regions are needed.
        summed = slice(homes[0], homes[-1] + 1) if closest else slice(0, regions.count)
        members = slice(regions.starts[summed.start], regions.starts[summed.stop])
        weighted = distances[:, members]
        weighted *= kernel.weights.of_units[members]
        sums = np.zeros((regions.count, len(homes)))
        sums[summed] = np.add.reduceat(weighted, regions.starts[summed] - members.start, axis=1).T
        by_region = RegionSums(sums, kernel.weights.totals[:, None], minima)
        nearest.own[block] = by_region.own(homes, kernel.weights.of_fellows[block])
        nearest.consider_all(units[block], np.arange(regions.count), by_region.others(homes))

    progress.map(fill, even_spans(0, len(units), kernel.rows_at_once))
    return nearest


def _nearest_by_floors(kernel: Kernel, progress: Progress) -> Nearest:
    """Find the nearest regions by summing a guess, and then its *rivals*: those that their floors do not rule out."""
    all_units = np.arange(len(kernel.codes))
    own = _exact_means(kernel, all_units, kernel.codes, progress)
    guess, next_floor = _guess_nearest(kernel, progress)
    nearest = Nearest(own, _exact_means(kernel, all_units, guess, progress), guess)
    # Where all other regions weigh 0, the guess is one of them or the unit's own. A missing ceiling admits no rival.
    nearest.other[guess == kernel.codes] = np.nan
    nearest.region[np.isnan(nearest.other)] = NO_REGION
    ceiling = kernel.as_floor(nearest.other * MARGIN)
    undecided = np.flatnonzero(next_floor <= ceiling)

    def find_rivals(units: Ints) -> tuple[Ints, Ints]:
        floors = _only_candidates(kernel, units, kernel.floors(units))
        floors[np.arange(len(units)), guess[units]] = np.inf
        cells = np.flatnonzero(floors <= ceiling[units, None])
        rows, regions = np.divmod(cells, kernel.regions.count)
        return units[rows], regions

    # A group would fill a batch if every region were a rival. Few are, so groups are gathered until one is full.
    groups = spans(0, len(undecided), BATCH_PAIRS // kernel.regions.count)
    batch: list[tuple[Ints, Ints]] = []
    for group in groups:
        batch += progress.map(find_rivals, [undecided[block] for block in _floor_blocks(kernel, group)])
        pair_count = sum(len(units) for units, _ in batch)
        if pair_count >= BATCH_PAIRS or group is groups[-1]:
            units = np.concatenate([units for units, _ in batch])
            rivals = np.concatenate([regions for _, regions in batch])
            nearest.consider(units, rivals, _exact_means(kernel, units, rivals, progress))
            batch = []
    return nearest


def _guess_nearest(kernel: Kernel, progress: Progress) -> tuple[Ints, Floats]:
    """Return each unit's other region with the lowest estimate, and one floor for all its remaining regions."""
    unit_count = len(kernel.codes)
    if kernel.regions.count == 2:
        return 1 - kernel.codes, np.full(unit_count, np.inf)
    guess = np.empty(unit_count, dtype=np.intp)
    next_floor = np.full(unit_count, -np.inf)

    def fill(units: slice) -> None:
        estimates = _only_candidates(kernel, units, kernel.estimates(units))
        guess[units] = estimates.argmin(axis=1)
        if kernel.estimates_are_floors:
            cells, row_starts = _flattened(estimates)
            cells[row_starts + guess[units]] = np.inf
            next_floor[units] = cells[row_starts + estimates.argmin(axis=1)]

    # The kernel builds its tables on first use: once, not in every thread.
    kernel.estimates(slice(0, 1))
    progress.map(fill, _floor_blocks(kernel, slice(0, unit_count)))
    return guess, next_floor


def _only_candidates(kernel: Kernel, units: Index, table: Floats) -> Floats:
    """Return a table by unit and region with infinity for a unit's own region and for those of weight 0.

    The given table may be changed in place.
    """
    table = np.ascontiguousarray(table)
    table[:, kernel.weights.weightless] = np.inf
    cells, row_starts = _flattened(table)
    cells[row_starts + kernel.codes[units]] = np.inf
    return table


def _flattened(table: Floats) -> tuple[Floats, Ints]:
    """Return a flat view of a contiguous table, and where its rows start. One index is faster than two."""
    return table.reshape(-1), np.arange(0, table.size, table.shape[1])


def _floor_blocks(kernel: Kernel, units: slice) -> list[slice]:
    """Cut a slice of units into blocks whose floors are computed at once."""
    return spans(units.start, units.stop, min(MOST_FLOOR_ROWS, FLOOR_CELLS // kernel.regions.count))
