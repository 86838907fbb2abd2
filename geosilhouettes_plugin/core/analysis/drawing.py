"""Geometry for the outputs: links and borders.

A segment is a row of two complex points: its start and its end.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from ..arrays import Floats, Ints, Numbers, Objects, batches, distinct, unordered_keys
from ..graph.contiguity import contiguous_pairs
from ..graph.edges import as_coordinates, equal_edges
from ..graph.links import Links
from ..graph.stretches import shared_stretches
from ..progress import Progress
from ..units.ground import Globe, Places
from ..units.labels import as_array
from ..units.regions import Regions
from ..units.shapes import POLYGONS, VERTICES_PER_JOB, Shapes
from .borders import Crossings

# A stroke across a link reaches this share of the link's length to each side. A round figure, for the eye.
STROKE_SHARE = 0.25


class BorderPairs(NamedTuple):
    """Pairs of units across borders. The first is in the border's region a, and the second in its region b."""

    first: Ints
    second: Ints
    border: Ints


def link_ends(centroids: Floats, globe: Globe | None, first: Ints, second: Ints) -> Floats:
    """Return the (links, 2, 2) coordinates of the links' ends.

    A link over the antimeridian runs past it, not round the world.
    """
    ends = np.stack([centroids[first], centroids[second]], axis=1)
    if globe:
        turns = np.round((ends[:, 1, 0] - ends[:, 0, 0]) / globe.full_turn)
        ends[:, 1, 0] -= turns * globe.full_turn
    return ends


def lines(ends: Floats) -> Objects:
    """Return a line between each pair of ends, or None where an end has no place."""
    drawn = np.full(len(ends), None)
    is_placed = np.isfinite(ends).all(axis=(1, 2))
    drawn[is_placed] = shapely.linestrings(ends[is_placed])
    return drawn


def border_lines(
    shapes: Shapes, links: Links, regions: Regions, borders: Crossings, progress: Progress
) -> tuple[Objects, Floats]:
    """Return each border's line, with region a on its left, and the length that the two regions share.

    Where they share no line, a short stroke across each link shows the border, and the length is 0.
    """
    linked = _across_borders(links.graph.pairs(), shapes, regions, borders)
    segments = np.empty((0, 2), dtype=complex)
    border = np.empty(0, dtype=np.intp)
    if shapes.dimension == POLYGONS and borders.count:
        tolerance = shapes.tolerance(links.tolerance)
        meeting = linked
        if links.tolerance is None:
            # These links are not those of shapes that meet, such as links to the nearest or from a file.
            rook_pairs = contiguous_pairs(shapes, tolerance, rook=True, progress=progress)
            meeting = _across_borders(rook_pairs, shapes, regions, borders)
        segments, border = _shared_segments(shapes, meeting, tolerance, progress)
        segments, border = _without_repeats(segments, border, progress)
    lengths = np.bincount(border, _ground_lengths(segments, shapes.globe), borders.count)

    needs_stroke = lengths[linked.border] == 0
    if needs_stroke.any():
        strokes = _strokes(shapes, linked.first[needs_stroke], linked.second[needs_stroke], progress)
        segments = np.concatenate([segments, strokes])
        border = np.append(border, linked.border[needs_stroke])
    return _joined(segments, border, borders.count, progress), lengths.astype(float)


def _across_borders(pairs: tuple[Ints, Ints], shapes: Shapes, regions: Regions, borders: Crossings) -> BorderPairs:
    """Return those of the pairs of units that have shapes and lie across one of the borders."""
    codes = regions.codes
    border_keys = distinct(unordered_keys(codes[borders.first], codes[borders.second], regions.count))
    first, second = pairs
    keys = unordered_keys(codes[first], codes[second], regions.count)
    kept = np.isin(keys, border_keys) & shapes.present[first] & shapes.present[second]
    first, second = first[kept], second[kept]
    swap = codes[first] > codes[second]
    return BorderPairs(
        first=np.where(swap, second, first),
        second=np.where(swap, first, second),
        border=border_keys.searchsorted(keys[kept]),
    )


def _shared_segments(shapes: Shapes, pairs: BorderPairs, tolerance: float, progress: Progress) -> tuple[Numbers, Ints]:
    """Return the segments of each first polygon's outline that lie on or in the second, and the border of each."""
    first, second = pairs.first, pairs.second
    polygons = shapes.repaired(np.append(first, second), progress)
    if shapes.globe:
        polygons, second = _on_one_side(polygons, shapes.bounds, first, second, shapes.globe.full_turn)
    stretches = shared_stretches(polygons, first, second, tolerance, progress)
    # A pair that shares no more than the tolerance meets at a corner.
    shares_line = stretches.lengths(len(first)) > tolerance
    kept = shares_line[stretches.pair]
    segments = np.column_stack([stretches.start[kept], stretches.end[kept]])
    return segments, pairs.border[stretches.pair[kept]]


def _on_one_side(
    polygons: Objects, bounds: Floats, first: Ints, second: Ints, full_turn: float
) -> tuple[Objects, Ints]:
    """Return `polygons` and `second` again, with a copy beside the first polygon for each across the antimeridian."""
    turns = np.round((bounds[first, 0] - bounds[second, 0]) / full_turn)
    # A polygon that spans half the world may be on both sides already.
    is_narrow = bounds[:, 2] - bounds[:, 0] <= full_turn / 2
    across = np.flatnonzero((turns != 0) & is_narrow[first] & is_narrow[second])
    copies = as_array([translate(polygons[second[pair]], turns[pair] * full_turn) for pair in across])
    second = second.copy()
    second[across] = len(polygons) + np.arange(len(across))
    return np.append(polygons, copies), second


def _without_repeats(segments: Numbers, border: Ints, progress: Progress) -> tuple[Numbers, Ints]:
    """Return each of a border's segments once. Units stacked on one another give it the same segment twice."""
    points = segments.ravel()
    starts = np.arange(0, len(points), 2)
    edge, twin = equal_edges(points, starts, progress, groups=border)
    repeats = twin[points[edge] == points[twin]]
    kept = np.ones(len(segments), dtype=bool)
    kept[repeats // 2] = False
    return segments[kept], border[kept]


def _ground_lengths(segments: Numbers, globe: Globe | None) -> Floats:
    """Return each segment's length: in layer units, or in metres on a globe."""
    starts = np.arange(0, segments.size, 2)
    return Places.at(as_coordinates(segments), globe).apart(starts, starts + 1)


def _strokes(shapes: Shapes, first: Ints, second: Ints, progress: Progress) -> Numbers:
    """Return a segment square across the middle of each link, with the first unit on its left."""
    ends = link_ends(shapes.centroids(progress), shapes.globe, first, second).view(complex)
    middle = ends.mean(axis=1)
    # Multiplying by i turns a direction to the left.
    leftward = STROKE_SHARE * 1j * (ends[:, 1] - ends[:, 0])
    return middle + leftward * [-1, 1]


def _joined(segments: Numbers, border: Ints, count: int, progress: Progress) -> Objects:
    """Return each of `count` borders as a multiline, with its segments joined where one ends at another's start."""
    drawn = np.full(count, None)
    order = np.argsort(border, kind="stable")
    # A link between points in one place has no stroke.
    order = order[segments[order, 0] != segments[order, 1]]
    if not len(order):
        return drawn
    segments = segments[order]
    border = border[order]

    # Segments that follow each other form a chain, which leaves GEOS far fewer lines to merge.
    starts_chain = np.ones(len(segments), dtype=bool)
    starts_chain[1:] = (segments[1:, 0] != segments[:-1, 1]) | (border[1:] != border[:-1])
    # A chain's vertices are its first segment's start, and every segment's end.
    is_vertex = np.column_stack([starts_chain, np.ones(len(segments), dtype=bool)])
    chain_of_segment = np.cumsum(starts_chain) - 1
    chain_of_vertex = np.repeat(chain_of_segment, np.where(starts_chain, 2, 1))
    chains = shapely.linestrings(as_coordinates(segments[is_vertex]), indices=chain_of_vertex)
    shapely.multilinestrings(chains, indices=border[starts_chain], out=drawn)

    jobs = list(batches(np.bincount(border, minlength=count), VERTICES_PER_JOB))
    for batch in progress.each(jobs):
        drawn[batch] = shapely.line_merge(drawn[batch], directed=True)
    return drawn
