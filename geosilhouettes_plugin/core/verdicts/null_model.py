"""Data that is as smooth as the user's, but knows nothing of any regions.

The fields become normal scores, and these are turned into factors that are uncorrelated both over the
whole layer and across links (the min/max autocorrelation factors of Switzer and Green 1984). Each factor
is taken as noise plus smooth random fields of several scales, mixed to match its roughness at each scale.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np
from scipy.optimize import lsq_linear
from scipy.sparse import csr_matrix
from scipy.special import ndtri

from ..arrays import Floats, run_starts, squared_lengths
from ..graph.layout import Layout
from ..progress import Progress
from .scales import Scales

# Random columns of each scale are made until they hold about this many values.
TRIAL_VALUES = 500_000
ROUNDING = 1e-12
FEWEST_TRIALS, MOST_TRIALS = 12, 100


def normal_scores(values: Floats) -> Floats:
    """Each column by its ranks alone, with mean 0 and variance 1. Ties share a score, and a constant is 0."""
    scores = np.zeros(values.shape)
    for column, field in enumerate(values.T):
        order = np.argsort(field)
        starts = run_starts(field[order])
        ties = np.diff(starts, append=len(field))
        if len(starts) > 1:
            ordered = np.repeat(ndtri((starts + ties / 2) / len(field)), ties)
            scores[order, column] = (ordered - ordered.mean()) / ordered.std()
    return scores


class NullModel:
    """`values` and all results are in the layout's order."""

    def __init__(self, layout: Layout, values: Floats, seed: int, progress: Progress) -> None:
        self.layout, self.values, self._progress = layout, values, progress
        self._seed, dice = seed, np.random.default_rng([seed, 0])
        self._scales = Scales(layout, dice, progress)
        self._trials = int(np.clip(TRIAL_VALUES // len(values), FEWEST_TRIALS, MOST_TRIALS))
        self.factors, self._loadings = self._factorize(normal_scores(values))
        self._roughness = self._roughness_of_trials()

    def _factorize(self, scores: Floats) -> tuple[Floats, Floats]:
        """Factors of variance 1, and the loadings that make the scores from them."""
        variances, axes = np.linalg.eigh(scores.T @ scores / len(scores))
        varies = variances > 1e-9
        whitened = scores @ (axes[:, varies] / np.sqrt(variances[varies]))
        degrees = np.diff(self.layout.graph.starts)[:, None]
        factors = whitened @ np.linalg.eigh(whitened.T @ (degrees * whitened - self.layout.graph.matrix @ whitened))[1]
        loadings = factors.T @ scores / len(scores)
        # An eigenvector's sign is arbitrary, and must not hang on rounding.
        signs = np.sign(loadings @ np.linspace(1, 2, scores.shape[1]))
        return factors * signs, loadings * signs[:, None]

    def _trial(self, number: int) -> Floats:
        return self._scales.smooth_fields[number](self._trials, np.random.default_rng([self._seed, 1, number]))

    def _roughness_of_trials(self) -> Floats:
        """A column for the noise and for each smooth field."""
        scales, numbers = self._scales, range(len(self._scales.smooth_fields))
        noise = np.random.default_rng([self._seed, 2]).standard_normal((len(self.values), self._trials))
        smooth = self._progress.map(lambda number: scales.roughness(self._trial(number)), numbers)
        return np.column_stack([each.mean(axis=1) for each in (scales.roughness(noise), *smooth)])

    def mixture(self, factors: Floats) -> Floats:
        """The variance of the noise and of each smooth field (rows) in each factor (columns)."""
        # A roughness from more links is known better.
        certainty = np.sqrt([*(min(len(probe.first), 2000) for probe in self._scales.probes), 100])
        variances = np.zeros((self._roughness.shape[1], factors.shape[1]))
        for factor, roughness in enumerate(self._scales.roughness(factors).T):
            weights = certainty / np.maximum(roughness, 1e-9)
            # The nnls of SciPy 1.13 fails where weights differ this much.
            fit = lsq_linear(
                self._roughness * weights[:, None], roughness * weights, (0, np.inf), "bvls", max_iter=1000
            )
            variances[:, factor] = np.where(fit.x > ROUNDING, fit.x, 0)
        return variances

    @cached_property
    def _deviations(self) -> Floats:
        return np.sqrt(self.mixture(self.factors))

    def surrogate(self, dice: np.random.Generator) -> Floats:
        """The data's own values, in other places."""
        noise, *smooth = self._deviations
        pattern = np.zeros(self.factors.shape)
        for field, deviations in zip(self._scales.smooth_fields, smooth):
            self._progress.check()
            if deviations.any():
                pattern += field(len(deviations), dice) * deviations
        # A pattern of a few wide waves comes out weaker or stronger by luck, and so do its correlations.
        pattern *= np.sqrt(np.maximum(1 - noise**2, 0) / np.maximum(pattern.var(axis=0), 1e-12))
        factors = pattern - pattern.mean(axis=0) + dice.standard_normal(pattern.shape) * (noise + 1e-6)
        left, _, right = np.linalg.svd(factors, full_matrices=False)
        factors = left @ right
        surrogate = np.empty(self.values.shape)
        np.put_along_axis(surrogate, np.argsort(factors @ self._loadings, axis=0), np.sort(self.values, axis=0), 0)
        return surrogate

    def responses_of(self, contrasts: csr_matrix) -> Floats:
        """For each row of weights on the units, the variance of their sum of the noise and of each smooth field."""
        numbers = range(len(self._scales.smooth_fields))
        smooth = self._progress.map(lambda number: squared_lengths(contrasts @ self._trial(number)), numbers)
        return np.column_stack([contrasts.power(2) @ np.ones(len(self.values)), np.transpose(smooth) / self._trials])
