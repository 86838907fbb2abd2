"""The stretches of one polygon's outline that lie on or in another, in time linear in their vertices.

An edge that both polygons have is such a stretch as it stands. Of any other edge, an interval is shared if it runs
along an edge of the other polygon within the tolerance, or lies inside that polygon. As in snapping, an interval that
stops within the tolerance of a vertex stops at it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Floats, Ints, Numbers, Objects, batches, pair_keys, ranges, spans
from ..progress import Progress
from .edges import ROUNDING, Edges, boxes_meet, equal_edges
from .intervals import Intervals, NearEdges, alongside, cut_at_outline, merged

# Round figures, which bound the memory of one step and the wait for a cancel.
PAIRS_PER_JOB = 2_000
RUNS_PER_JOB = 1_000
EDGES_PER_BATCH = 50_000


@dataclass(frozen=True)
class Stretches:
    """Straight stretches, each of one `pair` of polygons, from the complex point `start` to `end`.

    They have the pair's first polygon on their left, and are in order along its outline.
    """

    pair: Ints
    start: Numbers
    end: Numbers

    def lengths(self, pairs: int) -> Floats:
        """Return the total length for each of this many pairs."""
        return np.bincount(self.pair, np.abs(self.end - self.start), pairs)


class Found(NamedTuple):
    """Stretches as the search finds them: on an `edge` of a `pair`, from the share `low` of it to `high`."""

    pair: Ints
    edge: Ints
    low: Floats
    high: Floats


def shared_stretches(polygons: Objects, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Stretches:
    """Return the stretches of each first polygon's outline that lie on or in the second. The polygons must be valid."""
    if not len(first):
        return Stretches(first, np.empty(0, dtype=complex), np.empty(0, dtype=complex))
    used, renumbered = np.unique(np.append(first, second), return_inverse=True)
    first, second = renumbered.reshape(2, -1)
    search = Search(polygons[used], first, second, tolerance, progress)
    found = [search.equal]
    for pairs in progress.each(spans(0, len(first), PAIRS_PER_JOB)):
        pair_of_run, runs = search.candidate_runs(pairs)
        for batch in progress.each(spans(0, len(runs), RUNS_PER_JOB)):
            found.append(search.in_runs(pair_of_run[batch], runs[batch]))
    return _in_order(found, search.edges.points)


def _in_order(found: list[Found], points: Numbers) -> Stretches:
    """Return all that was found as stretches, sorted by pair and then along the outline."""
    pair, edge, low, high = (np.concatenate(column) for column in zip(*found))
    order = np.argsort(pair_keys(pair, edge, len(points)), kind="stable")
    pair, edge, low, high = pair[order], edge[order], low[order], high[order]
    edge_start, edge_end = points[edge], points[edge + 1]
    direction = edge_end - edge_start
    start = edge_start + low * direction
    # The vertex itself, not a rounded copy, so that the next stretch starts at the very same point.
    end = np.where(high == 1, edge_end, edge_start + high * direction)
    return Stretches(pair, start, end)


class Search:
    """The search for the stretches of some pairs of polygons. `equal` holds the edges that both of a pair have."""

    def __init__(self, polygons: Objects, first: Ints, second: Ints, tolerance: float, progress: Progress) -> None:
        self._first = first
        self._second = second
        # Copies, since they get prepared.
        self._polygons = shapely.force_2d(polygons)
        shapely.prepare(self._polygons)
        self.edges = Edges(polygons)
        self._bounds = shapely.bounds(polygons).T
        self._rounding = ROUNDING * np.nanmax(np.abs(self._bounds))
        self._reach = tolerance + self._rounding
        progress.check()

        points = self.edges.points
        edge, twin = equal_edges(points, self.edges.every, progress)
        edge, twin = np.append(edge, twin), np.append(twin, edge)
        # An edge whose twin runs the other way has its neighbour, and is not also snapped to a third polygon.
        self._may_snap = np.ones(len(points), dtype=bool)
        self._may_snap[edge[points[edge] != points[twin]]] = False
        self.equal = self._equal_stretches(edge, twin)
        # A last key above all others keeps a search inside the array.
        equal_keys = pair_keys(self.equal.pair, self.equal.edge, len(points))
        self._equal_keys = np.sort(np.append(equal_keys, np.iinfo(np.int64).max))

    def _equal_stretches(self, edge: Ints, twin: Ints) -> Found:
        """Return as whole stretches the edges of a pair's first polygon that have their twin in its second."""
        points, owners = self.edges.points, self.edges.owners
        keys = pair_keys(self._first, self._second, len(self._polygons))
        wanted = pair_keys(owners[edge], owners[twin], len(self._polygons))
        order = np.argsort(keys)
        position = np.minimum(keys[order].searchsorted(wanted), len(keys) - 1)
        pair = order[position]
        kept = (keys[pair] == wanted) & (points[edge] != points[edge + 1])
        count = kept.sum()
        return Found(pair[kept], edge[kept], np.zeros(count), np.ones(count))

    def candidate_runs(self, pairs: slice) -> tuple[Ints, Ints]:
        """Return each of these pairs with each run of its first polygon that reaches the second's box."""
        first_box = self._bounds[:, self._first[pairs]]
        second_box = self._bounds[:, self._second[pairs]]
        south_west = np.maximum(first_box[:2], second_box[:2])
        north_east = np.minimum(first_box[2:], second_box[2:])
        common_box = np.concatenate([south_west, north_east])
        position, runs = self.edges.runs_near(common_box, self._first[pairs], self._reach)
        return pairs.start + position, runs

    def in_runs(self, pair_of_run: Ints, runs: Ints) -> Found:
        """Return the stretches in these runs of the pairs' first polygons, other than the equal edges."""
        points = self.edges.points
        edge, run_of_edge = self._candidate_edges(pair_of_run, runs)
        pair = pair_of_run[run_of_edge]
        row, other = self._near_edges(edge, run_of_edge, runs, self._second[pair_of_run])

        # From here on, all is in each edge's own frame: see `intervals.py`.
        start = points[edge]
        direction = points[edge + 1] - start
        near = NearEdges(
            row,
            start=(points[other] - start[row]) / direction[row],
            end=(points[other + 1] - start[row]) / direction[row],
        )
        length = np.abs(direction)
        reach = self._reach / length
        rounding = self._rounding / length

        may_snap = self._may_snap[edge[row]] & self._may_snap[other]
        on_outline = alongside(near, np.where(may_snap, reach[row], rounding[row]))
        inside = self._inside(cut_at_outline(near, rounding), start, direction, self._second[pair])
        shared = merged(on_outline.followed_by(inside), reach)
        # Where a vertex only touches the edge, rounding can leave a tiny interval.
        shared = shared.take(shared.high - shared.low > rounding[shared.row])
        return Found(pair[shared.row], edge[shared.row], shared.low, shared.high)

    def _candidate_edges(self, pair_of_run: Ints, runs: Ints) -> tuple[Ints, Ints]:
        """Return the edges of these runs that may hold a stretch, and the position of each one's run in `runs`."""
        points = self.edges.points
        edge, run_of_edge = self.edges.of_runs(runs)
        keys = pair_keys(pair_of_run[run_of_edge], edge, len(points))
        is_equal = self._equal_keys[self._equal_keys.searchsorted(keys)] == keys
        has_length = points[edge] != points[edge + 1]
        kept = has_length & ~is_equal
        edge, run_of_edge = edge[kept], run_of_edge[kept]
        other_polygon = self._second[pair_of_run[run_of_edge]]
        kept = boxes_meet(self.edges.boxes(edge), self._bounds[:, other_polygon], self._reach)
        return edge[kept], run_of_edge[kept]

    def _near_edges(self, edge: Ints, run_of_edge: Ints, runs: Ints, other_polygon: Ints) -> tuple[Ints, Ints]:
        """Return each row of `edge` with each edge of the other polygon whose box is within reach.

        `other_polygon` has a value for each of `runs`. The search narrows from runs near a run, to runs near an
        edge, to edges near an edge.
        """
        edges = self.edges
        boxes = edges.boxes(edge)
        row_counts = np.bincount(run_of_edge, minlength=len(runs))
        first_rows = run_of_edge.searchsorted(np.arange(len(runs)))
        with_rows = np.flatnonzero(row_counts)
        position, near_runs = edges.runs_near(
            edges.run_boxes[:, runs[with_rows]], other_polygon[with_rows], self._reach
        )
        own_runs = with_rows[position]

        found = [np.empty((2, 0), dtype=np.intp)]
        for batch in batches(row_counts[own_runs], EDGES_PER_BATCH):
            counts = row_counts[own_runs[batch]]
            row = ranges(first_rows[own_runs[batch]], counts)
            near_run = np.repeat(near_runs[batch], counts)
            run_is_near = boxes_meet(boxes[:, row], edges.run_boxes[:, near_run], self._reach)
            other, run_of_other = edges.of_runs(near_run[run_is_near])
            row = row[run_is_near][run_of_other]
            edge_is_near = boxes_meet(boxes[:, row], edges.boxes(other), self._reach)
            found.append(np.array([row, other])[:, edge_is_near])
        row, other = np.concatenate(found, axis=1)
        return row, other

    def _inside(self, intervals: Intervals, start: Numbers, direction: Numbers, other_polygon: Ints) -> Intervals:
        """Return the intervals whose middle lies on or in the other polygon. The arrays have a value for each edge."""
        row = intervals.row
        middle = start[row] + direction[row] * (intervals.low + intervals.high) / 2
        # Not intersects_xy: with shapely 2.1 and later, it crashes beside the older GEOS of Debian 12's QGIS.
        points = shapely.points(middle.real, middle.imag)
        return intervals.take(shapely.intersects(self._polygons[other_polygon[row]], points))
