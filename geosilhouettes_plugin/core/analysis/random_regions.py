"""Random compact regions."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ..arrays import Ints
from ..graph.graph import Graph
from ..units.ground import Places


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
