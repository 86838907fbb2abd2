"""Rules for several p-values at once, and for when one is known well enough."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats

SIGNIFICANT = 0.05
# A p-value is known well enough when luck keeps it within this factor, plus SIGNIFICANT.
STEADY_FACTOR = 2
# Luck is taken to reach this many standard errors each way: of ten seeds, all then lie within reach 9 times in 10.
LUCK = 2.5


def combined(p: Floats) -> Floats:
    """Return, along the last axis, one p-value for "none of these is real", by the rule of Simes (1986)."""
    count = p.shape[-1]
    return (np.sort(p) * count / np.arange(1, count + 1)).min(axis=-1)


def discoveries(p: Floats) -> Bools:
    """Return which are real, by the rule of Benjamini and Hochberg (1995). Some are if `combined` is significant."""
    ordered = np.sort(p)
    passing = ordered[ordered * len(p) / np.arange(1, len(p) + 1) <= SIGNIFICANT]
    return np.asarray(p <= passing.max(initial=-1))


def in_doubt(lowest: Floats, highest: Floats) -> bool:
    """Return whether any p-value is still so much a matter of luck, between these two, that more work is due."""
    return bool(np.any(highest > STEADY_FACTOR * lowest + SIGNIFICANT))
