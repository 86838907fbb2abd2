"""Finding each unit's nearest region while summing few distances.

The region with the lowest estimate is summed first. Any region whose floor lies above that exact mean
can be neither nearer nor tied, so only the others are summed too. Memory holds a block of floors
and a bounded batch of pairs, however many regions there are.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, Ints, even_spans, spans
from ...progress import Progress
from ...units.regions import Regions
from ..means import MARGIN, Nearest, RegionSums, mean_over_others
from ..metrics import Cosine, Fields, Index, Metric, TimesGround
from .complete import CompleteKernel
from .euclidean import EuclideanKernel
from .kernel import FEW_UNITS, Kernel
from .manhattan import ManhattanKernel
from .moments import MomentKernel
from .norms import NormKernel

FLOOR_CELLS = 250_000
MOST_FLOOR_ROWS = 4096
BATCH_PAIRS = 2_000_000


class AttributeMeans:
    """Mean distances from units to regions. Units have the caller's numbers: the kernel's order stays in here."""

    def __init__(self, metric: Metric, regions: Regions, progress: Progress) -> None:
        self._kernel = _kernel(metric.take(regions.order), regions)
        self._regions, self._progress = regions, progress
        self._positions = np.empty(len(regions.codes), dtype=np.intp)
        self._positions[regions.order] = np.arange(len(regions.codes))

    def nearest(self, closest: bool = False) -> Nearest:
        """Among all other regions. With `closest`, a region is as far as its closest unit."""
        kernel = self._kernel
        few = isinstance(kernel, NormKernel) and len(kernel.codes) <= FEW_UNITS
        nearest = _visit_all(kernel, closest, self._progress) if closest or few else _search(kernel, self._progress)
        return nearest.take(self._positions)

    def means(self, units: Ints, regions: Ints) -> Floats:
        """For each pair. A unit's own region does not count the unit."""
        positions, means = self._positions[units], np.empty(len(units))
        order = np.argsort(positions, kind="stable")
        means[order] = _means(self._kernel, positions[order], regions[order], self._progress)
        return means


def _kernel(metric: Metric, regions: Regions) -> Kernel:
    if isinstance(metric, TimesGround):
        return CompleteKernel(metric, regions, _kernel(metric.attributes, regions))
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


def _means(kernel: Kernel, units: Ints, regions: Ints, progress: Progress) -> Floats:
    sums = kernel.sums(units, regions, progress)
    return mean_over_others(sums, kernel.regions.sizes[regions], kernel.codes[units] == regions)


def _search(kernel: Kernel, progress: Progress) -> Nearest:
    units = np.arange(len(kernel.codes))
    own = _means(kernel, units, kernel.codes, progress)
    guess, runner_up = _guess(kernel, progress)
    nearest = Nearest(own, _means(kernel, units, guess, progress), guess)
    ceiling = kernel.as_floor(nearest.other * MARGIN)
    undecided = np.flatnonzero(runner_up <= ceiling)

    def rivals(these: Ints) -> tuple[Ints, Ints]:
        floors = _without_own(kernel, these, kernel.floors(these))
        floors[np.arange(len(these)), guess[these]] = np.inf
        rows, regions = np.divmod(np.flatnonzero(floors <= ceiling[these, None]), floors.shape[1])
        return these[rows], regions

    # A batch's size assumes that every region is a rival, and is summed once it is really full.
    groups = spans(0, len(undecided), BATCH_PAIRS // kernel.regions.count)
    pending: list[tuple[Ints, Ints]] = []
    for group in groups:
        pending += progress.map(rivals, [undecided[block] for block in _blocks(kernel, group)])
        if group is groups[-1] or sum(len(these) for these, _ in pending) >= BATCH_PAIRS:
            these, regions = (np.concatenate(column) for column in zip(*pending))
            nearest.consider(these, regions, _means(kernel, these, regions, progress))
            pending = []
    return nearest


def _visit_all(kernel: Kernel, closest: bool, progress: Progress) -> Nearest:
    units, regions = np.arange(len(kernel.codes)), kernel.regions
    nearest = Nearest.blank(len(units))

    def fill(block: slice) -> None:
        distances = kernel.to_all(block)
        sums = np.add.reduceat(distances, regions.starts[:-1], axis=1).T
        minima = np.minimum.reduceat(distances, regions.starts[:-1], axis=1).T if closest else None
        totals = RegionSums(sums, regions.sizes[:, None], minima)
        nearest.own[block] = totals.own(kernel.codes[block])
        nearest.consider_all(units[block], np.arange(regions.count), totals.others(kernel.codes[block]))

    progress.map(fill, even_spans(0, len(units), kernel.rows_at_once))
    return nearest


def _guess(kernel: Kernel, progress: Progress) -> tuple[Ints, Floats]:
    """Each unit's other region with the lowest estimate, and a floor for all the remaining ones."""
    count = len(kernel.codes)
    if kernel.regions.count == 2:
        return 1 - kernel.codes, np.full(count, np.inf)
    guess, runner_up = np.empty(count, dtype=np.intp), np.full(count, -np.inf)

    def fill(units: slice) -> None:
        estimates = _without_own(kernel, units, kernel.estimates(units))
        guess[units] = estimates.argmin(axis=1)
        if kernel.estimates_are_floors:
            cells, rows = estimates.reshape(-1), np.arange(0, estimates.size, estimates.shape[1])
            cells[rows + guess[units]] = np.inf
            runner_up[units] = cells[rows + estimates.argmin(axis=1)]

    # The kernel builds its tables on first use: once, not in every thread.
    kernel.estimates(slice(0, 1))
    progress.map(fill, _blocks(kernel, slice(0, count)))
    return guess, runner_up


def _without_own(kernel: Kernel, units: Index, table: Floats) -> Floats:
    table = np.ascontiguousarray(table)
    table.reshape(-1)[np.arange(0, table.size, table.shape[1]) + kernel.codes[units]] = np.inf
    return table


def _blocks(kernel: Kernel, units: slice) -> list[slice]:
    return spans(units.start, units.stop, min(MOST_FLOOR_ROWS, FLOOR_CELLS // kernel.regions.count))
