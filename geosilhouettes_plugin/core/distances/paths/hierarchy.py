"""A contraction hierarchy as arrays, and the choice of a router for a graph."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...arrays import Floats, Ints, ranges
from ...graph.graph import USUAL_DEGREE, Graph
from ...progress import Progress
from .blocks import compact_blocks
from .contraction import Round, contract
from .costs import Costs
from .departure import Departure
from .router import Router, Tabled
from .sweeps import Stage

SMALL_GRAPH = 250
BLOCK_SIZE = 512
# Bounds the costs that one thread holds at a time.
MOST_TARGETS = 20_000
# The core has this many times the square root of the units, so its table is linear in them.
CORE_FACTOR = 9
LARGEST_CORE, LARGEST_DENSE_CORE = 6_000, 10_000
# Where most units are linked to this share of all, a table is quickest.
DENSE = 0.08


@dataclass
class Level:
    """One round's nodes, with their links in columns. Spare slots point at a row of infinity."""

    start: int
    degrees: Ints
    heads: Ints
    costs: Floats


@dataclass
class Closure:
    """Some nodes and all above them, each with a row. Row 0 is spare; the core comes next, and then the `stages`."""

    nodes: Ints
    row_of: Ints
    node_of: Ints
    core_rows: int
    stages: list[Stage]

    def rows_of(self, units: Ints) -> Ints:
        return self.row_of[self.node_of[units]]


class Hierarchy(Router):
    """Nodes are numbered from the top: a spare node, the core, then the rounds in reverse."""

    frees_lock = True

    def __init__(self, graph: Graph, rounds: list[Round], core: Ints, core_costs: Floats) -> None:
        super().__init__(graph)
        self.block_size, self.most_targets = BLOCK_SIZE, MOST_TARGETS
        # A power of two that brings the dearest link to about 1.
        self.scale = float(np.ldexp(1.0, -np.frexp(graph.weight.max(initial=1e-300))[1]))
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

    def leaving(self, sources: Ints) -> Callable[[Ints], Costs]:
        return Departure(self, sources)

    def closure(self, units: Ints, way: int) -> Closure:
        """With the links' costs that way."""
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
        stages = [
            Stage(
                int(row_of[level.start + chosen[0]]),
                level.degrees[chosen],
                row_of.take(heads),
                level.costs[way, : len(heads)].take(chosen, axis=1),
            )
            for level, chosen, heads in reversed(levels)
        ]
        return Closure(nodes, row_of, self.node_of, int(nodes.searchsorted(len(self.landmarks) + 1)), stages)


def router_for(graph: Graph, progress: Progress) -> Router:
    """The core's own table comes from a smaller hierarchy, and so on down to a plain router."""
    if graph.units <= SMALL_GRAPH:
        return Router(graph)
    degree = np.median(np.diff(graph.starts))
    if degree >= DENSE * graph.units:
        return Tabled(graph, progress)
    size = graph.units * max(1, degree / USUAL_DEGREE)
    core_size = min(int(CORE_FACTOR * np.sqrt(size)), graph.units // 4, LARGEST_CORE)
    # About half the time that Dijkstra would take from every unit.
    budget = graph.units * (10 * graph.units + len(graph.focal)) / 20
    rounds, core, core_graph = contract(graph, core_size, budget, progress)
    if len(core) <= min(0.8 * graph.units, np.clip(np.sqrt(40 * len(graph.focal)), LARGEST_CORE, LARGEST_DENSE_CORE)):
        return Hierarchy(graph, rounds, core, all_pairs(router_for(core_graph, progress), progress))
    return Router(graph)


def all_pairs(router: Router, progress: Progress) -> Floats:
    everyone = np.arange(router.graph.units)
    table = np.empty((len(everyone), len(everyone)))

    def fill(block: Ints) -> None:
        table[block] = router.leaving(block)(everyone).of().T

    progress.map(fill, compact_blocks(router, everyone, router.block_size), router.frees_lock)
    return table
