"""Intervals of edges, and how the edges of another polygon bound them.

Each edge has its own frame in the complex plane, in which it runs from 0 to 1 along the real axis. There, a point's
real part is its share of the way along the edge, and its imaginary part is its distance to the left. Distances in a
frame are shares of the edge's length.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints, Numbers

# `merged` adds an edge's position to its shares, which rounds them by less than this.
SHARE_ROUNDING = 1e-9


@dataclass(frozen=True)
class NearEdges:
    """The other polygon's edges, each in the frame of an edge that it is near. `row` says which edge that is."""

    row: Ints
    start: Numbers
    end: Numbers


@dataclass(frozen=True)
class Intervals:
    """Each interval lies on the edge in `row`, from the share `low` to the share `high`."""

    row: Ints
    low: Floats
    high: Floats

    def take(self, chosen: Bools | Ints) -> Intervals:
        """Return the intervals that a mask or a list of positions picks."""
        return Intervals(self.row[chosen], self.low[chosen], self.high[chosen])

    def followed_by(self, other: Intervals) -> Intervals:
        """Return these intervals and then the others."""
        return Intervals(
            np.append(self.row, other.row), np.append(self.low, other.low), np.append(self.high, other.high)
        )


def alongside(near: NearEdges, reach: Floats) -> Intervals:
    """Return the interval beside each near edge, where both its ends are within that near edge's `reach`."""
    low = np.clip(np.minimum(near.start.real, near.end.real), 0, 1)
    high = np.clip(np.maximum(near.start.real, near.end.real), 0, 1)
    is_close = high > low
    direction = near.end - near.start
    # A near edge of no length divides by 0. It has no interval anyway.
    with np.errstate(all="ignore"):
        for point in (low, high):
            share = np.clip(((point - near.start) / direction).real, 0, 1)
            nearest_point = near.start + share * direction
            is_close &= np.abs(nearest_point - point) <= reach
    return Intervals(near.row, low, high).take(is_close)


def cut_at_outline(near: NearEdges, rounding: Floats) -> Intervals:
    """Return all the edges, cut wherever a near edge crosses or touches them. `rounding` has a value for each edge.

    So each interval is wholly inside the other polygon, wholly outside it, or on its outline.
    """
    crosses = (near.start.imag > 0) != (near.end.imag > 0)
    crosses |= (near.start.imag < 0) != (near.end.imag < 0)
    start, end = near.start[crosses], near.end[crosses]
    crossings = start.real + (end.real - start.real) * start.imag / (start.imag - end.imag)
    # At a T-junction, rounding can leave the vertex just short of the edge. Every vertex starts some near edge.
    touches = np.abs(near.start.imag) <= rounding[near.row]
    cut_rows = np.append(near.row[crosses], near.row[touches])
    cuts = np.append(crossings, near.start.real[touches])
    is_on_edge = (cuts > 0) & (cuts < 1)

    # An interval starts at 0 and at each cut. It ends where the next one on its edge starts, or else at 1.
    edge_count = len(rounding)
    row = np.append(np.arange(edge_count), cut_rows[is_on_edge])
    low = np.append(np.zeros(edge_count), cuts[is_on_edge])
    order = np.lexsort((low, row))
    row = row[order]
    low = low[order]
    has_next = np.diff(row, append=-1) == 0
    return Intervals(row, low, np.where(has_next, np.roll(low, -1), 1.0))


def merged(intervals: Intervals, reach: Floats) -> Intervals:
    """Join the intervals of an edge that come within its `reach`, and move ends that near a vertex to the vertex."""
    ordered = intervals.take(np.lexsort((intervals.low, intervals.row)))
    row, low, high = ordered.row, ordered.low, ordered.high
    # Adding twice the row lays the edges out one after another, so one running maximum serves them all.
    covered_to = np.maximum.accumulate(2 * row + high)
    is_after_gap = 2 * row[1:] + low[1:] > covered_to[:-1] + reach[row[1:]] + SHARE_ROUNDING
    is_first = np.ones(len(row), dtype=bool)
    is_first[1:] = (row[1:] != row[:-1]) | is_after_gap
    firsts = np.flatnonzero(is_first)

    row = row[firsts]
    ends = np.array([low[firsts], np.maximum.reduceat(high, firsts)])
    nearest_vertex = ends.round()
    low, high = np.where(np.abs(ends - nearest_vertex) <= reach[row], nearest_vertex, ends)
    return Intervals(row, low, high)
