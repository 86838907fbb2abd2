"""Polygons as arrays of edges, in which equal edges and near ones are found in linear time."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints, Numbers, Objects, ranges
from ..progress import Progress
from ..units.shapes import POLYGONS, simple_parts

# Points closer than this share of their coordinates differ only by rounding. It is some 45 times a float's precision.
ROUNDING = 1e-14
EDGES_PER_RUN = 24
MOST_COPIES = 24
MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], dtype=np.uint64)


def as_complex(points: Floats) -> Numbers:
    # Adding 0 turns -0 into 0, so that equal numbers have equal bits.
    return (points + 0.0).view(complex)[:, 0]


def equal_edges(points: Numbers, edges: Ints, progress: Progress, groups: Ints | None = None) -> tuple[Ints, Ints]:
    """Pairs of these edges that have the same ends, and are of one group. An edge runs from that point to the next.

    Of very many copies of an edge, each is paired with only some.
    """
    bits = points.view(np.uint64).reshape(-1, 2)
    hashes = (bits[:, 0] ^ (bits[:, 0] >> np.uint64(29))) * MIXERS[0] + bits[:, 1]
    hashes = (hashes ^ (hashes >> np.uint64(32))) * MIXERS[1]
    keys = hashes[edges] + hashes[edges + 1]
    if groups is not None:
        keys += groups.astype(np.uint64) * MIXERS[0]
    order = np.argsort(keys)
    keys, edges = keys[order], edges[order]
    places, found = np.flatnonzero(keys[1:] == keys[:-1]), []
    for apart in range(1, MOST_COPIES):
        progress.check()
        mine, theirs = edges[places], edges[places + apart]
        start, end, other_start, other_end = points[mine], points[mine + 1], points[theirs], points[theirs + 1]
        same = ((start == other_end) & (end == other_start)) | ((start == other_start) & (end == other_end))
        found.append(np.array([mine[same], theirs[same]]))
        places = places[:-1][np.diff(places) == 1]
        if not len(places):
            break
    mine, theirs = np.concatenate(found, axis=1)
    return mine, theirs


def boxes_meet(first: Floats, second: Floats, reach: float) -> Bools:
    """Each is (west, south, east, north) by box."""
    apart = (first[:2] > second[2:] + reach) | (first[2:] < second[:2] - reach)
    return ~(apart[0] | apart[1])


class Edges:
    """Those of valid polygons, with the inside on their left. An edge has the number of its first point.

    They are indexed in short runs along each ring.
    """

    def __init__(self, polygons: Objects) -> None:
        parts, owners = simple_parts(polygons, POLYGONS)
        # Normalized, the inside is on the right.
        rings, part = shapely.get_rings(shapely.normalize(parts), return_index=True)
        self.points = as_complex(shapely.get_coordinates(rings)[::-1])
        counts, owners = shapely.get_num_coordinates(rings)[::-1].astype(np.intp), owners[part][::-1]
        self.owners, ends = np.repeat(owners, counts), np.cumsum(counts)
        self.every = ranges(ends - counts, counts - 1)
        runs = -(-(counts - 1) // EDGES_PER_RUN)
        self.run_starts = np.repeat(ends - counts, runs) + EDGES_PER_RUN * ranges(np.zeros_like(runs), runs)
        self.run_lengths = np.minimum(EDGES_PER_RUN, np.repeat(ends - 1, runs) - self.run_starts)
        self.run_owners = np.repeat(owners, runs)

    def boxes(self, edges: Ints) -> Floats:
        start, end = self.points[edges], self.points[edges + 1]
        ends = np.array([start.real, start.imag]), np.array([end.real, end.imag])
        return np.concatenate([np.minimum(*ends), np.maximum(*ends)])

    @cached_property
    def run_boxes(self) -> Floats:
        last = self.points[self.run_starts + self.run_lengths]
        axes = (self.points.real, last.real), (self.points.imag, last.imag)
        return np.array(
            [pick(pick.reduceat(each, self.run_starts), end) for pick in (np.minimum, np.maximum) for each, end in axes]
        )

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(diagonals(self.run_boxes, 0))

    def runs_near(self, boxes: Floats, owners: Ints, reach: float) -> tuple[Ints, Ints]:
        """Each box with each run of its owner that comes within reach."""
        box, run = self._tree.query(diagonals(boxes, reach))
        wanted = self.run_owners[run] == owners[box]
        return box[wanted], run[wanted]

    def run_lines(self) -> Objects:
        counts, lines = self.run_lengths + 1, np.full(len(self.run_starts), None)
        points = self.points[ranges(self.run_starts, counts)].view(float).reshape(-1, 2)
        return shapely.linestrings(points, indices=np.repeat(np.arange(len(counts)), counts), out=lines)

    def of_runs(self, runs: Ints) -> tuple[Ints, Ints]:
        """The edges, and the place of each one's run."""
        lengths = self.run_lengths[runs]
        return ranges(self.run_starts[runs], lengths), np.repeat(np.arange(len(runs)), lengths)


def diagonals(boxes: Floats, reach: float) -> Objects:
    """A diagonal has its box's bounds, and is cheaper to make."""
    return shapely.linestrings((boxes.T + reach * np.array([-1, -1, 1, 1])).reshape(-1, 2, 2))
