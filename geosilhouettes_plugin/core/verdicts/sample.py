"""The three mean scores of many plans at once, on a sample of the units.

Every plan is scored in the same way on the same sample, so a test that ranks them stays valid, and its cost is linear
in the layer. A small layer is its own sample, and the means are then exact.

Distances do not change between plans. So each block of scored units gets its distances once, and one sparse
product sums them for every region of many plans.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...measures import Measure
from ..analysis.scores import silhouette
from ..arrays import Floats, Ints, group_order, offsets, spans
from ..distances.means import RegionSums, weighted_means
from ..distances.metrics import Metric
from ..distances.paths.blocks import compact_blocks
from ..distances.paths.costs import summing_matrix
from ..distances.paths.router import Router
from ..graph.graph import Graph
from ..progress import Progress
from .border_sample import BORDER_DISTANCES, BorderPairs, BorderSample
from .priorities import Priorities

# These are round figures, which trade the test's power against its time.
# The members stand for the regions: so many for each region, and at least so many in all.
MEMBERS_PER_REGION = 25
FEWEST_MEMBERS = 1_500
# The units that are scored against the members are as many as make this many distances for one plan.
DISTANCES_PER_PLAN = 2_500_000
FEWEST_SCORED = 200
MOST_SCORED = 600
# These bound the memory: the numbers held for the plans of one pass, the rows of one product, and its columns.
NUMBERS_PER_PASS = 4_000_000
REGIONS_PER_PRODUCT = 2_000
BLOCK_UNITS = 128


@dataclass(frozen=True)
class Distances:
    """The distances under one version of the values: the data, or a surrogate."""

    metric: Metric
    router: Router


class Sample:
    """A sample of the units, for plans of `count` regions."""

    def __init__(self, graph: Graph, weights: Floats, count: int, closest: bool) -> None:
        self._count = count
        self._closest = closest
        priorities = Priorities(weights)
        self._places = priorities.places
        self._members, self._member_weights = priorities.first(max(FEWEST_MEMBERS, MEMBERS_PER_REGION * count))
        # The scored units are the first of the members.
        scored_count = int(np.clip(DISTANCES_PER_PLAN // len(self._members), FEWEST_SCORED, MOST_SCORED))
        self._scored, self._scored_weights = priorities.first(min(scored_count, len(self._members)))
        self._borders = BorderSample(graph, priorities, count)
        self.plans_per_pass = max(1, NUMBERS_PER_PASS // (graph.units + BORDER_DISTANCES))

    def means(self, plans: list[Ints], versions: list[Distances], progress: Progress) -> Floats:
        """Return the mean scores by version, measure and plan. A mean over no unit is NaN."""
        stacks = [
            Stack([codes[self._members] for codes in plans[part]], self._member_weights, self._count)
            for part in spans(0, len(plans), REGIONS_PER_PRODUCT // self._count)
        ]
        pairs = [self._borders.pairs(codes) for codes in progress.each(plans)]
        return np.array([self._version_means(version, plans, stacks, pairs, progress) for version in versions])

    def _version_means(
        self, version: Distances, plans: list[Ints], stacks: list[Stack], pairs: list[BorderPairs], progress: Progress
    ) -> Floats:
        router = version.router
        exit_costs = None
        if self._closest:
            exit_costs = np.array([_exit_costs(router.graph, codes)[self._scored] for codes in progress.each(plans)])
        blocks = compact_blocks(router, self._scored, min(router.block_size, BLOCK_UNITS))
        weights = self._scored_weights[self._places[np.concatenate(blocks)]]
        classic = progress.map(partial(self._classic_scores, version.metric, stacks), blocks)
        path = progress.map(partial(self._path_scores, router, stacks, exit_costs), blocks)
        means = {
            Measure.CLASSIC: _row_means(np.hstack(classic), weights),
            Measure.PATH: _row_means(np.hstack(path), weights),
            Measure.BOUNDARY: np.array([each.mean_score(version.metric) for each in pairs]),
        }
        return np.array([means[measure] for measure in Measure])

    def _classic_scores(self, metric: Metric, stacks: list[Stack], block: Ints) -> Floats:
        """Return the block's scores by plan and unit."""
        distances = metric.block(self._members, block)
        return np.vstack([silhouette(*stack.means(self._places[block], distances)) for stack in stacks])

    def _path_scores(self, router: Router, stacks: list[Stack], exit_costs: Floats | None, block: Ints) -> Floats:
        """Return the block's scores by plan and unit. A mean counts only the members that can be reached."""
        places = self._places[block]
        costs = router.leaving(block)(self._members).of()
        # Units that can reach each other reach the same others, so one of them stands for all.
        _, examples, kind = np.unique(router.graph.mutual_sets[block], return_index=True, return_inverse=True)
        reached = np.isfinite(costs[:, examples])
        if reached.all():
            means = [stack.means(places, costs) for stack in stacks]
        else:
            costs[~reached[:, kind]] = 0
            means = [stack.means(places, costs, stack.sums(reached.astype(float))[:, kind]) for stack in stacks]
        own, other = np.concatenate(means, axis=1)
        if exit_costs is not None:
            other = _nan_where_infinite(exit_costs[:, places])
        return silhouette(own, other)


class Stack:
    """Several plans of the members, whose regions are the rows of one matrix."""

    def __init__(self, plans: list[Ints], weights: Floats, count: int) -> None:
        self._weights = weights
        self._rows = np.array(plans) + count * np.arange(len(plans))[:, None]
        sizes = np.bincount(self._rows.ravel(), minlength=count * len(plans))
        members = np.concatenate([group_order(codes, count) for codes in plans])
        self._summing = summing_matrix(members, offsets(sizes), len(weights), weights[members])
        self._totals = self.sums(np.ones((len(weights), 1)))

    def sums(self, values: Floats) -> Floats:
        """Return each region's weighted sum of its members' rows."""
        return self._summing @ values

    def means(self, places: Ints, distances: Floats, totals: Floats | None = None) -> tuple[Floats, Floats]:
        """Return `own` and `other` by plan and unit, for the units at these places among the members.

        `totals` is the weight that each unit reaches in each region, where that is not all of it.
        """
        if totals is None:
            totals = self._totals
        sums = RegionSums(self.sums(distances), totals)
        homes = self._rows[:, places]
        at_home = np.broadcast_to(totals, sums.sums.shape)[homes, np.arange(len(places))]
        other = sums.others(homes).reshape(len(homes), -1, len(places)).min(axis=1)
        return sums.own(homes, at_home - self._weights[places]), _nan_where_infinite(other)


def _nan_where_infinite(values: Floats) -> Floats:
    return np.where(np.isfinite(values), values, np.nan)


def _row_means(scores: Floats, weights: Floats) -> Floats:
    """Return each row's weighted mean, over its scores that are not NaN."""
    counted = np.isfinite(scores)
    return weighted_means(np.where(counted, scores, 0) @ weights, counted @ weights)


def _exit_costs(costs: Graph, codes: Ints) -> Floats:
    """Return each unit's path cost to the closest unit of another region.

    That path ends at its first link across a border. So all such links are led to one extra node.
    """
    outside = costs.units
    heads = np.where(codes[costs.focal] == codes[costs.neighbour], costs.neighbour, outside)
    backward = Graph.from_links(outside + 1, heads, costs.focal, costs.weight)
    return dijkstra(backward.matrix, indices=outside)[:outside]
