"""Path silhouettes, from few of the costs between units.

The landmarks' means to every region are computed in full. If a unit i and its landmark a can reach
each other, they reach the same units, and

    mean(a, k) - d(a, i)  ≤  mean(i, k)  ≤  mean(a, k) + d(i, a).

The same holds for the cost to a region's closest unit. Units are taken in compact blocks. A first
visit computes exact costs to their own regions and to the likely nearest ones. A second serves the
few units for which some other region's lower bound is not above the best exact mean so far.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, Ints, even_spans
from ...progress import Progress
from ...units.regions import Regions
from ..means import MARGIN, Nearest
from .blocks import compact_blocks
from .router import Router
from .targets import Targets

# Bounds the costs that one thread holds at a time.
BLOCK_CELLS = 8_000_000
# A region that this share of a block may need is not worth a second visit.
POPULAR = 0.25


def nearest_by_path(router: Router, regions: Regions, closest: bool, progress: Progress) -> Nearest:
    targets = Targets(router, regions, closest)
    shortlists = Shortlists(targets, progress)
    nearest = Nearest.blank(router.graph.units)

    def visit(units: Ints, groups: Ints, first_visit: bool) -> None:
        for part in even_spans(0, len(units), BLOCK_CELLS // max(1, int(targets.sizes[groups].sum()))):
            progress.check()
            these = units[part]
            reach = targets.reach(these, groups)
            homes = reach.row_of(regions.codes[these])
            if first_visit:
                nearest.own[these] = reach.totals.own(homes)
            nearest.consider_all(these, reach.regions, reach.totals.others(homes))

    def search_block(block: Ints) -> None:
        if np.isinf(shortlists.round_trip[block]).any():
            visit(block, targets.in_parts_of(block), True)
            return
        keys, floors, ceilings = shortlists.bounds(block)
        possible = floors <= ceilings.min(axis=0) * MARGIN
        likely = possible.mean(axis=1) >= POPULAR
        likely[ceilings.argmin(axis=0)] = True
        visit(block, targets.groups(np.append(keys[likely], targets.keys(block, regions.codes[block]))), True)
        possible &= (floors <= nearest.other[block] * MARGIN) & ~likely[:, None]
        if possible.any():
            visit(block[possible.any(axis=0)], targets.groups(keys[possible.any(axis=1)]), False)

    progress.map(search_block, compact_blocks(router, regions.order, router.block_size), router.frees_lock)
    return nearest


class Shortlists:
    """Which regions can be nearest to each unit, judged from its landmark."""

    def __init__(self, targets: Targets, progress: Progress) -> None:
        self.targets, self.router = targets, targets.router
        self.round_trip = self.router.to_landmark.copy()
        self.lists: dict[int, tuple[Ints, Floats]] = {}
        width = min(self.router.block_size // 2, max(16, BLOCK_CELLS // self.router.graph.units))
        progress.map(self._survey, even_spans(0, len(self.router.landmarks), width), self.router.frees_lock)

    def _survey(self, numbers: slice) -> None:
        landmarks = self.router.landmarks[numbers]
        reach = self.targets.reach(landmarks, self.targets.in_parts_of(landmarks))
        columns = self.router.landmark_of[reach.units] - numbers.start
        served = np.flatnonzero((columns >= 0) & (columns < len(landmarks)))
        units, columns = reach.units[served], columns[served]
        self.round_trip[units] += reach.costs[reach.rows[served], columns]
        trips = np.zeros(len(landmarks))
        np.maximum.at(trips, columns, np.nan_to_num(self.round_trip[units], posinf=0))
        for number, (means, trip) in enumerate(zip(reach.totals.linkages().T.copy(), trips), numbers.start):
            # The best region may be a unit's own, so the second best sets the limit.
            second = np.partition(means, min(1, len(means) - 1))[:2].max()
            near = np.flatnonzero((means <= (second + trip) * MARGIN) & np.isfinite(means))
            self.lists[number] = self.targets.keys(self.router.landmarks[[number]], reach.regions[near]), means[near]

    def bounds(self, block: Ints) -> tuple[Ints, Floats, Floats]:
        """The keys of the regions listed for these units, and bounds by region and unit on their means."""
        numbers, columns = np.unique(self.router.landmark_of[block], return_inverse=True)
        listed, means = zip(*(self.lists[number] for number in numbers))
        keys, rows = np.unique(np.concatenate(listed), return_inverse=True)
        table = np.full((len(keys), len(numbers)), np.inf)
        table[rows, np.repeat(np.arange(len(numbers)), list(map(len, listed)))] = np.concatenate(means)
        table = table[:, columns]
        table[keys[:, None] == self.targets.keys(block, self.targets.regions.codes[block])] = np.inf
        there = self.router.to_landmark[block]
        # NaN fails every comparison, so a region that is not listed is never possible.
        floors = np.where(np.isinf(table), np.nan, table) - (self.round_trip[block] * MARGIN - there)
        return keys, floors, table + there
