"""What the search moves about: units, or clumps of them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from ..arrays import Floats, Ints
from ..graph.graph import Graph
from .problem import Problem

GRID = 2.0**22
TINY = 1 / GRID


def on_grid(numbers: Floats) -> Floats:
    """Round away the last digits, which depend on the order of rows and on the scale. Sums are then exact."""
    return np.round(numbers * GRID) / GRID


def relative_weights(values: Floats, weights: Floats) -> Floats:
    """Return weights whose mean is 1 over the units that have values, and which are 0 for the others."""
    known = ~np.isnan(values).any(axis=1)
    weights = np.where(known, weights, 0.0)
    if not weights.any():
        return weights
    return on_grid(weights / weights[known].mean())


def standardized(values: Floats, weights: Floats) -> Floats:
    """Centre the values, and give them a weighted variance of 1 in all. A row of NaN, whose weight is 0, becomes 0."""
    total = weights.sum() or 1.0
    mean = (weights[:, None] * np.nan_to_num(values)).sum(axis=0) / total
    centred = np.nan_to_num(values - mean)
    spread = np.sqrt((weights[:, None] * centred**2).sum() / total) or 1.0
    return on_grid(centred / spread)


@dataclass(frozen=True)
class Nodes:
    """`counts` are the units in each node, and `sums` their weighted values. A link's weight counts links."""

    graph: Graph
    sums: Floats
    weights: Floats
    counts: Floats
    sizes: Floats

    @classmethod
    def of(cls, problem: Problem) -> Nodes:
        """A node for each unit, with values of variance 1 in all. A unit whose values are NaN counts for none."""
        groups = (problem.together, problem.avoid_splits, problem.within)
        if any(group is not None for group in groups) or problem.amounts.shape[1] > 1 or not problem.values.shape[1]:
            raise NotImplementedError("groups, further amounts, and regions without fields")
        weights = relative_weights(problem.values, problem.weights)
        sums = on_grid(weights[:, None] * standardized(problem.values, weights))
        return cls(problem.graph, sums, weights, np.ones(len(weights)), problem.amounts[:, 0])

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def means(self) -> Floats:
        return self.sums / np.maximum(self.weights, TINY)[:, None]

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

    def totals(self, groups: Ints, count: int) -> tuple[Floats, Floats, Floats, Floats]:
        """Each group's sums, weight, count and size."""
        sums = np.column_stack([np.bincount(groups, column, count) for column in self.sums.T])
        weights = np.bincount(groups, self.weights, count)
        return sums, weights, np.bincount(groups, self.counts, count), np.bincount(groups, self.sizes, count)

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
