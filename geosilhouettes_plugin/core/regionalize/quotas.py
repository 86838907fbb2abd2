"""How many regions each part of the graph may get."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from .nodes import Nodes
from .problem import Bounds


@dataclass(frozen=True)
class Quota:
    """`count` regions in each copy of the graph, of which each part has from `fewest` to `most`."""

    count: int
    copy_of_part: Ints
    fewest: Ints
    most: Ints

    @classmethod
    def of(cls, nodes: Nodes, copy_of_part: Ints, count: int, bounds: Bounds) -> Quota:
        """Return what the bounds allow each part. A side of the bounds that `count` cannot meet is left out."""
        present = np.bincount(nodes.parts)
        fewest, most = counts_allowed(nodes, bounds)
        fewest = np.clip(fewest, 1, present)
        most = np.clip(most, fewest, present)
        fewest[(np.bincount(copy_of_part, fewest) > count)[copy_of_part]] = 1
        too_few = (np.bincount(copy_of_part, most) < count)[copy_of_part]
        return cls(count, copy_of_part, fewest, np.where(too_few, present, most))

    def merges_left(self, parts: Ints) -> tuple[Ints, Ints, Ints]:
        """Return the merges that each part must make, those that it may, and the further ones that each copy must.

        `parts` has the part of each node that is left.
        """
        present = np.bincount(parts)
        forced = np.maximum(present - self.most, 0)
        further = np.bincount(self.copy_of_part, present - forced).astype(np.intp) - self.count
        return forced, present - self.fewest, further


def counts_allowed(nodes: Nodes, bounds: Bounds) -> tuple[Ints, Ints]:
    """Return the fewest and the most regions among which each part's amounts can be shared within the bounds."""
    amounts = nodes.amounts_in(nodes.totals(nodes.parts, int(nodes.parts.max()) + 1))
    fewest = np.divide(amounts, bounds.high, out=np.zeros_like(amounts), where=bounds.high > 0).max(axis=1)
    most = np.divide(amounts, bounds.low, out=np.full_like(amounts, np.inf), where=bounds.low > 0).min(axis=1)
    return np.ceil(fewest.clip(1, len(nodes))).astype(np.intp), most.clip(0, len(nodes)).astype(np.intp)


def is_out_of_reach(nodes: Nodes, count: int, bounds: Bounds) -> bool:
    """Return whether one node, or the totals of the parts, show that no plan meets the bounds."""
    fewest, most = counts_allowed(nodes, bounds)
    return bool((nodes.amounts > bounds.high).any() or (fewest > most).any() or not fewest.sum() <= count <= most.sum())
