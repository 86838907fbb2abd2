"""The weights of units that lie in runs, such as regions: all that a weighted mean over a run needs."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints


class RunWeights:
    """A weight for each unit in `of_units`, and their sum over each run in `totals`.

    `bounds` are where each run starts, and then where the last one ends. No run is empty, but one may weigh 0.
    """

    def __init__(self, weights: Floats, bounds: Ints) -> None:
        self.of_units = weights
        self._starts = bounds[:-1]
        self._sizes = bounds[1:] - bounds[:-1]
        self.totals = np.add.reduceat(weights, self._starts)
        # The totals, with 1 in place of 0, so that a run of weight 0 has means of 0 and they stay finite.
        self.divisors = np.where(self.totals > 0, self.totals, 1.0)

    @cached_property
    def weightless(self) -> Ints:
        """The runs of weight 0."""
        return np.flatnonzero(self.totals == 0)

    @cached_property
    def heaviest(self) -> Ints:
        """Each run's heaviest unit, or the first of several."""
        greatest = np.maximum.reduceat(self.of_units, self._starts)
        units = (self.of_units == greatest.repeat(self._sizes)).nonzero()[0]
        return units[units.searchsorted(self._starts)]

    @cached_property
    def of_fellows(self) -> Floats:
        """For each unit, the weight of its *fellows*: the other units of its run.

        The total less the unit's own weight loses digits only if the unit holds most of the total. No unit but the
        heaviest can, so its fellows are summed without it.
        """
        weights = self.of_units.copy()
        weights[self.heaviest] = 0
        without_heaviest = np.add.reduceat(weights, self._starts)
        fellows = np.subtract(self.totals.repeat(self._sizes), weights, out=weights)
        fellows[self.heaviest] = without_heaviest
        return fellows

    def means(self, values: Floats) -> Floats:
        """Return each run's weighted mean of a value, or of a row of values, for each unit. It is 0 at weight 0."""
        sums = np.add.reduceat(values.T * self.of_units, self._starts, axis=-1)
        return (sums / self.divisors).T
