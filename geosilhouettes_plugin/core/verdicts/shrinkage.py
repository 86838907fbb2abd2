"""How far to trust what is seen beside one border, against what is seen beside all (after Smyth 2004).

Beside each border, a few values show how much rougher the data is there than the null model says. Alone they are
too few. If these ratios differ between borders no more than luck would make them, their common value serves for all,
and the test loses no power. The more they differ, the more each border must go by its own.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import betaln

from ..arrays import Floats

# What the common ratio may be worth, in degrees of freedom. The largest is a round figure, which allows for the
# null model's own error.
PRIOR_DEGREES = np.geomspace(1, 64, 7)
# What the common ratio may be, and how far its logarithm is expected to stray from 0. These are round figures.
COMMON_RATIOS = np.geomspace(0.25, 4, 17)
LOG_RATIO_SPREAD = 0.4
# The fit takes an even sample of about this many borders, for speed.
FITTED_BORDERS = 300


@dataclass(frozen=True)
class Ratios:
    """A variance as a multiple of the expected one, for each border (rows) and series (columns).

    Each border's ratios rest on its `degrees` of freedom.
    """

    values: Floats
    degrees: Floats

    def drawn_to(self, prior: Floats | float, prior_degrees: Floats | float) -> Floats:
        """Return the mean of the ratios and of a prior value, weighted by their degrees of freedom."""
        degrees = self.degrees[:, None]
        return (prior_degrees * prior + degrees * self.values) / (prior_degrees + degrees)

    def shrunken(self) -> tuple[Floats, Floats]:
        """Return the ratios drawn to their series' common ratio, and the degrees of freedom that each then has."""
        seen = np.flatnonzero(self.degrees)
        sample = seen[:: 1 + len(seen) // FITTED_BORDERS]
        priors = [_prior(column[sample], self.degrees[sample]) for column in self.values.T]
        prior_degrees, common_ratios = np.transpose(priors)
        return self.drawn_to(common_ratios, prior_degrees), prior_degrees + self.degrees[:, None]


def _prior(ratios: Floats, degrees: Floats) -> tuple[float, float]:
    """Return the common ratio's degrees of freedom and its value: the means of their grids, weighted by likelihood.

    Each ratio, divided by the common one, has an F distribution.
    """
    prior_degrees = PRIOR_DEGREES[:, None, None]
    scale = degrees / (prior_degrees * COMMON_RATIOS[:, None])
    log_densities = (
        degrees / 2 * np.log(scale)
        - (degrees + prior_degrees) / 2 * np.log1p(scale * ratios)
        - betaln(degrees / 2, prior_degrees / 2)
    )
    logs = log_densities.sum(axis=2) - (np.log(COMMON_RATIOS) / LOG_RATIO_SPREAD) ** 2 / 2
    weights = np.exp(logs - logs.max())
    return _geometric_mean(PRIOR_DEGREES, weights.sum(axis=1)), _geometric_mean(COMMON_RATIOS, weights.sum(axis=0))


def _geometric_mean(values: Floats, weights: Floats) -> float:
    return float(np.exp(np.average(np.log(values), weights=weights)))
