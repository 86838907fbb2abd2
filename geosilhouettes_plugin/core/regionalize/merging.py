"""Joining neighbours that are alike, by Ward's (1963) cost, many pairs a round."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..arrays import Floats, Ints, squared_lengths
from ..graph.graph import components
from ..progress import Progress
from .aim import Aim
from .nodes import TINY, Nodes

Costs = Callable[[Nodes], Floats]
# Of the pairs, the cheapest share that may merge in one round.
MERGING_SHARE, CLUMPING_SHARE = 0.3, 0.7
CLUMPS_PER_REGION = 4


def ward_costs(nodes: Nodes, aim: Aim) -> Floats:
    """What joining each linked pair would lose in value, and add in strain."""
    first, second, weight = nodes.pairs
    these, those = nodes.weights[first], nodes.weights[second]
    gaps = squared_lengths(nodes.means.take(first, axis=0) - nodes.means.take(second, axis=0))
    costs = these * those / np.maximum(these + those, TINY) * gaps - aim.link_price * weight
    if not aim.is_bounded:
        return costs
    strains = aim.strain(nodes.sizes)
    added = aim.strain(nodes.sizes[first] + nodes.sizes[second]) - strains[first] - strains[second]
    return costs + added / nodes.counts.mean()


def pair_up(nodes: Nodes, costs: Floats, most: int, share: float, dice: np.random.Generator) -> Ints:
    """Groups after at most `most` merges, among this cheapest share of the pairs. An infinite cost is no pair."""
    first, second, _ = nodes.pairs
    # Shuffled, so that ties do not all point one way and wait on each other.
    order = dice.permutation(np.flatnonzero(np.isfinite(costs)))
    wanted = min(len(order), max(1, round(share * len(order))))
    if wanted < len(order):
        order = order[np.argpartition(costs[order], wanted - 1)[:wanted]]
    order = order[np.argsort(costs[order], kind="stable")]
    first, second, places = first[order], second[order], np.arange(len(order))
    chosen, free = np.zeros(len(order), dtype=bool), np.ones(len(nodes), dtype=bool)
    best = _first_places(first, second, places, len(nodes))
    favourites = best[best < len(order)]
    for _ in range(3):
        mutual = places[(best[first[places]] == places) & (best[second[places]] == places)]
        chosen[mutual], free[first[mutual]], free[second[mutual]] = True, False, False
        places = places[free[first[places]] & free[second[places]]]
        best = _first_places(first, second, places, len(nodes))
    if 8 * chosen.sum() < min(most, len(favourites)):
        # Around a hub, one pair a round would take for ever. Every node joins its favourite instead.
        chosen[favourites] = True
    merges = np.flatnonzero(chosen)[:most]
    return components(len(nodes), first[merges], second[merges])


def _first_places(first: Ints, second: Ints, places: Ints, count: int) -> Ints:
    """For each node, the first of these places in the list of pairs where it appears."""
    as_first, as_second = np.full((2, count), len(first))
    # Of several values for one index, the last is kept.
    as_first[first[places[::-1]]], as_second[second[places[::-1]]] = places[::-1], places[::-1]
    return np.minimum(as_first, as_second)


def merge_down(nodes: Nodes, count: int, costs_of: Costs, dice: np.random.Generator, progress: Progress) -> Ints:
    """Each node's group, of `count`. The graph has no more parts than that."""
    groups = np.arange(len(nodes))
    while len(nodes) > count:
        progress.check()
        excess = len(nodes) - count
        step = pair_up(nodes, costs_of(nodes), max(1, excess // 3), MERGING_SHARE * excess / len(nodes), dice)
        nodes, groups = nodes.joined(step), step[groups]
    return groups


def coarsened(
    nodes: Nodes, codes: Ints, aim: Aim, dice: np.random.Generator, progress: Progress
) -> list[tuple[Nodes, Ints]]:
    """Ever larger clumps of like nodes within the regions, each level with every first node's clump."""
    levels, clump_of, fewest = [], np.arange(len(nodes)), CLUMPS_PER_REGION * (int(codes.max()) + 1)
    free, last = replace(aim, low=np.zeros(1), high=np.full(1, np.inf)), len(nodes)
    while len(nodes) > fewest:
        progress.check()
        first, second, _ = nodes.pairs
        costs = ward_costs(nodes, free) + 0.3 * np.sqrt(nodes.counts.mean()) * dice.random(len(first))
        costs[codes[first] != codes[second]] = np.inf
        step = pair_up(nodes, costs, len(nodes) - fewest, CLUMPING_SHARE, dice)
        nodes, clump_of = nodes.joined(step), step[clump_of]
        codes, finer = np.empty(len(nodes), dtype=np.intp), codes
        codes[step] = finer
        if len(nodes) < 0.45 * last:
            levels.append((nodes, clump_of))
            last = len(nodes)
    return levels
