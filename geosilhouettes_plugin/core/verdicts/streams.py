"""A separate stream of random numbers for each purpose, so that one purpose's use of them never changes another's."""

from __future__ import annotations

from enum import IntEnum

import numpy as np


class Stream(IntEnum):
    """The first three only approximate what would be too slow to compute in full, so SEED does not change them."""

    CELLS = 0
    TRIAL_FIELDS = 1
    SAMPLE = 2
    SURROGATES = 3
    DRAWS = 4
    SEARCH = 5

    def rng(self, *keys: int) -> np.random.Generator:
        """Return a new generator, which gives the same numbers for the same keys."""
        return np.random.default_rng([self.value, *keys])
