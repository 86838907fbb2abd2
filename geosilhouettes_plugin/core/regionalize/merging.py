"""Joining neighbours that are alike, by Ward's (1963) cost, many pairs a round."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..graph.graph import components
from ..progress import Progress
from .nodes import Nodes, per_clump, sums_before
from .partition import Penalty
from .problem import Bounds
from .quotas import Quota

# The cheapest share of the pairs that may merge in one round: for regions, and for the clumps inside them.
MERGING_SHARE = 0.3
CLUMPING_SHARE = 0.7
# The coarsest level has so many clumps a region. Each level has at most this share of the nodes of the one before.
CLUMPS_PER_REGION = 4
LEVEL_RATIO = 0.45
# Added at random to the costs of clumps, times the root of their units, so that each cycle moves other clumps.
CLUMPING_NOISE = 0.3
# The passes of a matching. Where it pairs fewer than this share of the nodes, they lie round hubs.
MATCHING_PASSES = 3
FEWEST_MATCHED = 1 / 8


def matching(first: Ints, second: Ints, count: int) -> Bools:
    """Choose pairs of which no two share an item, preferring those early in the list."""
    chosen = np.zeros(len(first), dtype=bool)
    is_free = np.ones(count, dtype=bool)
    places = np.arange(len(first))
    for _ in range(MATCHING_PASSES):
        these = first[places]
        those = second[places]
        favourites = _favourites(these, those, count)
        ranks = np.arange(len(places))
        mutual = np.flatnonzero((favourites[these] == ranks) & (favourites[those] == ranks))
        chosen[places[mutual]] = True
        is_free[these[mutual]] = False
        is_free[those[mutual]] = False
        places = places[is_free[these] & is_free[those]]
    return chosen


def _favourites(first: Ints, second: Ints, count: int) -> Ints:
    """Return for each item the first pair that it is in, or the number of pairs if it is in none."""
    backwards = np.arange(len(first))[::-1]
    as_first, as_second = np.full((2, count), len(first))
    # Of several values for one index, the last is kept.
    as_first[first[::-1]] = backwards
    as_second[second[::-1]] = backwards
    return np.minimum(as_first, as_second)


def _cheap_merges(nodes: Nodes, costs: Floats, share: float, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Return pairs to merge, the cheapest first, from this cheapest share of the pairs whose cost is finite."""
    first, second, _ = nodes.pairs
    # Shuffled, so that ties do not all point one way and wait on each other.
    order = rng.permutation(np.flatnonzero(np.isfinite(costs)))
    wanted = max(1, round(share * len(order)))
    if wanted < len(order):
        order = order[np.argpartition(costs[order], wanted - 1)[:wanted]]
    order = order[np.argsort(costs[order], kind="stable")]
    first = first[order]
    second = second[order]
    chosen = matching(first, second, len(nodes))
    favourites = _favourites(first, second, len(nodes))
    favourites = favourites[favourites < len(order)]
    if chosen.sum() < FEWEST_MATCHED * len(favourites):
        # Around a hub, one pair a round would take for ever. Every node joins its favourite instead.
        chosen[:] = False
        chosen[favourites] = True
    return first[chosen], second[chosen]


def merge_down(
    nodes: Nodes, quota: Quota, bounds: Bounds, is_noisy: bool, rng: np.random.Generator, progress: Progress
) -> Ints:
    """Merge nodes until the quota is met, and return each node's region. With noise, costs rise by up to double."""
    codes = np.arange(len(nodes))
    while True:
        progress.check()
        forced, possible, further = quota.merges_left(nodes.parts)
        is_open = (forced > 0) | (possible > 0) & (further[quota.copy_of_part] > 0)
        may_merge = is_open[nodes.parts[nodes.pairs[0]]]
        if not may_merge.any():
            return codes
        costs = nodes.joining_costs + _added_penalties(nodes, bounds)
        if is_noisy:
            costs += np.abs(costs) * rng.random(len(costs))
        surplus = forced.sum() + np.maximum(further, 0).sum()
        share = MERGING_SHARE * surplus / np.count_nonzero(is_open[nodes.parts])
        first, second = _cheap_merges(nodes, np.where(may_merge, costs, np.inf), share, rng)

        parts = nodes.parts[first]
        copies = quota.copy_of_part[parts]
        earlier_in_part = sums_before(np.ones(len(parts)), parts)
        is_forced = earlier_in_part < forced[parts]
        is_optional = ~is_forced & (earlier_in_part < possible[parts])
        # A third at a time, so that the last merges are chosen on fresh costs.
        is_wanted = sums_before(is_optional.astype(float), copies) < further[copies] / 3
        chosen = is_forced | is_optional & is_wanted
        clumps = components(len(nodes), first[chosen], second[chosen])
        nodes = nodes.joined(clumps)
        codes = clumps[codes]


def _added_penalties(nodes: Nodes, bounds: Bounds) -> Floats:
    """Return the penalty that merging each linked pair would add."""
    first, second, _ = nodes.pairs
    penalty = Penalty.on(nodes, bounds)
    apart = penalty.of(nodes.amounts).sum(axis=1)
    merged = penalty.of(nodes.amounts.take(first, axis=0) + nodes.amounts.take(second, axis=0)).sum(axis=1)
    return np.asarray(merged - apart[first] - apart[second])


def coarser_levels(nodes: Nodes, codes: Ints, rng: np.random.Generator, progress: Progress) -> list[tuple[Nodes, Ints]]:
    """Return ever larger clumps of like nodes inside the regions: each level's nodes, and each given node's clump."""
    levels = []
    clump_of_node = np.arange(len(nodes))
    fewest = CLUMPS_PER_REGION * (int(codes.max()) + 1)
    last_level_size = len(nodes)
    while len(nodes) > fewest:
        progress.check()
        first, second, _ = nodes.pairs
        costs = nodes.joining_costs + CLUMPING_NOISE * np.sqrt(nodes.units.mean()) * rng.random(len(first))
        costs[codes[first] != codes[second]] = np.inf
        first, second = _cheap_merges(nodes, costs, CLUMPING_SHARE, rng)
        surplus = len(nodes) - fewest
        clumps = components(len(nodes), first[:surplus], second[:surplus])
        nodes = nodes.joined(clumps)
        clump_of_node = clumps[clump_of_node]
        codes = per_clump(codes, clumps)
        if len(nodes) < LEVEL_RATIO * last_level_size:
            levels.append((replace(nodes, are_clumps=True), clump_of_node))
            last_level_size = len(nodes)
    return levels
