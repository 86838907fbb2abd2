"""Array types, and the index arithmetic that several modules share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[Any]
Bools = NDArray[np.bool_]
Numbers = NDArray[Any]
Objects = NDArray[Any]


def offsets(counts: Ints) -> Ints:
    """Where each run of these lengths starts, and where the last one ends."""
    starts = np.zeros(len(counts) + 1, dtype=np.intp)
    np.cumsum(counts, out=starts[1:])
    return starts


def ranges(starts: Ints, counts: Ints) -> Ints:
    """The ranges start..start+count, joined."""
    bounds = offsets(counts)
    return np.repeat(starts - bounds[:-1], counts) + np.arange(bounds[-1])


def pair_keys(first: Ints, second: Ints, count: int) -> Ints:
    """One number for each pair, with `second` below `count`. Keys sort as the pairs do.

    Every key is made here, in 64 bits: on Windows, NumPy 1 makes 32-bit integers by default.
    """
    return np.multiply(first, count, dtype=np.int64) + second


def unordered_keys(first: Ints, second: Ints, count: int) -> Ints:
    """The same key whichever of the two comes first."""
    return pair_keys(np.minimum(first, second), np.maximum(first, second), count)


def run_starts(ordered: Ints) -> Ints:
    """Where each run of equal values starts."""
    changes = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:])
    return np.flatnonzero(changes)


def distinct(keys: Ints) -> Ints:
    """The sorted distinct keys. On many integers this is far faster than np.unique's hashing."""
    ordered = np.sort(keys)
    return ordered[run_starts(ordered)]


def group_order(codes: Ints, count: int) -> Ints:
    """Stable order of codes below `count`. NumPy sorts 16-bit keys by radix, in linear time."""
    return np.argsort(codes.astype(np.min_scalar_type(count)), kind="stable")


def spans(start: int, stop: int, step: int) -> list[slice]:
    step = max(1, step)
    return [slice(first, min(first + step, stop)) for first in range(start, stop, step)]


def even_spans(start: int, stop: int, most: int) -> list[slice]:
    """Equal spans of at most this length, so that no small remainder is left."""
    count = max(1, -(-(stop - start) // max(1, most)))
    return spans(start, stop, -(-(stop - start) // count))


def batches(costs: Ints, budget: int) -> Iterator[slice]:
    """Consecutive slices that each cost at most `budget`, or hold a single item."""
    spent = offsets(costs)
    start = 0
    while start < len(costs):
        stop = max(start + 1, int(np.searchsorted(spent, spent[start] + budget, "right")) - 1)
        yield slice(start, stop)
        start = stop


def pairs_within(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Every pair of positions i < j inside each of the given runs."""
    first = ranges(starts, counts)
    later = np.repeat(starts + counts, counts) - first - 1
    return np.repeat(first, later), ranges(first + 1, later)


def squared_lengths(rows: Floats) -> Floats:
    return np.einsum("...j,...j->...", rows, rows)
