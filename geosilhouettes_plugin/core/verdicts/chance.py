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


def default_draws(units: int) -> int:
    return 999 if units <= 1_000 else 199 if units <= 5_000 else 99


@dataclass(frozen=True)
class Chance:
    """A plan's exact mean score and its advantage, beside the advantages of the draws."""

    observed: float
    advantage: float = np.nan
    draws: Floats = field(default_factory=lambda: np.empty(0))

    @classmethod
    def of(cls, observed: float, means: Floats, counted: Ints | None) -> Chance:
        """`means` has rows for the data and its surrogates, and columns for the plan and the draws.

        A mean over fewer units strays further. So a draw that `counted` more than the plan is spread to match.
        """
        data, *surrogates = means
        advantage, *others = data - np.mean(surrogates, axis=0)
        draws = np.array(others)
        if counted is not None and counted[0] and np.isfinite(draws).any():
            centre = np.nanmean(draws)
            draws = centre + (draws - centre) * np.sqrt(np.maximum(counted[1:] / counted[0], 1))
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
