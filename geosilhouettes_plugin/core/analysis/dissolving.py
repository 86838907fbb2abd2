"""Each region as one shape."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

import numpy as np
import shapely

from ..arrays import Objects, distinct, run_starts
from ..progress import Progress
from ..units.regions import Regions
from ..units.shapes import LINES, POINTS, POLYGONS, VERTICES_PER_JOB, Shapes, simple_parts

# A shape with more rings keeps its cracks: GEOS buffers in time that grows with their square. A round figure.
MOST_RINGS = 2_000
# Areas that differ by less than this share differ only by rounding. A round figure.
AREA_ROUNDING = 1e-9


def region_shapes(shapes: Shapes, regions: Regions, progress: Progress) -> Objects:
    """Return each region's shape: the area around its points, its lines gathered, or its polygons dissolved.

    A region whose units have no geometry gets None.
    """
    if shapes.dimension == POINTS:
        # Imported here: only points need SciPy's spatial package, which is slow to load.
        from .point_areas import point_areas

        return point_areas(shapes, regions, progress)
    if shapes.dimension == LINES:
        return _gathered_lines(shapes, regions)
    return _dissolved_polygons(shapes, regions, progress)


def _gathered_lines(shapes: Shapes, regions: Regions) -> Objects:
    lines, owners = simple_parts(shapes.geometries[regions.order], LINES)
    codes = regions.codes[regions.order][owners]
    return shapely.multilinestrings(lines, indices=codes, out=np.full(regions.count, None))


def _dissolved_polygons(shapes: Shapes, regions: Regions, progress: Progress) -> Objects:
    """Dissolve each region in two rounds, so that no one job is long: first in batches, and then those."""
    drawn = np.full(regions.count, None)
    polygons, owners = simple_parts(shapes.repaired(regions.order, progress), POLYGONS)
    if not len(polygons):
        return drawn
    # West to east within a region, so that each batch is mostly one piece.
    order = np.lexsort((shapes.bounds[owners, 0], regions.codes[owners]))
    polygons = polygons[order]
    codes = regions.codes[owners[order]]
    dissolve = partial(_dissolved, crack_width=shapes.tolerance(None))

    # A batch ends with its region, or when a job's worth of vertices is full.
    job = np.cumsum(shapely.get_num_coordinates(polygons)) // VERTICES_PER_JOB
    batch_starts = np.union1d(run_starts(codes), run_starts(job))
    pieces = np.array(progress.map(dissolve, np.split(polygons, batch_starts[1:])), dtype=object)
    piece_codes = codes[batch_starts]

    region_starts = run_starts(piece_codes)
    drawn[distinct(piece_codes)] = progress.map(dissolve, np.split(pieces, region_starts[1:]))
    return drawn


def _dissolved(polygons: Objects, crack_width: float) -> shapely.Geometry:
    """Return the union of the polygons, with cracks of about `crack_width` closed.

    Where neighbours have the same vertices, it is enough to drop their shared edges. That quick way is tried first.
    """
    if len(polygons) == 1:
        return polygons[0]
    area = shapely.area(polygons).sum()
    # GEOS may refuse polygons that overlap or do not match, or it may return a wrong shape for them.
    with suppress(shapely.errors.GEOSException):
        union = shapely.coverage_union_all(polygons)
        if abs(union.area - area) <= AREA_ROUNDING * area and union.is_valid:
            if _has_hairline_gaps(union, crack_width):
                return _without_cracks(union, crack_width)
            return union
    return _without_cracks(shapely.union_all(polygons), crack_width)


def _has_hairline_gaps(shape: shapely.Geometry, width: float) -> bool:
    """Return whether two of the shape's polygons come within `width` of each other without touching."""
    polygons = shapely.get_parts(shape)
    if len(polygons) == 1:
        return False
    tree = shapely.STRtree(polygons)
    near_pairs = tree.query(polygons, "dwithin", width)
    touching_pairs = tree.query(polygons, "intersects")
    return bool(near_pairs.size > touching_pairs.size)


def _without_cracks(shape: shapely.Geometry, width: float) -> shapely.Geometry:
    """Return the shape grown by `width` and shrunk again, or as it was if that would damage it.

    Neighbours that miss each other by a hair would otherwise leave lines inside their region's outline.
    """
    if len(shapely.get_rings(shapely.get_parts(shape))) > MOST_RINGS:
        return shape
    closed = shape.buffer(width, join_style="mitre").buffer(-width, join_style="mitre")
    if closed.is_valid and closed.area >= shape.area * (1 - AREA_ROUNDING):
        return closed
    return shape
