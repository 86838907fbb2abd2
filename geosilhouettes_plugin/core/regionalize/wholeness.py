"""Which nodes can leave their region without splitting it."""

from __future__ import annotations

from collections import deque

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components

from ..arrays import Bools, Ints, offsets, ranges
from ..graph.graph import Graph
from .nodes import Nodes


def can_all_leave(nodes: Nodes, codes: Ints, leaving: Ints) -> Bools:
    """Those that can go at once, of nodes that are not neighbours. It may miss some that could go alone.

    With all of them gone, such a node's neighbours at home are still in one piece, so every path through
    it has another way.
    """
    (first, second, _), graph, homes = nodes.pairs, nodes.graph, codes[leaving]
    staying = codes.astype(np.int32)
    staying[leaving] = -1
    kept = np.flatnonzero(staying.take(first) == staying.take(second))
    starts = offsets(np.bincount(first.take(kept), minlength=len(nodes))).astype(np.int32)
    links = csr_matrix((np.ones(len(kept)), second.take(kept).astype(np.int32), starts), shape=(len(nodes),) * 2)
    piece = connected_components(links, directed=False)[1]
    degrees = graph.starts[leaving + 1] - graph.starts[leaving]
    near, firsts = graph.neighbour[ranges(graph.starts[leaving], degrees)], offsets(degrees)[:-1]
    at_home = staying[near] == np.repeat(homes, degrees)
    lowest = np.minimum.reduceat(np.where(at_home, piece[near], len(nodes)), firsts)
    return np.asarray(lowest >= np.maximum.reduceat(np.where(at_home, piece[near], -1), firsts))


def can_leave(graph: Graph, codes: Ints, node: int) -> bool:
    """Exactly, for one node. Searches spread in turn from its neighbours, until all meet or one runs out."""

    def at_home(around: int) -> list[int]:
        near = graph.neighbour[graph.starts[around] : graph.starts[around + 1]]
        return list(near[codes[near] == codes[node]].tolist())

    search_of = {start: start for start in at_home(node)}
    fronts, joined = {start: deque([start]) for start in search_of}, dict(search_of)
    while len(fronts) > 1:
        for search in list(fronts):
            if search not in fronts:
                continue
            if not fronts[search]:
                return False
            for reached in at_home(fronts[search].popleft()):
                if reached == node:
                    continue
                if reached not in search_of:
                    search_of[reached] = search
                    fronts[search].append(reached)
                other = search_of[reached]
                while joined[other] != other:
                    other = joined[other]
                if other != search:
                    joined[other] = search
                    fronts[search] += fronts.pop(other)
            if len(fronts) == 1:
                break
    return True
