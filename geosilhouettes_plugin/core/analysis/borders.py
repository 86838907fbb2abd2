"""Each border between two regions, with the scores of both its sides."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Bools, Floats, Ints, Objects, run_starts, unordered_keys
from ..graph.graph import Graph
from .measures import Contacts
from .summaries import group_means

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

# By whether side a leans over (1), and whether side b does (2).
KINDS = np.array(["both_fit", "a_leans", "b_leans", "both_lean"], dtype=object)


@dataclass(frozen=True)
class Side:
    """For each border, one region and the link scores of its units there.

    The mean and the share are weighted. A figure is NaN where there is no weight on this side, or none across.
    """

    region: Ints
    units: Ints
    mean: Floats
    median: Floats
    negative_share: Floats


@dataclass(frozen=True)
class Borders:
    """Both sides of every border. Side a's region sorts first."""

    a: Side
    b: Side

    def __len__(self) -> int:
        return len(self.a.region)

    @property
    def kind(self) -> Objects:
        kinds = KINDS[(self.a.mean < 0) + 2 * (self.b.mean < 0)]
        kinds[np.isnan(self.a.mean + self.b.mean)] = None
        return kinds


@dataclass(frozen=True)
class Crossings:
    """The links across borders, each from its `first` unit, whose region sorts first, to its `second`.

    `border` is each link's border. There are `count` borders, in the order of their regions.
    """

    units: int
    first: Ints
    second: Ints
    border: Ints
    count: int

    @classmethod
    def of(cls, graph: Graph, codes: Ints) -> Crossings:
        forward = codes[graph.focal] < codes[graph.neighbour]
        first = graph.focal[forward]
        second = graph.neighbour[forward]
        keys = unordered_keys(codes[first], codes[second], int(codes.max()) + 1)
        borders, border = np.unique(keys, return_inverse=True)
        return cls(graph.units, first, second, border, len(borders))

    @property
    def links(self) -> Ints:
        """The number of links across each border."""
        return np.bincount(self.border, minlength=self.count)

    def contrasts(self) -> csr_matrix:
        """Make the matrix that turns the units' values into each border's mean difference across its links."""
        from scipy.sparse import csr_matrix

        share = 1 / self.links[self.border]
        rows = np.tile(self.border, 2)
        columns = np.append(self.second, self.first)
        return csr_matrix((np.append(share, -share), (rows, columns)), shape=(self.count, self.units))


def find_borders(contacts: Contacts) -> Borders:
    """Gather the contacts by border. They come from links in both directions, so every border has two sides."""
    homes = contacts.regions.codes[contacts.units]
    return Borders(_side(contacts, homes < contacts.across), _side(contacts, homes > contacts.across))


def _side(contacts: Contacts, on_side: Bools) -> Side:
    homes = contacts.regions.codes[contacts.units[on_side]]
    keys = unordered_keys(homes, contacts.across[on_side], contacts.regions.count)
    order = np.lexsort((contacts.score[on_side], keys))
    scores = contacts.score[on_side][order]
    starts = run_starts(keys[order])
    units = np.diff(starts, append=len(scores))
    border = np.repeat(np.arange(len(starts)), units)
    weights = contacts.regions.weights[contacts.units[on_side]][order]
    is_negative = np.where(np.isnan(scores), np.nan, scores < 0)
    return Side(
        region=homes[order[starts]],
        units=units,
        mean=group_means(border, len(starts), scores, weights),
        median=(scores[starts + (units - 1) // 2] + scores[starts + units // 2]) / 2,
        negative_share=group_means(border, len(starts), is_negative, weights),
    )
