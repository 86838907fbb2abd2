"""Path costs from a block of sources to a set of targets, as array sweeps over a hierarchy.

This follows RPHAST (Delling, Goldberg and Werneck 2011). A cheapest path climbs, may cross the
core, and descends. So the cost from a node to anything is the least, over its upward links, of the
link plus the cost from its head; only a path that peaks at the node itself is not covered.

One sweep down to the sources gives their costs to the possible peaks: the nodes above both the
sources and the targets, and the core. A second sweep carries those down to the targets. Each
visits only the nodes above its ends, and each step serves a whole row of columns. Nothing but sums
and minima of link costs is ever taken, so the result is exact.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...arrays import Floats, Ints, offsets, ranges
from ...graph.graph import Graph
from ...progress import Progress
from .blocks import compact_blocks
from .contraction import Round, contract
from .router import Router

SMALL_GRAPH = 250
# Small enough for the processor's cache, and large enough that threads seldom wait for the lock.
STEP_CELLS = 300_000
BLOCK_SIZE = 384
# The core has this many times the square root of the units, so its table is linear in them.
CORE_FACTOR = 9
LARGEST_CORE = 6_000
OUTWARD, INWARD = 0, -1


@contextmanager
def _unbuffered() -> Iterator[None]:
    """NumPy would copy each link's cost along a buffer before adding it. The setting is per thread."""
    earlier = np.setbufsize(128)
    try:
        yield
    finally:
        np.setbufsize(earlier)


@dataclass
class Level:
    """One round's nodes, with their links in columns. Spare slots point at a row of infinity."""

    start: int
    degrees: Ints
    heads: Ints
    costs: Floats


@dataclass
class Closure:
    """Some nodes and all above them, each with a row. Row 0 is spare; the core comes next."""

    nodes: Ints
    row_of: Ints
    core_rows: int
    levels: list[tuple[Level, Ints, Ints]]


class Hierarchy(Router):
    """Nodes are numbered from the top: a spare node, the core, then the rounds in reverse."""

    frees_lock = True

    def __init__(self, graph: Graph, rounds: list[Round], core: Ints, core_costs: Floats) -> None:
        super().__init__(graph)
        self.block_size = BLOCK_SIZE
        self.landmarks, self.landmark_costs = core, core_costs
        if len(core):
            backward = graph.matrix if graph.symmetric else graph.matrix.T.tocsr()
            self.to_landmark, _, nearest = dijkstra(backward, indices=core, min_only=True, return_predecessors=True)
            self.landmark_of = np.where(nearest < 0, -1, core.searchsorted(nearest))
        self.node_of = np.empty(graph.units, dtype=np.intp)
        self.node_of[np.concatenate([core, *(each.nodes for each in reversed(rounds))])] = np.arange(1, graph.units + 1)
        self.levels = [self._level(each) for each in rounds]

    def _level(self, removed: Round) -> Level:
        count, width = len(removed.nodes), max(1, removed.degrees[0])
        slots = ranges(np.zeros(count, dtype=np.intp), removed.degrees)
        owners = np.repeat(np.arange(count), removed.degrees)
        heads = np.zeros((width, count), dtype=np.intp)
        costs = np.zeros((removed.costs.shape[1], width, count))
        heads[slots, owners] = self.node_of[removed.heads]
        costs[:, slots, owners] = removed.costs.T
        return Level(self.node_of[removed.nodes[0]], np.maximum(removed.degrees, 1), heads, costs)

    def costs(self, sources: Ints, targets: Ints) -> tuple[Floats, Ints]:
        """Costs with a column for each source, and the row of each target."""
        above_sources, above_targets = self._closure(sources), self._closure(targets)
        entries = above_sources.nodes[1 : above_sources.core_rows]
        exits = above_targets.nodes[1 : above_targets.core_rows]
        lower = above_sources.nodes[above_sources.core_rows :]
        peaks = lower[above_targets.row_of[lower] > 0]

        climbs = np.empty((len(above_sources.nodes), len(exits) + len(peaks)))
        climbs[: above_sources.core_rows] = np.inf
        climbs[1 : above_sources.core_rows, : len(exits)] = self.landmark_costs[entries - 1][:, exits - 1]
        at_peak = np.full((len(peaks), climbs.shape[1]), np.inf)
        at_peak[np.arange(len(peaks)), len(exits) + np.arange(len(peaks))] = 0
        self._sweep(climbs, above_sources, OUTWARD, peaks, at_peak)
        reached = climbs[above_sources.row_of[self.node_of[sources]]].T

        costs = np.empty((len(above_targets.nodes), len(sources)))
        costs[0] = np.inf
        costs[1 : above_targets.core_rows] = reached[: len(exits)]
        self._sweep(costs, above_targets, INWARD, peaks, np.ascontiguousarray(reached[len(exits) :]))
        return costs, above_targets.row_of[self.node_of[targets]]

    def _closure(self, units: Ints) -> Closure:
        marked = np.zeros(self.graph.units + 1, dtype=bool)
        marked[0] = marked[self.node_of[units]] = True
        levels = []
        for level in self.levels:
            chosen = marked[level.start : level.start + len(level.degrees)].nonzero()[0]
            if len(chosen):
                heads = level.heads[: level.degrees[chosen[0]]].take(chosen, axis=1)
                marked[heads] = True
                levels.append((level, chosen, heads))
        nodes = marked.nonzero()[0]
        row_of = np.zeros(len(marked), dtype=np.intp)
        row_of[nodes] = np.arange(len(nodes))
        return Closure(nodes, row_of, int(nodes.searchsorted(len(self.landmarks) + 1)), levels[::-1])

    @_unbuffered()
    def _sweep(self, table: Floats, closure: Closure, way: int, peaks: Ints, at_peaks: Floats) -> None:
        """Fill the rows below the core from the top down. A peak also has a cost of its own."""
        width = max(1, table.shape[1])
        buffer = np.empty(max(STEP_CELLS, width * max((len(h) for _, _, h in closure.levels), default=0)))
        peak_rows = closure.row_of[peaks]
        firsts = closure.core_rows + offsets(np.array([len(c) for _, c, _ in closure.levels], dtype=np.intp))
        cuts = peak_rows.searchsorted(firsts).tolist()
        for number, (level, chosen, heads) in enumerate(closure.levels):
            rows = closure.row_of.take(heads)
            costs = level.costs[way, : len(heads)].take(chosen, axis=1)[:, :, None]
            filled = table[firsts[number] : firsts[number + 1]]
            start = 0
            while start < len(chosen):
                degree = int(level.degrees[chosen[start]])
                stop = min(len(chosen), start + len(buffer) // (degree * width))
                options = buffer[: degree * (stop - start) * table.shape[1]].reshape(degree, stop - start, -1)
                table.take(rows[:degree, start:stop], axis=0, out=options, mode="clip")
                options += costs[:degree, start:stop]
                np.minimum.reduce(options, axis=0, out=filled[start:stop])
                start = stop
            if cuts[number] < cuts[number + 1]:
                these = slice(cuts[number], cuts[number + 1])
                table[peak_rows[these]] = np.minimum(table[peak_rows[these]], at_peaks[these])


def router_for(graph: Graph, progress: Progress) -> Router:
    """The core's own table comes from a smaller hierarchy, and so on down to Dijkstra."""
    if graph.units <= SMALL_GRAPH:
        return Router(graph)
    core_size = min(int(CORE_FACTOR * np.sqrt(graph.units)), graph.units // 4, LARGEST_CORE)
    # About half the time that Dijkstra would take from every unit.
    budget = graph.units * (10 * graph.units + len(graph.focal)) / 20
    contracted = contract(graph, core_size, budget, progress)
    if contracted is None:
        return Router(graph)
    rounds, core, core_graph = contracted
    return Hierarchy(graph, rounds, core, all_pairs(router_for(core_graph, progress), progress))


def all_pairs(router: Router, progress: Progress) -> Floats:
    everyone = np.arange(router.graph.units)
    table = np.empty((len(everyone), len(everyone)))

    def fill(block: Ints) -> None:
        costs, rows = router.costs(block, everyone)
        table[block] = costs[rows].T

    progress.map(fill, compact_blocks(router, everyone, router.block_size), router.frees_lock)
    return table
