"""Path silhouettes, from few of the costs between units.

The landmarks' means to every region are computed in full. If a unit i and its landmark a can reach
each other, they reach the same units, and

    mean(a, k) - d(a, i)  ≤  mean(i, k)  ≤  mean(a, k) + d(i, a).

The same holds for the cost to a region's closest unit. So a region whose mean from a exceeds the
best one's by more than the round trip between i and a cannot be nearest to i, nor tied. Units are
then taken in compact blocks, and exact costs are computed to the regions that remain.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints, even_spans, run_starts
from ..regions import Regions
from ..scores import MARGIN, Scores, own_means
from ..work import Work
from .blocks import compact_blocks
from .router import Router
from .targets import Targets

# Bounds the costs that one thread holds at a time.
BLOCK_CELLS = 12_000_000


def path(router: Router, regions: Regions, closest: bool, work: Work) -> Scores:
    targets = Targets(router, regions, closest)
    landmark_work, block_work = work.alone(not router.frees_lock).split(1, 5)
    shortlists = Shortlists(targets, landmark_work)
    scores = Scores.blank(router.graph.units)

    def score(job: tuple[Ints, Ints]) -> None:
        units, groups = job
        found = targets.reach(units, groups)
        home = found.regions.searchsorted(regions.codes[units]), np.arange(len(units))
        scores.own[units] = own_means(found.sums[home], found.counts[home])
        found.linkage[home] = np.inf
        scores.challenge_all(units, found.regions, found.linkage)

    def score_block(block: Ints) -> None:
        groups = shortlists.groups(block)
        for part in even_spans(0, len(block), BLOCK_CELLS // int(targets.sizes[groups].sum())):
            score((block[part], groups))

    block_work.map(score_block, compact_blocks(router, regions.order, router.block_size))
    return scores


class Shortlists:
    """Which regions can be nearest to each unit, judged from its landmark."""

    def __init__(self, targets: Targets, work: Work) -> None:
        self.targets, self.router = targets, targets.router
        self.round_trip = self.router.to_landmark.copy()
        self.lists: dict[int, tuple[Ints, Floats]] = {}
        width = min(self.router.block_size // 2, max(16, BLOCK_CELLS // self.router.graph.units))
        work.map(self._survey, even_spans(0, len(self.router.landmarks), width))

    def _survey(self, numbers: slice) -> None:
        landmarks = self.router.landmarks[numbers]
        found = self.targets.reach(landmarks, self.targets.in_parts_of(landmarks))
        columns = self.router.landmark_of[found.units] - numbers.start
        served = np.flatnonzero((columns >= 0) & (columns < len(landmarks)))
        units, columns = found.units[served], columns[served]
        self.round_trip[units] += found.costs[found.rows[served], columns]
        trips = np.zeros(len(landmarks))
        np.maximum.at(trips, columns, np.nan_to_num(self.round_trip[units], posinf=0))
        for number, (means, trip) in enumerate(zip(found.linkage.T.copy(), trips), numbers.start):
            # The best region may be a unit's own, so the second best sets the limit.
            second = np.partition(means, min(1, len(means) - 1))[:2].max()
            near = np.flatnonzero((means <= (second + trip) * MARGIN) & np.isfinite(means))
            near = near[np.argsort(means[near])]
            self.lists[number] = found.regions[near], means[near]

    def groups(self, block: Ints) -> Ints:
        """The groups that these units need: their own regions' and every possible nearest one's."""
        codes, landmark_of = self.targets.regions.codes, self.router.landmark_of
        if np.isinf(self.round_trip[block]).any():
            return self.targets.in_parts_of(block)
        keys = [self.targets.keys(block, codes[block])]
        block = block[np.argsort(landmark_of[block])]
        for units in np.split(block, run_starts(landmark_of[block])[1:]):
            regions, means = self.lists[landmark_of[units[0]]]
            best = np.where(codes[units] == regions[0], means[:2][-1], means[0])
            limit = (best + self.round_trip[units]).max() * MARGIN
            keys.append(self.targets.keys(units[:1], regions[: means.searchsorted(limit, "right")]))
        return self.targets.groups(np.concatenate(keys))
