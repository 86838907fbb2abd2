"""Which regions can be nearest to each unit, judged from its landmark.

If a unit i and its landmark a can reach each other, they reach the same units, and

    mean(a, k) - d(a, i)  ≤  mean(i, k)  ≤  mean(a, k) + d(i, a).

That holds under any weights, and for the cost to a region's closest unit too. So a landmark needs exact means only to
the regions that are nearly as close as its second best. On an undirected graph, the costs between landmarks rule the
others out, by the same inequality at the far end. A region of which no weight is in reach is on no list, and never
counts as best or second best.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from ...arrays import Floats, Ints, run_starts
from ...progress import Progress
from ...units.regions import NO_REGION
from ..means import MARGIN
from ..weights import RunWeights
from .blocks import compact_blocks
from .costs import Costs
from .router import NO_LANDMARK
from .targets import Targets

# Round figures that bound memory: the sums by region that one thread holds at a time, and within that the landmarks
# that are surveyed together.
MOST_SUMS = 4_000_000
MOST_LANDMARKS_PER_BLOCK = 128
FEWEST_LANDMARKS_PER_BLOCK = 8

NO_COLUMN = -1


@dataclass(frozen=True)
class Shortlist:
    """The keys of the regions that may be nearest to a unit of one landmark, and the landmark's means to them."""

    keys: Ints
    means: Floats


@dataclass(frozen=True)
class Bounds:
    """The `floors` and `ceilings` on the means by key (rows) and unit (columns).

    Where a key is the unit's own, or is not on its shortlist, the floor is NaN and the ceiling infinite.
    """

    keys: Ints
    floors: Floats
    ceilings: Floats


@dataclass(frozen=True)
class StandIns:
    """The regions as seen from afar, with each unit moved to its landmark.

    For each of `keys`, `shares` has a row with the share of its weight at each landmark, and `errors` has the most by
    which the moves can change a cost to it. Keys of weight 0 are left out.
    """

    keys: Ints
    shares: csr_matrix
    errors: Floats


class Shortlists:
    """A shortlist of regions for each landmark. Here, a landmark goes by its position among the router's.

    `round_trip` is each unit's cost to its landmark and back.
    """

    def __init__(self, targets: Targets, progress: Progress) -> None:
        router = targets.router
        self._targets = targets
        self._router = router
        self._progress = progress
        self._landmark_count = len(router.landmarks)
        if router.graph.symmetric:
            self.round_trip = 2 * router.to_landmark
        else:
            # The survey adds the way back.
            self.round_trip = router.to_landmark.copy()
        self._shortlists: dict[int, Shortlist] = {}
        # Each landmark's two nearest regions. As an index, NO_LANDMARK picks the extra row, which stays empty.
        self._two_nearest = np.full((self._landmark_count + 1, 2), NO_REGION)

        size = min(MOST_LANDMARKS_PER_BLOCK, max(FEWEST_LANDMARKS_PER_BLOCK, MOST_SUMS // len(targets.sizes)))
        blocks = [router.landmarks.searchsorted(block) for block in compact_blocks(router, router.landmarks, size)]
        progress.map(self._survey, blocks, router.frees_lock)

    def likeliest(self) -> Ints:
        """Return, for each unit, the region other than its own that is nearest to its landmark, or NO_REGION."""
        first, second = self._two_nearest[self._router.landmark_of].T
        return np.where(first == self._targets.regions.codes, second, first)

    def bounds(self, block: Ints) -> Bounds:
        """Bound the means from these units to the regions on their shortlists. Their round trips must be finite."""
        landmarks, landmark_columns = np.unique(self._router.landmark_of[block], return_inverse=True)
        shortlists = [self._shortlists[landmark] for landmark in landmarks]
        keys, rows = np.unique(np.concatenate([shortlist.keys for shortlist in shortlists]), return_inverse=True)
        columns = np.repeat(np.arange(len(landmarks)), [len(shortlist.keys) for shortlist in shortlists])
        by_landmark = np.full((len(keys), len(landmarks)), np.inf)
        by_landmark[rows, columns] = np.concatenate([shortlist.means for shortlist in shortlists])

        means = by_landmark[:, landmark_columns]
        own_keys = self._targets.keys(block, self._targets.regions.codes[block])
        means[keys[:, None] == own_keys] = np.inf
        way_there = self._router.to_landmark[block]
        way_back = self.round_trip[block] * MARGIN - way_there
        # NaN fails every comparison, so a region that is not listed is never possible.
        floors = np.where(np.isinf(means), np.nan, means) - way_back
        return Bounds(keys, floors, means + way_there)

    def _survey(self, landmarks: Ints) -> None:
        """Draw up the shortlists of these landmarks. On a directed graph, also complete their units' round trips."""
        router = self._router
        sources = router.landmarks[landmarks]
        # As an index, NO_LANDMARK picks the extra entry.
        column_of = np.full(self._landmark_count + 1, NO_COLUMN)
        column_of[landmarks] = np.arange(len(landmarks))

        def add_way_back(units: Ints, costs: Costs) -> None:
            self._progress.check()
            if not router.graph.symmetric:
                columns = column_of[router.landmark_of[units]]
                served = np.flatnonzero(columns != NO_COLUMN)
                self.round_trip[units[served]] += costs.of(served)[np.arange(len(served)), columns[served]]

        reach = self._targets.reach(sources, self._groups_to_survey(landmarks), add_way_back)
        means = reach.by_region.linkages()
        # The best region may be a unit's own, so the second best sets the limit.
        limits = _second_least(means) + self._dearest_trips(landmarks)
        is_near = (means <= limits * MARGIN) & np.isfinite(means)
        for column, landmark in enumerate(landmarks.tolist()):
            rows = np.flatnonzero(is_near[:, column])
            rows = rows[np.argsort(means[rows, column])]
            regions = reach.regions[rows]
            self._shortlists[landmark] = Shortlist(self._targets.keys(sources[[column]], regions), means[rows, column])
            self._two_nearest[landmark, : min(2, len(regions))] = regions[:2]

    def _groups_to_survey(self, landmarks: Ints) -> Ints:
        """Return the groups that these landmarks need exact means to."""
        if not self._router.graph.symmetric:
            return self._targets.groups_in_parts_of(self._router.landmarks[landmarks])
        stand_ins = self._stand_ins
        costs = np.ascontiguousarray(self._router.landmark_costs[landmarks].T)
        if self._targets.closest:
            estimates = Costs(costs, stand_ins.shares.indices).minima(stand_ins.shares.indptr)
        else:
            estimates = stand_ins.shares @ costs
        errors = stand_ins.errors[:, None]
        limits = _second_least(estimates + errors) + self._dearest_trips(landmarks)
        # One margin is the survey's own, and the other covers the rounding of the estimates.
        is_near = (estimates <= (limits + errors) * MARGIN**2) & np.isfinite(estimates)
        return self._targets.groups(stand_ins.keys[is_near.any(axis=1)])

    @cached_property
    def _stand_ins(self) -> StandIns:
        targets = self._targets
        router = self._router
        units = targets.order[router.landmark_of[targets.order] != NO_LANDMARK]
        keys = targets.keys(units, targets.regions.codes[units])
        starts = run_starts(keys)
        bounds = np.append(starts, len(units))
        weights = RunWeights(targets.regions.weights[units], bounds)
        unit_shares = weights.of_units / np.repeat(weights.divisors, np.diff(bounds))
        shares = csr_matrix((unit_shares, router.landmark_of[units], bounds), (len(starts), self._landmark_count))
        shares.sum_duplicates()
        moves = router.to_landmark[units]
        if targets.closest:
            # The closest unit may weigh 0, so its landmark keeps its entry.
            errors = np.maximum.reduceat(moves, starts)
        else:
            errors = weights.means(moves)
            # A share of 0 times an infinite cost would be NaN.
            shares.eliminate_zeros()
        candidates = np.flatnonzero(weights.totals)
        return StandIns(keys[starts[candidates]], shares[candidates], errors[candidates])

    @cached_property
    def _served(self) -> csr_matrix:
        """A sparse matrix by landmark and unit, in which each landmark's row lists its units."""
        units = np.flatnonzero(self._router.landmark_of != NO_LANDMARK)
        cells = self._router.landmark_of[units], units
        shape = (self._landmark_count, self._router.graph.units)
        return csr_matrix((np.ones(len(units), dtype=bool), cells), shape)

    def _dearest_trips(self, landmarks: Ints) -> Floats:
        """Return, for each of these landmarks, the dearest finite round trip of any of its units."""
        served = self._served[landmarks].tocoo()
        trips = np.zeros(len(landmarks))
        np.maximum.at(trips, served.row, np.nan_to_num(self.round_trip[served.col], posinf=0))
        return trips


def _second_least(means: Floats) -> Floats:
    """Return the second least entry of each column, or infinity if there are fewer than two rows."""
    if len(means) < 2:
        return np.full(means.shape[1], np.inf)
    return np.partition(means, 1, axis=0)[1]
