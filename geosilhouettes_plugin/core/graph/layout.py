"""The units numbered by their place on the map, so that the order of rows changes nothing that is random."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints, Numbers, pair_keys
from ..units.ground import Places
from .graph import Graph

# Gives, for some units, one sort key after another.
Clues = Callable[[Ints], Iterable[Numbers]]


@dataclass(frozen=True)
class Layout:
    """The units in an order that follows from their places.

    `order` holds each unit's own number. `graph` has every link both ways, with weight 1.
    """

    order: Ints
    graph: Graph
    places: Places

    @classmethod
    def of(cls, graph: Graph, places: Places, clues: Clues) -> Layout:
        """Sort the units by place. Those in one place, or in none, are sorted by as many `clues` as it takes."""
        order = np.lexsort(places.points.T)
        as_before = _same_as_before(places.points[order])
        shares_place = as_before | np.append(as_before[1:], False)
        if shares_place.any():
            tied = order[shares_place]
            place = np.cumsum(~as_before)[shares_place]
            order[shares_place] = tied[_order_within(place, clues(tied))]
        rank = np.argsort(order)
        first, second = graph.pairs()
        return cls(order, Graph.from_pairs(graph.units, rank[first], rank[second]), places.take(order))

    def renumbered(self, graph: Graph) -> Graph:
        """Put another graph of the same units in this order. It keeps its weights and directions."""
        rank = np.argsort(self.order)
        links = Graph.from_links(graph.units, rank[graph.focal], rank[graph.neighbour], graph.weight)
        return replace(links, symmetric=graph.symmetric)

    def restored(self, values: Ints) -> Ints:
        """Put a value for each unit back in the units' own order."""
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored


def _same_as_before(points: Floats) -> Bools:
    """Find the points that equal the one before them. All missing points are alike."""
    equal = (points[1:] == points[:-1]) | (np.isnan(points[1:]) & np.isnan(points[:-1]))
    return np.append(False, equal.all(axis=1))


def _order_within(groups: Ints, keys: Iterable[Numbers]) -> Ints:
    """Sort by group, and then by one key after another. Keys are only asked for while ties remain."""
    for key in keys:
        key_ranks = np.unique(key, return_inverse=True)[1]
        distinct, groups = np.unique(pair_keys(groups, key_ranks, len(groups)), return_inverse=True)
        if len(distinct) == len(groups):
            break
    return np.argsort(groups, kind="stable")
