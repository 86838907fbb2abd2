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


def random_regions(layout: Layout, count: int, dice: np.random.Generator) -> Ints:
    """Each unit joins the random seed that is fewest links away, or else nearest on the map."""
    seeds = dice.choice(layout.graph.units, count, replace=False)
    codes = grown_from(layout.graph, seeds)
    stranded = np.flatnonzero(codes == NO_REGION)
    if len(stranded):
        codes[stranded] = _nearest_seeds(layout.places, stranded, seeds, dice)
    return codes


def grown_from(graph: Graph, seeds: Ints) -> Ints:
    """Each unit's place in `seeds` of the one that is fewest links away. A tie goes to the earlier."""
    root, links = graph.units, graph.matrix
    heads = np.append(links.indices, seeds.astype(links.indices.dtype))
    rooted = csr_matrix((np.ones(len(heads)), heads, np.append(links.indptr, len(heads))), shape=(root + 1,) * 2)
    parent = breadth_first_order(rooted, root)[1].astype(np.intp)
    parent[parent < 0] = root
    parent[seeds] = seeds
    while not np.array_equal(ancestor := parent[parent], parent):
        parent = ancestor
    code_of = np.full(root + 1, NO_REGION, dtype=np.intp)
    code_of[seeds] = np.arange(len(seeds))
    return code_of[parent[:root]]


def _nearest_seeds(places: Places, units: Ints, seeds: Ints, dice: np.random.Generator) -> Ints:
    from scipy.spatial import cKDTree

    codes = dice.integers(len(seeds), size=len(units))
    placed, located = np.flatnonzero(places.take(seeds).located), places.take(units).located
    if len(placed):
        codes[located] = placed[cKDTree(places.points[seeds[placed]]).query(places.points[units[located]])[1]]
    return codes
