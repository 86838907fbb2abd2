"""Bringing existing regions within their bounds, with as little moved as can be.

Linear programs over the whole map carry size to where it is needed, one layer of border nodes at a time. Integer
programs on patches of a few regions then close the last gaps, and take back what need not have moved.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ..arrays import Bools, Floats, Ints
from ..progress import Phase, Progress
from .annealing import RIGID_PRICE
from .exchange import Displacement, exchange
from .partition import Partition
from .problem import Bounds, Problem
from .repair import repair
from .scaling import scaled_bounds, typical_amounts
from .tether import Tether

# So high a compactness that one link of border outweighs any change in fit.
BORDERS_FIRST = 1_000.0
# Even an empty unit costs this share of a typical one, so that it moves only where it must.
LEAST_COST = 0.01
# The figures below were chosen on Minnesota's senate and on grids, at balances from 0.5% to 5%.
# What an excess of one typical node costs, in nodes moved. It must pay for a chain of moves across the map.
FLOW_PRICE = 20.0
# The flows go on while each takes at least a tenth off the excess.
FLOW_PROGRESS = 0.9
PATCH_REGIONS = 8
# In a patch, an excess starts cheap, so that it is passed on only where that is easy. Its price rises at each try.
FIRST_PRICE = 8.0
PRICE_RISE = 1.5
# More than a move could gain in borders, so that the builders' repair moves nothing for their sake.
STUCK_MOVE_PRICE = 3.0
# Patches in a row that bring the plan no nearer, before the search gives up.
PATIENCE = 60
# Patches in a row that lower no cost, and the most in all, once the bounds are met.
TRIMMING_PATIENCE = 8
MOST_TRIMS = 30


def rebalance_plan(
    problem: Problem, codes: Ints, bounds: Bounds, locked: Bools, costs: Floats, seed: int, progress: Progress
) -> Ints:
    """Return a plan within the bounds, or the nearest found, in which the moved units' `costs` sum to little.

    No region vanishes or gains a piece, and `locked` units stay. A plan within its bounds comes back as it is.
    """
    progress.begin(Phase.CLUSTERING)
    rng = np.random.default_rng(seed)
    problem = replace(problem, compactness=BORDERS_FIRST)
    tether = Tether(problem, codes, locked, most_moves=len(codes))
    node_of_unit = tether.node_of_unit
    plan = Partition(tether.nodes, tether.homes, scaled_bounds(problem, bounds), tether.costs)
    if not _excess(plan).any():
        return codes.copy()

    relative_costs = np.maximum(costs / typical_amounts(costs[:, None]), LEAST_COST).round(6)
    displacement = Displacement(tether.homes, np.bincount(node_of_unit, relative_costs))
    _flow(plan, displacement, rng, progress)
    _close_gaps(plan, displacement, rng, progress)
    if _excess(plan).any():
        _recombine_where_stuck(plan, tether, displacement, rng, progress)
    _trim(plan, displacement, rng, progress)
    return plan.codes[node_of_unit]


def _excess(plan: Partition) -> Floats:
    """Return how far each region lies outside its bounds, in typical nodes."""
    bounds = plan.penalty.bounds
    return np.maximum(np.maximum(bounds.low - plan.amounts, plan.amounts - bounds.high), 0).sum(axis=1)


def _flow(plan: Partition, displacement: Displacement, rng: np.random.Generator, progress: Progress) -> None:
    plan.prices[:] = FLOW_PRICE
    everywhere = np.ones(plan.count, dtype=bool)
    before = np.inf
    while 0 < _excess(plan).sum() < FLOW_PROGRESS * before:
        progress.check()
        before = _excess(plan).sum()
        exchange(plan, displacement, everywhere, False, rng)


def _close_gaps(plan: Partition, displacement: Displacement, rng: np.random.Generator, progress: Progress) -> None:
    """Solve patches around the regions that are outside their bounds. End at the nearest plan that was seen."""
    plan.prices[:] = FIRST_PRICE
    nearest = plan.codes.copy()
    least = _excess(plan).sum()
    waited = 0
    while least > 0 and waited < PATIENCE:
        progress.check()
        excess = _excess(plan)
        region = int(np.argmax(excess * rng.random(plan.count)))
        # However small an excess is, it is worth moving a node for.
        plan.prices[region] = np.clip(
            plan.prices[region] * PRICE_RISE, min(1 / excess[region], RIGID_PRICE), RIGID_PRICE
        )
        exchange(plan, displacement, _patch_around(plan, region, rng), True, rng)
        waited += 1
        if _excess(plan).sum() < least:
            nearest = plan.codes.copy()
            least = _excess(plan).sum()
            waited = 0
    plan.move_to(nearest)


def _recombine_where_stuck(
    plan: Partition, tether: Tether, displacement: Displacement, rng: np.random.Generator, progress: Progress
) -> None:
    """Run the builders' repair, with a price on moves. Unlike border moves, it can take a neck with its lobe."""

    def costs(nodes: Ints, regions: Ints) -> Floats:
        is_away = regions != tether.homes[nodes]
        return tether.costs(nodes, regions) + is_away * (1 + displacement.costs[nodes]) * STUCK_MOVE_PRICE

    plan.placement_costs = costs
    plan.prices[:] = FIRST_PRICE * STUCK_MOVE_PRICE
    repair(plan, rng, progress)
    plan.placement_costs = tether.costs


def _trim(plan: Partition, displacement: Displacement, rng: np.random.Generator, progress: Progress) -> None:
    """Solve patches where much has moved again, and keep each answer that is better."""

    def faults() -> tuple[float, float, float]:
        cost = displacement.of(plan.codes).sum()
        return _excess(plan).sum(), round(cost, 6), -plan.values_by_part().sum()

    plan.prices[:] = RIGID_PRICE
    waited = 0
    for _ in range(MOST_TRIMS):
        progress.check()
        before = plan.codes.copy()
        faults_before = faults()
        taken_in = np.bincount(plan.codes, displacement.of(plan.codes), plan.count)
        region = int(np.argmax(taken_in * rng.random(plan.count)))
        exchange(plan, displacement, _patch_around(plan, region, rng), True, rng)
        if faults() < faults_before:
            waited = 0
            continue
        plan.move_to(before)
        waited += 1
        if waited == TRIMMING_PATIENCE:
            return


def _patch_around(plan: Partition, region: int, rng: np.random.Generator) -> Bools:
    """Choose a connected set of regions near this one, at random."""
    borders = plan.borders()
    borders.data = rng.uniform(0.3, 1.3, len(borders.data))
    distances = dijkstra(borders, directed=False, indices=region)
    patch = np.zeros(plan.count, dtype=bool)
    patch[np.argsort(distances, kind="stable")[:PATCH_REGIONS]] = True
    return patch & np.isfinite(distances)
