"""Drawing random regions and surrogates, round by round, for as long as the answer is in doubt."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ...measures import Measure
from ..arrays import Floats, Ints, spans
from ..progress import Progress
from .chance import Rounds, are_in_doubt
from .null_model import NullModel
from .random_regions import random_regions
from .sample import Distances, Sample
from .streams import Stream

# Six surrogates give a first idea of how far the plan's mean strays. Eighty keep the luck in it to about a
# tenth of the draws' spread.
FEWEST_ROUNDS = 3
MOST_ROUNDS = 40
# On a large layer the rounds are fewer: their count times the units stays within this. It was set so that
# 33,000 units get four, which take about as long as the rest of their report.
ROUND_WORK = 140_000
# By default each round makes this many draws, so that the most rounds make about a thousand.
USUAL_PER_ROUND = 25
# A round's advantages are counted from the mean of its draws, which takes a few.
FEWEST_PER_ROUND = 5


def usual_draws(units: int) -> int:
    """Return how many draws are made by default where the answer is clear."""
    if units <= 1_000:
        return 999
    if units <= 5_000:
        return 199
    return 99


class Drawing:
    """The chance test of one plan, whose `codes` are in the model's order.

    `distances_of` gives the distances under any version of the values, and `data` are those under the true one.
    """

    def __init__(
        self,
        model: NullModel,
        sample: Sample,
        codes: Ints,
        data: Distances,
        distances_of: Callable[[Floats], Distances],
        seed: int,
        progress: Progress,
    ) -> None:
        self._model = model
        self._sample = sample
        self._codes = codes
        self._data = data
        self._distances_of = distances_of
        self._progress = progress
        self._count = int(codes.max()) + 1
        self._surrogate_rng = Stream.SURROGATES.rng(seed)
        self._draw_rng = Stream.DRAWS.rng(seed, self._count)
        self.rounds = {measure: Rounds() for measure in Measure}
        self.draws = 0

    def run(self, permutations: int | None) -> None:
        """Make exactly `permutations` draws, or by default as many as the answer needs."""
        units = len(self._codes)
        most_rounds = int(np.clip(ROUND_WORK // units, FEWEST_ROUNDS, MOST_ROUNDS))
        if permutations is None:
            fewest = usual_draws(units)
            most = max(fewest, most_rounds * USUAL_PER_ROUND - 1)
        else:
            fewest = most = permutations
            most_rounds = max(1, min(most_rounds, permutations // FEWEST_PER_ROUND))
        for done in self._progress.each(range(most_rounds)):
            if done >= FEWEST_ROUNDS and not are_in_doubt(list(self.rounds.values()), fewest < most):
                break
            self._add_round((most - self.draws) // (most_rounds - done))
        if self.draws < fewest:
            self._add_round(max(fewest - self.draws, FEWEST_PER_ROUND))

    def _add_round(self, draws: int) -> None:
        """Score the plan and this many new draws, on the data and on two new surrogates."""
        surrogates = [self._distances_of(self._model.surrogate(self._surrogate_rng)) for _ in range(2)]
        passes = []
        for part in self._progress.each(spans(0, 1 + draws, self._sample.plans_per_pass)):
            plans = [self._plan(number) for number in range(part.start, part.stop)]
            passes.append(self._sample.means(plans, [self._data, *surrogates], self._progress))
        means = np.concatenate(passes, axis=2)
        for number, measure in enumerate(Measure):
            self.rounds[measure].add(means[:, number])
        self.draws += draws

    def _plan(self, number: int) -> Ints:
        """Return the plan itself as number 0, and after that a new draw each time."""
        if number == 0:
            return self._codes
        self._progress.check()
        return random_regions(self._model.layout, self._count, self._draw_rng)
