"""Whether the data jumps at a border by more than its own smoothness and noise would make it.

A border's jump is the mean difference across its links. The null model says how far each factor's jump
strays by chance there, and an F test pools the factors.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix, identity
from scipy.sparse.linalg import spsolve
from scipy.special import fdtrc

from ..analysis.borders import Crossings
from ..arrays import Bools, Floats, Ints, squared_lengths
from .null_model import NullModel

FALSE_DISCOVERY_RATE = 0.05
# Beside the links near a border, the roughness of the whole layer counts as this many.
PRIOR_LINKS = 10
# A fitted variance is about as uncertain as one from this many values.
DEGREES_OF_FREEDOM = 60


def p_values(model: NullModel, codes: Ints) -> Floats:
    """For each border. `codes` are in the model's order."""
    test = BorderTest(model, codes)
    if not model.factors.shape[1]:
        return np.ones(test.crossings.count)
    p = test.p_values(model.factors)
    real = discoveries(p)
    # Real steps make the data look rough, which hides the smaller ones. So they are taken out, once.
    return test.p_values(model.factors - test.levels(real)[codes]) if real.any() else p


def discoveries(p: Floats) -> Bools:
    """By the rule of Benjamini and Hochberg (1995)."""
    ordered = np.sort(p)
    passing = ordered[ordered <= FALSE_DISCOVERY_RATE * np.arange(1, len(p) + 1) / max(1, len(p))]
    return np.asarray(p <= passing.max(initial=-1))


class BorderTest:
    def __init__(self, model: NullModel, codes: Ints) -> None:
        self._model, self._codes = model, codes
        self.crossings = Crossings.of(model.layout.graph, codes)
        self._contrasts = self.crossings.contrasts()
        self._jumps = self._contrasts @ model.factors
        self._responses = model.responses_of(self._contrasts)

    def p_values(self, background: Floats) -> Floats:
        """Against data like the `background` factors."""
        first, second = self._model.layout.graph.pairs()
        gaps = background[first] - background[second]
        spread = np.maximum(np.sqrt(squared_lengths(gaps.T) / len(gaps)), 1e-9)
        link_sizes, count = squared_lengths(gaps / spread), background.shape[1]
        variances = np.maximum(self._responses @ self._model.mixture(background), 1e-12)
        statistic = (self._jumps**2 / variances).mean(axis=1) / self._local_roughness(link_sizes / count)
        p = fdtrc(count, DEGREES_OF_FREEDOM * count, statistic)
        return np.maximum(p, self._least_p(link_sizes, squared_lengths(self._jumps / spread)))

    def _local_roughness(self, link_sizes: Floats) -> Floats:
        """That of the links inside the regions at each border, as a multiple of the layer's."""
        graph = self._model.layout.graph
        first, second = graph.pairs()
        inside = self._codes[first] == self._codes[second]
        ends, near = np.append(first[inside], second[inside]), abs(self._contrasts.sign())
        total = near @ np.bincount(ends, np.tile(link_sizes[inside], 2), graph.units)
        return (total + PRIOR_LINKS) / (near @ np.bincount(ends, minlength=graph.units) + PRIOR_LINKS)

    def _least_p(self, link_sizes: Floats, jump_sizes: Floats) -> Floats:
        """A short border proves little where single links often differ as much, as with a rare class."""
        smaller = np.sort(link_sizes).searchsorted(jump_sizes * (1 - 1e-9))
        shorter_side = np.minimum((self._contrasts > 0).getnnz(axis=1), (self._contrasts < 0).getnnz(axis=1))
        return (1 - smaller / (len(link_sizes) + 1)) ** shorter_side

    def levels(self, real: Bools) -> Floats:
        """A level for each region and factor, whose steps best match the real borders' jumps, and 0 elsewhere."""
        units = np.arange(len(self._codes))
        steps = self._contrasts @ csr_matrix((np.ones(len(units)), (units, self._codes)))
        weighted = steps.T.multiply(self.crossings.links).tocsr()
        system = weighted @ steps + 1e-3 * identity(steps.shape[1])
        return spsolve(system.tocsc(), weighted @ (self._jumps * real[:, None])).reshape(steps.shape[1], -1)
