"""Geometry for the outputs: links and borders."""

from __future__ import annotations

import numpy as np
import shapely
from shapely.affinity import translate

from ..arrays import Floats, Ints, Objects, batches, distinct, unordered_keys
from ..graph.contiguity import contiguous_pairs, snapped
from ..graph.links import Links
from ..progress import Progress
from ..units.ground import Globe, Places
from ..units.regions import Regions
from ..units.shapes import LINES, POLYGONS, VERTICES_PER_JOB, Shapes, simple_parts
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

    edges, owners = np.empty((0, 2, 2)), np.empty(0, dtype=np.intp)
    if shapes.dimension == POLYGONS and borders.count:
        if tolerance is None:
            tolerance = shapes.tolerance(None)
            first, second, border = across_borders(*contiguous_pairs(shapes, tolerance, True, progress))
        else:
            first, second, border = across_borders(*graph.pairs())
        edges, pair = _shared_edges(shapes, first, second, tolerance, progress)
        owners = border[pair]
    ends = Places.at(edges.reshape(-1, 2), shapes.globe)
    starts = np.arange(0, 2 * len(edges), 2)
    # Units stacked on one another give the same edge twice.
    once = np.unique(np.column_stack([owners, edges.reshape(-1, 4)]), axis=0, return_index=True)[1]
    edges, owners = edges[once], owners[once]
    lengths = np.bincount(owners, ends.apart(starts, starts + 1)[once], borders.count).astype(float)

    first, second, border = across_borders(*graph.pairs())
    unseen = lengths[border] == 0
    if unseen.any():
        crossings = link_ends(shapes.centroids(progress), shapes.globe, first[unseen], second[unseen])
        left = (crossings[:, 1] - crossings[:, 0])[:, ::-1] * [-0.25, 0.25]
        edges = np.concatenate([edges, crossings.mean(axis=1)[:, None] + np.stack([-left, left], axis=1)])
        owners = np.append(owners, border[unseen])
    drawn, order = np.full(borders.count, None), np.argsort(owners, kind="stable")
    if len(edges):
        shapely.multilinestrings(shapely.linestrings(edges[order]), indices=owners[order], out=drawn)
    for part in progress.each(list(batches(np.bincount(owners, minlength=len(drawn)), VERTICES_PER_JOB))):
        drawn[part] = shapely.line_merge(drawn[part], directed=True)
    return drawn, lengths


def _shared_edges(
    shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress
) -> tuple[Floats, Ints]:
    """The edges of each first polygon that lie on or in the second, with the first on their left."""
    repaired = shapes.repaired(np.append(first, second), progress)

    def shared(these: Ints, those: Ints) -> Objects:
        theirs = repaired[those]
        if shapes.globe:
            turns = np.round((shapes.bounds[these, 0] - shapes.bounds[those, 0]) / shapes.globe.full_turn)
            turns[shapes.bounds[these, 2] - shapes.bounds[these, 0] > shapes.globe.full_turn / 2] = 0
            turns[shapes.bounds[those, 2] - shapes.bounds[those, 0] > shapes.globe.full_turn / 2] = 0
            for pair in np.flatnonzero(turns):  # neighbours across the antimeridian
                theirs[pair] = translate(theirs[pair], turns[pair] * shapes.globe.full_turn)
        mine, theirs = snapped(repaired[these], theirs, tolerance)
        # Normalized shells run clockwise, and an overlay keeps the direction of a line.
        outline = shapely.reverse(shapely.boundary(shapely.normalize(mine)))
        return shapely.intersection(outline, theirs)

    stretches = shapes.pairwise(shared, first, second, progress)
    stretches[~(shapely.length(stretches) > tolerance)] = None
    stretches, pair = simple_parts(stretches, LINES)
    points, stretch = shapely.get_coordinates(stretches, return_index=True)
    starts = np.flatnonzero(stretch[:-1] == stretch[1:])
    return np.stack([points[starts], points[starts + 1]], axis=1), pair[stretch[starts]]
