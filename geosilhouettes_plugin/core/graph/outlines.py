"""Settling pairs of polygons from their coordinates, with the answers of the geometric tests.

Two polygons with the very same edges, longer than the tolerance, share a border. Two that a line
separates by more than the tolerance do not meet. If only one vertex of each comes that near the
line, and it is the same point, they meet at that corner and snapping moves nothing.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import (
    Bools,
    Floats,
    Ints,
    Numbers,
    batches,
    offsets,
    pair_keys,
    ranges,
    run_starts,
    squared_lengths,
    unordered_keys,
)
from ..progress import Progress
from ..units.shapes import POLYGONS, VERTICES_PER_JOB, Shapes, simple_parts
from .edges import ROUNDING, as_complex, as_coordinates, equal_edges

# Beyond this many vertices in a pair, GEOS's index of edges beats projecting every vertex. A round figure.
MOST_PROJECTED_VERTICES = 2_000
# Reading and projecting vertices is quicker than GEOS's tests, so these jobs are larger. Round figures.
READ_PER_JOB = 20 * VERTICES_PER_JOB
PROJECTED_PER_JOB = 2 * VERTICES_PER_JOB


class Tips(NamedTuple):
    """How far each shape extends in some direction, a vertex that far out, and whether no other vertex is near it."""

    extent: Floats
    vertex: Numbers
    is_sharp: Bools


class Outlines:
    """The vertices of all the shapes in one array of complex points, shape after shape."""

    def __init__(self, shapes: Shapes, progress: Progress) -> None:
        self._shapes = shapes
        self._starts = offsets(shapes.vertices)
        jobs = list(batches(shapes.vertices, READ_PER_JOB))
        self._points = np.concatenate(
            [as_complex(shapely.get_coordinates(shapes.geometries[batch])) for batch in progress.each(jobs)]
        )

    def share_border(self, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
        """Return True where a pair has enough equal edges to share a border. False leaves the pair undecided."""
        if not len(first):
            return np.zeros(0, dtype=bool)
        points = self._points
        count = len(self._shapes)
        edge, twin = equal_edges(points, self._edges(), progress)
        owners = np.repeat(np.arange(count), self._shapes.vertices)
        # A last key above all others, of endless length, keeps the search below inside the array.
        keys = np.append(unordered_keys(owners[edge], owners[twin], count), count**2)
        progress.check()
        order = np.argsort(keys)
        progress.check()
        pair_starts = run_starts(keys[order])
        edge_lengths = np.append(np.abs(points[edge + 1] - points[edge]), np.inf)
        shared_lengths = np.add.reduceat(edge_lengths[order], pair_starts)
        # Snapping may pull each end in by the tolerance, and more than that must remain.
        sharing = keys[order[pair_starts]][shared_lengths > 3 * tolerance]
        wanted = pair_keys(first, second, count)
        return np.asarray(sharing[sharing.searchsorted(wanted)] == wanted)

    def _edges(self) -> Ints:
        """Return the vertices that start an edge: all but the last of each ring."""
        shapes = self._shapes
        units = np.flatnonzero(shapes.vertices)
        first_vertices = self._starts[units]
        last_vertices = self._starts[units + 1] - 1
        starts_edge = np.ones(len(self._points), dtype=bool)
        starts_edge[last_vertices] = False

        # A shape that returns to its first point only at its end has one ring: no need to ask GEOS.
        is_at_first_point = self._points == np.repeat(self._points[first_vertices], shapes.vertices[units])
        visits = np.add.reduceat(is_at_first_point, first_vertices, dtype=np.intp)
        has_one_ring = is_at_first_point[last_vertices] & (visits == 2)

        others = units[~has_one_ring]
        vertices = ranges(self._starts[others], shapes.vertices[others])
        polygons, _ = simple_parts(shapes.geometries[others], POLYGONS)
        ring_vertices = shapely.get_num_coordinates(shapely.get_rings(polygons))
        if ring_vertices.sum() == len(vertices):
            starts_edge[vertices[np.cumsum(ring_vertices) - 1]] = False
        else:
            # Some collection also holds lines or points, so the rings cannot be told apart. GEOS gets these shapes.
            starts_edge[vertices] = False
        return np.flatnonzero(starts_edge)

    def apart_or_corner(self, first: Ints, second: Ints, tolerance: float, progress: Progress) -> tuple[Bools, Bools]:
        """Return where a pair is known not to meet, and where it is known to meet at one corner only.

        The line that may separate two shapes is square to the direction between the centres of their boxes.
        """
        shapes = self._shapes
        apart = np.zeros(len(first), dtype=bool)
        at_corner = np.zeros(len(first), dtype=bool)
        vertices = shapes.vertices[first] + shapes.vertices[second]
        small_pairs = np.flatnonzero(vertices <= MOST_PROJECTED_VERTICES)
        centres = (shapes.bounds[:, :2] + shapes.bounds[:, 2:]) / 2
        margin = tolerance + ROUNDING * np.abs(as_coordinates(self._points)).max(initial=0)

        def settle(batch: slice) -> None:
            pairs = small_pairs[batch]
            first_units, second_units = first[pairs], second[pairs]
            direction = centres[second_units] - centres[first_units]
            direction /= np.sqrt(squared_lengths(direction))[:, None]
            forward = self._tips(first_units, direction, margin)
            backward = self._tips(second_units, -direction, margin)
            gap = -backward.extent - forward.extent
            apart[pairs] = gap > margin
            at_corner[pairs] = forward.is_sharp & backward.is_sharp & (forward.vertex == backward.vertex)

        progress.map(settle, list(batches(vertices[small_pairs], PROJECTED_PER_JOB)))
        return apart, at_corner

    def _tips(self, units: Ints, direction: Floats, margin: float) -> Tips:
        """Return the tip of each unit in its direction. A vertex within `margin` of the extent is near the tip."""
        counts = self._shapes.vertices[units]
        starts = offsets(counts)[:-1]
        points = self._points.take(ranges(self._starts[units], counts))
        along = points.real * np.repeat(direction[:, 0], counts) + points.imag * np.repeat(direction[:, 1], counts)
        extent = np.maximum.reduceat(along, starts)
        # Not `>=`, so that a NaN direction, from equal centres, makes every vertex near.
        near = np.flatnonzero(~(along < np.repeat(extent - margin, counts)))
        near_starts = near.searchsorted(starts)
        near_counts = np.diff(near_starts, append=len(near))
        vertex = points[near[near_starts]]
        is_another_point = points[near] != np.repeat(vertex, near_counts)
        return Tips(extent, vertex, is_sharp=~np.logical_or.reduceat(is_another_point, near_starts))
