"""The chance baseline: the three mean scores of random compact regions.

Distances do not change between draws. So each block of units gets its distances to all units once,
and one sparse product sums them for every region of many draws.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

import numpy as np
from scipy.sparse.csgraph import dijkstra

from .arrays import Floats, Ints, batches, group_order, offsets, ranges, run_starts, spans
from .graph import Graph
from .ground import Places
from .metrics import Metric
from .paths.blocks import compact_blocks
from .paths.router import Router
from .paths.targets import summing_matrix
from .scores import own_means, silhouette
from .work import Work

CLASSIC, PATH, BOUNDARY = range(3)
FEWEST_DRAWS = 19
# (Most units, draws). The work grows with units squared times draws.
DEFAULT_DRAWS = ((1_000, 999), (5_000, 199), (20_000, 99), (60_000, FEWEST_DRAWS))
LABELS_PER_PASS = 8_000_000
REGIONS_PER_PRODUCT = 2_000
BLOCK_CELLS = 4_000_000


def default_draws(units: int) -> int:
    return next((draws for most, draws in DEFAULT_DRAWS if units <= most), 0)


@dataclass(frozen=True)
class Chance:
    """An observed mean beside the means of the draws."""

    observed: float
    draws: Floats

    @cached_property
    def means(self) -> Floats:
        """A draw can lack a mean, when each of its regions is a separate part of the graph."""
        return self.draws[np.isfinite(self.draws)]

    @property
    def known(self) -> bool:
        return bool(len(self.means)) and bool(np.isfinite(self.observed))

    @property
    def expected(self) -> float:
        return float(self.means.mean()) if self.known else np.nan

    @property
    def gain(self) -> float:
        return self.observed - self.expected

    @property
    def p_value(self) -> float:
        # The same regions, drawn by chance, count as large as themselves despite rounding.
        as_large = int((self.means >= self.observed - 1e-12).sum())
        return (1 + as_large) / (1 + len(self.means)) if self.known else np.nan


def random_regions(graph: Graph, places: Places, count: int, seed: int) -> Iterator[Ints]:
    """Endless draws of `count` regions, each unit joining the seed unit that is fewest links away."""
    graph, dice = graph.undirected(), np.random.default_rng([seed, count])
    # Random numbers are dealt in map order, so the order of rows changes no draw.
    map_order = np.lexsort(places.points.T)
    matrix, jitter = graph.matrix.copy(), np.empty(graph.units)
    while True:
        seeds = map_order[dice.choice(graph.units, count, replace=False)]
        # All the jitter on a path adds up to less than one link, so it only breaks ties.
        jitter[map_order] = dice.random(graph.units) / graph.units
        matrix.data = 1 + jitter[graph.neighbour] * jitter[graph.focal] * graph.units
        source = dijkstra(matrix, indices=seeds, min_only=True, return_predecessors=True)[2]
        code_of = np.zeros(graph.units, dtype=np.intp)
        code_of[seeds] = np.arange(count)
        codes = code_of[np.maximum(source, 0)]
        if (source < 0).any():
            stranded = map_order[source[map_order] < 0]
            codes[stranded] = _nearest_seeds(places, stranded, seeds, dice)
        yield codes


def _nearest_seeds(places: Places, units: Ints, seeds: Ints, dice: np.random.Generator) -> Ints:
    from scipy.spatial import cKDTree

    codes = dice.integers(len(seeds), size=len(units))
    placed, located = np.flatnonzero(places.located[seeds]), places.located[units]
    if len(placed):
        codes[located] = placed[cKDTree(places.points[seeds[placed]]).query(places.points[units[located]])[1]]
    return codes


class Draws:
    """Several labellings with the same number of regions, scored together."""

    def __init__(self, codes: Ints, count: int) -> None:
        self.codes, self.count = codes, count
        members = np.concatenate([group_order(row, count) for row in codes])
        self.sizes = np.concatenate([np.bincount(row, minlength=count) for row in codes])
        self.summing = summing_matrix(members, offsets(self.sizes), codes.shape[1])
        self.totals, self.counted = np.zeros((2, 3, len(codes)))
        self.exits: Floats | None = None
        self._lock = Lock()

    def add_attributes(self, block: Ints, distances: Floats, graph: Graph) -> None:
        own, means = self._means(block, self.summing @ distances, self.sizes[:, None])
        self._add(CLASSIC, own, means.min(axis=1))
        degrees = graph.starts[block + 1] - graph.starts[block]
        columns = np.repeat(np.arange(len(block)), degrees)
        if len(columns):
            theirs = self.codes[:, graph.neighbour[ranges(graph.starts[block], degrees)]]
            across = means[np.arange(len(means))[:, None], theirs, columns]
            starts = run_starts(columns)
            self._add(BOUNDARY, own[:, columns[starts]], np.minimum.reduceat(across, starts, axis=1))

    def add_paths(self, block: Ints, costs: Floats, reached: Floats | None, kind: Ints) -> None:
        """`costs` is 0 where unreachable. `reached` has a column for each `kind` of source."""
        counts = self.sizes[:, None] if reached is None else (self.summing @ reached)[:, kind]
        own, means = self._means(block, self.summing @ costs, counts)
        self._add(PATH, own, means.min(axis=1) if self.exits is None else self.exits[:, block])

    def _means(self, block: Ints, sums: Floats, counts: Ints) -> tuple[Floats, Floats]:
        """`own` by draw and unit; and means by draw, region and unit, infinite for no candidate."""
        homes = self.codes[:, block] + self.count * np.arange(len(self.codes))[:, None], np.arange(len(block))
        own = own_means(sums[homes], np.broadcast_to(counts, sums.shape)[homes])
        sums /= counts
        if not counts.all():
            sums[np.isnan(sums)] = np.inf
        sums[homes] = np.inf
        return own, sums.reshape(len(self.codes), self.count, -1)

    def _add(self, measure: int, own: Floats, other: Floats) -> None:
        counted = np.isfinite(other)
        scores = np.where(counted, silhouette(own, other), 0.0)
        with self._lock:
            self.totals[measure] += scores.sum(axis=1)
            self.counted[measure] += counted.sum(axis=1)


@dataclass(frozen=True)
class Baseline:
    metric: Metric
    graph: Graph
    router: Router
    closest: bool

    def mean_scores(self, draw: Callable[[int], Iterator[Ints]], counts: list[int], draws: int, work: Work) -> Floats:
        """Means by count of regions, measure and draw. `draw(count)` yields the labellings."""
        units = self.graph.units
        sources = [draw(count) for count in counts]
        per_pass = max(1, LABELS_PER_PASS // units)
        plan = [
            (number, part)
            for number, count in enumerate(counts)
            for part in spans(0, draws, min(per_pass, REGIONS_PER_PRODUCT // count))
        ]
        passes = list(batches(np.array([part.stop - part.start for _, part in plan], dtype=np.intp), per_pass))
        means = np.empty((len(counts), 3, draws))
        for these, pass_work in zip(passes, work.split(*[1] * len(passes))):
            drawing, scoring = pass_work.split(1, 9)
            sets = [
                self._draws(sources[number], counts[number], part.stop - part.start, share)
                for (number, part), share in zip(plan[these], drawing.split(*[1] * len(plan[these])))
            ]
            self._score(sets, scoring)
            for (number, part), scored in zip(plan[these], sets):
                means[number, :, part] = scored.totals / np.where(scored.counted > 0, scored.counted, np.nan)
        return means

    def _draws(self, source: Iterator[Ints], count: int, size: int, work: Work) -> Draws:
        draws = Draws(np.array([next(source) for _ in work.each(range(size))]), count)
        if self.closest:
            draws.exits = np.array([_exit_costs(self.router.graph, draws.codes[row]) for row in work.each(range(size))])
        return draws

    def _score(self, sets: list[Draws], work: Work) -> None:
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
        work.map(score, compact_blocks(self.router, everyone, width))


def _exit_costs(costs: Graph, codes: Ints) -> Floats:
    """Each unit's path cost to the closest unit of another region.

    That path ends at its first link across a border. So all such links are led to one extra node.
    """
    outside = costs.units
    heads = np.where(codes[costs.focal] == codes[costs.neighbour], costs.neighbour, outside)
    backward = Graph.from_links(outside + 1, heads, costs.focal, costs.weight)
    return dijkstra(backward.matrix, indices=outside)[:outside]
