"""The three mean scores of many plans at once, on a sample of the units.

Every plan is scored in the same way on the same sample, so a test that ranks them stays valid, and its
cost is linear in the layer. A small layer is its own sample, and the means are then exact.

Distances do not change between plans. So each block of scored units gets its distances once, and one sparse
product sums them for every region of many plans.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...measures import Measure
from ..analysis.measures import touching
from ..analysis.scores import silhouette
from ..arrays import Floats, Ints, distinct, group_order, offsets, ranges, run_starts, spans
from ..distances.means import RegionSums, mean_over_others
from ..distances.metrics import Metric
from ..distances.paths.blocks import compact_blocks
from ..distances.paths.costs import summing_matrix
from ..distances.paths.router import Router
from ..graph.graph import Graph
from ..progress import Progress

# The units that stand for the regions: so many for each, and at least so many in all.
MEMBERS_PER_REGION, FEWEST_MEMBERS = 25, 2_500
# The units that are scored against them are as many as make this many distances for one plan.
DISTANCES_PER_PLAN, FEWEST_SCORED = 3_000_000, 200
# The boundary measure needs each plan's own units: at most so many, with so many distances in all.
BORDER_UNITS, BORDER_DISTANCES, FEWEST_PARTNERS = 1_000, 50_000, 10
LABELS_PER_PASS = 8_000_000
REGIONS_PER_PRODUCT = 2_000
BLOCK_UNITS = 96


@dataclass(frozen=True)
class Distances:
    """Those of one version of the values: the data, or a surrogate."""

    metric: Metric
    router: Router


@dataclass(frozen=True)
class SampledPlan:
    """The regions of the sample's members, and the count of scored border units. The rest is by version."""

    codes: Ints
    border_units: int
    boundary_means: Floats
    exit_costs: Floats | None


@dataclass(frozen=True)
class SampledMeans:
    """For each measure, the mean score by version and plan, or NaN; and each plan's scored border units."""

    means: dict[Measure, Floats]
    border_units: Ints


class SampledScores:
    def __init__(
        self, graph: Graph, versions: list[Distances], count: int, closest: bool, dice: np.random.Generator
    ) -> None:
        self._graph, self._versions, self._count, self._closest, self._dice = graph, versions, count, closest, dice
        self._shuffled = dice.permutation(graph.units)
        self._priority = np.argsort(self._shuffled)
        # The scored units are the first of the members.
        self._members = self._shuffled[: max(FEWEST_MEMBERS, MEMBERS_PER_REGION * count)]
        self._scored = self._members[: max(FEWEST_SCORED, DISTANCES_PER_PLAN // (len(self._members) + 3 * count))]

    def means(self, plans: Iterable[Ints], total: int, progress: Progress) -> SampledMeans:
        plans, per_pass = iter(plans), max(1, LABELS_PER_PASS // len(self._members))
        passes, border_units = [], []
        for part in spans(0, total, per_pass):
            size = part.stop - part.start
            sampled = [self._sampled(codes) for codes in progress.each(islice(plans, size), size // 10)]
            passes.append(self._pass(sampled, progress))
            border_units += [plan.border_units for plan in sampled]
        means = {measure: np.hstack([each[measure] for each in passes]) for measure in Measure}
        return SampledMeans(means, np.array(border_units))

    def means_without_paths(self, plans: list[Ints], metric: Metric, progress: Progress) -> dict[Measure, Floats]:
        """Of a few plans, under one more version."""
        samples = [SampledPlan(codes[self._members], *self._boundary(codes, [metric]), None) for codes in plans]
        stack = Stack(samples, self._count)

        def scores(places: slice) -> Floats:
            distances = metric.block(self._members, self._scored[places])
            return silhouette(*stack.means(np.arange(places.start, places.stop), distances))

        classic = _row_means(np.hstack(progress.map(scores, spans(0, len(self._scored), BLOCK_UNITS))))
        return {Measure.CLASSIC: classic, Measure.BOUNDARY: np.hstack([each.boundary_means for each in samples])}

    def _sampled(self, codes: Ints) -> SampledPlan:
        exits = None
        if self._closest:
            exits = np.array([_exit_costs(each.router.graph, codes)[self._scored] for each in self._versions])
        return SampledPlan(
            codes[self._members], *self._boundary(codes, [each.metric for each in self._versions]), exits
        )

    def _boundary(self, codes: Ints, metrics: list[Metric]) -> tuple[int, Floats]:
        units, across = touching(codes, self._count, self._graph.focal, self._graph.neighbour)
        if not len(units):
            return 0, np.full(len(metrics), np.nan)
        chosen = self._priority[units] <= distinct(self._priority[units])[:BORDER_UNITS][-1]
        units, across = units[chosen], across[chosen]
        starts = run_starts(units)
        units, regions = np.append(units[starts], units), np.append(codes[units[starts]], across)
        partners, counts = self._partners(codes, regions)
        repeated, firsts = np.repeat(units, counts), offsets(counts)[:-1]
        includes_self = np.logical_or.reduceat(repeated == partners, firsts)
        scores = []
        for metric in metrics:
            sums = np.add.reduceat(metric.paired(repeated, partners), firsts)
            own, others = np.split(mean_over_others(sums, counts, includes_self), [len(starts)])
            scores.append(silhouette(own, np.minimum.reduceat(others, starts)).mean())
        return len(starts), np.array(scores)

    def _partners(self, codes: Ints, regions: Ints) -> tuple[Ints, Ints]:
        """A random run of each of these regions' units, or all of them; and how many that is."""
        members = self._shuffled[group_order(codes[self._shuffled], self._count)]
        sizes = np.bincount(codes, minlength=self._count)
        counts = np.minimum(sizes[regions], max(FEWEST_PARTNERS, BORDER_DISTANCES // len(regions)))
        skipped = self._dice.integers(sizes[regions] - counts + 1)
        return members[ranges(offsets(sizes)[regions] + skipped, counts)], counts

    def _pass(self, plans: list[SampledPlan], progress: Progress) -> dict[Measure, Floats]:
        stacks = [Stack(plans[part], self._count) for part in spans(0, len(plans), REGIONS_PER_PRODUCT // self._count)]
        means = {Measure.BOUNDARY: np.column_stack([plan.boundary_means for plan in plans])}
        means |= {measure: np.empty((len(self._versions), len(plans))) for measure in (Measure.CLASSIC, Measure.PATH)}
        for number, version in enumerate(self._versions):
            blocks = compact_blocks(version.router, self._scored, min(version.router.block_size, BLOCK_UNITS))
            scores = progress.map(partial(self._block, number, stacks=stacks), blocks)
            for measure in (Measure.CLASSIC, Measure.PATH):
                means[measure][number] = _row_means(np.hstack([block[measure] for block in scores]))
        return means

    def _block(self, number: int, block: Ints, stacks: list[Stack]) -> dict[Measure, Floats]:
        """The scores by plan and unit, under one version."""
        version, places = self._versions[number], self._priority[block]
        distances = version.metric.block(self._members, block)
        classic = [silhouette(*stack.means(places, distances)) for stack in stacks]
        distances = version.router.leaving(block)(self._members).of()
        # Units that can reach each other reach the same others, so one of them counts for all.
        _, examples, kind = np.unique(version.router.graph.mutual_sets[block], return_index=True, return_inverse=True)
        reached = np.isfinite(distances[:, examples])
        if not reached.all():
            distances[~reached[:, kind]] = 0
        path = []
        for stack in stacks:
            own, other = stack.means(places, distances, None if reached.all() else stack.sums(reached * 1.0)[:, kind])
            if self._closest:
                other = np.array([plan.exit_costs[number, places] for plan in stack.plans])  # type: ignore[index]
            path.append(silhouette(own, np.where(np.isfinite(other), other, np.nan)))
        return {Measure.CLASSIC: np.vstack(classic), Measure.PATH: np.vstack(path)}


class Stack:
    """Several plans, whose regions are the rows of one matrix."""

    def __init__(self, plans: list[SampledPlan], count: int) -> None:
        self.plans = plans
        self._rows = np.array([plan.codes for plan in plans]) + count * np.arange(len(plans))[:, None]
        self._sizes = np.bincount(self._rows.ravel(), minlength=count * len(plans))
        members = np.concatenate([group_order(plan.codes, count) for plan in plans])
        self._summing = summing_matrix(members, offsets(self._sizes), self._rows.shape[1])

    def sums(self, values: Floats) -> Floats:
        return self._summing @ values

    def means(self, units: Ints, distances: Floats, counts: Floats | None = None) -> tuple[Floats, Floats]:
        """`own` and `other` by plan and unit. `units` are places among the members."""
        totals = RegionSums(self.sums(distances), self._sizes[:, None] if counts is None else counts)
        homes = self._rows[:, units]
        other = totals.others(homes).reshape(len(self.plans), -1, len(units)).min(axis=1)
        return totals.own(homes), np.where(np.isfinite(other), other, np.nan)


def _row_means(scores: Floats) -> Floats:
    counted = np.isfinite(scores).sum(axis=1)
    return np.nansum(scores, axis=1) / np.where(counted > 0, counted, np.nan)


def _exit_costs(costs: Graph, codes: Ints) -> Floats:
    """Each unit's path cost to the closest unit of another region.

    That path ends at its first link across a border. So all such links are led to one extra node.
    """
    outside = costs.units
    heads = np.where(codes[costs.focal] == codes[costs.neighbour], costs.neighbour, outside)
    backward = Graph.from_links(outside + 1, heads, costs.focal, costs.weight)
    return dijkstra(backward.matrix, indices=outside)[:outside]
