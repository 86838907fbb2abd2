"""Regions on nodes, and what a move would gain."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints, Numbers, squared_lengths
from .aim import Aim
from .nodes import TINY, Nodes


@dataclass(frozen=True)
class Moves:
    nodes: Ints
    targets: Ints
    gains: Floats

    def __len__(self) -> int:
        return len(self.nodes)

    def __getitem__(self, chosen: Ints | slice) -> Moves:
        return Moves(self.nodes[chosen], self.targets[chosen], self.gains[chosen])


class Partition:
    """`origin` is where the nodes started. While there is a `move_price`, gains charge it for being elsewhere."""

    def __init__(self, nodes: Nodes, codes: Ints, aim: Aim, locked: Bools | None = None) -> None:
        self.nodes, self.codes, self.aim = nodes, codes.copy(), aim
        self.locked = np.zeros(len(nodes), dtype=bool) if locked is None else locked
        self.origin, self.move_price = codes, 0.0
        self.count = int(codes.max()) + 1
        self.sums, self.weights, self.counts, self.sizes = nodes.totals(codes, self.count)

    def copy(self) -> Partition:
        other = Partition(self.nodes, self.codes, self.aim, self.locked)
        other.origin = self.origin
        return other

    @property
    def moved(self) -> int:
        return int(np.count_nonzero(self.codes != self.origin))

    @property
    def value(self) -> float:
        first, second, weight = self.nodes.pairs
        cut = weight[self.codes[first] != self.codes[second]].sum()
        return float((squared_lengths(self.sums) / np.maximum(self.weights, TINY)).sum() - self.aim.link_price * cut)

    @property
    def strain(self) -> float:
        return float(self.aim.strain(self.sizes).sum())

    @property
    def merit(self) -> tuple[float, float]:
        """Of two partitions, the better has the larger merit: bounds come first."""
        return -self.strain, self.value

    def gains(self, nodes: Ints, targets: Ints, links_saved: Floats) -> Floats:
        """In value, for each move alone. It is minus infinity for a lock, and where a region would vanish."""
        homes, counts, means = self.codes[nodes], self.nodes.weights[nodes], self.nodes.means.take(nodes, axis=0)
        centres = self.sums / np.maximum(self.weights, TINY)[:, None]
        here, there = self.weights[homes], self.weights[targets]
        relief = (
            here
            * (here > counts)
            / np.maximum(here - counts, TINY)
            * squared_lengths(means - centres.take(homes, axis=0))
        )
        cost = there / np.maximum(there + counts, TINY) * squared_lengths(means - centres.take(targets, axis=0))
        gains = counts * (relief - cost) + self.aim.link_price * links_saved
        if self.move_price:
            gains += self.move_price * np.subtract(
                targets == self.origin[nodes], homes == self.origin[nodes], dtype=float
            )
        return np.where((self.counts[homes] > self.nodes.counts[nodes]) & ~self.locked[nodes], gains, -np.inf)

    def added_strain(self, moves: Moves, gone: Numbers | float = 0, come: Numbers | float = 0) -> Floats:
        """For each move, once this much size has `gone` from its home and `come` to its target."""
        homes, sizes, strain = self.codes[moves.nodes], self.nodes.sizes[moves.nodes], self.aim.strain
        here, there = self.sizes[homes] - gone, self.sizes[moves.targets] + come
        leaving = strain(here - sizes, homes) - strain(here, homes)
        return leaving + strain(there + sizes, moves.targets) - strain(there, moves.targets)

    def apply(self, moves: Moves) -> None:
        regions, nodes = np.append(moves.targets, self.codes[moves.nodes]), np.tile(moves.nodes, 2)
        signs = np.repeat([1.0, -1.0], len(moves))
        np.add.at(self.sums, regions, signs[:, None] * self.nodes.sums[nodes])
        np.add.at(self.weights, regions, signs * self.nodes.weights[nodes])
        np.add.at(self.counts, regions, signs * self.nodes.counts[nodes])
        np.add.at(self.sizes, regions, signs * self.nodes.sizes[nodes])
        self.codes[moves.nodes] = moves.targets
