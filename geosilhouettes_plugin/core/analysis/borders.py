"""Each border between two regions, with the scores of both its sides."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Floats, Ints, Objects, run_starts, unordered_keys
from ..graph.graph import Graph
from .measures import Contacts

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

KINDS = np.array(["both_fit", "a_leans", "b_leans", "both_lean"], dtype=object)


@dataclass(frozen=True)
class Side:
    """For each border, one region and the link scores of its units there."""

    region: Ints
    units: Ints
    mean: Floats
    median: Floats
    negative_share: Floats


@dataclass(frozen=True)
class Borders:
    """Side a's region sorts first."""

    a: Side
    b: Side

    def __len__(self) -> int:
        return len(self.a.region)

    @property
    def kind(self) -> Objects:
        return KINDS[(self.a.mean < 0) + 2 * (self.b.mean < 0)]


@dataclass(frozen=True)
class Crossings:
    """The links across borders, each from the region that sorts first. Borders are in the order of their regions."""

    units: int
    first: Ints
    second: Ints
    border: Ints
    count: int

    @classmethod
    def of(cls, graph: Graph, codes: Ints) -> Crossings:
        forward = codes[graph.focal] < codes[graph.neighbour]
        first, second = graph.focal[forward], graph.neighbour[forward]
        keys, border = np.unique(unordered_keys(codes[first], codes[second], int(codes.max()) + 1), return_inverse=True)
        return cls(graph.units, first, second, border, len(keys))

    @property
    def links(self) -> Ints:
        return np.bincount(self.border, minlength=self.count)

    def contrasts(self) -> csr_matrix:
        """Times the units' values, it gives each border's mean difference across its links."""
        from scipy.sparse import csr_matrix

        share = 1 / self.links[self.border]
        cells = np.tile(self.border, 2), np.append(self.second, self.first)
        return csr_matrix((np.append(share, -share), cells), shape=(self.count, self.units))


def find_borders(contacts: Contacts) -> Borders:
    """The contacts come from links in both directions, so every border has two sides."""
    homes = contacts.regions.codes[contacts.units]
    keys = unordered_keys(homes, contacts.across, contacts.regions.count)
    first = homes < contacts.across
    return Borders(*(_side(keys[on_it], homes[on_it], contacts.score[on_it]) for on_it in (first, ~first)))


def _side(keys: Ints, homes: Ints, scores: Floats) -> Side:
    order = np.lexsort((scores, keys))
    scores, starts = scores[order], run_starts(keys[order])
    units = np.diff(starts, append=len(scores))
    border = np.repeat(np.arange(len(starts)), units)
    return Side(
        region=homes[order[starts]],
        units=units,
        mean=np.bincount(border, scores) / units,
        median=(scores[starts + (units - 1) // 2] + scores[starts + units // 2]) / 2,
        negative_share=np.bincount(border, scores < 0) / units,
    )
