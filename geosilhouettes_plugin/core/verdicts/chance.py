"""Whether the data fits these regions better than it fits random ones.

Real regions are even in size and stop at bottlenecks, and so beat random ones on any data. So each plan, real or
random, is also scored on surrogates of the data, and only its *advantage* on the true data is ranked.

The work comes in rounds, each with two new surrogates and some new draws of random regions. The plan takes part in
every round, so its own advantage is known ever better.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Floats
from .p_values import LUCK, SIGNIFICANT, in_doubt

# With fewer, no p-value can reach SIGNIFICANT.
FEWEST_DRAWS = 19
# The same regions, drawn by chance, count as large as themselves despite rounding.
ROUNDING = 1e-12
# Mean scores that vary less than this between draws do not vary.
LEAST_SPREAD = 1e-9


@dataclass(frozen=True)
class Chance:
    """One measure's exact mean score and the plan's advantage, beside the advantages of the draws."""

    observed: float
    advantage: float = np.nan
    draws: Floats = field(default_factory=lambda: np.empty(0))

    @cached_property
    def means(self) -> Floats:
        """The mean score that these regions would have with each draw's advantage.

        A draw can lack one, when each of its regions is a separate part of the graph.
        """
        means = self.observed - self.advantage + self.draws
        return means[np.isfinite(means)]

    @property
    def expected(self) -> float:
        """The mean score by chance, or NaN without draws."""
        return float(self.means.mean()) if len(self.means) else np.nan

    @property
    def gain(self) -> float:
        """How far the mean score lies above that by chance."""
        return self.observed - self.expected

    @property
    def p_value(self) -> float:
        """The share of all plans, this one included, whose advantage is as large. NaN without draws."""
        return _rank_p(self.observed, self.means)

    @property
    def has_verdict(self) -> bool:
        """Whether enough draws were scored to find the regions better."""
        return len(self.means) >= FEWEST_DRAWS

    @property
    def is_better(self) -> bool:
        """Whether the regions are better than chance on this measure."""
        return self.has_verdict and self.p_value <= SIGNIFICANT


def plan_p_value(chances: list[Chance]) -> float:
    """Return one p-value for all these measures, or NaN if none has a verdict.

    The plan's best measure is ranked among each draw's best, with every advantage in units of the draws' spread.
    """
    tested = [chance for chance in chances if chance.has_verdict]
    if not tested:
        return np.nan
    advantages = np.array([[chance.advantage, *chance.draws] for chance in tested])
    spreads = np.array([max(chance.means.std(), LEAST_SPREAD) for chance in tested])
    best = np.fmax.reduce(advantages.round(12) / spreads[:, None])
    return _rank_p(best[0], best[1:][np.isfinite(best[1:])])


def _rank_p(plan: float, draws: Floats) -> float:
    if not len(draws):
        return np.nan
    return (1 + int((draws >= plan - ROUNDING).sum())) / (1 + len(draws))


class Rounds:
    """One measure's advantages so far. In each round, they are counted from the mean of its draws."""

    def __init__(self) -> None:
        # The plan's advantage against each surrogate, and the share of a draw's variance that the draws add to it.
        self._plan: list[float] = []
        self._added: list[float] = []
        # Each draw's advantage against its two surrogates, and half the difference between the two.
        self._draws: list[Floats] = []
        self._halves: list[Floats] = []

    def add(self, means: Floats) -> None:
        """Add a round's means, with rows for the data and two surrogates, and columns for the plan and the draws."""
        advantages = means[0] - means[1:]
        scored = 1 + np.flatnonzero(np.isfinite(advantages[:, 1:]).all(axis=0))
        draws = np.full(means.shape[1] - 1, np.nan)
        if len(scored):
            advantages -= advantages[:, scored].mean(axis=1, keepdims=True)
            # Counted from their own mean, a few draws lie too close together.
            first, second = advantages[:, scored] * np.sqrt(len(scored) / max(1, len(scored) - 1))
            draws[scored - 1] = (first + second) / 2
            self._halves.append((first - second) / 2)
            self._plan += advantages[:, 0].tolist()
            self._added.append(2 / len(scored))
        self._draws.append(draws)

    def chance(self, observed: float, luck: float = 0) -> Chance:
        """Return the result so far. With `luck`, the plan's advantage is raised by that many standard errors."""
        draws = np.concatenate(self._draws)
        if not self._plan:
            return Chance(observed, np.nan, draws)
        # How far the mean score strays from one surrogate to the next: a draw's, and the plan's.
        usual = max(2 * float(np.mean(np.concatenate(self._halves) ** 2)), LEAST_SPREAD**2)
        own = float(np.var(self._plan, ddof=1))
        # A plan with few border units, or with one tiny region that is many units' nearest, strays further than the
        # draws do. They are then spread out to match.
        widening = np.sqrt(max(own / usual - np.mean(self._added), 1))
        standard_error = np.sqrt(max(own, usual) / len(self._plan))
        return Chance(observed, float(np.mean(self._plan) + luck * standard_error), draws * widening)


def are_in_doubt(measures: list[Rounds], draws_can_grow: bool) -> bool:
    """Return whether any measure's p-value, or the whole plan's, could still come out much otherwise."""

    def p_values(luck: float) -> Floats:
        chances = [rounds.chance(0, luck) for rounds in measures]
        return np.array([*(chance.p_value for chance in chances), plan_p_value(chances)])

    p = p_values(0)
    by_draws = np.zeros(len(p))
    if draws_can_grow:
        by_draws = LUCK * np.sqrt(p * (1 - p) / len(measures[0].chance(0).draws))
    lowest = p - np.hypot(p - p_values(LUCK), by_draws)
    highest = p + np.hypot(p_values(-LUCK) - p, by_draws)
    return in_doubt(np.maximum(lowest, 0), highest)
