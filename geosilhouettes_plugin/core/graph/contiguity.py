"""Which polygons or lines meet.

Candidates are the pairs whose boxes come within the tolerance. `Outlines` settles most of them from
coordinates alone, and GEOS tests the rest by the definitions.
"""

from __future__ import annotations

import numpy as np
import shapely

from ...limits import require_few_links
from ...messages import tr
from ..arrays import Bools, Ints, Objects, spans
from ..progress import Progress
from ..units.shapes import POLYGONS, Shapes, areas_only
from .outlines import Outlines

# From this many pairs of vertices, it pays to index a shape's edges.
INDEX_PAYS_FROM = 10_000


def contiguous_pairs(shapes: Shapes, tolerance: float, rook: bool, progress: Progress) -> tuple[Ints, Ints]:
    shapes, original = _across_antimeridian(shapes, tolerance)
    first, second = box_pairs(shapes, np.flatnonzero(shapes.present), tolerance, progress)
    linked = np.zeros(len(first), dtype=bool)
    undecided = np.arange(len(first))
    rook = rook and shapes.dimension == POLYGONS
    if shapes.dimension == POLYGONS:
        outlines = Outlines(shapes, progress)
        linked = outlines.share_border(first, second, tolerance)
        undecided = np.flatnonzero(~linked)
        apart, corner = outlines.apart_or_corner(first[undecided], second[undecided], tolerance, progress)
        linked[undecided[corner]] = not rook
        undecided = undecided[~apart & ~corner]
    undecided = undecided[meet(shapes, first[undecided], second[undecided], tolerance, progress)]
    if rook:
        repaired = shapes.repaired(np.append(first[undecided], second[undecided]), progress)

        def share_border(these: Ints, those: Ints) -> Bools:
            return (
                shapely.length(shapely.intersection(*snapped(repaired[these], repaired[those], tolerance))) > tolerance
            )

        undecided = undecided[shapes.pairwise(share_border, first[undecided], second[undecided], progress)]
    linked[undecided] = True
    return original[first[linked]], original[second[linked]]


def box_pairs(shapes: Shapes, units: Ints, reach: float, progress: Progress) -> tuple[Ints, Ints]:
    """Each pair with one of `units` whose boxes come within `reach`, once."""
    tree = shapely.STRtree(shapes.geometries)
    asking = np.zeros(len(shapes), dtype=bool)
    asking[units] = True
    pairs, count = [np.empty((2, 0), dtype=np.intp)], 0
    # Where boxes overlap wildly, small steps keep memory bounded until the limit is seen.
    for part in progress.each(spans(0, len(units), max(50, 10**8 // len(shapes)))):
        corners = shapes.bounds[units[part]] + np.array([-reach, -reach, reach, reach])
        # A diagonal has its box's bounds, and is cheaper to make.
        asked, near = tree.query(shapely.linestrings(corners.reshape(-1, 2, 2)))
        asked = units[part][asked]
        pairs.append(np.array([asked, near])[:, (asked < near) | ~asking[near]])
        count += pairs[-1].shape[1]
        require_few_links(count, tr("Lower TOLERANCE, which is in the layer's units, or remove stacked shapes."))
    first, second = np.concatenate(pairs, axis=1)
    return first, second


def meet(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    repaired = shapes.repaired(np.append(first, second), progress)

    def test(these: Ints, those: Ints) -> Bools:
        swap = shapes.vertices[these] < shapes.vertices[those]
        larger, smaller = np.where(swap, those, these), np.where(swap, these, those)
        left = repaired[larger]
        # Each job indexes its own copies: a prepared geometry is not safe to share among threads.
        detailed = shapes.vertices[these] * shapes.vertices[those] > INDEX_PAYS_FROM
        units, index = np.unique(larger[detailed], return_inverse=True)
        copies = shapely.force_2d(repaired[units])
        shapely.prepare(copies)
        left[detailed] = copies[index]
        return shapely.dwithin(left, repaired[smaller], tolerance)

    return shapes.pairwise(test, first, second, progress)


def snapped(first: Objects, second: Objects, tolerance: float) -> tuple[Objects, Objects]:
    """Each polygon snapped to its partner, still valid."""
    first, second = areas_only(first), areas_only(second)
    if tolerance > 0:
        first = _valid(shapely.snap(first, second, tolerance))
        second = _valid(shapely.snap(second, first, tolerance))
    return first, second


def _valid(geometries: Objects) -> Objects:
    broken = ~shapely.is_valid(geometries)
    geometries[broken] = areas_only(shapely.make_valid(geometries[broken]))
    return geometries


def _across_antimeridian(shapes: Shapes, tolerance: float) -> tuple[Shapes, Ints]:
    """The shapes, with a copy one turn east of those that wrap round; and whose each one is."""
    units = np.arange(len(shapes))
    if shapes.globe is None or not shapes.present.any():
        return shapes, units
    turn = np.array([shapes.globe.full_turn, 0])
    eastmost = shapes.bounds[shapes.present, 2].max()
    wrapping = np.flatnonzero(shapes.bounds[:, 0] + turn[0] <= eastmost + tolerance)
    if not len(wrapping):
        return shapes, units
    copies = shapely.transform(shapes.geometries[wrapping], lambda xy: xy + turn)
    return Shapes(np.append(shapes.geometries, copies)), np.append(units, wrapping)
