"""Better regions from existing ones, by a limited number of moves.

The best single moves come first. Annealing with a price on each moved unit then tries to beat them. Work is counted in
links and never timed, so that results repeat. docs/search.md says how each number was chosen.
"""

from __future__ import annotations

import math

import numpy as np

from ..arrays import Bools, Ints
from ..progress import Phase, Progress
from .annealing import RIGID_PRICE, Schedule, annealing_rounds
from .border_moves import move_borders
from .climbing import climb
from .partition import Partition, is_better
from .problem import Bounds, Problem
from .repair import repair
from .scaling import scaled_bounds
from .tether import Tether

# The rounds of a cooling, times the links; the fewest and the most rounds; and the most for each node of a tiny layer.
EFFORT = 3e6
FEWEST_ROUNDS = 50
MOST_ROUNDS = 300
ROUNDS_PER_NODE = 2
# A round of the climb, or one that recombines, is the work of about so many plain ones.
LONG_ROUND = 4
# The coolings. The last starts afresh, and the others from the best plan so far. A large layer gets only the first.
TEMPERATURES = (0.3, 0.1, 0.5)
# The price of a move never falls below this. It changes by these factors a round, while cooling and afterwards.
LOWEST_MOVE_PRICE = 0.01
MOVE_PRICE_STEP = 1.04
RETURN_PRICE_STEP = 1.1
RETURN_ROUNDS = 100


def improve_plan(
    problem: Problem, codes: Ints, bounds: Bounds, locked: Bools, most_moves: int, seed: int, progress: Progress
) -> Ints:
    """Return a better plan, in which at most `most_moves` units have another region.

    No region vanishes or gains a piece, and locked units stay. Bounds come first: where they cannot be met, this is
    the nearest plan that was found. A plan within them never loses value. This begins the progress bar's phase.
    """
    progress.begin(Phase.CLUSTERING, len(TEMPERATURES))
    if not most_moves:
        return codes.copy()
    rng = np.random.default_rng(seed)
    tether = Tether(problem, codes, locked, most_moves)
    nodes = tether.nodes
    bounds = scaled_bounds(problem, bounds)

    affordable = EFFORT / max(1, len(nodes.pairs[0]))
    batch = math.ceil(min(most_moves, len(nodes)) / max(FEWEST_ROUNDS, affordable / LONG_ROUND))
    best = Partition(nodes, tether.homes, bounds, tether.costs)
    move_price = climb(best, tether, batch, progress)

    rounds = int(min(np.clip(affordable, FEWEST_ROUNDS, MOST_ROUNDS), ROUNDS_PER_NODE * len(nodes)))
    for attempt, temperature in enumerate(progress.each(TEMPERATURES)):
        if attempt and affordable < MOST_ROUNDS and not best.violations().any():
            break
        starts_afresh = attempt == len(TEMPERATURES) - 1
        trial = Partition(nodes, tether.homes if starts_afresh else best.codes, bounds, tether.costs)
        schedule = Schedule(temperature * (1 + move_price), rounds)
        if starts_afresh and not move_price:
            # Recombination moves many units at once, which pays only with moves to spare.
            schedule = Schedule(temperature, max(FEWEST_ROUNDS, rounds // LONG_ROUND), recombines=True)
        _anneal_on_tether(trial, tether, move_price, schedule, rng, progress)
        climb(trial, tether, batch, progress)
        if tether.moves_left(trial.codes) >= 0 and is_better(trial.merit(), best.merit()):
            best = trial
    return best.codes[tether.node_of_unit]


def _anneal_on_tether(
    trial: Partition,
    tether: Tether,
    move_price: float,
    schedule: Schedule,
    rng: np.random.Generator,
    progress: Progress,
) -> None:
    """Anneal and repair, with a price on moves that rises while too many units are away. Then call the extra home."""
    tether.move_price = max(move_price, LOWEST_MOVE_PRICE)
    for _ in annealing_rounds(trial, schedule, rng, progress):
        step = MOVE_PRICE_STEP if tether.moves_left(trial.codes) < 0 else 1 / MOVE_PRICE_STEP
        tether.move_price = max(step * tether.move_price, LOWEST_MOVE_PRICE)
    repair(trial, rng, progress)
    trial.prices[:] = RIGID_PRICE
    for _ in range(RETURN_ROUNDS):
        if tether.moves_left(trial.codes) >= 0:
            break
        progress.check()
        tether.move_price *= RETURN_PRICE_STEP
        move_borders(trial, 0, rng)
    tether.move_price = 0
