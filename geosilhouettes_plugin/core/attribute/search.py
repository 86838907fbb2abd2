"""Finding each unit's nearest region while summing few distances.

The region with the lowest estimate is summed first. Any region whose floor lies above that exact mean
can be neither nearer nor tied, so only the others are summed too. Memory holds a block of floors
and a bounded batch of pairs, however many regions there are.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints, spans
from ..metrics import Cosine, Fields, Index, Metric, TimesGround
from ..regions import Regions
from ..scores import MARGIN, Scores, own_means
from ..work import Work
from .complete import CompleteKernel
from .euclidean import EuclideanKernel
from .kernel import FEW_UNITS, Kernel
from .manhattan import ManhattanKernel
from .moments import MomentKernel
from .norms import NormKernel

FLOOR_CELLS = 250_000
MOST_FLOOR_ROWS = 4096
BATCH_PAIRS = 2_000_000


def kernel_for(metric: Metric, regions: Regions) -> Kernel:
    return _kernel(metric.take(regions.order), regions)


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


def means(kernel: Kernel, units: Ints, regions: Ints, work: Work) -> Floats:
    return kernel.sums(units, regions, work) / kernel.regions.sizes[regions]


def own(kernel: Kernel, units: Ints, work: Work) -> Floats:
    homes = kernel.codes[units]
    return own_means(kernel.sums(units, homes, work), kernel.regions.sizes[homes])


def search(kernel: Kernel, work: Work) -> Scores:
    """Scores against every other region, with units in the kernel's order."""
    units = np.arange(len(kernel.codes))
    if type(kernel) in (NormKernel, ManhattanKernel) and len(units) <= FEW_UNITS:
        return search_all(kernel, False, work)
    own_work, guess_work, first_work, rest_work = work.split(2, 1, 3, 4)
    own_mean = own(kernel, units, own_work)
    guess, runner_up = _guess(kernel, guess_work)
    scores = Scores(own_mean, means(kernel, units, guess, first_work), guess)
    ceiling = kernel.as_floor(scores.other * MARGIN)
    undecided = np.flatnonzero(runner_up <= ceiling)

    def rivals(these: Ints) -> tuple[Ints, Ints]:
        floors = _without_own(kernel, these, kernel.floors(these))
        floors[np.arange(len(these)), guess[these]] = np.inf
        rows, regions = np.divmod(np.flatnonzero(floors <= ceiling[these, None]), floors.shape[1])
        return these[rows], regions

    # A batch's size assumes that every region is a rival, and is summed once it is really full.
    groups = spans(0, len(undecided), BATCH_PAIRS // kernel.regions.count)
    found: list[tuple[Ints, Ints]] = []
    for group, part in zip(groups, rest_work.split(*[1] * len(groups))):
        listing, summing = part.split(1, 4)
        found += listing.map(rivals, [undecided[block] for block in _blocks(kernel, group)])
        if group is groups[-1] or sum(len(askers) for askers, _ in found) >= BATCH_PAIRS:
            askers, regions = (np.concatenate(column) for column in zip(*found))
            scores.challenge(askers, regions, means(kernel, askers, regions, summing))
            found = []
    return scores


def search_all(kernel: Kernel, closest: bool, work: Work) -> Scores:
    """As `search`, by visiting every pair. With `closest`, a region is as far as its closest unit."""
    units, regions = np.arange(len(kernel.codes)), kernel.regions
    scores = Scores.blank(len(units))

    def fill(block: slice) -> None:
        distances = kernel.metric.block(block, slice(None))
        sums = np.add.reduceat(distances, regions.starts[:-1], axis=1)
        home = np.arange(len(sums)), kernel.codes[block]
        scores.own[block] = own_means(sums[home], regions.sizes[home[1]])
        others = np.minimum.reduceat(distances, regions.starts[:-1], axis=1) if closest else sums / regions.sizes
        others[home] = np.inf
        scores.challenge_all(units[block], np.arange(regions.count), others.T)

    work.map(fill, spans(0, len(units), 2 * FLOOR_CELLS // (len(units) * (1 + kernel.metric.width // 12))))
    return scores


def _guess(kernel: Kernel, work: Work) -> tuple[Ints, Floats]:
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
    work.map(fill, _blocks(kernel, slice(0, count)))
    return guess, runner_up


def _without_own(kernel: Kernel, units: Index, table: Floats) -> Floats:
    table = np.ascontiguousarray(table)
    table.reshape(-1)[np.arange(0, table.size, table.shape[1]) + kernel.codes[units]] = np.inf
    return table


def _blocks(kernel: Kernel, units: slice) -> list[slice]:
    return spans(units.start, units.stop, min(MOST_FLOOR_ROWS, FLOOR_CELLS // kernel.regions.count))
