"""A contraction hierarchy as arrays, and the part of it that lies above some units.

A *node* is a unit under the hierarchy's own numbering, which runs from the top down: a spare node 0, then the core,
then the rounds of contraction in reverse. So an upward link always leads to a smaller number.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints, ranges
from ...graph.graph import Graph
from .contraction import Round
from .sweeps import Stage

# The directions of travel on an upward link, as indices into its costs. An undirected link has one cost for both.
UPWARD = 0
DOWNWARD = -1


@dataclass
class Level:
    """The nodes of one round, from node `start` on and by falling degree.

    `heads` has a column of upward links for each node, whose spare slots lead to the spare node. `costs` has such a
    matrix for each direction.
    """

    start: int
    degrees: Ints
    heads: Ints
    costs: Floats


@dataclass
class Closure:
    """Some nodes and all above them, as the rows of a table that a sweep can fill.

    `nodes` has each row's node. Row 0 is the spare node, which costs infinity. The core follows, up to `core_rows`,
    and then the `stages`. `row_of` has each node's row, which is 0 for a node outside the closure.
    """

    nodes: Ints
    row_of: Ints
    node_of: Ints
    core_rows: int
    stages: list[Stage]

    def rows_of(self, units: Ints) -> Ints:
        """Return the row of each of these units."""
        return self.row_of[self.node_of[units]]

    @property
    def core_positions(self) -> Ints:
        """The place in the hierarchy's core of each of the closure's nodes there."""
        return self.nodes[1 : self.core_rows] - 1


class Hierarchy:
    """A graph's upward links by level, and the costs between the units of its core."""

    def __init__(self, graph: Graph, rounds: list[Round], core: Ints, core_costs: Floats) -> None:
        self.graph = graph
        self.core = core
        self.core_costs = core_costs
        # A power of two that brings the dearest link to about 1. The initial value serves a graph of free links.
        _, exponent = np.frexp(graph.weight.max(initial=1e-300))
        self.scale = float(np.ldexp(1.0, -exponent))

        from_the_top = np.concatenate([core] + [removed.nodes for removed in reversed(rounds)])
        self.node_of = np.empty(graph.units, dtype=np.intp)
        self.node_of[from_the_top] = np.arange(1, graph.units + 1)
        self.levels = [self._level(removed) for removed in rounds]

    def _level(self, removed: Round) -> Level:
        """Lay out a round's links in columns. A node without links gets one spare slot."""
        node_count = len(removed.nodes)
        slot_count = max(1, removed.degrees[0])
        direction_count = removed.costs.shape[1]
        slots = ranges(np.zeros(node_count, dtype=np.intp), removed.degrees)
        columns = np.repeat(np.arange(node_count), removed.degrees)
        heads = np.zeros((slot_count, node_count), dtype=np.intp)
        heads[slots, columns] = self.node_of[removed.heads]
        costs = np.zeros((direction_count, slot_count, node_count))
        costs[:, slots, columns] = removed.costs.T
        return Level(self.node_of[removed.nodes[0]], np.maximum(removed.degrees, 1), heads, costs)

    def closure(self, units: Ints, direction: int) -> Closure:
        """Return these units and all nodes above them, with the links' costs UPWARD or DOWNWARD."""
        is_included = np.zeros(self.graph.units + 1, dtype=bool)
        is_included[0] = True
        is_included[self.node_of[units]] = True
        climbed = []
        for level in self.levels:
            columns = is_included[level.start : level.start + len(level.degrees)].nonzero()[0]
            if len(columns) > 0:
                highest_degree = level.degrees[columns[0]]
                heads = level.heads[:highest_degree].take(columns, axis=1)
                is_included[heads] = True
                climbed.append((level, columns, heads))

        nodes = is_included.nonzero()[0]
        row_of = np.zeros(len(is_included), dtype=np.intp)
        row_of[nodes] = np.arange(len(nodes))
        stages = []
        for level, columns, heads in reversed(climbed):
            first_row = int(row_of[level.start + columns[0]])
            costs = level.costs[direction, : len(heads)].take(columns, axis=1)
            stages.append(Stage(first_row, level.degrees[columns], row_of.take(heads), costs))
        core_rows = int(nodes.searchsorted(len(self.core) + 1))
        return Closure(nodes, row_of, self.node_of, core_rows, stages)
