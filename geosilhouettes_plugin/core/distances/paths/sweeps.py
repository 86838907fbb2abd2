"""Filling a table row by row: each row is the least, over its links, of an earlier row plus the link's cost.

That is a *sweep*. It goes through *stages*, whose rows need none of each other, and fills each in cache-sized *steps*.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from ...arrays import Bools, Floats, Ints, Numbers, pair_keys, run_starts

# The sizes below are round figures, which affect only speed.

# Small enough for the processor's cache, and large enough that threads seldom wait for the lock.
STEP_BYTES = 1_600_000
# A step ends where its rows have this share of the first one's links, once it is worth this many bytes.
FEWER_LINKS = 0.7
LEAST_STEP_BYTES = 500_000
# Rows under this many bytes keep NumPy's usual buffer, and longer ones get a small one.
SHORT_ROW_BYTES = 1200
USUAL_BUFFER_ITEMS = 8192
SMALL_BUFFER_ITEMS = 128

# The bits in a word. A table that is filled with slack has a multiple of this many columns.
WORD = 32
# Rough costs this close count as equal, since numbers near the least that 32 bits can hold lose their digits.
UNDERFLOW = 1e-30


@contextmanager
def buffering_for(table: Numbers) -> Iterator[None]:
    """Set the size of NumPy's buffer, on this thread, to suit the table's rows.

    NumPy copies each link's cost along a buffer before adding it, which pays only for short rows.
    """
    has_short_rows = table.shape[1] * table.itemsize < SHORT_ROW_BYTES
    earlier_size = np.setbufsize(USUAL_BUFFER_ITEMS if has_short_rows else SMALL_BUFFER_ITEMS)
    try:
        yield
    finally:
        np.setbufsize(earlier_size)


@dataclass(frozen=True)
class SweepLinks:
    """A list of links, along each of which a sweep carries costs from an `earlier` node to a `later` one."""

    later: Ints
    earlier: Ints
    costs: Floats


@dataclass(frozen=True)
class Stage:
    """The table's rows from `first` on that need none of each other, by falling number of links.

    For each of them, `earlier` has a column of the rows that its links come from, and `costs` a column of their costs.
    """

    first: int
    degrees: Ints
    earlier: Ints
    costs: Floats

    @property
    def span(self) -> slice:
        """The stage's rows in the table."""
        return slice(self.first, self.first + len(self.degrees))

    def fill(self, table: Numbers, buffer: Numbers, slack: float = 0) -> Bools | None:
        """Fill the stage's rows of the table.

        With `slack`, return which links come within that share of the least cost, in any column of the table.
        """
        width = table.shape[1]
        own_rows = table[self.span]
        costs = self.costs[:, :, None]
        # A bit for each link and column, since `any` is slow on short rows.
        used_bits = None
        if slack:
            used_bits = np.zeros((width // WORD, *self.earlier.shape), dtype=np.uint32)

        for start, stop, degree in self._steps(width * table.itemsize):
            row_count = stop - start
            options = buffer[: degree * row_count * width].reshape(degree, row_count, width)
            # Every index is valid. In its default mode, `take` would write through a copy.
            table.take(self.earlier[:degree, start:stop], axis=0, out=options, mode="clip")
            options += costs[:degree, start:stop]
            least = np.minimum.reduce(options, axis=0, out=own_rows[start:stop])
            if used_bits is not None:
                words = np.packbits(options <= least * (1 + slack) + UNDERFLOW).view(np.uint32)
                used_bits[:, :degree, start:stop] = words.reshape(degree, row_count, -1).transpose(2, 0, 1)

        if used_bits is None:
            return None
        return np.bitwise_or.reduce(used_bits) > 0

    def _steps(self, row_bytes: int) -> Iterator[tuple[int, int, int]]:
        """Cut the stage into steps. Yields the start and stop of each, and the most links that a row in it has."""
        # Negated, so that they ascend as `bisect` needs.
        negated_degrees = (-self.degrees).tolist()
        row_count = len(negated_degrees)
        start = 0
        while start < row_count:
            degree = -negated_degrees[start]
            option_bytes = degree * row_bytes
            end_of_similar = bisect_right(negated_degrees, -FEWER_LINKS * degree, start)
            earliest_stop = start + LEAST_STEP_BYTES // option_bytes
            latest_stop = start + max(1, STEP_BYTES // option_bytes)
            stop = min(max(end_of_similar, earliest_stop), latest_stop, row_count)
            yield start, stop, degree
            start = stop


def buffer_for(table: Numbers, stages: Sequence[Stage]) -> Numbers:
    """Return scratch space that is large enough for any step of these stages."""
    highest_degree = max((len(stage.earlier) for stage in stages), default=0)
    return np.empty(max(STEP_BYTES // table.itemsize, highest_degree * table.shape[1]), dtype=table.dtype)


def sweep(table: Floats, stages: Sequence[Stage]) -> None:
    """Fill the rows of all these stages. The table's rows before them must be filled already."""
    buffer = buffer_for(table, stages)
    with buffering_for(table):
        for stage in stages:
            stage.fill(table, buffer)


def staged(links: SweepLinks, turns: Ints, row_of: Ints, first_row: int) -> list[Stage]:
    """Arrange links as stages, whose rows start at `first_row`. Nodes with the same number in `turns` share a stage.

    `row_of` must hold the rows of the nodes that no link leads to. Those of the others are written into it.
    """
    link_order = np.argsort(links.later, kind="stable")
    link_count = len(link_order)
    first_links = run_starts(links.later[link_order])
    nodes = links.later[link_order[first_links]]
    degrees = np.diff(first_links, append=link_count)

    # By turn, and then by falling degree.
    node_order = np.argsort(pair_keys(turns[nodes], link_count - degrees, link_count), kind="stable")
    nodes = nodes[node_order]
    degrees = degrees[node_order]
    first_links = first_links[node_order]
    last_links = first_links + degrees - 1
    row_of[nodes] = first_row + np.arange(len(nodes))

    earlier_rows = row_of[links.earlier[link_order]]
    costs = links.costs[link_order]
    slots = np.arange(degrees.max(initial=0))[:, None]
    bounds = np.append(run_starts(turns[nodes]), len(nodes)).tolist()
    stages = []
    for start, stop in zip(bounds, bounds[1:]):
        # A spare slot repeats the last link.
        in_slots = np.minimum(first_links[start:stop] + slots[: degrees[start]], last_links[start:stop])
        stages.append(Stage(first_row + start, degrees[start:stop], earlier_rows[in_slots], costs[in_slots]))
    return stages


def chosen_links(stages: Sequence[Stage], masks: Sequence[Bools]) -> SweepLinks:
    """List the links that each stage's mask chooses. Their nodes are the table's rows."""
    # The empty arrays serve where there is no stage.
    later = [np.empty(0, dtype=np.intp)]
    earlier = [np.empty(0, dtype=np.intp)]
    costs = [np.empty(0)]
    for stage, is_chosen in zip(stages, masks):
        _, columns = is_chosen.nonzero()
        later.append(stage.first + columns)
        earlier.append(stage.earlier[is_chosen])
        costs.append(stage.costs[is_chosen])
    return SweepLinks(np.concatenate(later), np.concatenate(earlier), np.concatenate(costs))


def stage_numbers(stages: Sequence[Stage], height: int) -> Ints:
    """Return the stage of each of a table's rows, counted from 1. The rows before the first stage have 0."""
    starts_a_stage = np.zeros(height, dtype=np.intp)
    starts_a_stage[[stage.first for stage in stages]] = 1
    return np.cumsum(starts_a_stage)
