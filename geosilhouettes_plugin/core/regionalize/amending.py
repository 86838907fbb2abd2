"""Better regions from existing ones, by a limited number of moves."""

from __future__ import annotations

import math

import numpy as np

from ..arrays import Bools, pair_keys
from ..progress import Progress
from .annealing import RIGID, settle, shake
from .partition import Moves, Partition
from .wholeness import can_leave

# A search's rounds, times its links. Within that, the best moves are taken one at a time.
EFFORT = 2e7
FEWEST_ROUNDS, MOST_ROUNDS = 100, 600
LEAST_GAIN = 1e-9
HEATS = (0.3, 0.1, 0.5)


def amended(start: Partition, budget: int, dice: np.random.Generator, progress: Progress) -> Partition:
    """The best single moves, unless annealing beats them. At most `budget` nodes end in another region."""
    best, affordable = start.copy(), EFFORT / max(1, len(start.nodes.graph.focal))
    if not budget:
        return best
    batch = math.ceil(min(budget, len(start.nodes)) / max(FEWEST_ROUNDS, affordable))
    price = _climb(best, budget, batch, progress)
    rounds = int(np.clip(affordable, FEWEST_ROUNDS, MOST_ROUNDS) / 2)
    for attempt, heat in enumerate(progress.each(HEATS)):
        if attempt and affordable < MOST_ROUNDS and not best.strain:
            break
        trial = (start if attempt == len(HEATS) - 1 else best).copy()
        _anneal_within(trial, budget, price, heat, rounds, dice, progress)
        _climb(trial, budget, batch, progress)
        if trial.moved <= budget and (-trial.strain, trial.value - LEAST_GAIN) > best.merit:
            best = trial
    return best


def _anneal_within(
    trial: Partition, budget: int, price: float, heat: float, rounds: int, dice: np.random.Generator, progress: Progress
) -> None:
    """Being away from home has a price, which rises while too many nodes are."""
    trial.move_price = max(price, 0.01)
    for share in np.linspace(0, 1, rounds):
        progress.check()
        shake(trial, heat * (1 + price) * max(0, 1 - share / 0.9), 0.1 * 100**share, dice)
        trial.move_price = max(trial.move_price * (1.04 if trial.moved > budget else 0.96), 0.01)
    settle(trial, dice, progress)
    for _ in range(FEWEST_ROUNDS):
        if trial.moved > budget:
            progress.check()
            trial.move_price *= 1.1
            shake(trial, 0, RIGID, dice)
    trial.move_price = 0


def _climb(partition: Partition, budget: int, batch: int, progress: Progress) -> float:
    """Take the best feasible moves, bounds first, while there are any. Returns the last paid move's gain."""
    blocked, last_gain = np.zeros(len(partition.nodes), dtype=bool), 0.0
    while True:
        progress.check()
        room, is_fresh = budget - partition.moved, not blocked.any()
        moves = _ranked_moves(partition, blocked, room > 0)
        made = _take(partition, moves, blocked, max(1, min(batch, room)))
        if not made and is_fresh:
            return max(last_gain, 0) if room <= 0 else 0.0
        if made and room > 0:
            last_gain = float(moves.gains[made[-1]])
        if batch == 1 or not made:
            blocked[:] = False


def _ranked_moves(partition: Partition, blocked: Bools, has_room: bool) -> Moves:
    graph, codes = partition.nodes.graph, partition.codes
    free = ~(blocked | partition.locked) & (has_room | (codes != partition.origin))
    links = np.flatnonzero(np.repeat(free, partition.nodes.degrees))
    focal, theirs = graph.focal[links], codes[graph.neighbour[links]]
    crossing = theirs != codes[focal]
    at_home = np.bincount(focal[~crossing], minlength=len(codes))
    keys, across = np.unique(pair_keys(focal[crossing], theirs[crossing], partition.count), return_counts=True)
    nodes, targets = np.divmod(keys, partition.count)
    moves = Moves(nodes, targets, partition.gains(nodes, targets, (across - at_home[nodes]).astype(float)))
    strains = partition.added_strain(moves).round(9)
    useful = np.flatnonzero(np.isfinite(moves.gains) & ((strains < 0) | (strains == 0) & (moves.gains > LEAST_GAIN)))
    return moves[useful[np.lexsort((-moves.gains[useful], strains[useful]))]]


def _take(partition: Partition, moves: Moves, blocked: Bools, most: int) -> list[int]:
    """The places of those that were made. After the first, each is checked against what has changed."""
    graph, made, disturbed = partition.nodes.graph, list[int](), set[int]()
    for place, node in enumerate(moves.nodes.tolist()):
        if len(made) == most or (made and place > 4 * most):
            break
        move, home = moves[place : place + 1], partition.codes[node]
        if node in disturbed or blocked[node]:
            continue
        if not can_leave(graph, partition.codes, node):
            blocked[node] = True
            continue
        near = graph.neighbour[graph.starts[node] : graph.starts[node + 1]]
        if made:
            saved = (partition.codes[near] == move.targets).sum(keepdims=True) - (partition.codes[near] == home).sum()
            gain, strain = partition.gains(move.nodes, move.targets, saved)[0], partition.added_strain(move)[0]
            if gain == -np.inf or (-round(strain, 9), gain) <= (0, LEAST_GAIN):
                continue
        partition.apply(move)
        made.append(place)
        disturbed.update([node, *near.tolist()])
        blocked[near] = False
    return made
