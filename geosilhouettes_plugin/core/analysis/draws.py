"""The three mean scores of many plans at once.

Distances do not change between draws. So each block of units gets its distances to all units once,
and one sparse product sums them for every region of many draws.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from threading import Lock

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...measures import Measure
from ..arrays import Floats, Ints, batches, group_order, offsets, ranges, run_starts, spans
from ..distances.means import RegionSums
from ..distances.metrics import Metric
from ..distances.paths.blocks import compact_blocks
from ..distances.paths.router import Router
from ..distances.paths.targets import summing_matrix
from ..graph.graph import Graph
from ..progress import Progress
from .scores import silhouette

LABELS_PER_PASS = 8_000_000
REGIONS_PER_PRODUCT = 2_000
BLOCK_CELLS = 4_000_000


class Draws:
    """Several labellings with the same number of regions, scored together."""

    def __init__(self, codes: Ints, count: int) -> None:
        self.codes, self.count = codes, count
        members = np.concatenate([group_order(row, count) for row in codes])
        self.sizes = np.concatenate([np.bincount(row, minlength=count) for row in codes])
        self.summing = summing_matrix(members, offsets(self.sizes), codes.shape[1])
        self._totals = {measure: np.zeros(len(codes)) for measure in Measure}
        self._counted = {measure: np.zeros(len(codes)) for measure in Measure}
        self.exits: Floats | None = None
        self._lock = Lock()

    def add_attributes(self, block: Ints, distances: Floats, graph: Graph) -> None:
        own, means = self._means(block, self.summing @ distances, self.sizes[:, None])
        self._add(Measure.CLASSIC, own, means.min(axis=1))
        degrees = graph.starts[block + 1] - graph.starts[block]
        columns = np.repeat(np.arange(len(block)), degrees)
        if len(columns):
            theirs = self.codes[:, graph.neighbour[ranges(graph.starts[block], degrees)]]
            across = means[np.arange(len(means))[:, None], theirs, columns]
            starts = run_starts(columns)
            self._add(Measure.BOUNDARY, own[:, columns[starts]], np.minimum.reduceat(across, starts, axis=1))

    def add_paths(self, block: Ints, costs: Floats, reached: Floats | None, kind: Ints) -> None:
        """`costs` is 0 where unreachable. `reached` has a column for each `kind` of source."""
        counts = self.sizes[:, None] if reached is None else (self.summing @ reached)[:, kind]
        own, means = self._means(block, self.summing @ costs, counts)
        self._add(Measure.PATH, own, means.min(axis=1) if self.exits is None else self.exits[:, block])

    def _means(self, block: Ints, sums: Floats, counts: Ints) -> tuple[Floats, Floats]:
        """`own` by draw and unit; and means by draw, region and unit, infinite for no candidate."""
        homes = self.codes[:, block] + self.count * np.arange(len(self.codes))[:, None]
        totals = RegionSums(sums, counts)
        return totals.own(homes), totals.others(homes).reshape(len(self.codes), self.count, -1)

    def _add(self, measure: Measure, own: Floats, other: Floats) -> None:
        counted = np.isfinite(other)
        scores = np.where(counted, silhouette(own, other), 0.0)
        with self._lock:
            self._totals[measure] += scores.sum(axis=1)
            self._counted[measure] += counted.sum(axis=1)

    def mean_scores(self, measure: Measure) -> Floats:
        return self._totals[measure] / np.where(self._counted[measure] > 0, self._counted[measure], np.nan)


@dataclass(frozen=True)
class Baseline:
    metric: Metric
    graph: Graph
    router: Router
    closest: bool

    def mean_scores(
        self, draw: Callable[[int], Iterator[Ints]], counts: list[int], draws: int, progress: Progress
    ) -> dict[int, dict[Measure, Floats]]:
        """For each count of regions and measure, the draws' means. `draw(count)` yields the labellings."""
        units = self.graph.units
        sources = {count: draw(count) for count in counts}
        per_pass = max(1, LABELS_PER_PASS // units)
        parts = [
            (count, part) for count in counts for part in spans(0, draws, min(per_pass, REGIONS_PER_PRODUCT // count))
        ]
        means = {count: {measure: np.empty(draws) for measure in Measure} for count in counts}
        for these in batches(np.array([part.stop - part.start for _, part in parts], dtype=np.intp), per_pass):
            sets = [
                self._draws(sources[count], count, part.stop - part.start, progress) for count, part in parts[these]
            ]
            self._score(sets, progress)
            for (count, part), scored in zip(parts[these], sets):
                for measure in Measure:
                    means[count][measure][part] = scored.mean_scores(measure)
        return means

    def _draws(self, source: Iterator[Ints], count: int, size: int, progress: Progress) -> Draws:
        draws = Draws(np.array([next(source) for _ in progress.each(range(size))]), count)
        if self.closest:
            draws.exits = np.array(
                [_exit_costs(self.router.graph, draws.codes[row]) for row in progress.each(range(size))]
            )
        return draws

    def _score(self, sets: list[Draws], progress: Progress) -> None:
        everyone, graph = np.arange(self.graph.units), self.graph.undirected()
        mutual = self.router.graph.mutual_sets

        def score(block: Ints) -> None:
            distances = self.metric.block(slice(None), block)
            for draws in sets:
                draws.add_attributes(block, distances, graph)
            costs, rows = self.router.costs(block, everyone)
            costs.take(rows, axis=0, out=distances, mode="clip")
            _, examples, kind = np.unique(mutual[block], return_index=True, return_inverse=True)
            reached = np.isfinite(distances[:, examples])
            if not reached.all():
                distances[~reached[:, kind]] = 0
            for draws in sets:
                draws.add_paths(block, distances, None if reached.all() else reached.astype(float), kind)

        width = min(self.router.block_size, 96, max(8, BLOCK_CELLS // len(everyone)))
        progress.map(score, compact_blocks(self.router, everyone, width))


def _exit_costs(costs: Graph, codes: Ints) -> Floats:
    """Each unit's path cost to the closest unit of another region.

    That path ends at its first link across a border. So all such links are led to one extra node.
    """
    outside = costs.units
    heads = np.where(codes[costs.focal] == codes[costs.neighbour], costs.neighbour, outside)
    backward = Graph.from_links(outside + 1, heads, costs.focal, costs.weight)
    return dijkstra(backward.matrix, indices=outside)[:outside]
