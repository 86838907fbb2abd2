"""Clusters from scikit-learn's k-means, which need not be contiguous."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..progress import Progress
from .scaling import relative_weights, standardized

KMEANS_STARTS = 10


def kmeans(values: Floats, weights: Floats, counts: Sequence[int], seed: int, progress: Progress) -> list[Ints]:
    """Return the clusters of k-means for each count, numbered from 0, with `weights` as sample weights."""
    from sklearn.cluster import KMeans
    from threadpoolctl import threadpool_limits

    # In the order of their values, so that the order of rows changes nothing.
    order = np.lexsort((weights, *values.T))
    back = np.argsort(order)
    weights = relative_weights(values[order], weights[order])
    centred = standardized(values[order], weights)

    def fit(count: int) -> Ints:
        with threadpool_limits(progress.threads, "openmp"), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # too few distinct rows: the caller says so
            return KMeans(count, n_init=KMEANS_STARTS, random_state=seed).fit_predict(centred, sample_weight=weights)

    return [progress.wait_for(partial(fit, count))[back] for count in progress.each(counts)]
