"""Samples in which a unit's chance follows its weight: priority sampling (Duffield, Lund and Thorup 2007).

A unit's priority is its weight, divided by a random number up to 1, and a sample takes the highest. So the units that
hold most of the people are always in it. Each counts with its own weight, or with the highest priority that was left
out if that is more, which makes up for the light units that it stands for.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from .streams import Stream


class Priorities:
    """`order` holds the units that weigh anything, the highest priority first. `places` is each unit's place in it."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self._priorities = weights / (1 - Stream.SAMPLE.rng(0).random(len(weights)))
        order = np.argsort(-self._priorities, kind="stable")
        self.places = np.argsort(order)
        self.order = order[: np.count_nonzero(weights)]

    def first(self, count: int) -> tuple[Ints, Floats]:
        """Return a sample of at most `count` units, and the weight that each counts with."""
        return self._sample(self.order, count)

    def first_among(self, units: Ints, count: int) -> tuple[Ints, Floats]:
        """Return such a sample of these distinct units, which all weigh something."""
        return self._sample(self.order[np.sort(self.places[units])], count)

    def _sample(self, ordered: Ints, count: int) -> tuple[Ints, Floats]:
        chosen = ordered[:count]
        left_out = self._priorities[ordered[count]] if len(ordered) > count else 0
        return chosen, np.maximum(self.weights[chosen], left_out)
