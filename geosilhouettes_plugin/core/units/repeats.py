"""Layers that hold each shape several times, such as once for each year."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .labels import as_text
from .source import Source

REPEATED_SHARE = 0.8


@dataclass(frozen=True)
class Repeats:
    """`period` is a field that tells the copies apart, with one of its values."""

    copies: int
    period: tuple[str, str] | None


def find_repeats(source: Source) -> Repeats | None:
    keys = source.shape_keys()
    rows = np.flatnonzero(~np.isnan(keys))
    _, shape, counts = np.unique(keys[rows], return_inverse=True, return_counts=True)
    if len(counts) < 2 or counts[counts > 1].sum() < REPEATED_SHARE * len(rows):
        return None
    copies = int(np.bincount(counts[counts > 1]).argmax())
    for name in source.plain_fields():
        texts = np.array(list(map(as_text, source.column(name))))[rows]
        values, period = np.unique(texts, return_inverse=True)
        if len(values) <= counts.max() and len(set(zip(shape.tolist(), period.tolist()))) == len(rows):
            return Repeats(copies, (name, str(values[-1])))
    return Repeats(copies, None)
