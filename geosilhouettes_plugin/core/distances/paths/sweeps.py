"""Filling a table row by row: each row is the least, over its links, of an earlier row plus the link's cost."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from ...arrays import Bools, Floats, Ints, Numbers, pair_keys, run_starts

# Small enough for the processor's cache, and large enough that threads seldom wait for the lock.
STEP_BYTES = 1_600_000
# A step ends where its rows have this share of the first one's links, once it is worth this many bytes.
FEWER_LINKS, LEAST_STEP_BYTES = 0.7, 500_000
SHORT_ROW_BYTES = 1200
# With slack, a table has a multiple of this many columns.
WORD = 32
UNDERFLOW = 1e-30


@contextmanager
def buffering_for(table: Numbers) -> Iterator[None]:
    """NumPy copies each link's cost along a buffer before adding it, which pays only for short rows.

    The setting is per thread.
    """
    earlier = np.setbufsize(8192 if table.shape[1] * table.itemsize < SHORT_ROW_BYTES else 128)
    try:
        yield
    finally:
        np.setbufsize(earlier)


@dataclass(frozen=True)
class Stage:
    """Rows from `first` on that need none of each other, by falling degree. Each has its links in a column."""

    first: int
    degrees: Ints
    rows: Ints
    costs: Floats

    @property
    def span(self) -> slice:
        return slice(self.first, self.first + len(self.degrees))

    def fill(self, table: Numbers, buffer: Numbers, slack: float = 0) -> Bools | None:
        """With `slack`, it also tells which links come within that share of the least, in any column."""
        width, filled, count = table.shape[1], table[self.span], len(self.degrees)
        costs, falling = self.costs[:, :, None], (-self.degrees).tolist()
        used = np.zeros((width // WORD, *self.rows.shape), dtype=np.uint32) if slack else None
        start = 0
        while start < count:
            degree = -falling[start]
            size = degree * width
            fewer = bisect_right(falling, -FEWER_LINKS * degree, start)
            stop = max(fewer, start + LEAST_STEP_BYTES // (size * table.itemsize))
            stop = min(count, stop, start + max(1, STEP_BYTES // (size * table.itemsize)))
            options = buffer[: size * (stop - start)].reshape(degree, stop - start, width)
            table.take(self.rows[:degree, start:stop], axis=0, out=options, mode="clip")
            options += costs[:degree, start:stop]
            least = np.minimum.reduce(options, axis=0, out=filled[start:stop])
            if used is not None:
                # As bits, since `any` is slow on short rows.
                words = np.packbits(options <= least * (1 + slack) + UNDERFLOW).view(np.uint32)
                used[:, :degree, start:stop] = words.reshape(degree, stop - start, -1).transpose(2, 0, 1)
            start = stop
        return None if used is None else np.bitwise_or.reduce(used) > 0


def buffer_for(table: Numbers, stages: Sequence[Stage]) -> Numbers:
    widest = table.shape[1] * max((len(stage.rows) for stage in stages), default=0)
    return np.empty(max(STEP_BYTES // table.itemsize, widest), dtype=table.dtype)


def sweep(table: Floats, stages: Sequence[Stage]) -> None:
    buffer = buffer_for(table, stages)
    with buffering_for(table):
        for stage in stages:
            stage.fill(table, buffer)


def staged(nodes: Ints, earlier: Ints, costs: Floats, turns: Ints, row_of: Ints, first: int) -> list[Stage]:
    """From links between nodes and `earlier` ones. `turns` orders the nodes, and `row_of` gets their rows."""
    order = np.argsort(nodes, kind="stable")
    starts = run_starts(nodes[order])
    nodes, degrees = nodes[order[starts]], np.diff(starts, append=len(order))
    by_turn = np.argsort(pair_keys(turns[nodes], len(order) - degrees, len(order)), kind="stable")
    nodes, starts, degrees = nodes[by_turn], starts[by_turn], degrees[by_turn]
    row_of[nodes] = first + np.arange(len(nodes))
    rows, costs, stages = row_of[earlier[order]], costs[order], []
    bounds = np.append(run_starts(turns[nodes]), len(nodes)).tolist()
    slots, lasts = np.arange(degrees.max(initial=0))[:, None], starts + degrees - 1
    for start, stop in zip(bounds, bounds[1:]):
        # A spare slot repeats the last link.
        links = np.minimum(starts[start:stop] + slots[: degrees[start]], lasts[start:stop])
        stages.append(Stage(first + start, degrees[start:stop], rows[links], costs[links]))
    return stages


def links_of(stages: Sequence[Stage], chosen: Sequence[Bools]) -> tuple[Ints, Ints, Floats]:
    """The row, the earlier row and the cost of each chosen link."""
    parts = [(np.empty(0, dtype=np.intp), np.empty(0, dtype=np.intp), np.empty(0))]
    parts += [
        (stage.first + used.nonzero()[1], stage.rows[used], stage.costs[used]) for stage, used in zip(stages, chosen)
    ]
    rows, earlier, costs = (np.concatenate(column) for column in zip(*parts))
    return rows, earlier, costs


def turns_of(stages: Sequence[Stage], height: int) -> Ints:
    """Each row's stage, counted from 1. Rows in none have 0."""
    turns = np.zeros(height, dtype=np.intp)
    turns[[stage.first for stage in stages]] = 1
    return np.cumsum(turns)
