"""What holds an improved plan to the one that it started from."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats, Ints, distinct, pair_keys
from .groups import Groups
from .nodes import Nodes


class Tether:
    """The nodes' home regions, their locks, and the most units that may end away from home.

    No region may gain a group of `within` that it did not have at the start. Each unit away costs the `move_price`.
    """

    def __init__(self, nodes: Nodes, homes: Ints, locked: Bools, within: Groups, most_moves: int) -> None:
        self.homes = homes
        self.move_price = 0.0
        self._most_moves = most_moves
        self._units = nodes.units
        self._locked = locked
        self._within = within
        self._count = int(homes.max()) + 1
        self._allowed_keys = distinct(pair_keys(within.group, homes[within.node], self._count))

    def moves_left(self, codes: Ints) -> int:
        """Return how many more units may leave home. It is negative if too many have."""
        return self._most_moves - int(self._units[codes != self.homes].sum())

    def costs(self, nodes: Ints, regions: Ints) -> Floats:
        """Return what each node costs in its region, or infinity where it may not go."""
        is_away = regions != self.homes[nodes]
        costs = self.move_price * self._units[nodes] * is_away
        costs[is_away & self._locked[nodes]] = np.inf
        if len(self._within):
            places, groups = self._within.of_nodes(nodes)
            is_new = ~np.isin(pair_keys(groups, regions[places], self._count), self._allowed_keys)
            costs[places[is_new]] = np.inf
        return costs
