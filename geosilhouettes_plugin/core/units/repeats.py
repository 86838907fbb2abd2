"""Layers that hold each shape several times, such as once for each year."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .labels import as_text
from .source import Source

# Houses sold twice repeat a few places. A layer of several periods repeats nearly all.
REPEATED_SHARE = 0.8


@dataclass(frozen=True)
class Repeats:
    """How often most shapes appear. `period` is a field that tells the copies apart, with one of its values."""

    copies: int
    period: tuple[str, str] | None


def find_repeats(source: Source) -> Repeats | None:
    """Describe the repeats, or return None if most rows have a shape of their own."""
    keys = source.shape_keys()
    rows = np.flatnonzero(~np.isnan(keys))
    _, shape_of_row, counts = np.unique(keys[rows], return_inverse=True, return_counts=True)
    repeated = counts[counts > 1]
    if len(counts) < 2 or repeated.sum() < REPEATED_SHARE * len(rows):
        return None
    copies = int(np.bincount(repeated).argmax())
    for name in source.plain_fields():
        texts = np.array(list(map(as_text, source.column(name))))[rows]
        periods, period_of_row = np.unique(texts, return_inverse=True)
        if len(periods) > counts.max():
            continue
        combinations = set(zip(shape_of_row.tolist(), period_of_row.tolist()))
        if len(combinations) == len(rows):
            return Repeats(copies, (name, str(periods[-1])))
    return Repeats(copies, None)
