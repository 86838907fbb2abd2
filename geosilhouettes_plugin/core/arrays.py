"""Array types, and the index arithmetic that several modules share.

A *run* is a stretch of consecutive items, such as the units of one region once they are sorted by region.
"""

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
    """Return where each run of these lengths starts, and then where the last one ends."""
    starts = np.zeros(len(counts) + 1, dtype=np.intp)
    np.add.accumulate(counts, dtype=np.intp, out=starts[1:])
    return starts


def ranges(starts: Ints, counts: Ints) -> Ints:
    """Return `range(start, start + count)` for each start and count, joined into one array."""
    bounds = offsets(counts)
    joined = (starts - bounds[:-1]).repeat(counts)
    joined += np.arange(bounds[-1])
    return joined


def pair_keys(first: Ints, second: Ints, count: int) -> Ints:
    """Return one number for each pair, such that the numbers sort as the pairs do. `second` must be below `count`.

    Every key is made here, in 64 bits: on Windows, NumPy 1 makes 32-bit integers by default.
    """
    return np.multiply(first, count, dtype=np.int64) + second


def unordered_keys(first: Ints, second: Ints, count: int) -> Ints:
    """Return a key for each pair that is the same whichever of the two comes first."""
    return pair_keys(np.minimum(first, second), np.maximum(first, second), count)


def run_starts(ordered: Ints) -> Ints:
    """Return where each run of equal values starts."""
    changes = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:])
    return changes.nonzero()[0]


def distinct(keys: Ints) -> Ints:
    """Return the distinct keys, sorted. On many integers this is far faster than np.unique's hashing."""
    ordered = np.sort(keys)
    return ordered[run_starts(ordered)]


def group_order(codes: Ints, count: int) -> Ints:
    """Return the stable order that sorts codes from 0 to `count`.

    They are narrowed first, since NumPy sorts keys of up to 16 bits by radix, in linear time.
    """
    narrow_codes = codes.astype(np.min_scalar_type(count))
    return narrow_codes.argsort(kind="stable")


def spans(start: int, stop: int, step: int) -> list[slice]:
    """Cut a range into slices of `step` items, or of one if `step` is 0. The last may be shorter."""
    step = max(1, step)
    return [slice(first, min(first + step, stop)) for first in range(start, stop, step)]


def even_spans(start: int, stop: int, most: int) -> list[slice]:
    """Cut a range into nearly equal slices of at most `most` items, so that no small remainder is left."""
    length = stop - start
    count = max(1, _divide_rounding_up(length, max(1, most)))
    return spans(start, stop, _divide_rounding_up(length, count))


def _divide_rounding_up(dividend: int, divisor: int) -> int:
    return (dividend + divisor - 1) // divisor


def batches(costs: Ints, budget: int) -> Iterator[slice]:
    """Cut items into consecutive slices that each cost at most `budget`. A dearer item gets a slice to itself."""
    spent = offsets(costs)
    start = 0
    while start < len(costs):
        affordable = int(np.searchsorted(spent, spent[start] + budget, "right")) - 1
        stop = max(start + 1, affordable)
        yield slice(start, stop)
        start = stop


def pairs_within(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Return every pair of positions i < j that lie in the same one of these runs."""
    positions = ranges(starts, counts)
    later_in_run = np.repeat(starts + counts, counts) - positions - 1
    return np.repeat(positions, later_in_run), ranges(positions + 1, later_in_run)


def squared_lengths(rows: Floats) -> Floats:
    """Return the squared Euclidean length of each row."""
    return np.einsum("...j,...j->...", rows, rows)
