"""Bringing regions inside their bounds.

A region that stays outside pays ever more, until it pushes its excess on to a neighbour. That one starts at a low
price, and passes the excess on in its turn. So it travels to a region that has room.
"""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from .annealing import PRICE_STEP, RIGID_PRICE
from .border_moves import move_borders
from .partition import Partition
from .recombination import recombine

# The repair ends after so many rounds in which the violation did not fall to this share.
PATIENCE = 80
HEADWAY = 0.9
# Just warm enough for cuts of equal worth to replace each other.
TEMPERATURE = 0.1


def repair(partition: Partition, rng: np.random.Generator, progress: Progress, patience: int = PATIENCE) -> None:
    """Bring the regions inside their bounds, or leave each part of the graph at the nearest plan that was seen."""
    can_change = np.bincount(partition.parts) > 1
    nearest = partition.codes.copy()
    least = partition.violations_by_part() * can_change
    last_headway = least.sum()
    waited = 0
    while least.any() and waited < patience:
        progress.check()
        partition.prices[partition.violations() > 0] *= PRICE_STEP
        np.minimum(partition.prices, RIGID_PRICE, out=partition.prices)
        move_borders(partition, 0, rng)
        recombine(partition, TEMPERATURE, rng, focus=partition.violations().any(axis=1))

        violations = partition.violations_by_part()
        nearest = np.where((violations <= least)[partition.nodes.parts], partition.codes, nearest)
        least = np.minimum(least, violations)
        waited += 1
        if least.sum() < HEADWAY * last_headway:
            last_headway = least.sum()
            waited = 0
    partition.move_to(nearest)
