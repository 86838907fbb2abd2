"""Geometry for the outputs: links and borders."""

from __future__ import annotations

import numpy as np
import shapely
from shapely.affinity import translate

from ..arrays import Floats, Ints, Numbers, Objects, batches, distinct, unordered_keys
from ..graph.contiguity import contiguous_pairs
from ..graph.edges import equal_edges
from ..graph.links import Links
from ..graph.stretches import shared_stretches
from ..progress import Progress
from ..units.ground import Globe, Places
from ..units.labels import as_array
from ..units.regions import Regions
from ..units.shapes import POLYGONS, VERTICES_PER_JOB, Shapes
from .borders import Crossings


def link_ends(centroids: Floats, globe: Globe | None, first: Ints, second: Ints) -> Floats:
    """(Links, 2, 2) coordinates. A link over the antimeridian runs past it, not round the world."""
    ends = np.stack([centroids[first], centroids[second]], axis=1)
    if globe:
        ends[:, 1, 0] -= np.round((ends[:, 1, 0] - ends[:, 0, 0]) / globe.full_turn) * globe.full_turn
    return ends


def lines(ends: Floats) -> Objects:
    """None where an end has no place."""
    drawn, placed = np.full(len(ends), None), np.isfinite(ends).all(axis=(1, 2))
    drawn[placed] = shapely.linestrings(ends[placed])
    return drawn


def border_lines(
    shapes: Shapes, links: Links, regions: Regions, borders: Crossings, progress: Progress
) -> tuple[Objects, Floats]:
    """Each border's line, with region a on its left, and the length that the regions share.

    Where they share no line, a short stroke across each link shows the border, and the length is 0.
    """
    graph, tolerance = links.graph, links.tolerance
    codes = regions.codes
    known = distinct(unordered_keys(codes[borders.first], codes[borders.second], regions.count))

    def across_borders(first: Ints, second: Ints) -> tuple[Ints, Ints, Ints]:
        keys = unordered_keys(codes[first], codes[second], regions.count)
        kept = np.isin(keys, known) & shapes.present[first] & shapes.present[second]
        first, second = first[kept], second[kept]
        swap = codes[first] > codes[second]
        return np.where(swap, second, first), np.where(swap, first, second), known.searchsorted(keys[kept])

    ends, owners = np.empty((0, 2), dtype=complex), np.empty(0, dtype=np.intp)
    if shapes.dimension == POLYGONS and borders.count:
        if tolerance is None:
            tolerance = shapes.tolerance(None)
            first, second, border = across_borders(*contiguous_pairs(shapes, tolerance, True, progress))
        else:
            first, second, border = across_borders(*graph.pairs())
        ends, pair = _shared_edges(shapes, first, second, tolerance, progress)
        ends, owners = _once(ends, border[pair], progress)
    points, starts = ends.view(float).reshape(-1, 2), np.arange(0, ends.size, 2)
    lengths = np.bincount(owners, Places.at(points, shapes.globe).apart(starts, starts + 1), borders.count)

    first, second, border = across_borders(*graph.pairs())
    unseen = lengths[border] == 0
    if unseen.any():
        crossings = link_ends(shapes.centroids(progress), shapes.globe, first[unseen], second[unseen]).view(complex)
        left = 0.25j * (crossings[:, 1] - crossings[:, 0])
        ends = np.concatenate([ends, crossings.mean(axis=1) + left * [-1, 1]])
        owners = np.append(owners, border[unseen])
    return _joined(ends, owners, borders.count, progress), lengths.astype(float)


def _shared_edges(
    shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress
) -> tuple[Numbers, Ints]:
    """The complex ends of the edges of each first polygon that lie on or in the second, and their pairs."""
    polygons, bounds = shapes.repaired(np.append(first, second), progress), shapes.bounds
    if shapes.globe:
        # A neighbour across the antimeridian is met by a copy on this side.
        full_turn = shapes.globe.full_turn
        is_narrow = bounds[:, 2] - bounds[:, 0] <= full_turn / 2
        turns = np.round((bounds[first, 0] - bounds[second, 0]) / full_turn) * is_narrow[first] * is_narrow[second]
        across, second = np.flatnonzero(turns), second.copy()
        copies = as_array([translate(polygons[second[pair]], turns[pair] * full_turn) for pair in across])
        second[across] = len(polygons) + np.arange(len(across))
        polygons = np.append(polygons, copies)
    stretches = shared_stretches(polygons, first, second, tolerance, progress)
    kept = (stretches.lengths(len(first)) > tolerance)[stretches.pair]
    return np.column_stack([stretches.start[kept], stretches.end[kept]]), stretches.pair[kept]


def _once(ends: Numbers, owners: Ints, progress: Progress) -> tuple[Numbers, Ints]:
    """Units stacked on one another give a border the same edge twice."""
    mine, theirs = equal_edges(ends.ravel(), np.arange(0, ends.size, 2), progress, owners)
    kept = np.ones(len(ends), dtype=bool)
    kept[theirs[ends.ravel()[mine] == ends.ravel()[theirs]] // 2] = False
    return ends[kept], owners[kept]


def _joined(ends: Numbers, owners: Ints, count: int, progress: Progress) -> Objects:
    """Each owner's edges as lines that are as long as they can be."""
    drawn, order = np.full(count, None), np.argsort(owners, kind="stable")
    # A link between points in one place has no stroke.
    order = order[ends[order, 0] != ends[order, 1]]
    if not len(order):
        return drawn
    ends, owners = ends[order], owners[order]
    is_first = np.append(True, (ends[1:, 0] != ends[:-1, 1]) | (owners[1:] != owners[:-1]))
    kept = np.column_stack([is_first, np.ones(len(ends), dtype=bool)])
    chains = np.repeat(np.cumsum(is_first) - 1, 1 + is_first)
    lines = shapely.linestrings(ends[kept].view(float).reshape(-1, 2), indices=chains)
    shapely.multilinestrings(lines, indices=owners[is_first], out=drawn)
    for part in progress.each(list(batches(np.bincount(owners, minlength=count), VERTICES_PER_JOB))):
        drawn[part] = shapely.line_merge(drawn[part], directed=True)
    return drawn
