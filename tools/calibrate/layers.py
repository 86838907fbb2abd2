"""Generated layers, each with regions in the field `region` that were drawn without any data."""

from __future__ import annotations

import numpy as np
import shapely
from geopandas import GeoDataFrame
from scipy.spatial import cKDTree

from geosilhouettes_plugin.core.arrays import Floats, Ints, Objects

WIDTH = 100_000


def counties(units: int = 1_500, columns: int = 6, rows: int = 4) -> GeoDataFrame:
    """Return cells that shrink from west to east, in regions with straight borders along the axes."""
    rng = np.random.default_rng(1)
    points = np.column_stack([np.log1p(7 * rng.random(units)) / np.log(8), rng.random(units)])
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(points)))
    cells = shapely.clip_by_rect(cells, 0, 0, 1, 1)
    east, north = shapely.get_coordinates(shapely.centroid(cells)).T
    column = (east * columns).astype(int)
    row = np.clip((north * rows + 0.3 * (column % 2) - 0.15).astype(int), 0, rows - 1)
    return _frame(cells, column * rows + row)


def grid(side: int = 30, blocks: int = 3) -> GeoDataFrame:
    """Return squares in equal square regions, which beat random regions by their shape alone."""
    row, column = np.divmod(np.arange(side * side), side)
    cells = shapely.box(column / side, row / side, (column + 1) / side, (row + 1) / side)
    return _frame(cells, row * blocks // side * blocks + column * blocks // side)


def towns(units: int = 2_000, regions: int = 30) -> GeoDataFrame:
    """Return points of which half crowd into five towns, in compact regions of uneven size."""
    rng = np.random.default_rng(2)
    points = rng.random((units, 2))
    centres = rng.uniform(0.15, 0.85, (5, 2))
    points[::2] = centres[rng.integers(5, size=len(points[::2]))] + rng.normal(0, 0.03, points[::2].shape)
    return _frame(shapely.points(points), _nearest(points[:regions], points))


def _nearest(seeds: Floats, points: Floats) -> Ints:
    return cKDTree(seeds).query(points)[1]


def _frame(shapes: Objects, regions: Ints) -> GeoDataFrame:
    return GeoDataFrame({"region": regions}, geometry=shapely.transform(shapes, lambda xy: xy * WIDTH), crs=32630)
