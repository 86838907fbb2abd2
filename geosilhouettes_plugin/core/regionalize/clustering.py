"""Candidate regions from scikit-learn. Regions are numbered from 1, the largest first."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..graph.graph import Graph, components
from ..progress import Progress
from .nodes import relative_weights, standardized

KMEANS_STARTS = 10


def ward(values: Floats, graph: Graph, counts: Sequence[int], progress: Progress) -> list[Ints]:
    """Contiguous regions for each count, all cut from one tree. The graph is connected."""
    from sklearn.cluster import ward_tree

    units, links = len(values), Graph.from_pairs(graph.units, *graph.pairs()).matrix
    centred = standardized(values, np.ones(units))
    children = progress.wait_for(lambda: ward_tree(centred, connectivity=links, n_clusters=min(counts))[0])
    parents = np.repeat(units + np.arange(len(children)), 2)
    cuts = []
    for count in progress.each(counts):
        merges = 2 * (units - count)
        cuts.append(by_size(components(2 * units - count, children.ravel()[:merges], parents[:merges])[:units]))
    return cuts


def kmeans(values: Floats, weights: Floats, counts: Sequence[int], seed: int, progress: Progress) -> list[Ints]:
    """Return the clusters of k-means for each count, with `weights` as sample weights."""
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

    return [by_size(progress.wait_for(partial(fit, count)))[back] for count in progress.each(counts)]


def by_size(codes: Ints) -> Ints:
    return np.argsort(np.argsort(-np.bincount(codes), kind="stable"))[codes] + 1
