"""The neighbour graph."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Floats, Ints, offsets, pair_keys, run_starts

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

# The neighbours of a unit on a map, on average.
USUAL_DEGREE = 6


@dataclass(frozen=True)
class Graph:
    """Directed links, sorted by focal unit and then neighbour. A weight of 0 is still a link."""

    units: int
    focal: Ints
    neighbour: Ints
    weight: Floats
    symmetric: bool = False

    @classmethod
    def from_links(cls, units: int, focal: Ints, neighbour: Ints, weight: Floats | None = None) -> Graph:
        """Self-links are dropped, and a repeated link keeps its smallest weight."""
        real = focal != neighbour
        keys = pair_keys(focal[real], neighbour[real], units)
        if weight is None or not len(keys):
            keys.sort()
            starts = run_starts(keys)
            smallest = np.ones(len(starts))
        else:
            order = np.argsort(keys)
            keys = keys[order]
            starts = run_starts(keys)
            smallest = np.minimum.reduceat(weight[real][order], starts)
        focal, neighbour = np.divmod(keys[starts], max(units, 1))
        return cls(units, focal, neighbour, smallest)

    @classmethod
    def from_pairs(cls, units: int, first: Ints, second: Ints, weight: Floats | None = None) -> Graph:
        """Each pair is a link in both directions."""
        both = None if weight is None else np.tile(weight, 2)
        graph = cls.from_links(units, np.append(first, second), np.append(second, first), both)
        return replace(graph, symmetric=True)

    def undirected(self) -> Graph:
        return self if self.symmetric else self._both_ways

    @cached_property
    def _both_ways(self) -> Graph:
        weight = None if (self.weight == 1).all() else self.weight
        return Graph.from_pairs(self.units, self.focal, self.neighbour, weight)

    def pairs(self) -> tuple[Ints, Ints]:
        """Each linked pair once, the smaller unit first."""
        both = self.undirected()
        forward = both.focal < both.neighbour
        return both.focal[forward], both.neighbour[forward]

    def among(self, units: Ints) -> Graph:
        """The links between these ascending units, renumbered from 0."""
        if len(units) == self.units:
            return self
        number = np.full(self.units, -1)
        number[units] = np.arange(len(units))
        focal, neighbour = number[self.focal], number[self.neighbour]
        kept = (focal >= 0) & (neighbour >= 0)
        return Graph(len(units), focal[kept], neighbour[kept], self.weight[kept], self.symmetric)

    @cached_property
    def starts(self) -> Ints:
        """Where each unit's links start."""
        return offsets(np.bincount(self.focal, minlength=self.units))

    @cached_property
    def matrix(self) -> csr_matrix:
        # Imported here: SciPy's sparse package is a tenth of a short run.
        from scipy.sparse import csr_matrix

        return csr_matrix((self.weight, self.neighbour, self.starts), shape=(self.units, self.units))

    @cached_property
    def parts(self) -> Ints:
        """The connected part of each unit, whichever way the links point."""
        once = self.focal < self.neighbour if self.symmetric else slice(None)
        return components(self.units, self.focal[once], self.neighbour[once])

    @cached_property
    def mutual_sets(self) -> Ints:
        """Units share a number when each can reach the other."""
        from scipy.sparse.csgraph import connected_components

        return self.parts if self.symmetric else connected_components(self.matrix, connection="strong")[1]

    def pieces(self, codes: Ints) -> Ints:
        """For each region, the number of connected pieces that it forms."""
        inside = codes[self.focal] == codes[self.neighbour]
        piece = components(self.units, self.focal[inside], self.neighbour[inside])
        return np.bincount(codes[np.unique(piece, return_index=True)[1]])

    @property
    def part_count(self) -> int:
        return int(self.parts.max(initial=-1)) + 1

    @property
    def island_count(self) -> int:
        return int((np.bincount(self.parts) == 1).sum())


def components(count: int, first: Ints, second: Ints) -> Ints:
    """Number the connected sets of `count` items that these pairs join."""
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components

    joined = coo_matrix((np.ones(len(first), dtype=bool), (first, second)), shape=(count, count))
    return connected_components(joined, directed=False)[1].astype(np.intp)
