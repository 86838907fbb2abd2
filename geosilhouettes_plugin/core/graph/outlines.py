"""Settling pairs of polygons from their coordinates, with the answers of the geometric tests.

Two polygons with the very same edges, longer than the tolerance, share a border. Two that a line
separates by more than the tolerance do not meet. If only one vertex of each comes that near the
line, and it is the same point, they meet at that corner and snapping moves nothing.
"""

from __future__ import annotations

import numpy as np
import shapely

from ..arrays import (
    Bools,
    Floats,
    Ints,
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
from .edges import ROUNDING, equal_edges

# Beyond this, GEOS's index of edges beats projecting every vertex.
MOST_PROJECTED_VERTICES = 2_000


class Outlines:
    def __init__(self, shapes: Shapes, progress: Progress) -> None:
        self.shapes = shapes
        self.starts = offsets(shapes.vertices)
        parts = list(batches(shapes.vertices, 20 * VERTICES_PER_JOB))
        # Adding 0 turns -0 into 0, so that equal numbers have equal bits.
        self.points = np.concatenate(
            [shapely.get_coordinates(shapes.geometries[p]) + 0.0 for p in progress.each(parts)]
        )

    def _edge_starts(self) -> Ints:
        """The vertices that the next one follows on the same ring."""
        counts, units = self.shapes.vertices, np.flatnonzero(self.shapes.vertices)
        as_complex = self.points.view(complex)[:, 0]
        returns = as_complex == np.repeat(as_complex[self.starts[units]], counts[units])
        last = self.starts[units + 1] - 1
        # A shape that returns to its first vertex only at its end has one ring: no need to ask GEOS.
        several = units[~returns[last] | (np.add.reduceat(returns, self.starts[units], dtype=np.intp) != 2)]
        rings = shapely.get_rings(simple_parts(self.shapes.geometries[several], POLYGONS)[0])
        continues = np.ones(len(self.points), dtype=bool)
        continues[last] = False
        vertices = ranges(self.starts[several], counts[several])
        ends = np.cumsum(shapely.get_num_coordinates(rings))
        # Counts differ only where a collection also holds lines or points; those go to GEOS.
        continues[vertices[ends - 1] if ends[-1:].sum() == len(vertices) else vertices] = False
        return np.flatnonzero(continues)

    def share_border(self, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
        """True where the pair is known to; False leaves it open."""
        if not len(first):
            return np.zeros(0, dtype=bool)
        points, count = self.points.view(complex)[:, 0], len(self.shapes)
        mine, theirs = equal_edges(points, self._edge_starts(), progress)
        owner = np.repeat(np.arange(count), self.shapes.vertices)
        keys = np.append(unordered_keys(owner[mine], owner[theirs], count), count**2)
        progress.check()
        order = np.argsort(keys)
        progress.check()
        starts = run_starts(keys[order])
        lengths = np.add.reduceat(np.append(np.abs(points[mine + 1] - points[mine]), np.inf)[order], starts)
        # Snapping may pull each end in by the tolerance, and more than that must remain.
        known, wanted = keys[order[starts]][lengths > 3 * tolerance], pair_keys(first, second, count)
        return np.asarray(known[known.searchsorted(wanted)] == wanted)

    def apart_or_corner(self, first: Ints, second: Ints, tolerance: float, progress: Progress) -> tuple[Bools, Bools]:
        """Where a pair is known not to meet, and where it is known to meet at one corner only."""
        apart, corner = np.zeros((2, len(first)), dtype=bool)
        sizes = self.shapes.vertices[first] + self.shapes.vertices[second]
        pairs = np.flatnonzero(sizes <= MOST_PROJECTED_VERTICES)
        centres = (self.shapes.bounds[:, :2] + self.shapes.bounds[:, 2:]) / 2
        margin = tolerance + ROUNDING * np.abs(self.points).max(initial=0)

        def settle(part: slice) -> None:
            these, those = first[pairs[part]], second[pairs[part]]
            direction = centres[those] - centres[these]
            direction /= np.sqrt(squared_lengths(direction))[:, None]
            reach, tip, sharp = self._tips(these, direction, margin)
            back, other_tip, other_sharp = self._tips(those, -direction, margin)
            apart[pairs[part]] = -back - reach > margin
            corner[pairs[part]] = sharp & other_sharp & (tip == other_tip)

        progress.map(settle, list(batches(sizes[pairs], 2 * VERTICES_PER_JOB)))
        return apart, corner

    def _tips(self, units: Ints, direction: Floats, margin: float) -> tuple[Floats, Floats, Bools]:
        """How far each shape reaches that way, a vertex that does, and whether only that one is near."""
        counts = self.shapes.vertices[units]
        starts = offsets(counts)[:-1]
        points = self.points.view(complex)[:, 0].take(ranges(self.starts[units], counts))
        along = points.real * np.repeat(direction[:, 0], counts) + points.imag * np.repeat(direction[:, 1], counts)
        reach = np.maximum.reduceat(along, starts)
        # Written so that a NaN direction, from equal centres, makes every vertex near.
        near = np.flatnonzero(~(along < np.repeat(reach - margin, counts)))
        firsts = near.searchsorted(starts)
        tip = points[near[firsts]]
        others = points[near] != np.repeat(tip, np.diff(firsts, append=len(near)))
        return reach, tip, ~np.logical_or.reduceat(others, firsts)
