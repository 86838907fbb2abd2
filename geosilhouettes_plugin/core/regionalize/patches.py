"""Patches, the connected pieces of zones, and ridding a map of those that are too small or too thin to treat."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from ..arrays import Bools, Floats, Ints, distinct, run_starts
from ..graph.graph import Graph, components
from ..progress import Progress
from .nodes import per_clump
from .problem import ROUNDING

# Taking a strip away can leave another. On generated fields, hardly any were left after this many rounds.
STRIP_ROUNDS = 4


@dataclass(frozen=True)
class Tidier:
    """`misfits` has a row for each zone, with what each unit costs there. A link across a border costs the `price`."""

    graph: Graph
    misfits: Floats
    price: float
    progress: Progress

    def sieved(self, zones: Ints, sizes: Floats, min_patch: float) -> Ints:
        """Give each patch that is too small to the zone beside it that suits it best, the smallest first.

        Only a patch that touches no other may stay small.
        """
        first, second = self.graph.pairs()
        misfits = self.misfits
        patch_of_unit = np.arange(self.graph.units)
        while True:
            self.progress.check()
            inside = zones[first] == zones[second]
            patches = components(len(zones), first[inside], second[inside])
            # From here on, the arrays are by patch.
            patch_of_unit = patches[patch_of_unit]
            zones = per_clump(zones, patches)
            sizes = np.bincount(patches, sizes).astype(float)
            misfits = np.array([np.bincount(patches, row) for row in misfits])
            first = patches[first[~inside]]
            second = patches[second[~inside]]

            # A patch waits for any smaller neighbour, which may join it. Ties are scattered, so that few wait in line.
            ranks = np.argsort(np.lexsort((np.random.default_rng(0).random(len(sizes)), sizes)))
            may_go = sizes < min_patch * (1 - ROUNDING)
            may_go[np.where(ranks[first] > ranks[second], first, second)] = False
            focal = np.append(first, second)
            going = np.flatnonzero(may_go[focal])
            if not len(going):
                return zones[patch_of_unit]
            zones = self._rezoned(zones, focal[going], zones[np.append(second, first)[going]], misfits)

    def without_strips(self, zones: Ints) -> Ints:
        """Give each unit in a strip one unit wide to a zone that is wider beside it."""
        graph = self.graph
        for _ in range(STRIP_ROUNDS):
            self.progress.check()
            is_thin = _in_strips(graph, zones)
            across = zones[graph.neighbour]
            going = np.flatnonzero(is_thin[graph.focal] & ~is_thin[graph.neighbour] & (zones[graph.focal] != across))
            if not len(going):
                break
            zones = self._rezoned(zones, graph.focal[going], across[going], self.misfits)
        return zones

    def _rezoned(self, zones: Ints, items: Ints, offered: Ints, misfits: Floats) -> Ints:
        """Put some units or patches in the cheapest zone that is offered to them. Each link is one offer."""
        offers = csr_matrix((np.ones(len(items)), (items, offered)), (len(zones), len(misfits))).tocoo()
        costs = misfits[offers.col, offers.row] - self.price * offers.data
        cheapest_first = np.lexsort((costs, offers.row))
        taken = cheapest_first[run_starts(offers.row[cheapest_first])]
        zones = zones.copy()
        zones[offers.row[taken]] = offers.col[taken]
        return zones


def _in_strips(graph: Graph, zones: Ints) -> Bools:
    """Find the units on a border that are in no ring of three or four of their zone: on a grid, in no 2 x 2 block."""
    inside = zones[graph.focal] == zones[graph.neighbour]
    shape = (graph.units, graph.units)
    links = csr_matrix((np.ones(inside.sum()), (graph.focal[inside], graph.neighbour[inside])), shape)
    on_border = distinct(graph.focal[~inside])
    # A ring is two ways, of one or two steps, to the same other unit.
    ways = (links[on_border] @ links + links[on_border]).tocoo()
    in_ring = (ways.data > 1) & (on_border[ways.row] != ways.col)
    is_thin = np.zeros(graph.units, dtype=bool)
    is_thin[on_border] = True
    is_thin[on_border[ways.row[in_ring]]] = False
    return is_thin
