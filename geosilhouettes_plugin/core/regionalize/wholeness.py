"""Which nodes can leave their region without splitting it."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components

from ..arrays import Bools, Floats, Ints, offsets, ranges
from ..graph.graph import components
from .nodes import Nodes
from .trees import Forest, range_minima


def can_all_leave(nodes: Nodes, codes: Ints, leaving: Ints) -> Bools:
    """Return which of these nodes can leave at once. No two may be neighbours. It may miss some that could go alone.

    With all of them gone, such a node's neighbours at home are still in one piece, so every path through it has
    another way.
    """
    first, second, _ = nodes.pairs
    staying = codes.astype(np.int32)
    staying[leaving] = -1
    kept = np.flatnonzero(staying.take(first) == staying.take(second))
    starts = offsets(np.bincount(first.take(kept), minlength=len(nodes))).astype(np.int32)
    links = csr_matrix((np.ones(len(kept)), second.take(kept).astype(np.int32), starts), shape=(len(nodes),) * 2)
    _, piece = connected_components(links, directed=False)

    degrees = nodes.degrees[leaving]
    neighbours = nodes.graph.neighbour[ranges(nodes.graph.starts[leaving], degrees)]
    at_home = staying[neighbours] == np.repeat(codes[leaving], degrees)
    firsts = offsets(degrees)[:-1]
    lowest = np.minimum.reduceat(np.where(at_home, piece[neighbours], len(nodes)), firsts)
    highest = np.maximum.reduceat(np.where(at_home, piece[neighbours], -1), firsts)
    return np.asarray(lowest >= highest)


def units_cut_off(nodes: Nodes, codes: Ints) -> Floats:
    """Return for each node the units that its leaving would cut off from the largest remainder of its region.

    In a depth-first tree, a node cuts off a child's subtree exactly when no link leads from there to above the node.
    """
    first, second, _ = nodes.pairs
    inside = codes[first] == codes[second]
    first = first[inside]
    second = second[inside]
    pieces = components(len(nodes), first, second)
    _, roots = np.unique(pieces, return_index=True)
    forest = Forest.walk(len(nodes), first, second, roots)

    places = np.arange(len(nodes))
    earliest = places.copy()
    ends = forest.places[np.stack([first, second])]
    np.minimum.at(earliest, ends.max(axis=0), ends.min(axis=0))
    reach = range_minima(earliest, places, forest.ends)
    hanging = np.flatnonzero((reach >= forest.parents) & (forest.parents != places))

    units = nodes.units[forest.order]
    lobes = forest.subtree_sums(units)[hanging]
    others = np.bincount(pieces, nodes.units)[pieces[forest.order]] - units
    largest = others - np.bincount(forest.parents[hanging], lobes, len(nodes))
    np.maximum.at(largest, forest.parents[hanging], lobes)
    return np.asarray((others - largest)[forest.places])
