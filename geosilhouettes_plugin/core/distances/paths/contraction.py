"""Building a contraction hierarchy (Geisberger, Sanders, Schultes and Delling 2008) in rounds.

Each round removes some nodes of low degree, no two of them neighbours. Every two neighbours of a
removed node get a shortcut that costs the same as the way through it, so costs among the remaining
nodes do not change. The links that a node had when it went are its upward links. Hence every
cheapest path can be walked as upward links, then a path in the remaining core, then upward links
in reverse.

Just before a node goes, its link to b is dropped if the way through another neighbour is no
dearer. The first step of that way must itself be cheaper, or equal and earlier in the list, so two
links never excuse each other.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ...arrays import (
    Bools,
    Floats,
    Ints,
    batches,
    group_order,
    offsets,
    pair_keys,
    pairs_within,
    unordered_keys,
)
from ...graph.graph import Graph
from ...progress import Progress

# Sums that are equal on paper differ in their last digits, most of all with one field.
SAME_COST = 1 + 1e-15
BATCH_PAIRS = 40_000
MOST_DEGREE = 250
# The share of the nodes that may go in one round.
CANDIDATES = 0.33


@dataclass
class Round:
    """Removed nodes by falling degree, and their upward links in the same order."""

    nodes: Ints
    degrees: Ints
    heads: Ints
    costs: Floats


@dataclass
class Edges:
    """Pairs low < high, sorted. `costs` has one column, or two (there, back) when directed."""

    nodes: int
    keys: Ints
    costs: Floats

    @classmethod
    def merged(cls, parts: list[Edges]) -> Edges:
        """A stable sort finds the sorted runs, and only merges them."""
        keys, costs = np.concatenate([each.keys for each in parts]), np.concatenate([each.costs for each in parts])
        return cls(parts[0].nodes, keys, costs).sorted("stable")

    def sorted(self, kind: Any = None) -> Edges:
        """Of several edges between two nodes, the cheapest cost in each direction stays."""
        order = np.argsort(self.keys, kind=kind)
        keys, costs = self.keys[order], self.costs.take(order, axis=0)
        repeats = np.flatnonzero(keys[1:] == keys[:-1])
        kept, waiting = np.ones(len(keys), dtype=bool), repeats
        kept[repeats + 1] = False
        # Few keys repeat, so this beats reduceat. Each pass carries the least twice as far back.
        reach = 1
        while len(waiting):
            costs[waiting] = np.minimum(costs[waiting], costs[waiting + reach])
            reach *= 2
            waiting = waiting[keys[np.minimum(waiting + reach, len(keys) - 1)] == keys[waiting]]
            waiting = waiting[waiting + reach < len(keys)]
        return Edges(self.nodes, keys[kept], costs[kept])

    def ends(self) -> tuple[Ints, Ints]:
        low = self.keys // max(1, self.nodes)
        return low, self.keys - low * self.nodes

    @classmethod
    def of(cls, graph: Graph) -> Edges:
        forward = graph.focal < graph.neighbour
        keys = unordered_keys(graph.focal, graph.neighbour, graph.units)
        if graph.symmetric:
            return cls(graph.units, keys[forward], graph.weight[forward, None])
        costs = np.where(np.column_stack([forward, ~forward]), graph.weight[:, None], np.inf)
        return cls(graph.units, keys, costs).sorted()

    def graph(self) -> Graph:
        low, high = self.ends()
        costs = np.append(self.costs[:, 0], self.costs[:, -1])
        real = np.isfinite(costs)
        return Graph.from_links(self.nodes, np.append(low, high)[real], np.append(high, low)[real], costs[real])


def contract(graph: Graph, core_size: int, budget: float, progress: Progress) -> tuple[list[Round], Ints, Graph]:
    """The rounds, the core's units and the core's graph.

    Nodes with very many links stay in the core, beside about `core_size` others. So do all that are left where the
    graph is too unlike a map: it would take more than `budget` pairs of links, or shortcuts would outgrow the graph.
    """
    edges, alive = Edges.of(graph), np.arange(graph.units)
    most_edges = 2 * len(edges.keys) + core_size**2 // 2
    rounds: list[Round] = []
    spent = 0
    while True:
        low, high = edges.ends()
        degrees = np.bincount(low, minlength=edges.nodes) + np.bincount(high, minlength=edges.nodes)
        heavy = int((degrees > MOST_DEGREE).sum())
        if len(alive) - heavy <= max(0, core_size - heavy // 4):
            break
        going = _independent_set(low, high, _burdens(edges, low, high, degrees), len(rounds))
        spent += len(low) + int((degrees[going] ** 2).sum()) // 2
        if spent > budget or len(low) > most_edges:
            break
        progress.check()
        removed, edges = _without(edges, low, high, going, progress)
        rounds.append(replace(removed, nodes=alive[removed.nodes], heads=alive[removed.heads]))
        alive = alive[~going]
    return rounds, alive, edges.graph()


def _without(edges: Edges, low: Ints, high: Ints, going: Bools, progress: Progress) -> tuple[Round, Edges]:
    """The round that removes these nodes, and the edges that are left, with shortcuts and renumbered."""
    # Both lists keep each tail's heads ascending.
    low_goes, high_goes = going[low], going[high]
    down, up = np.flatnonzero(high_goes), np.flatnonzero(low_goes)
    tails = np.append(high[down], low[up])
    order = group_order(tails, edges.nodes)
    tails, heads = tails[order], np.append(low[down], high[up])[order]
    costs = np.concatenate([edges.costs[down, ::-1], edges.costs[up]])[order]

    nodes, number, needed = np.flatnonzero(going), np.cumsum(~going) - 1, np.ones(len(tails), dtype=bool)
    degrees, left = np.bincount(tails, minlength=edges.nodes)[nodes], edges.nodes - len(nodes)
    starts = offsets(degrees)

    def shortcuts(part: slice) -> Edges:
        these = slice(starts[part.start], starts[part.stop])
        first, second = pairs_within(starts[part] - these.start, degrees[part])
        ends, prices, kept = heads[these], costs[these], needed[these]
        kept[:] = _undetoured(edges, ends, prices, first, second)
        both = np.flatnonzero(kept[first] & kept[second])
        first, second, ends = first[both], second[both], number[ends]
        prices = prices.take(first, axis=0)[:, ::-1] + prices.take(second, axis=0)
        return Edges(left, pair_keys(ends[first], ends[second], left), prices).sorted()

    def staying() -> Edges:
        stays = np.flatnonzero(~(low_goes | high_goes))
        return Edges(left, pair_keys(number[low[stays]], number[high[stays]], left), edges.costs.take(stays, axis=0))

    jobs: list[Callable[[], Edges]] = [
        staying,
        *(partial(shortcuts, part) for part in batches(degrees**2, 2 * BATCH_PAIRS)),
    ]
    merged = Edges.merged(progress.map(lambda job: job(), jobs, threaded=len(jobs) > 2))
    return _round(edges.nodes, nodes, tails[needed], heads[needed], costs[needed]), merged


def _burdens(edges: Edges, low: Ints, high: Ints, degrees: Ints) -> Floats:
    """What removing each node would add. Few paths use a node whose links are dearer than its neighbours'."""

    def mean(at_low: Floats, at_high: Floats) -> Floats:
        return (np.bincount(low, at_low, edges.nodes) + np.bincount(high, at_high, edges.nodes)) / degrees

    costs = np.minimum(edges.costs[:, 0], edges.costs[:, -1])
    with np.errstate(all="ignore"):
        own = mean(costs, costs)
        use = np.clip(np.nan_to_num(mean(own[high], own[low]) / own, nan=1), 0.5, 2)
    return np.where(degrees > MOST_DEGREE, np.inf, degrees * np.sqrt(use))


def _independent_set(low: Ints, high: Ints, burdens: Floats, salt: int) -> Bools:
    """Nodes of low burden, no two of them neighbours."""
    count = len(burdens)
    # Scattered tie-breaks: in row order, a grid would lose one corner a round.
    rank = burdens + 0.01 * np.random.default_rng(salt).random(count)
    free = burdens <= np.quantile(burdens[np.isfinite(burdens)], CANDIDATES) + 0.01
    chosen = np.zeros(count, dtype=bool)
    for _ in range(3):
        contested = np.flatnonzero(free[low] & free[high])
        low, high = low[contested], high[contested]
        winners = free.copy()
        winners[np.where(rank[low] < rank[high], high, low)] = False
        chosen |= winners
        free &= ~winners
        free[high[winners[low]]] = False
        free[low[winners[high]]] = False
    return chosen


def _undetoured(edges: Edges, heads: Ints, costs: Floats, first: Ints, second: Ints) -> Bools:
    """False for the links that a sibling link and one edge can replace, both ways."""
    wanted = pair_keys(heads[first], heads[second], edges.nodes)
    found = np.minimum(edges.keys.searchsorted(wanted), len(edges.keys) - 1)
    joined = np.flatnonzero(edges.keys[found] == wanted)
    first, second = first[joined], second[joined]
    between = edges.costs.take(found[joined], axis=0)
    to_first, to_second = costs.take(first, axis=0), costs.take(second, axis=0)
    replaced = np.isinf(costs)
    rows, ways = np.nonzero((to_first + between <= to_second * SAME_COST) & (to_first <= to_second))
    replaced[second[rows], ways] = True
    rows, ways = np.nonzero((to_second + between[:, ::-1] <= to_first * SAME_COST) & (to_second < to_first))
    replaced[first[rows], ways] = True
    return np.asarray(~replaced.all(axis=1))


def _round(count: int, nodes: Ints, tails: Ints, heads: Ints, costs: Floats) -> Round:
    degrees = np.bincount(tails, minlength=count)
    most = int(degrees.max())
    nodes = nodes[group_order(most - degrees[nodes], most + 1)]
    links = group_order(most - degrees[tails], most + 1)
    return Round(nodes, degrees[nodes], heads[links], costs[links])
