"""Which polygons or lines meet.

Candidates are the pairs whose boxes come within the tolerance. `Outlines` settles most of them from
coordinates alone, and GEOS tests the rest by the definitions.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import shapely

from ...limits import require_few_links
from ...messages import tr
from ..arrays import Bools, Floats, Ints, Objects, batches, run_starts, spans
from ..progress import Progress
from ..units.shapes import POLYGONS, VERTICES_PER_JOB, Shapes, areas_only
from .edges import ROUNDING, diagonals
from .outlines import Outlines
from .stretches import shared_stretches

# From this many pairs of vertices, it pays to index a shape's edges.
INDEX_PAYS_FROM = 10_000
MOST_SNAPPED_PAIRS = 5_000_000
# A stretch of this many tolerances survives any snapping.
CLEARLY = 6
# It pays to shrink a polygon that may overlap this many others.
SHRINKING_PAYS_FROM, MOST_SHRUNK_VERTICES = 4, 2_000


def contiguous_pairs(shapes: Shapes, tolerance: float, rook: bool, progress: Progress) -> tuple[Ints, Ints]:
    shapes, original = _across_antimeridian(shapes, tolerance)
    first, second = box_pairs(shapes, np.flatnonzero(shapes.present), tolerance, progress)
    linked = np.zeros(len(first), dtype=bool)
    undecided = np.arange(len(first))
    rook = rook and shapes.dimension == POLYGONS
    if shapes.dimension == POLYGONS:
        outlines = Outlines(shapes, progress)
        linked = outlines.share_border(first, second, tolerance, progress)
        undecided = np.flatnonzero(~linked)
        apart, corner = outlines.apart_or_corner(first[undecided], second[undecided], tolerance, progress)
        linked[undecided[corner]] = not rook
        undecided = undecided[~apart & ~corner]
    if rook:
        overlap = _overlap_widely(shapes, first[undecided], second[undecided], tolerance, progress)
        linked[undecided[overlap]] = True
        undecided = undecided[~overlap]
    undecided = undecided[meet(shapes, first[undecided], second[undecided], tolerance, progress)]
    if rook:
        undecided = undecided[_share_border(shapes, first[undecided], second[undecided], tolerance, progress)]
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
        asked, near = tree.query(diagonals(shapes.bounds[units[part]].T, reach))
        asked = units[part][asked]
        pairs.append(np.array([asked, near])[:, (asked < near) | ~asking[near]])
        count += pairs[-1].shape[1]
        require_few_links(count, tr("Lower TOLERANCE, which is in the layer's units, or remove stacked shapes."))
    first, second = np.concatenate(pairs, axis=1)
    return first, second


def meet(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    repaired = shapes.repaired(np.append(first, second), progress)
    # GEOS rounds a distance, even one of 0, but tests exactly whether shapes intersect.
    if tolerance == 0:
        return indexed_pairs(shapely.intersects, repaired, first, second, progress)

    def are_close(larger: Objects, smaller: Objects) -> Bools:
        rounding = ROUNDING * np.abs(shapely.bounds(larger)).max(axis=1)
        return shapely.dwithin(larger, smaller, tolerance + rounding)

    return indexed_pairs(are_close, repaired, first, second, progress)


def indexed_pairs(
    function: Callable[[Objects, Objects], Objects],
    geometries: Objects,
    first: Ints,
    second: Ints,
    progress: Progress,
    index_from: int = INDEX_PAYS_FROM,
) -> Objects:
    """A symmetric function of many pairs. It gets the larger shape first, with an index that serves all its pairs."""
    vertices = shapely.get_num_coordinates(geometries).astype(np.int64)
    swap = vertices[first] < vertices[second]
    larger, smaller = np.where(swap, second, first), np.where(swap, first, second)
    order = np.argsort(larger, kind="stable")
    larger, smaller = larger[order], smaller[order]

    def apply(part: slice) -> Objects:
        these, those = larger[part], smaller[part]
        left, detailed = geometries[these], vertices[these] * vertices[those] > index_from
        # Each job indexes its own copies: a prepared geometry is not safe to share among threads.
        units, index = np.unique(these[detailed], return_inverse=True)
        copies = shapely.force_2d(geometries[units])
        shapely.prepare(copies)
        left[detailed] = copies[index]
        return function(left, geometries[those])

    costs = vertices[smaller] + 20 + np.minimum(vertices[larger], 200)
    costs[run_starts(larger)] += np.minimum(vertices[larger[run_starts(larger)]], VERTICES_PER_JOB // 2)
    results = np.concatenate(progress.map(apply, list(batches(costs, VERTICES_PER_JOB)) or [slice(0)]))
    return results[np.argsort(order)]


def _overlap_widely(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    """True where two polygons still meet after shrinking by more than snapping could. False leaves it open."""
    partners = np.bincount(np.append(first, second), minlength=len(shapes))
    units = np.flatnonzero((partners >= SHRINKING_PAYS_FROM) & (shapes.vertices <= MOST_SHRUNK_VERTICES))
    repaired, cores = shapes.repaired(units, progress), np.full(len(shapes), None)

    def shrink(part: slice) -> None:
        margin = 3 * tolerance + 1e-6 * shapes.size
        cores[units[part]] = shapely.buffer(repaired[units[part]], -margin, quad_segs=2)

    progress.map(shrink, list(batches(shapes.vertices[units] + 20, VERTICES_PER_JOB)))
    return indexed_pairs(shapely.intersects, cores, first, second, progress, index_from=0)


def _share_border(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    """GEOS snaps each vertex to each edge. So detailed polygons are snapped only in a close case; huge ones never."""
    repaired, lengths = shapes.repaired(np.append(first, second), progress), np.zeros(len(first))
    work = shapes.vertices[first] * shapes.vertices[second].astype(float)
    # Stretches allow for rounding, which a tolerance of 0 does not.
    measured = work > (INDEX_PAYS_FROM if tolerance > 0 else MOST_SNAPPED_PAIRS)
    both_ways = np.array([first, second])[:, measured]
    stretches = shared_stretches(repaired, both_ways.ravel(), both_ways[::-1].ravel(), tolerance, progress)
    lengths[measured] = stretches.lengths(both_ways.size).reshape(2, -1).max(axis=0)
    close = (lengths <= CLEARLY * tolerance) & (work <= MOST_SNAPPED_PAIRS)

    def overlay(these: Ints, those: Ints) -> Floats:
        return shapely.length(shapely.intersection(*_snapped(repaired[these], repaired[those], tolerance)))

    lengths[close] = shapes.pairwise(overlay, first[close], second[close], progress)
    return lengths > tolerance


def _snapped(first: Objects, second: Objects, tolerance: float) -> tuple[Objects, Objects]:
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
