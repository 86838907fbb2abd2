"""Which polygons or lines meet.

Candidates are the pairs whose boxes come within the tolerance. `Outlines` settles most of them from
coordinates alone, and GEOS tests the rest by the definitions.
"""

from __future__ import annotations

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints, Objects, batches
from ..progress import Progress
from ..units.shapes import POLYGONS, VERTICES_PER_CALL, VERTICES_PER_JOB, Shapes, areas_only, made_valid
from .edges import ROUNDING
from .outlines import Outlines
from .shape_pairs import INDEX_PAYS_FROM, box_pairs, indexed_pairs
from .stretches import shared_stretches

# Two polygons with more pairs of vertices than this are never snapped: it would take too long. A round figure.
MOST_SNAPPED_PAIRS = 5_000_000
# A shared stretch of this many tolerances survives any snapping.
SURE_STRETCH = 6
# Polygons overlap beyond doubt if they still meet after shrinking by this many tolerances, plus this share of a
# typical unit's side. The share is a round figure, for a tolerance of 0.
SHRINK_TOLERANCES = 3
SHRINK_SHARE = 1e-6
# It pays to shrink a polygon that may overlap this many others, and has at most this many vertices. Round figures.
SHRINKING_PAYS_FROM = 4
MOST_SHRUNK_VERTICES = 2_000


def contiguous_pairs(shapes: Shapes, tolerance: float, rook: bool, progress: Progress) -> tuple[Ints, Ints]:
    """Return the pairs of units that are no more than `tolerance` apart.

    With `rook`, two polygons must also share a border or overlap. For lines it makes no difference.
    """
    shapes, unit_of = _across_antimeridian(shapes, tolerance)
    first, second = box_pairs(shapes, np.flatnonzero(shapes.present), tolerance, progress)
    needs_border = rook and shapes.dimension == POLYGONS
    linked = np.zeros(len(first), dtype=bool)
    undecided = np.arange(len(first))

    if shapes.dimension == POLYGONS:
        outlines = Outlines(shapes, progress)
        linked = outlines.share_border(first, second, tolerance, progress)
        undecided = np.flatnonzero(~linked)
        apart, at_corner = outlines.apart_or_corner(first[undecided], second[undecided], tolerance, progress)
        linked[undecided[at_corner]] = not needs_border
        undecided = undecided[~apart & ~at_corner]

    if needs_border:
        overlap = _overlap_widely(shapes, first[undecided], second[undecided], tolerance, progress)
        linked[undecided[overlap]] = True
        undecided = undecided[~overlap]

    meeting = undecided[_meet(shapes, first[undecided], second[undecided], tolerance, progress)]
    if needs_border:
        linked[meeting] = _share_border(shapes, first[meeting], second[meeting], tolerance, progress)
    else:
        linked[meeting] = True
    return unit_of[first[linked]], unit_of[second[linked]]


def _meet(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    """Return whether the shapes of each pair are no more than `tolerance` apart."""
    repaired = shapes.repaired(np.append(first, second), progress)
    # GEOS rounds a distance, even one of 0, but tests exactly whether shapes intersect.
    if tolerance == 0:
        return indexed_pairs(shapely.intersects, repaired, first, second, progress)

    def are_close(larger: Objects, smaller: Objects) -> Bools:
        rounding = ROUNDING * np.abs(shapely.bounds(larger)).max(axis=1)
        return shapely.dwithin(larger, smaller, tolerance + rounding)

    return indexed_pairs(are_close, repaired, first, second, progress)


def _overlap_widely(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    """Return True where two polygons overlap by more than snapping could undo. False leaves a pair undecided."""
    partners = np.bincount(np.append(first, second), minlength=len(shapes))
    units = np.flatnonzero((partners >= SHRINKING_PAYS_FROM) & (shapes.vertices <= MOST_SHRUNK_VERTICES))
    repaired = shapes.repaired(units, progress)
    shrunk = np.full(len(shapes), None)

    def shrink(batch: slice) -> None:
        margin = SHRINK_TOLERANCES * tolerance + SHRINK_SHARE * shapes.size
        shrunk[units[batch]] = shapely.buffer(repaired[units[batch]], -margin, quad_segs=2)

    progress.map(shrink, list(batches(shapes.vertices[units] + VERTICES_PER_CALL, VERTICES_PER_JOB)))
    return indexed_pairs(shapely.intersects, shrunk, first, second, progress, index_from=0)


def _share_border(shapes: Shapes, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Bools:
    """Return whether the polygons of each pair, snapped to each other, share more than `tolerance` of length.

    GEOS snaps by comparing each vertex with each edge. So detailed polygons are first measured along their
    stretches, and are snapped only if that leaves a doubt. Huge ones are never snapped.
    """
    repaired = shapes.repaired(np.append(first, second), progress)
    vertex_pairs = shapes.vertices[first] * shapes.vertices[second].astype(float)
    is_huge = vertex_pairs > MOST_SNAPPED_PAIRS
    is_measured = vertex_pairs > INDEX_PAYS_FROM
    if tolerance == 0:
        # Stretches allow for rounding, which a tolerance of 0 does not.
        is_measured = is_huge
    lengths = np.zeros(len(first))
    lengths[is_measured] = _stretch_lengths(repaired, first[is_measured], second[is_measured], tolerance, progress)

    def snapped_lengths(first_units: Ints, second_units: Ints) -> Floats:
        snapped = _snapped(repaired[first_units], repaired[second_units], tolerance)
        return shapely.length(shapely.intersection(*snapped))

    in_doubt = (lengths <= SURE_STRETCH * tolerance) & ~is_huge
    lengths[in_doubt] = shapes.pairwise(snapped_lengths, first[in_doubt], second[in_doubt], progress)
    return lengths > tolerance


def _stretch_lengths(polygons: Objects, first: Ints, second: Ints, tolerance: float, progress: Progress) -> Floats:
    """Return how much of one polygon's outline lies on or in the other, whichever way round is longer."""
    stretches = shared_stretches(polygons, np.append(first, second), np.append(second, first), tolerance, progress)
    forward, backward = stretches.lengths(2 * len(first)).reshape(2, -1)
    return np.maximum(forward, backward)


def _snapped(first: Objects, second: Objects, tolerance: float) -> tuple[Objects, Objects]:
    """Return each polygon snapped to its partner, and still valid."""
    first = areas_only(first)
    second = areas_only(second)
    if tolerance > 0:
        first = made_valid(shapely.snap(first, second, tolerance))
        second = made_valid(shapely.snap(second, first, tolerance))
    return first, second


def _across_antimeridian(shapes: Shapes, tolerance: float) -> tuple[Shapes, Ints]:
    """Return the shapes, and the unit of each.

    A shape that may meet another across the antimeridian is there twice: its copy lies one full turn to the east.
    """
    units = np.arange(len(shapes))
    if shapes.globe is None or not shapes.present.any():
        return shapes, units
    full_turn = shapes.globe.full_turn
    eastmost = shapes.bounds[shapes.present, 2].max()
    wrapping = np.flatnonzero(shapes.bounds[:, 0] + full_turn <= eastmost + tolerance)
    if not len(wrapping):
        return shapes, units
    shift = np.array([full_turn, 0])
    copies = shapely.transform(shapes.geometries[wrapping], lambda xy: xy + shift)
    return Shapes(np.append(shapes.geometries, copies)), np.append(units, wrapping)
