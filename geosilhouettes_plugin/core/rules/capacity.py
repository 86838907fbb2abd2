"""How many regions a part of the map can hold, going by its totals alone."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from ..regionalize.problem import ROUNDING, Bounds


def fewest_regions(totals: Floats | float, high: Floats) -> Floats:
    """Find, for each total, the fewest regions that keep it below an upper bound. It is infinite at a bound of 0."""
    with np.errstate(divide="ignore", invalid="ignore"):
        needed = np.ceil(totals * (1 - ROUNDING) / high)
    return np.fmax(needed, 1)


def most_regions(totals: Floats | float, low: Floats) -> Floats:
    """Find, for each total, the most regions that keep it above a lower bound. It is infinite at a bound of 0."""
    with np.errstate(divide="ignore", invalid="ignore"):
        possible = np.floor(totals * (1 + ROUNDING) / low)
    return np.where(low > 0, possible, np.inf)


def capacity(totals: Floats, blocks: Ints | int, bounds: Bounds) -> tuple[Floats, Floats]:
    """Find the fewest and the most regions for each part, from its row of totals and its count of blocks.

    Where the fewest exceed the most, no regions of that part alone can meet the bounds.
    """
    fewest = fewest_regions(totals, bounds.high).max(axis=-1)
    most = np.minimum(most_regions(totals, bounds.low).min(axis=-1), blocks)
    return fewest, most
