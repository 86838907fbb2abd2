"""What the search moves about: units, or clumps of them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from ..arrays import Floats, Ints
from ..graph.graph import Graph

GRID = 2.0**22


def standardized(values: Floats) -> Floats:
    """Centre the values, and give them a variance of 1 in all. A row of NaN becomes 0."""
    known = ~np.isnan(values[:, 0])
    centred = np.where(known[:, None], values - values[known].mean(axis=0), 0)
    spread = np.sqrt((centred**2).sum() / known.sum()) or 1.0
    # On a grid, the values lose the last digits, which depend on the order of rows, and their sums are exact.
    return np.round(centred / spread * GRID) / GRID


@dataclass(frozen=True)
class Nodes:
    """`counts` are the units with values in each node, and `sums` their values. A weight counts links."""

    graph: Graph
    sums: Floats
    counts: Floats
    sizes: Floats

    @classmethod
    def of(cls, graph: Graph, values: Floats, sizes: Floats) -> Nodes:
        """A node for each unit, with values of variance 1 in all. A unit whose values are NaN counts for none."""
        known = ~np.isnan(values[:, 0])
        return cls(graph, standardized(values), known.astype(float), sizes)

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def means(self) -> Floats:
        return self.sums / np.maximum(self.counts, 1)[:, None]

    @cached_property
    def degrees(self) -> Ints:
        return np.diff(self.graph.starts)

    @cached_property
    def links(self) -> Floats:
        """Each node's total weight."""
        return np.bincount(self.graph.focal, self.graph.weight, len(self))

    @cached_property
    def pairs(self) -> tuple[Ints, Ints, Floats]:
        """Each linked pair once, with its weight."""
        forward = np.flatnonzero(self.graph.focal < self.graph.neighbour)
        return self.graph.focal[forward], self.graph.neighbour[forward], self.graph.weight[forward]

    def totals(self, groups: Ints, count: int) -> tuple[Floats, Floats, Floats]:
        """Each group's sums, count and size."""
        sums = np.column_stack([np.bincount(groups, column, count) for column in self.sums.T])
        return sums, np.bincount(groups, self.counts, count), np.bincount(groups, self.sizes, count)

    def within(self, codes: Ints) -> Nodes:
        """Without the links across borders."""
        graph, inside = self.graph, np.flatnonzero(codes[self.graph.focal] == codes[self.graph.neighbour])
        return replace(
            self, graph=Graph(len(self), graph.focal[inside], graph.neighbour[inside], graph.weight[inside], True)
        )

    def joined(self, groups: Ints) -> Nodes:
        """A node for each group."""
        count, focal, neighbour = int(groups.max()) + 1, groups[self.graph.focal], groups[self.graph.neighbour]
        across = np.flatnonzero(focal != neighbour)
        links = csr_matrix((self.graph.weight[across], (focal[across], neighbour[across])), shape=(count, count))
        focal = np.repeat(np.arange(count), np.diff(links.indptr))
        graph = Graph(count, focal, links.indices.astype(np.intp), links.data, symmetric=True)
        return Nodes(graph, *self.totals(groups, count))
