"""Whether the data fits these regions better than chance.

Real regions are even in size and stop at bottlenecks, and so beat random ones on any data. So each plan, real
or random, is also scored on surrogates of the data, and only its *advantage* on the true data is ranked.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints

FEWEST_DRAWS = 19
SIGNIFICANT = 0.05
SURROGATES = 2
# To see how far a mean strays: more surrogates, and the draws that are scored on them.
TRIAL_SURROGATES, TRIAL_DRAWS = 10, 5


def default_draws(units: int) -> int:
    return 999 if units <= 1_000 else 199 if units <= 5_000 else 99


def spread_by_count(counted: Ints) -> Floats:
    """A mean over fewer units strays further. The plan's count is the first."""
    return np.sqrt(counted[1:] / max(counted[0], 1))


def spread_by_trial(means: Floats) -> float:
    """From the means of the plan and some draws (columns) on surrogates (rows).

    One tiny region can be every unit's nearest, and so swing the whole mean. Random regions seldom have one.
    """
    plan, draws = means[:, 0], means[:, 1:]
    shared, count = draws.mean(axis=1), draws.shape[1]
    if count < 2:
        return 1.0
    theirs = (draws - shared[:, None]).var(axis=0).sum() / (count - 1)
    return float(np.sqrt(max((plan - shared).var() / theirs - 1 / count, 1))) if theirs > 0 else 1.0


@dataclass(frozen=True)
class Chance:
    """A plan's exact mean score and its advantage, beside the advantages of the draws."""

    observed: float
    advantage: float = np.nan
    draws: Floats = field(default_factory=lambda: np.empty(0))

    @classmethod
    def of(cls, observed: float, means: Floats, spread: Floats | float = 1) -> Chance:
        """`means` has rows for the data and its surrogates, and columns for the plan and the draws.

        Where the plan's mean strays `spread` times as far as a draw's, that draw is moved outwards to match.
        """
        data, *surrogates = means
        advantage, *others = data - np.mean(surrogates, axis=0)
        draws = np.array(others)
        if np.isfinite(draws).any():
            centre = np.nanmean(draws)
            draws = centre + (draws - centre) * np.fmax(spread, 1)
        return cls(observed, advantage, draws)

    @cached_property
    def means(self) -> Floats:
        """The mean score that these regions would have with each draw's advantage.

        A draw can lack one, when each of its regions is a separate part of the graph.
        """
        means = self.observed - self.advantage + self.draws
        return means[np.isfinite(means)]

    @property
    def expected(self) -> float:
        return float(self.means.mean()) if len(self.means) else np.nan

    @property
    def gain(self) -> float:
        return self.observed - self.expected

    @property
    def p_value(self) -> float:
        # The same regions, drawn by chance, count as large as themselves despite rounding.
        as_large = int((self.means >= self.observed - 1e-12).sum())
        return (1 + as_large) / (1 + len(self.means)) if len(self.means) else np.nan

    @property
    def has_verdict(self) -> bool:
        return len(self.means) >= FEWEST_DRAWS

    @property
    def is_better(self) -> bool:
        return self.has_verdict and self.p_value <= SIGNIFICANT
