"""Which regions can be nearest to each unit, judged from its landmark.

If a unit i and its landmark a can reach each other, they reach the same units, and

    mean(a, k) - d(a, i)  ≤  mean(i, k)  ≤  mean(a, k) + d(i, a).

The same holds for the cost to a region's closest unit. So a landmark needs exact means only to the regions that are
nearly as close as its second best. On an undirected graph, the costs between landmarks rule the others out, by the
same inequality at the far end.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from ...arrays import Floats, Ints, offsets, run_starts
from ...progress import Progress
from ...units.regions import NO_REGION
from ..means import MARGIN
from .blocks import compact_blocks
from .costs import Costs
from .targets import Targets

LANDMARKS_PER_BLOCK = 128
# Bounds the sums by region that one thread holds at a time.
MOST_SUMS = 4_000_000


class Shortlists:
    """`best` has each landmark's two closest regions."""

    def __init__(self, targets: Targets, progress: Progress) -> None:
        self.targets, self.router, self._progress = targets, targets.router, progress
        router, count = self.router, len(self.router.landmarks)
        self.round_trip = router.to_landmark * (2 if router.graph.symmetric else 1)
        self._lists: dict[int, tuple[Ints, Floats]] = {}
        self.best = np.full((count, 2), NO_REGION)
        size = min(LANDMARKS_PER_BLOCK, max(8, MOST_SUMS // len(targets.sizes)))
        blocks = [router.landmarks.searchsorted(block) for block in compact_blocks(router, router.landmarks, size)]
        progress.map(self._survey, blocks, router.frees_lock)

    @cached_property
    def _served(self) -> csr_matrix:
        """Each landmark's row lists its units."""
        units = np.flatnonzero(self.router.landmark_of >= 0)
        cells = self.router.landmark_of[units], units
        return csr_matrix((np.ones(len(units), dtype=bool), cells), (len(self.best), self.router.graph.units))

    def _trips(self, numbers: Ints) -> Floats:
        """The dearest round trip to a unit of each of these landmarks."""
        served, trips = self._served[numbers].tocoo(), np.zeros(len(numbers))
        np.maximum.at(trips, served.row, np.nan_to_num(self.round_trip[served.col], posinf=0))
        return trips

    @cached_property
    def _stand_ins(self) -> tuple[Ints, csr_matrix, Floats]:
        """The keys with landmarks; the share of each that each landmark serves; and how far that may mislead."""
        targets, router = self.targets, self.router
        units = targets.order[router.landmark_of[targets.order] >= 0]
        keys = targets.keys(units, targets.regions.codes[units])
        starts = run_starts(keys)
        sizes = np.diff(starts, append=len(units))
        cells = np.repeat(1 / sizes, sizes), router.landmark_of[units], offsets(sizes)
        shares = csr_matrix(cells, (len(starts), len(self.best)))
        shares.sum_duplicates()
        offs = router.to_landmark[units]
        return (
            keys[starts],
            shares,
            np.maximum.reduceat(offs, starts) if targets.closest else np.add.reduceat(offs, starts) / sizes,
        )

    def _candidates(self, numbers: Ints) -> Ints:
        """The groups that these landmarks need exact means to."""
        if not self.router.graph.symmetric:
            return self.targets.in_parts_of(self.router.landmarks[numbers])
        keys, shares, errors = self._stand_ins
        costs = np.ascontiguousarray(self.router.landmark_costs[numbers].T)
        rough = Costs(costs, shares.indices).minima(shares.indptr) if self.targets.closest else shares @ costs
        limits = _second_least(rough + errors[:, None]) + self._trips(numbers)
        near = (rough <= (limits + errors[:, None]) * MARGIN**2) & np.isfinite(rough)
        return self.targets.groups(keys[near.any(axis=1)])

    def _survey(self, numbers: Ints) -> None:
        router, landmarks = self.router, self.router.landmarks[numbers]
        column_of = np.full(len(self.best) + 1, -1)
        column_of[numbers] = np.arange(len(numbers))

        def add_way_back(units: Ints, costs: Costs) -> None:
            self._progress.check()
            if not router.graph.symmetric:
                columns = column_of[router.landmark_of[units]]
                served = np.flatnonzero(columns >= 0)
                self.round_trip[units[served]] += costs.of(served)[np.arange(len(served)), columns[served]]

        reach = self.targets.reach(landmarks, self._candidates(numbers), add_way_back)
        means = reach.totals.linkages()
        # The best region may be a unit's own, so the second best sets the limit.
        is_near = (means <= (_second_least(means) + self._trips(numbers)) * MARGIN) & np.isfinite(means)
        for column, number in enumerate(numbers.tolist()):
            near = np.flatnonzero(is_near[:, column])
            near = near[np.argsort(means[near, column])]
            self._lists[number] = self.targets.keys(landmarks[[column]], reach.regions[near]), means[near, column]
            self.best[number, : min(2, len(near))] = reach.regions[near[:2]]

    def likeliest(self) -> Ints:
        """For each unit, the other region that is nearest to its landmark."""
        first, second = np.vstack([self.best, [NO_REGION] * 2])[self.router.landmark_of].T
        return np.where(first == self.targets.regions.codes, second, first)

    def bounds(self, block: Ints) -> tuple[Ints, Floats, Floats]:
        """The keys of the regions listed for these units, and bounds by region and unit on their means."""
        numbers, columns = np.unique(self.router.landmark_of[block], return_inverse=True)
        listed, means = zip(*(self._lists[number] for number in numbers))
        keys, rows = np.unique(np.concatenate(listed), return_inverse=True)
        table = np.full((len(keys), len(numbers)), np.inf)
        table[rows, np.repeat(np.arange(len(numbers)), list(map(len, listed)))] = np.concatenate(means)
        table = table[:, columns]
        table[keys[:, None] == self.targets.keys(block, self.targets.regions.codes[block])] = np.inf
        there = self.router.to_landmark[block]
        # NaN fails every comparison, so a region that is not listed is never possible.
        floors = np.where(np.isinf(table), np.nan, table) - (self.round_trip[block] * MARGIN - there)
        return keys, floors, table + there


def _second_least(means: Floats) -> Floats:
    return np.partition(means, min(1, len(means) - 1), axis=0)[:2].max(axis=0)
