"""Clusters by k-means, which need not be contiguous: scikit-learn's, and a quick one that needs no library."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from functools import partial

import numpy as np

from ..arrays import Floats, Ints, squared_lengths
from ..progress import Progress
from .scaling import relative_weights, standardized

KMEANS_STARTS = 10
# The quick k-means finds its centres on a sample. More of any of these changed nothing.
SAMPLE = 4_000
STARTS = 8
LLOYD_ROUNDS = 25


def kmeans(values: Floats, weights: Floats, counts: Sequence[int], seed: int, progress: Progress) -> list[Ints]:
    """Return the clusters of k-means for each count, numbered from 0, with `weights` as sample weights."""
    from sklearn.cluster import KMeans
    from threadpoolctl import threadpool_limits

    # In the order of their values, so that the order of rows changes nothing.
    order = np.lexsort((weights, *values.T))
    back = np.argsort(order)
    weights = relative_weights(values[order], weights[order])
    centred = standardized(values[order], weights)

    def weighted_start(rows: Floats, count: int, random_state: np.random.RandomState) -> Floats:
        rng = np.random.default_rng(random_state.randint(2**31 - 1))
        return _spread_centres(_sample(rows, weights, rng), count, rng)

    # Before version 1.3, scikit-learn's own start ignores the weights.
    start = "k-means++" if np.ptp(weights) == 0 else weighted_start

    def fit(count: int) -> Ints:
        with threadpool_limits(progress.threads, "openmp"), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # too few distinct rows: the caller says so
            return KMeans(count, init=start, n_init=KMEANS_STARTS, random_state=seed).fit_predict(
                centred, sample_weight=weights
            )

    return [progress.wait_for(partial(fit, count))[back] for count in progress.each(counts)]


def memberships(clusters: Ints, count: int) -> Floats:
    """Return a row for each cluster, with 1 for its members and 0 for the others."""
    return np.asarray(clusters == np.arange(count)[:, None], dtype=float)


def quick_kmeans(values: Floats, weights: Floats, count: int, rng: np.random.Generator) -> Ints:
    """Return each row's cluster, by Lloyd's method from the best of some spread starts. It needs no scikit-learn."""
    sample = _sample(values, weights, rng)
    best_fit = -np.inf
    for _ in range(STARTS):
        centres = _spread_centres(sample, count, rng)
        for _ in range(LLOYD_ROUNDS):
            members = memberships(_nearest(sample, centres), count)
            sizes = members.sum(axis=1)
            centres = members @ sample / np.maximum(sizes, 1)[:, None]
        fit = round(float(sizes @ squared_lengths(centres)), 6)
        if fit > best_fit:
            best_fit = fit
            best = centres
    return _nearest(values, best)


def _sample(values: Floats, weights: Floats, rng: np.random.Generator) -> Floats:
    return values[rng.choice(len(values), SAMPLE, p=weights / weights.sum())]


def _spread_centres(sample: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Draw rows with odds that grow with their squared distance from those drawn (Arthur and Vassilvitskii 2007)."""
    centres = [sample[rng.integers(len(sample))]]
    distances = np.full(len(sample), np.inf)
    while len(centres) < count:
        distances = np.minimum(distances, squared_lengths(sample - centres[-1]))
        centres.append(sample[np.argmax(distances / rng.standard_exponential(len(sample)))])
    return np.array(centres)


def _nearest(values: Floats, centres: Floats) -> Ints:
    return np.asarray((squared_lengths(centres) - 2 * values @ centres.T).argmin(axis=1))
