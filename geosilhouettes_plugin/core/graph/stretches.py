"""The stretches of one polygon's outline that lie on or in another, in time linear in their vertices.

An edge that both polygons have is such a stretch as it stands. Of any other edge, a part is shared if it runs along
an edge of the other polygon within the tolerance, or lies inside that polygon. As in snapping, a part that stops
within the tolerance of a vertex stops at it.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints, Numbers, Objects, batches, pair_keys, ranges, spans
from ..progress import Progress
from .edges import ROUNDING, Edges, boxes_meet, equal_edges

PAIRS_PER_JOB, RUNS_PER_JOB = 2_000, 1_000


@dataclass(frozen=True)
class Stretches:
    """Straight, with the first polygon on their left, and in order along its outline. Points are complex."""

    pair: Ints
    start: Numbers
    end: Numbers

    def lengths(self, pairs: int) -> Floats:
        return np.bincount(self.pair, np.abs(self.end - self.start), pairs)


def shared_stretches(polygons: Objects, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Stretches:
    """For each pair of these valid polygons."""
    if not len(first):
        return Stretches(first, np.empty(0, dtype=complex), np.empty(0, dtype=complex))
    used, numbers = np.unique(np.append(first, second), return_inverse=True)
    search = Search(polygons[used], numbers[: len(first)], numbers[len(first) :], tolerance, progress)
    found: list[tuple[Numbers, ...]] = [search.equal]
    for pairs in progress.each(spans(0, len(first), PAIRS_PER_JOB)):
        pair, run = search.runs(pairs)
        for part in progress.each(spans(0, len(run), RUNS_PER_JOB)):
            found.append(search.within(pairs.start + pair[part], run[part]))
    pair, edge, low, high = (np.concatenate(column) for column in zip(*found))
    order = np.argsort(pair_keys(pair, edge, len(search.edges.points)), kind="stable")
    pair, edge, low, high = pair[order], edge[order], low[order], high[order]
    start, end = search.edges.points[edge], search.edges.points[edge + 1]
    return Stretches(pair, start + low * (end - start), np.where(high == 1, end, start + high * (end - start)))


class Search:
    """A result is arrays of pair, edge, and the shares of that edge at which a stretch starts and ends."""

    def __init__(self, polygons: Objects, first: Ints, second: Ints, tolerance: float, progress: Progress) -> None:
        # Copies, since they get prepared.
        self._polygons, self.first, self.second = shapely.force_2d(polygons), first, second
        shapely.prepare(self._polygons)
        self.edges = edges = Edges(polygons)
        self.bounds = shapely.bounds(polygons).T
        self.rounding = ROUNDING * np.nanmax(np.abs(self.bounds))
        self.reach = tolerance + self.rounding
        progress.check()
        mine, theirs = equal_edges(edges.points, edges.every, progress)
        mine, theirs = np.append(mine, theirs), np.append(theirs, mine)
        # An edge that has its partner is not also snapped to a third polygon that passes by.
        self._is_free = np.ones(len(edges.points), dtype=bool)
        self._is_free[mine[edges.points[mine] != edges.points[theirs]]] = False
        keys = pair_keys(first, second, len(polygons))
        order, wanted = np.argsort(keys), pair_keys(edges.owners[mine], edges.owners[theirs], len(polygons))
        pair = order[np.minimum(keys[order].searchsorted(wanted), len(keys) - 1)]
        listed = (keys[pair] == wanted) & (edges.points[mine] != edges.points[mine + 1])
        self.equal = pair[listed], mine[listed], np.zeros(listed.sum()), np.ones(listed.sum())
        self._equal_keys = np.sort(np.append(pair_keys(*self.equal[:2], len(edges.points)), np.iinfo(np.int64).max))

    def runs(self, pairs: slice) -> tuple[Ints, Ints]:
        """Each of these pairs with the runs of its first polygon that lie in the second's box."""
        mine, theirs = self.bounds[:, self.first[pairs]], self.bounds[:, self.second[pairs]]
        common = np.concatenate([np.maximum(mine[:2], theirs[:2]), np.minimum(mine[2:], theirs[2:])])
        return self.edges.runs_near(common, self.first[pairs], self.reach)

    def within(self, pair: Ints, runs: Ints) -> tuple[Numbers, ...]:
        """The stretches in these runs of the pairs' first polygons, other than the equal edges."""
        edges, points = self.edges, self.edges.points
        edge, place = edges.of_runs(runs)
        keys = pair_keys(pair[place], edge, len(points))
        is_open = (self._equal_keys[self._equal_keys.searchsorted(keys)] != keys) & (points[edge] != points[edge + 1])
        edge, place = edge[is_open], place[is_open]
        kept = boxes_meet(edges.boxes(edge), self.bounds[:, self.second[pair[place]]], self.reach)
        edge, place = edge[kept], place[kept]
        row, other = self._near(edge, place, runs, self.second[pair])
        start, way = points[edge], points[edge + 1] - points[edge]
        # The other edge's ends, where this one runs from 0 to 1 along the real axis.
        near, far = ((points[end] - start[row]) / way[row] for end in (other, other + 1))
        slack = self.reach / np.abs(way)
        free = self._is_free[edge[row]] & self._is_free[other]
        rounding = self.rounding / np.abs(way)
        along = _alongside(row, near, far, np.where(free, slack[row], rounding[row]))
        inside = self._inside(_pieces(row, near, far, rounding), start, way, self.second[pair[place]])
        row, low, high = _merged(slack, *map(np.append, along, inside))
        has_length = high - low > rounding[row]
        row, low, high = row[has_length], low[has_length], high[has_length]
        return pair[place[row]], edge[row], low, high

    def _near(self, edge: Ints, place: Ints, runs: Ints, owners: Ints) -> tuple[Ints, Ints]:
        """Each row of `edge` with each edge of the other polygon whose box is within reach."""
        edges, boxes = self.edges, self.edges.boxes(edge)
        counts, starts = np.bincount(place, minlength=len(runs)), place.searchsorted(np.arange(len(runs)))
        busy = np.flatnonzero(counts)
        mine, theirs = edges.runs_near(edges.run_boxes[:, runs[busy]], owners[busy], self.reach)
        found = [np.empty((2, 0), dtype=np.intp)]
        for part in batches(counts[busy[mine]], 50_000):
            these = busy[mine[part]]
            row, run = ranges(starts[these], counts[these]), np.repeat(theirs[part], counts[these])
            close = boxes_meet(boxes[:, row], edges.run_boxes[:, run], self.reach)
            other, index = edges.of_runs(run[close])
            row = row[close][index]
            found.append(np.array([row, other])[:, boxes_meet(boxes[:, row], edges.boxes(other), self.reach)])
        row, other = np.concatenate(found, axis=1)
        return row, other

    def _inside(self, pieces: tuple[Numbers, ...], start: Numbers, way: Numbers, owners: Ints) -> list[Numbers]:
        row, low, high = pieces
        middle = start[row] + way[row] * (low + high) / 2
        inside: Bools = shapely.intersects_xy(self._polygons[owners[row]], middle.real, middle.imag)
        return [column[inside] for column in pieces]


def _alongside(row: Ints, near: Numbers, far: Numbers, slack: Floats) -> list[Numbers]:
    """The part of an edge beside the other, where both its ends are within the slack of that."""
    low, high = np.clip(np.minimum(near.real, far.real), 0, 1), np.clip(np.maximum(near.real, far.real), 0, 1)
    close = high > low
    with np.errstate(all="ignore"):
        for end in (low, high):
            foot = near + np.clip(((end - near) / (far - near)).real, 0, 1) * (far - near)
            close &= np.abs(foot - end) <= slack
    return [row[close], low[close], high[close]]


def _pieces(row: Ints, near: Numbers, far: Numbers, rounding: Floats) -> tuple[Numbers, ...]:
    """All the edges, cut wherever another crosses or touches them."""
    count = len(rounding)
    touches = np.abs(near.imag) <= rounding[row]
    crosses = (near.imag > 0) != (far.imag > 0)
    touched = near.real[touches]
    near, far = near[crosses], far[crosses]
    cuts = near.real + (far.real - near.real) * near.imag / (near.imag - far.imag)
    row, cuts = np.append(row[crosses], row[touches]), np.append(cuts, touched)
    inner = (cuts > 0) & (cuts < 1)
    row, low = np.append(np.arange(count), row[inner]), np.append(np.zeros(count), cuts[inner])
    order = np.lexsort((low, row))
    row, low = row[order], low[order]
    return row, low, np.where(np.diff(row, append=-1) == 0, np.roll(low, -1), 1.0)


def _merged(slack: Floats, row: Ints, low: Floats, high: Floats) -> tuple[Numbers, ...]:
    """Parts of one edge that meet within the slack become one, and ends near a vertex move to it."""
    # Adding twice the row keeps the edges apart in one running maximum.
    order = np.lexsort((low, row))
    row, low, high = row[order], low[order], high[order]
    reached = np.maximum.accumulate(2 * row + high)
    is_new = np.ones(len(row), dtype=bool)
    is_new[1:] = (row[1:] != row[:-1]) | (2 * row[1:] + low[1:] > reached[:-1] + slack[row[1:]] + 1e-9)
    starts = np.flatnonzero(is_new)
    row, ends = row[starts], np.array([low[starts], np.maximum.reduceat(high, starts)])
    low, high = np.where(np.abs(ends - ends.round()) <= slack[row], ends.round(), ends)
    return row, low, high
