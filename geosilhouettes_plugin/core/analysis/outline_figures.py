"""What the regions' outlines show: how round each is, and how many parts it has."""

from __future__ import annotations

import numpy as np
import shapely

from ..arrays import Floats, Objects
from ..graph.graph import components
from ..units.ground import Globe, Places
from ..units.shapes import LINES, POLYGONS, simple_parts


def roundness(outlines: Objects, globe: Globe | None) -> Floats:
    """Compute the score of Polsby and Popper (1991), 4π·area / perimeter², which is 1 for a circle.

    An outline without area gets NaN.
    """
    if globe is None:
        areas = shapely.area(outlines)
        perimeters = shapely.length(outlines)
    else:
        areas = shapely.area(shapely.transform(outlines, globe.on_equal_area_map))
        perimeters = _perimeters_on_ground(outlines, globe)
    return 4 * np.pi * areas / np.where(areas > 0, perimeters, np.nan) ** 2


def _perimeters_on_ground(outlines: Objects, globe: Globe) -> Floats:
    polygons, owners = simple_parts(outlines, POLYGONS)
    rings, polygon_of_ring = shapely.get_rings(polygons, return_index=True)
    points, ring_of_point = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero(ring_of_point[:-1] == ring_of_point[1:])
    lengths = Places.at(points, globe).apart(starts, starts + 1)
    return np.bincount(owners[polygon_of_ring[ring_of_point[starts]]], lengths, len(outlines))


def part_counts(outlines: Objects, dimension: int) -> Floats:
    """Count each outline's separate parts. Lines that meet are one part, and a missing outline gets NaN."""
    if dimension == LINES:
        lines, owners = simple_parts(outlines, LINES)
        first, second = shapely.STRtree(lines).query(lines, "intersects")
        same_region = owners[first] == owners[second]
        parts = components(len(lines), first[same_region], second[same_region])
        _, one_line_of_each = np.unique(parts, return_index=True)
        owners = owners[one_line_of_each]
    else:
        _, owners = simple_parts(outlines, POLYGONS)
    counts = np.bincount(owners, minlength=len(outlines))
    return np.where(counts > 0, counts, np.nan)
