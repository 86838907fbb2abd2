"""What the path measure asks of a router, and the plain way to do it: SciPy's Dijkstra."""

from __future__ import annotations

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ...arrays import Floats, Ints
from ...graph.graph import Graph

# SciPy holds the interpreter lock, so each call stays short enough for QGIS to feel alive.
STEPS_PER_CALL = 4_000_000


class Router:
    """Path costs over a graph whose weights are link costs.

    A router may have landmarks: units with known costs between them. `landmark_of` is the position
    among them of each unit's cheapest one, or -1, and `to_landmark` the cost of going there.
    """

    frees_lock = False

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.block_size = max(1, STEPS_PER_CALL // (1 + 10 * graph.units + len(graph.focal)))
        self.landmarks: Ints = np.empty(0, dtype=np.intp)
        self.landmark_costs: Floats = np.empty((0, 0))
        self.landmark_of: Ints = np.full(graph.units, -1)
        self.to_landmark: Floats = np.full(graph.units, np.inf)

    def costs(self, sources: Ints, targets: Ints) -> tuple[Floats, Ints]:
        """Costs with a column for each source, and the row of each target."""
        return np.ascontiguousarray(dijkstra(self.graph.matrix, indices=sources).T), targets
