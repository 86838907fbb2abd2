"""The grid of cells that rasters are brought to."""

from __future__ import annotations

import math
import struct
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from osgeo import gdal, ogr, osr

from ...core.arrays import Bools, Floats, Ints, Objects

SQUARE_METRES_PER_HECTARE = 10_000
# A CRS whose areas are this near the ground's is taken at its word. UTM is, and Web Mercator is not.
TRUE_AREA = 0.01
# Ground areas are measured at so many places a side, and interpolated. An outline is cut into so many parts a side.
SAMPLES = 33
# An edge this near a line of the grid, in cells, lies on it.
ROUNDING = 1e-6
# In WKB: little-endian, a polygon, one ring, five points.
SQUARE_HEADER = struct.pack("<BIII", 1, 3, 1, 5)


def reference(wkt: str) -> Any:
    """Make a spatial reference whose first axis is the easting or longitude."""
    system = osr.SpatialReference(wkt)
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return system


def reprojected(shape: shapely.Geometry, from_wkt: str, to_wkt: str) -> shapely.Geometry:
    """Return a shape in another CRS. Where either is unknown, it is taken to be in that CRS already."""
    if not from_wkt or not to_wkt or from_wkt == to_wkt:
        return shape
    transformation = osr.CoordinateTransformation(reference(from_wkt), reference(to_wkt))
    west, south, east, north = shape.bounds
    dense = shapely.segmentize(shape, max(east - west, north - south) / SAMPLES)
    return shapely.transform(dense, lambda points: np.array(transformation.TransformPoints(points.tolist()))[:, :2])


@dataclass(frozen=True)
class Grid:
    """North-up cells of a `width` and a `height`, from the corner (`west`, `north`), in the CRS `wkt`."""

    wkt: str
    west: float
    north: float
    width: float
    height: float
    columns: int
    rows: int

    @classmethod
    def of(cls, dataset: Any, wkt: str) -> Grid:
        """Return a raster's own grid. One that is rotated or flipped gets the north-up grid that GDAL suggests."""
        west, width, row_skew, north, column_skew, step_down = dataset.GetGeoTransform()
        if row_skew or column_skew or width < 0 or step_down > 0:
            dataset = gdal.Warp("", dataset, format="VRT", transformerOptions=["SRC_METHOD=GEOTRANSFORM"])
            west, width, _, north, _, step_down = dataset.GetGeoTransform()
        return cls(wkt, west, north, width, -step_down, dataset.RasterXSize, dataset.RasterYSize)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.west, self.north - self.rows * self.height, self.west + self.columns * self.width, self.north

    def cropped(self, bounds: tuple[float, float, float, float]) -> Grid:
        """Keep the cells that meet these bounds. There may be none."""
        west, south, east, north = bounds
        left = max(0, math.floor((west - self.west) / self.width + ROUNDING))
        right = min(self.columns, math.ceil((east - self.west) / self.width - ROUNDING))
        top = max(0, math.floor((self.north - north) / self.height + ROUNDING))
        bottom = min(self.rows, math.ceil((self.north - south) / self.height - ROUNDING))
        return replace(
            self,
            west=self.west + left * self.width,
            north=self.north - top * self.height,
            columns=max(0, right - left),
            rows=max(0, bottom - top),
        )

    def resized(self, metres: float) -> Grid:
        """Cover the same ground with square cells. If this CRS does not measure the ground, they are in UTM."""
        wkt = self.wkt if self._is_true_to_ground() else self._utm_zone()
        west, south, east, north = reprojected(shapely.box(*self.bounds), self.wkt, wkt).bounds
        side = metres / reference(wkt).GetLinearUnits()
        columns = math.ceil((east - west) / side - ROUNDING)
        rows = math.ceil((north - south) / side - ROUNDING)
        return Grid(wkt, west, north, side, side, max(1, columns), max(1, rows))

    def squares(self, rows: Ints, columns: Ints) -> Objects:
        return np.asarray(shapely.from_wkb(self.squares_as_wkb(rows, columns)))

    def squares_as_wkb(self, rows: Ints, columns: Ints) -> list[bytes]:
        """Write these cells' polygons. Neighbours compute their shared edge alike, so they meet exactly."""
        records = np.empty(len(rows), dtype=[("header", f"V{len(SQUARE_HEADER)}"), ("points", "<f8", (5, 2))])
        records["header"] = SQUARE_HEADER
        records["points"][..., 0] = self.west + (columns[:, None] + [0, 0, 1, 1, 0]) * self.width
        records["points"][..., 1] = self.north - (rows[:, None] + [0, 1, 1, 0, 0]) * self.height
        return list(records.view(f"V{records.itemsize}").tolist())

    def inside(self, shape: shapely.Geometry) -> Bools:
        """Find the cells whose centre lies in a shape, in a row for each row of the grid."""
        image = gdal.GetDriverByName("MEM").Create("", self.columns, self.rows, 1, gdal.GDT_Byte)
        image.SetGeoTransform((self.west, self.width, 0, self.north, 0, -self.height))
        # GDAL 3.11 merged its two drivers for memory.
        vectors = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
        layer = vectors.CreateLayer("mask")
        for polygon in shapely.get_parts(shape):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkb(shapely.to_wkb(polygon, output_dimension=2)))
            layer.CreateFeature(feature)
        gdal.RasterizeLayer(image, [1], layer, burn_values=[1])
        return np.frombuffer(image.ReadRaster(), dtype=bool).reshape(self.rows, self.columns)

    def hectares(self, rows: Ints, columns: Ints) -> Floats:
        """Measure these cells on the ground. Without a CRS, that is unknown."""
        if not self.wkt:
            return np.full(len(rows), np.nan)
        if self._is_true_to_ground():
            return np.full(len(rows), self._area_on_map() / SQUARE_METRES_PER_HECTARE)
        # Imported here: it is slow to load, and most rasters are projected.
        from scipy.interpolate import RegularGridInterpolator

        sample_rows, sample_columns, areas = self._ground_areas()
        return (
            np.asarray(RegularGridInterpolator((sample_rows, sample_columns), areas)((rows, columns)))
            / SQUARE_METRES_PER_HECTARE
        )

    def _area_on_map(self) -> float:
        return float(self.width * self.height * reference(self.wkt).GetLinearUnits() ** 2)

    def _is_true_to_ground(self) -> bool:
        system = reference(self.wkt)
        if system.IsGeographic():
            return False
        if not system.IsProjected():
            return True
        _, _, areas = self._ground_areas()
        return bool(np.nanmedian(np.abs(areas / self._area_on_map() - 1)) <= TRUE_AREA)

    def _ground_areas(self) -> tuple[Floats, Floats, Floats]:
        """Measure a sample of cells in an equal-area projection. Return its rows, columns and square metres."""
        rows = np.linspace(0, max(1, self.rows - 1), SAMPLES)
        columns = np.linspace(0, max(1, self.columns - 1), SAMPLES)
        longitude, latitude = self._centre()
        equal_area = osr.SpatialReference()
        equal_area.CopyGeogCSFrom(reference(self.wkt))
        equal_area.SetLAEA(latitude, longitude, 0, 0)
        cells = shapely.geometrycollections(self.squares(np.repeat(rows, SAMPLES), np.tile(columns, SAMPLES)))
        on_ground = shapely.get_parts(reprojected(cells, self.wkt, equal_area.ExportToWkt()))
        return rows, columns, shapely.area(on_ground).reshape(SAMPLES, SAMPLES)

    def _centre(self) -> tuple[float, float]:
        """Return the longitude and the latitude of the grid's middle."""
        west, south, east, north = self.bounds
        system = reference(self.wkt)
        degrees = reference(system.CloneGeogCS().ExportToWkt())
        point = osr.CoordinateTransformation(system, degrees).TransformPoint((west + east) / 2, (south + north) / 2)
        return point[0], point[1]

    def _utm_zone(self) -> str:
        longitude, latitude = self._centre()
        system = osr.SpatialReference()
        system.ImportFromEPSG((32601 if latitude >= 0 else 32701) + int((longitude + 180) % 360 // 6))
        return str(system.ExportToWkt())
