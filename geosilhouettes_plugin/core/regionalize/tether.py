"""What holds an improved plan to the one that it started from."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..arrays import Bools, Floats, Ints, distinct, pair_keys
from .groups import Groups
from .nodes import per_clump
from .problem import Problem
from .scaling import shares_of, unit_nodes


class Tether:
    """The `nodes` of an existing plan, their `homes` and locks, and the most units that may end away from home.

    No region may gain a value of `within` that it did not have at the start. Each unit away costs the `move_price`.
    """

    def __init__(self, problem: Problem, codes: Ints, locked: Bools, most_moves: int) -> None:
        self._count = int(codes.max()) + 1
        nodes, self.node_of_unit = unit_nodes(problem, self._count, shares_of(problem.together, codes))
        # A region of an existing plan may span several parts of the graph, so they are judged as one.
        self.nodes = replace(nodes, parts=np.zeros_like(nodes.parts))
        self.homes = per_clump(codes, self.node_of_unit)
        self.move_price = 0.0
        self._most_moves = most_moves
        self._locked = np.bincount(self.node_of_unit, locked) > 0
        self._within = Groups(codes[:0], codes[:0])
        if problem.within is not None:
            order = np.argsort(self.node_of_unit, kind="stable")
            self._within = Groups(self.node_of_unit[order], problem.within[order])
        self._allowed_keys = distinct(pair_keys(self._within.group, self.homes[self._within.node], self._count))

    def moves_left(self, codes: Ints) -> int:
        """Return how many more units may leave home. It is negative if too many have."""
        return self._most_moves - int(self.nodes.units[codes != self.homes].sum())

    def costs(self, nodes: Ints, regions: Ints) -> Floats:
        """Return what each node costs in its region, or infinity where it may not go."""
        is_away = regions != self.homes[nodes]
        costs = self.move_price * self.nodes.units[nodes] * is_away
        costs[is_away & self._locked[nodes]] = np.inf
        if len(self._within):
            places, groups = self._within.of_nodes(nodes)
            is_new = ~np.isin(pair_keys(groups, regions[places], self._count), self._allowed_keys)
            costs[places[is_new]] = np.inf
        return costs
