"""Each region as one shape."""

from __future__ import annotations

from functools import partial

import numpy as np
import shapely

from ..arrays import Objects, distinct, run_starts
from ..progress import Progress
from ..units.regions import Regions
from ..units.shapes import LINES, POINTS, POLYGONS, VERTICES_PER_JOB, Shapes, simple_parts

# GEOS buffers a shape in time that grows with the square of its rings.
MOST_RINGS = 2_000


def region_shapes(shapes: Shapes, regions: Regions, progress: Progress) -> Objects:
    """Polygons dissolved, the area around points, or lines gathered."""
    if shapes.dimension == POINTS:
        from .point_areas import point_areas

        return point_areas(shapes, regions, progress)
    drawn = np.full(regions.count, None)
    if shapes.dimension == LINES:
        parts, owners = simple_parts(shapes.geometries[regions.order], LINES)
        return shapely.multilinestrings(parts, indices=regions.codes[regions.order][owners], out=drawn)
    parts, owners = simple_parts(shapes.repaired(regions.order, progress), POLYGONS)
    if not len(parts):
        return drawn
    # West to east within a region, so that each batch is mostly one piece.
    order = np.lexsort((shapes.bounds[owners, 0], regions.codes[owners]))
    parts, codes = parts[order], regions.codes[owners[order]]
    batch = np.cumsum(shapely.get_num_coordinates(parts)) // VERTICES_PER_JOB
    starts = np.union1d(run_starts(codes), run_starts(batch))
    dissolve = partial(_dissolved, crack=shapes.tolerance(None))
    parts, codes = np.array(progress.map(dissolve, np.split(parts, starts[1:])), dtype=object), codes[starts]
    drawn[distinct(codes)] = progress.map(dissolve, np.split(parts, run_starts(codes)[1:]))
    return drawn


def _dissolved(parts: Objects, crack: float) -> shapely.Geometry:
    """Where neighbours have the same vertices, dropping their shared edges is all that it takes."""
    if len(parts) == 1:
        return parts[0]
    area = shapely.area(parts).sum()
    try:
        whole = shapely.coverage_union_all(parts)
        if abs(whole.area - area) <= 1e-9 * area and whole.is_valid:
            return _without_cracks(whole, crack) if _has_hairline_gaps(whole, crack) else whole
    except shapely.errors.GEOSException:
        pass
    return _without_cracks(shapely.union_all(parts), crack)


def _has_hairline_gaps(whole: shapely.Geometry, width: float) -> bool:
    parts = shapely.get_parts(whole)
    if len(parts) == 1:
        return False
    tree = shapely.STRtree(parts)
    return bool(tree.query(parts, "dwithin", width).size > tree.query(parts, "intersects").size)


def _without_cracks(whole: shapely.Geometry, width: float) -> shapely.Geometry:
    """Neighbours that miss each other by a hair would leave lines inside their region's outline."""
    if len(shapely.get_rings(shapely.get_parts(whole))) > MOST_RINGS:
        return whole
    closed = whole.buffer(width, join_style="mitre").buffer(-width, join_style="mitre")
    return closed if closed.is_valid and closed.area >= whole.area * (1 - 1e-9) else whole
