"""What the path measure asks of a router, and two plain ones: SciPy's Dijkstra, and a table of all costs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...arrays import Floats, Ints, spans
from ...graph.graph import Graph
from ...progress import Progress
from .costs import Costs
from .sweeps import buffering_for

# SciPy holds the interpreter lock, so each call stays short enough for QGIS to feel alive.
STEPS_PER_CALL = 4_000_000
PIVOTS_PER_PASS, CELLS_IN_CACHE = 64, 50_000


class Router:
    """Path costs over a graph whose weights are link costs.

    A router may have landmarks: units with known costs between them. `landmark_of` is the position
    among them of each unit's cheapest one, or -1, and `to_landmark` the cost of going there.
    """

    frees_lock = False

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.block_size = max(1, STEPS_PER_CALL // (1 + 10 * graph.units + len(graph.focal)))
        self.most_targets = graph.units
        self.landmarks: Ints = np.empty(0, dtype=np.intp)
        self.landmark_costs: Floats = np.empty((0, 0))
        self.landmark_of: Ints = np.full(graph.units, -1)
        self.to_landmark: Floats = np.full(graph.units, np.inf)

    def leaving(self, sources: Ints) -> Callable[[Ints], Costs]:
        """A function from targets to their costs."""
        return partial(Costs, np.ascontiguousarray(dijkstra(self.graph.matrix, indices=sources).T))


class Tabled(Router):
    """For a graph that links so many pairs that a table is little larger: Floyd (1962), in blocks."""

    def __init__(self, graph: Graph, progress: Progress) -> None:
        super().__init__(graph)
        self.block_size = 256
        self._table = table = np.full((graph.units, graph.units), np.inf)
        table[graph.focal, graph.neighbour] = graph.weight
        np.fill_diagonal(table, 0)
        for pivots in progress.each(spans(0, graph.units, PIVOTS_PER_PASS)):
            self._relax(pivots, table[pivots], pivots)
            others = spans(0, graph.units, max(8, CELLS_IN_CACHE // graph.units))
            progress.map(partial(self._relax, pivots, table[pivots].copy()), others)

    def _relax(self, pivots: slice, onward: Floats, rows: slice) -> None:
        costs = self._table[rows]
        detours = np.empty_like(costs)
        with buffering_for(costs):
            for pivot, row in enumerate(onward, pivots.start):
                np.minimum(costs, np.add(costs[:, pivot, None], row, out=detours), out=costs)

    def leaving(self, sources: Ints) -> Callable[[Ints], Costs]:
        return partial(Costs, np.ascontiguousarray(self._table[sources].T))
