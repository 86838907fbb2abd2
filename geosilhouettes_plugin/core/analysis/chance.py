"""An observed mean score beside those of random regions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats

FEWEST_DRAWS = 19
# (Most units, draws). The work grows with units squared times draws.
DEFAULT_DRAWS = ((1_000, 999), (5_000, 199), (20_000, 99), (60_000, FEWEST_DRAWS))


def default_draws(units: int) -> int:
    return next((draws for most, draws in DEFAULT_DRAWS if units <= most), 0)


@dataclass(frozen=True)
class Chance:
    """An observed mean beside the means of the draws."""

    observed: float
    draws: Floats

    @cached_property
    def means(self) -> Floats:
        """A draw can lack a mean, when each of its regions is a separate part of the graph."""
        return self.draws[np.isfinite(self.draws)]

    @property
    def known(self) -> bool:
        return bool(len(self.means)) and bool(np.isfinite(self.observed))

    @property
    def expected(self) -> float:
        return float(self.means.mean()) if self.known else np.nan

    @property
    def gain(self) -> float:
        return self.observed - self.expected

    @property
    def p_value(self) -> float:
        # The same regions, drawn by chance, count as large as themselves despite rounding.
        as_large = int((self.means >= self.observed - 1e-12).sum())
        return (1 + as_large) / (1 + len(self.means)) if self.known else np.nan
