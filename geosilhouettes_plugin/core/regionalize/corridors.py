"""Corridors that connect the scattered pieces of each tied group, so that one contiguous region can hold it."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from ..arrays import Ints
from ..graph.graph import components
from ..progress import Progress
from .nodes import Nodes
from .problem import Bounds


def with_corridors(nodes: Nodes, copies: int, bounds: Bounds, rng: np.random.Generator, progress: Progress) -> Ints:
    """Return a clump for each node, such that each tied group lies in one connected clump.

    A corridor is a cheap path, and a node costs about the share of a region that it would fill. One that another group
    holds costs a whole region more, since the two groups must then share one. Each copy gets corridors of its own.
    """
    if not len(nodes.ties):
        return np.arange(len(nodes))
    graph = nodes.graph
    shares = nodes.units / nodes.units.sum() + (nodes.amounts / np.maximum(bounds.high, 1e-9)).sum(axis=1)
    costs = shares * rng.exponential(size=len(nodes))
    is_held = np.zeros(len(nodes), dtype=bool)
    is_held[nodes.ties.node] = True
    links = csr_matrix((np.ones(len(graph.focal)), graph.neighbour, graph.starts), shape=(len(nodes), len(nodes)))
    led_from = []
    led_to = []
    # Each copy lists the same groups in the same order.
    members = nodes.ties.node.reshape(copies, -1)
    groups = nodes.ties.group[: members.shape[1]]
    for group in rng.permutation(np.unique(groups)):
        progress.check()
        pieces = members[:, groups == group]
        node_costs = costs + is_held
        node_costs[pieces] = costs[pieces]
        links.data = node_costs[graph.neighbour]
        _, predecessors, _ = dijkstra(links, indices=pieces[:, 0], min_only=True, return_predecessors=True)
        heads = pieces[:, 1:].ravel()
        while len(heads):
            is_held[heads] = True
            heads = heads[predecessors[heads] >= 0]
            led_from.append(heads)
            heads = predecessors[heads]
            led_to.append(heads)
    return components(len(nodes), np.concatenate(led_from), np.concatenate(led_to))
