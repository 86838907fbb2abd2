"""Random compact regions."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order

from ..arrays import Ints
from ..graph.graph import Graph
from ..graph.layout import Layout
from ..units.ground import Places
from ..units.regions import NO_REGION


def random_regions(layout: Layout, count: int, rng: np.random.Generator) -> Ints:
    """Return each unit's region: that of the random seed that is fewest links away, or else nearest on the map."""
    seeds = rng.choice(layout.graph.units, count, replace=False)
    codes = grown_from(layout.graph, seeds)
    stranded = np.flatnonzero(codes == NO_REGION)
    if len(stranded):
        codes[stranded] = _nearest_seeds(layout.places, stranded, seeds, rng)
    return codes


def grown_from(graph: Graph, seeds: Ints) -> Ints:
    """Return, for each unit, the place in `seeds` of the one that is fewest links away, or NO_REGION.

    A tie goes to the earlier seed.
    """
    # One search from an extra node, which is linked to every seed, grows all the regions at once.
    root = graph.units
    links = graph.matrix
    heads = np.concatenate([links.indices, seeds.astype(links.indices.dtype)])
    starts = np.concatenate([links.indptr, [len(heads)]])
    rooted = csr_matrix((np.ones(len(heads)), heads, starts), shape=(root + 1, root + 1))
    parent = breadth_first_order(rooted, root)[1].astype(np.intp)
    parent[parent < 0] = root
    parent[seeds] = seeds
    ancestor = parent[parent]
    while not np.array_equal(ancestor, parent):
        parent = ancestor
        ancestor = parent[parent]
    code_of = np.full(root + 1, NO_REGION, dtype=np.intp)
    code_of[seeds] = np.arange(len(seeds))
    return code_of[ancestor[:root]]


def _nearest_seeds(places: Places, units: Ints, seeds: Ints, rng: np.random.Generator) -> Ints:
    """Return each unit's nearest seed on the map, or a random one where there is no place to go by."""
    from scipy.spatial import cKDTree

    codes = rng.integers(len(seeds), size=len(units))
    placed_seeds = np.flatnonzero(places.take(seeds).located)
    located = places.take(units).located
    if len(placed_seeds):
        nearest = cKDTree(places.points[seeds[placed_seeds]]).query(places.points[units[located]])[1]
        codes[located] = placed_seeds[nearest]
    return codes
