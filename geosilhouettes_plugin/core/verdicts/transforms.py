"""Two ways to make each field about normal, with mean 0 and variance 1. A constant field becomes 0."""

from __future__ import annotations

import numpy as np
from scipy.special import ndtri

from ..arrays import Floats, Ints, offsets

# `tamed` takes each slope from this many normal standard deviations to each side. A round figure.
WINDOW = 1.0


def normal_scores(values: Floats) -> Floats:
    """Return each column as the normal quantiles of its ranks. Ties share a score."""
    scores = np.zeros(values.shape)
    for column, field in enumerate(values.T):
        _, ranks, ties = np.unique(field, return_inverse=True, return_counts=True)
        if len(ties) > 1:
            scores[:, column] = _standardized(_quantiles(ties)[0][ranks])
    return scores


def tamed(values: Floats) -> Floats:
    """Return each column with its long tails drawn in, as a logarithm would, but with its gaps kept.

    The slope is that of the normal scores, taken over a wide window. Those scores themselves would close the gap that
    a step leaves among the values, and open one beside a large tie, such as the zeros of rainfall.
    """
    scores = np.zeros(values.shape)
    for column, field in enumerate(values.T):
        distinct, ranks, ties = np.unique(field, return_inverse=True, return_counts=True)
        if len(ties) < 2:
            continue
        middles, edges = _quantiles(ties)
        low = np.maximum(edges - WINDOW, middles[0])
        high = np.minimum(edges + WINDOW, middles[-1])
        gaps = np.diff(distinct)
        widths = np.interp(high, middles, distinct) - np.interp(low, middles, distinct)
        new_gaps = gaps / np.maximum(widths, gaps) * (high - low)
        scores[:, column] = _standardized(np.concatenate([[0], new_gaps.cumsum()])[ranks])
    return scores


def _quantiles(ties: Ints) -> tuple[Floats, Floats]:
    """Return the normal quantiles in the middle of each run of ties, and those between the runs."""
    shares = offsets(ties) / ties.sum()
    return ndtri((shares[:-1] + shares[1:]) / 2), ndtri(shares[1:-1])


def _standardized(values: Floats) -> Floats:
    return (values - values.mean()) / values.std()
