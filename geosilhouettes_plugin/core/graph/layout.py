"""The units numbered by their place on the map, so that the order of rows changes nothing that is random."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..units.ground import Places
from .graph import Graph


@dataclass(frozen=True)
class Layout:
    """`order` holds each of its units' own number. `graph` has every link both ways, with weight 1."""

    order: Ints
    graph: Graph
    places: Places

    @classmethod
    def of(cls, graph: Graph, places: Places, values: Floats) -> Layout:
        order = np.lexsort(places.points.T)
        points = places.points[order]
        if not places.located.all() or (points[1:] == points[:-1]).all(axis=1).any():
            order = np.lexsort((*values.T, *places.points.T))
        rank = np.argsort(order)
        first, second = graph.pairs()
        return cls(order, Graph.from_pairs(graph.units, rank[first], rank[second]), places.take(order))

    def renumbered(self, graph: Graph) -> Graph:
        """Another graph of the same units, with its weights and directions."""
        rank = np.argsort(self.order)
        links = Graph.from_links(graph.units, rank[graph.focal], rank[graph.neighbour], graph.weight)
        return Graph(links.units, links.focal, links.neighbour, links.weight, graph.symmetric)

    def restored(self, values: Ints) -> Ints:
        """A value for each unit, back in the units' own order."""
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored
