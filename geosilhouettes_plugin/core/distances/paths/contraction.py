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

from dataclasses import dataclass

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
    run_starts,
    unordered_keys,
)
from ...graph.graph import Graph
from ...progress import Progress

# Sums that are equal on paper differ in their last digits, most of all with one field.
SAME_COST = 1 + 1e-15
BATCH_PAIRS = 500_000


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
    def merged(cls, nodes: int, keys: Ints, costs: Floats) -> Edges:
        """Of several edges between two nodes, the cheapest cost in each direction stays."""
        if not len(keys):
            return cls(nodes, keys, costs)
        order = np.argsort(keys)
        keys = keys[order]
        starts = run_starts(keys)
        return cls(nodes, keys[starts], np.minimum.reduceat(costs.take(order, axis=0), starts))

    @classmethod
    def of(cls, graph: Graph) -> Edges:
        forward = graph.focal < graph.neighbour
        keys = unordered_keys(graph.focal, graph.neighbour, graph.units)
        if graph.symmetric:
            return cls(graph.units, keys[forward], graph.weight[forward, None])
        costs = np.where(np.column_stack([forward, ~forward]), graph.weight[:, None], np.inf)
        return cls.merged(graph.units, keys, costs)

    def graph(self) -> Graph:
        low, high = np.divmod(self.keys, self.nodes)
        costs = np.append(self.costs[:, 0], self.costs[:, -1])
        real = np.isfinite(costs)
        return Graph.from_links(self.nodes, np.append(low, high)[real], np.append(high, low)[real], costs[real])


def contract(graph: Graph, core_size: int, budget: float, progress: Progress) -> tuple[list[Round], Ints, Graph] | None:
    """The rounds, the core's units and the core's graph.

    None where the graph is too unlike a map: it would take more than `budget` pairs of links, or
    shortcuts would outgrow the graph.
    """
    edges, alive = Edges.of(graph), np.arange(graph.units)
    most_edges = 2 * len(edges.keys) + core_size**2 // 2
    rounds: list[Round] = []
    spent = 0
    while len(alive) > core_size:
        low, high = np.divmod(edges.keys, edges.nodes)
        degrees = np.bincount(low, minlength=edges.nodes) + np.bincount(high, minlength=edges.nodes)
        going = _independent_set(low, high, degrees, len(rounds))
        spent += len(low) + int((degrees[going] ** 2).sum()) // 2
        if spent > budget or len(low) > most_edges:
            return None

        # Both lists keep each tail's heads ascending.
        down, up = np.flatnonzero(going[high]), np.flatnonzero(going[low])
        tails = np.append(high[down], low[up])
        order = group_order(tails, edges.nodes)
        tails, heads = tails[order], np.append(low[down], high[up])[order]
        costs = np.concatenate([edges.costs[down, ::-1], edges.costs[up]])[order]

        nodes = np.flatnonzero(going)
        starts, needed = offsets(degrees[nodes]), np.ones(len(tails), dtype=bool)
        stays = ~(going[low] | going[high])
        number = np.cumsum(~going) - 1
        left = edges.nodes - len(nodes)
        keys, prices = [pair_keys(number[low[stays]], number[high[stays]], left)], [edges.costs[stays]]
        for part in progress.each(list(batches(degrees[nodes] ** 2, 2 * BATCH_PAIRS))):
            first, second = pairs_within(starts[part], degrees[nodes[part]])
            _drop_detoured(edges, heads, costs, first, second, needed)
            both = np.flatnonzero(needed[first] & needed[second])
            first, second = first[both], second[both]
            keys.append(pair_keys(number[heads[first]], number[heads[second]], left))
            prices.append(costs.take(first, axis=0)[:, ::-1] + costs.take(second, axis=0))
        rounds.append(_round(alive, nodes, tails[needed], heads[needed], costs[needed]))
        edges, alive = Edges.merged(left, np.concatenate(keys), np.concatenate(prices)), alive[~going]
    return rounds, alive, edges.graph()


def _independent_set(low: Ints, high: Ints, degrees: Ints, salt: int) -> Bools:
    """Nodes of low degree, no two of them neighbours."""
    count = len(degrees)
    # Scattered tie-breaks: in row order, a grid would lose one corner a round.
    rank = pair_keys(degrees, np.random.default_rng(salt).permutation(count), count)
    free = degrees <= np.partition(degrees, count // 2)[count // 2]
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


def _drop_detoured(edges: Edges, heads: Ints, costs: Floats, first: Ints, second: Ints, needed: Bools) -> None:
    """Clear `needed` for the links that a sibling link and one edge can replace, both ways."""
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
    needed &= ~replaced.all(axis=1)


def _round(alive: Ints, nodes: Ints, tails: Ints, heads: Ints, costs: Floats) -> Round:
    degrees = np.bincount(tails, minlength=len(alive))
    most = int(degrees.max())
    nodes = nodes[group_order(most - degrees[nodes], most + 1)]
    links = group_order(most - degrees[tails], most + 1)
    return Round(alive[nodes], degrees[nodes], alive[heads[links]], costs[links])
