"""Squared distances as matrix products."""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, squared_lengths

# OpenBLAS starts threads of its own for larger products. They would fight ours, and pass
# the user's thread limit.
SINGLE_THREAD_PRODUCT = 500_000


def left_factors(points: Floats) -> Floats:
    """Rows (x, |x|², 1)."""
    left = np.empty((len(points), points.shape[1] + 2))
    left[:, :-2], left[:, -2], left[:, -1] = points, squared_lengths(points), 1
    return left


def right_factors(points: Floats) -> Floats:
    """Columns (-2y, 1, |y|²)."""
    right = np.empty((points.shape[1] + 2, len(points)))
    right[:-2], right[-2], right[-1] = -2 * points.T, 1, squared_lengths(points)
    return right


def product(left: Floats, right: Floats, out: Floats | None = None) -> Floats:
    """left @ right, as a stack of products that each stay on this thread."""
    if out is None:
        out = np.empty((len(left), right.shape[1]))
    step = max(4, SINGLE_THREAD_PRODUCT // right.size)
    stacked = 0 if len(left) <= step else len(left) // step * step
    if stacked:
        stack = left[:stacked].reshape(-1, step, left.shape[1])
        np.matmul(stack, right, out=out[:stacked].reshape(-1, step, right.shape[1]))
    np.matmul(left[stacked:], right, out=out[stacked:])
    return out
