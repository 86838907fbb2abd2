"""SKATER (Assunção and others 2006): regions cut from the minimum spanning tree, the best cut first."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import depth_first_order, minimum_spanning_tree

from geosilhouettes_plugin.core.arrays import Floats, Ints, squared_lengths
from geosilhouettes_plugin.core.graph.graph import Graph


def skater(values: Floats, graph: Graph, count: int, smallest: int = 1) -> Ints:
    """Return each unit's region, with at least `smallest` units in each. The graph is connected."""
    first, second = graph.pairs()
    costs = 1e-9 + squared_lengths(values[first] - values[second])
    tree = minimum_spanning_tree(csr_matrix((costs, (first, second)), shape=(graph.units, graph.units)))
    order, parent = depth_first_order(tree, 0, directed=False)
    below = np.ones(graph.units, dtype=int)
    for unit in order[:0:-1]:
        below[parent[unit]] += below[unit]
    # In depth-first order a subtree is a slice.
    ends = np.arange(graph.units) + below[order]
    ordered = values[order]
    codes = np.zeros(graph.units, dtype=np.intp)
    cuts = [_best_cut(ordered, codes == 0, ends, smallest)]
    for new in range(1, count):
        region = int(np.argmax([gain for gain, _ in cuts]))
        gain, start = cuts[region]
        if gain < 0:
            break
        subtree = codes[start : ends[start]]
        subtree[subtree == region] = new
        cuts[region] = _best_cut(ordered, codes == region, ends, smallest)
        cuts.append(_best_cut(ordered, codes == new, ends, smallest))
    return codes[np.argsort(order)]


def _best_cut(values: Floats, inside: Ints, ends: Ints, smallest: int) -> tuple[float, int]:
    """Return the sum of squares that a region's best cut explains, or -1, and where that subtree starts."""
    centred = np.column_stack([inside, (values - values[inside].mean(axis=0)) * inside[:, None]])
    running = np.vstack([np.zeros(centred.shape[1]), centred.cumsum(axis=0)])
    totals = running[ends] - running[:-1]
    sizes, rest = totals[:, 0], inside.sum() - totals[:, 0]
    gains = squared_lengths(totals[:, 1:]) * inside.sum() / np.maximum(sizes * rest, 1)
    gains[~inside | (np.minimum(sizes, rest) < smallest)] = -1
    return float(gains.max()), int(gains.argmax())
