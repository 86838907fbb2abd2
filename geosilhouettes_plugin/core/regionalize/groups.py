"""Groups of units that should not be split between regions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints, distinct, pair_keys, ranges, run_starts


@dataclass(frozen=True)
class Groups:
    """Each (node, group) pair once, sorted by node. A node of several units may be in several groups."""

    node: Ints
    group: Ints

    @classmethod
    def of(cls, node: Ints, group: Ints) -> Groups:
        """Return the groups of these pairs, without -1 and without any group that lies in one node."""
        listed = group >= 0
        count = int(group.max(initial=0)) + 1
        node, group = np.divmod(distinct(pair_keys(node[listed], group[listed], count)), count)
        can_split = np.bincount(group)[group] > 1
        return cls(node[can_split], group[can_split])

    def __len__(self) -> int:
        return len(self.node)

    @cached_property
    def count(self) -> int:
        return int(self.group.max(initial=0)) + 1

    def joined(self, clumps: Ints) -> Groups:
        """Return the groups once each node has become a part of its clump."""
        if not len(self):
            return self
        return Groups.of(clumps[self.node], self.group)

    def repeated(self, copies: int, nodes: int) -> Groups:
        """Return the groups of several copies of a graph of `nodes` nodes. No two copies share a group."""
        copy = np.arange(copies)[:, None]
        return Groups((self.node + nodes * copy).ravel(), (self.group + self.count * copy).ravel())

    def of_nodes(self, nodes: Ints) -> tuple[Ints, Ints]:
        """Return the pairs of these nodes: each one's place in `nodes`, and its group."""
        starts = self.node.searchsorted(nodes)
        lengths = self.node.searchsorted(nodes, "right") - starts
        return np.repeat(np.arange(len(nodes)), lengths), self.group[ranges(starts, lengths)]

    def splits(self, codes: Ints, count: int) -> Floats:
        """Return the splits in each of `count` regions. A group counts in each of its regions but the first."""
        group, region = np.divmod(distinct(pair_keys(self.group, codes[self.node], count)), count)
        return np.bincount(np.delete(region, run_starts(group)), minlength=count).astype(float)

    def added_splits(self, codes: Ints, count: int, nodes: Ints, targets: Ints) -> Floats:
        """Return the splits that each node would add by moving alone to its target region."""
        present = np.sort(pair_keys(self.group, codes[self.node], count))
        move, group = self.of_nodes(nodes)

        def members_in(regions: Ints) -> Ints:
            keys = pair_keys(group, regions[move], count)
            return present.searchsorted(keys, "right") - present.searchsorted(keys)

        enters = members_in(targets) == 0
        leaves = members_in(codes[nodes]) == 1
        return np.bincount(move, enters.astype(float) - leaves, len(nodes)).astype(float)
