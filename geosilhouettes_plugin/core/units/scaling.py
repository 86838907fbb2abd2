"""Putting fields on a common scale."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats


def constant_fields(values: Floats) -> Bools:
    return np.asarray((values == values[0]).all(axis=0))


def scale(values: Floats, scaling: str) -> Floats:
    """Scale each column. A constant one becomes 0, so it adds nothing under any metric."""
    constant = constant_fields(values)
    if scaling == "none":
        return np.where(constant, 0.0, values)
    # Subtracting the minimum first keeps every digit of values such as 1e9 + small.
    shifted = np.asfortranarray(values - values.min(axis=0))
    if scaling == "range":
        centre, spread = np.zeros(len(constant)), shifted.max(axis=0)
    elif scaling == "zscore":
        centre, spread = shifted.mean(axis=0), shifted.std(axis=0)
    else:
        low, centre, high = np.quantile(shifted, [0.25, 0.5, 0.75], axis=0)
        spread = np.where(high > low, high - low, shifted.std(axis=0))
    return np.ascontiguousarray((shifted - centre) / np.where(constant, 1.0, spread))
