"""Removing threads: chains one unit wide that join two lobes of a region.

A thread costs few links and can earn much fit, so the price of borders does not prevent it. Here the links along each
thread get dearer, pass by pass, until the usual moves find it cheaper to widen it or to give up a lobe. A thread
that is worth too much stays.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Ints
from ..graph.graph import components
from ..progress import Progress
from .annealing import Schedule, anneal, polish
from .nodes import WEIGHT, Nodes
from .partition import Partition
from .repair import repair
from .wholeness import units_cut_off

# A lobe has at least this share of its region's units, and at least so many.
LOBE_SHARE = 0.1
SMALLEST_LOBE = 10
# A thread is so many necks in a row. A lobe of so many units looks pinched on a single one.
SHORTEST_THREAD = 3
LARGE_LOBE = 100
# Giving up value is worth it only where less than this share of the threads is left.
WORTHWHILE_SHARE = 1 / 3


@dataclass(frozen=True)
class Passes:
    """The most passes, and their most links in all; each one's rise in prices and its cooling; and the most value
    that they may give up, as a share of the variance.
    """

    most: int
    effort: int
    price_rise: float
    cooling: Schedule
    most_loss: float


LOOSE = Passes(most=8, effort=400_000, price_rise=2, cooling=Schedule(0.02, rounds=3), most_loss=0.003)
# Within tight bounds, a unit can seldom move alone.
TIGHT = Passes(most=4, effort=80_000, price_rise=4, cooling=Schedule(0.05, rounds=15, recombines=True), most_loss=0.015)


def without_threads(plan: Partition, is_tight: bool, rng: np.random.Generator, progress: Progress) -> Ints:
    """Return the plan with the fewest nodes on threads that was found, of those that meet the rules as well."""
    passes = TIGHT if is_tight else LOOSE
    nodes = plan.nodes
    graph = nodes.graph
    on_thread = _on_threads(nodes, plan.codes)
    if not on_thread.any():
        return plan.codes
    # A bridge or an isthmus is a thread in any plan that crosses it.
    is_avoidable = units_cut_off(nodes, nodes.parts) < SMALLEST_LOBE
    on_thread &= is_avoidable
    violation, value = plan.merit()
    least_value = value - passes.most_loss * nodes.table[:, WEIGHT].sum()
    best = plan.codes
    fewest = WORTHWHILE_SHARE * float(on_thread.sum())
    trial = plan
    for _ in range(min(passes.most, passes.effort // len(nodes.pairs[0]))):
        if not on_thread.any():
            break
        prices = trial.nodes.graph.weight
        prices = np.where(on_thread[graph.focal] | on_thread[graph.neighbour], passes.price_rise * prices, prices)
        trial = Partition(replace(nodes, graph=replace(graph, weight=prices)), trial.codes, plan.penalty.bounds)
        if is_tight:
            anneal(trial, passes.cooling, rng, progress)
            repair(trial, rng, progress)
        else:
            polish(trial, passes.cooling, rng, progress)
        on_thread = _on_threads(nodes, trial.codes) & is_avoidable
        new_violation, new_value = Partition(nodes, trial.codes, plan.penalty.bounds).merit()
        if on_thread.sum() < fewest and new_violation <= violation and new_value >= least_value:
            best = trial.codes
            fewest = float(on_thread.sum())
        # Cold passes only lose more.
        if new_value < least_value and not is_tight:
            break
    return best


def _on_threads(nodes: Nodes, codes: Ints) -> Bools:
    """Return which nodes lie on a thread. A neck is a single unit without which a lobe would be cut off."""
    cut_off = units_cut_off(nodes, codes)
    lobes = np.maximum(SMALLEST_LOBE, LOBE_SHARE * np.bincount(codes, nodes.units))
    is_neck = (cut_off >= lobes[codes]) & (nodes.units == 1)
    first, second, _ = nodes.pairs
    in_row = is_neck[first] & is_neck[second] & (codes[first] == codes[second])
    rows = components(len(nodes), first[in_row], second[in_row])
    return np.asarray(is_neck & ((np.bincount(rows)[rows] >= SHORTEST_THREAD) | (cut_off >= LARGE_LOBE)))
