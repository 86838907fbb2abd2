"""Polygons as arrays of edges, in which equal edges and near ones are found in linear time.

A point is a complex number. An edge runs from one point to the next, and has the number of its first point.
An array of boxes has four rows: west, south, east and north.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints, Numbers, Objects, ranges
from ..progress import Progress
from ..units.shapes import POLYGONS, simple_parts

# Points closer than this share of their coordinates differ only by rounding. It is some 45 times a float's precision.
ROUNDING = 1e-14
# The edges in one entry of the spatial index. A round figure.
EDGES_PER_RUN = 24
# Up to this many copies of an edge are all paired. A round figure, to bound the work on stacked polygons.
MOST_COPIES = 24
# Large odd numbers, which spread a coordinate's bits over its whole hash.
HASH_FACTORS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], dtype=np.uint64)


def as_complex(coordinates: Floats) -> Numbers:
    """Return rows of x and y as complex numbers."""
    # Adding 0 turns -0 into 0, so that equal numbers have equal bits.
    return (coordinates + 0.0).view(complex)[:, 0]


def as_coordinates(points: Numbers) -> Floats:
    """Return complex numbers as rows of x and y."""
    return points.view(float).reshape(-1, 2)


def equal_edges(points: Numbers, edges: Ints, progress: Progress, groups: Ints | None = None) -> tuple[Ints, Ints]:
    """Return the pairs of these edges that have the same two ends, in either direction.

    With `groups`, which has a number for each edge, only edges of one group are paired. Of very many copies of an
    edge, each is paired with only some.
    """
    keys = _edge_hashes(points, edges)
    if groups is not None:
        keys += groups.astype(np.uint64) * HASH_FACTORS[0]
    order = np.argsort(keys)
    keys = keys[order]
    edges = edges[order]

    found = []
    # In each round, these are the positions whose key comes again `step` positions later.
    positions = np.flatnonzero(keys[1:] == keys[:-1])
    for step in range(1, MOST_COPIES):
        progress.check()
        edge = edges[positions]
        other = edges[positions + step]
        same = _have_same_ends(points, edge, other)
        found.append(np.array([edge[same], other[same]]))
        positions = positions[:-1][np.diff(positions) == 1]
        if not len(positions):
            break
    edge, other = np.concatenate(found, axis=1)
    return edge, other


def _edge_hashes(points: Numbers, edges: Ints) -> Ints:
    """Return a hash of each edge, which is the same in both directions."""
    x_bits, y_bits = points.view(np.uint64).reshape(-1, 2).T
    hashes = (x_bits ^ (x_bits >> np.uint64(29))) * HASH_FACTORS[0] + y_bits
    hashes = (hashes ^ (hashes >> np.uint64(32))) * HASH_FACTORS[1]
    return hashes[edges] + hashes[edges + 1]


def _have_same_ends(points: Numbers, edge: Ints, other: Ints) -> Bools:
    start, end = points[edge], points[edge + 1]
    other_start, other_end = points[other], points[other + 1]
    opposite_ways = (start == other_end) & (end == other_start)
    same_way = (start == other_start) & (end == other_end)
    return opposite_ways | same_way


def boxes_meet(first: Floats, second: Floats, reach: float) -> Bools:
    """Return whether each first box comes within `reach` of its second box, on both axes."""
    apart_in_x, apart_in_y = (first[:2] > second[2:] + reach) | (first[2:] < second[:2] - reach)
    return ~(apart_in_x | apart_in_y)


def diagonals(boxes: Floats, reach: float) -> Objects:
    """Return a diagonal of each box, widened by `reach`. To a spatial index it is as good as the box, and cheaper."""
    widened = boxes.T + reach * np.array([-1, -1, 1, 1])
    return shapely.linestrings(widened.reshape(-1, 2, 2))


class Edges:
    """The edges of valid polygons, each with its polygon's inside on the left.

    `points` holds the vertices of all rings, `owners` the polygon of each, and `every` the numbers of all edges.
    A run is a few consecutive edges of one ring. The spatial index holds runs, not single edges.
    """

    def __init__(self, polygons: Objects) -> None:
        parts, part_owners = simple_parts(polygons, POLYGONS)
        rings, part_of_ring = shapely.get_rings(shapely.normalize(parts), return_index=True)
        # A normalized ring has the inside on its right, so everything is taken in reverse.
        self.points = as_complex(shapely.get_coordinates(rings)[::-1])
        ring_vertices = shapely.get_num_coordinates(rings)[::-1].astype(np.intp)
        ring_owners = part_owners[part_of_ring][::-1]
        self.owners = np.repeat(ring_owners, ring_vertices)

        ring_starts = np.cumsum(ring_vertices) - ring_vertices
        ring_edges = ring_vertices - 1
        self.every = ranges(ring_starts, ring_edges)

        ring_runs = (ring_edges + EDGES_PER_RUN - 1) // EDGES_PER_RUN
        position_in_ring = ranges(np.zeros_like(ring_runs), ring_runs)
        self.run_starts = np.repeat(ring_starts, ring_runs) + EDGES_PER_RUN * position_in_ring
        edges_left = np.repeat(ring_starts + ring_edges, ring_runs) - self.run_starts
        self.run_lengths = np.minimum(EDGES_PER_RUN, edges_left)
        self.run_owners = np.repeat(ring_owners, ring_runs)

    def boxes(self, edges: Ints) -> Floats:
        """Return the box of each of these edges."""
        start, end = self.points[edges], self.points[edges + 1]
        start_xy = np.array([start.real, start.imag])
        end_xy = np.array([end.real, end.imag])
        return np.concatenate([np.minimum(start_xy, end_xy), np.maximum(start_xy, end_xy)])

    @cached_property
    def run_boxes(self) -> Floats:
        """The box of each run."""
        x, y = self.points.real, self.points.imag
        # `reduceat` stops before the next run's first point, which is also this run's last.
        last = self.points[self.run_starts + self.run_lengths]
        west = np.minimum(np.minimum.reduceat(x, self.run_starts), last.real)
        south = np.minimum(np.minimum.reduceat(y, self.run_starts), last.imag)
        east = np.maximum(np.maximum.reduceat(x, self.run_starts), last.real)
        north = np.maximum(np.maximum.reduceat(y, self.run_starts), last.imag)
        return np.array([west, south, east, north])

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(diagonals(self.run_boxes, 0))

    def runs_near(self, boxes: Floats, owners: Ints, reach: float) -> tuple[Ints, Ints]:
        """Return the pairs of a box and a run within `reach` of it. `owners` has the polygon for each box."""
        box, run = self._tree.query(diagonals(boxes, reach))
        wanted = self.run_owners[run] == owners[box]
        return box[wanted], run[wanted]

    def run_lines(self) -> Objects:
        """Return each run as a line."""
        vertices = self.run_lengths + 1
        coordinates = as_coordinates(self.points[ranges(self.run_starts, vertices)])
        run_of_vertex = np.repeat(np.arange(len(vertices)), vertices)
        return shapely.linestrings(coordinates, indices=run_of_vertex, out=np.full(len(vertices), None))

    def of_runs(self, runs: Ints) -> tuple[Ints, Ints]:
        """Return the edges of these runs, and for each edge the position of its run in `runs`."""
        lengths = self.run_lengths[runs]
        return ranges(self.run_starts[runs], lengths), np.repeat(np.arange(len(runs)), lengths)
