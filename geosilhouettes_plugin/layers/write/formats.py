"""File formats: which one a name asks for, what its layer is called, and the options that keep every row."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsVectorFileWriter

from ...core.tables import free_name
from ...files.stage import cannot_write
from ...messages import tr
from ..datasets import DATABASES, GEOPACKAGE, SHAPEFILE, SQLITE, STYLES_TABLE
from .output_layer import OutputLayer

# GDAL's drivers, by kind.
FOLDERS = ("OpenFileGDB", "FileGDB")
WORKBOOKS = ("XLSX", "ODS")
WRITE_ONLY = ("PGDUMP",)
LONGEST_SHEET_NAME = 31
# Endings, and the usual extension of their format.
ZIPPED = {".gpkg.zip": ".gpkg", ".shp.zip": ".shp", ".shz": ".shp"}
SYNONYMS = {".json": ".geojson", ".db": ".sqlite", ".sqlite3": ".sqlite", ".tsv": ".csv"}
# Table names that QGIS, GDAL or SQLite keep for themselves. In a GeoPackage, GDAL also refuses a leading symbol.
RESERVED_NAMES = {
    GEOPACKAGE: rf"{STYLES_TABLE}|qgis_projects|ogr_empty_table|sqlite_.*|gpkg.*|[!-/:-@\[-^`{{-~].*",
    SQLITE: rf"{STYLES_TABLE}|sqlite_.*|geometry_columns|spatial_ref_sys",
}


@dataclass(frozen=True)
class FileFormat:
    """A vector format. `ending` is that of the user's file, and `extension` the one under which QGIS writes it."""

    driver: str
    ending: str
    extension: str
    spatialite: bool

    @classmethod
    def of(cls, path: Path, spatialite: bool) -> FileFormat:
        """Return the format that a file's name asks for."""
        ending = _ending_of(path)
        extension = ".sqlite" if spatialite else (ZIPPED | SYNONYMS).get(ending, ending)
        driver = QgsVectorFileWriter.driverForExtension(extension)
        if not driver:
            raise cannot_write(path, tr("its extension is not that of a vector format"))
        if driver == SHAPEFILE and extension != ".shp":
            raise cannot_write(path, tr("it is a part of a shapefile, whose name ends in .shp"))
        return cls(driver, ending, extension, spatialite)

    @property
    def zipped(self) -> bool:
        return self.ending in ZIPPED

    @property
    def is_database(self) -> bool:
        """Whether one layer of such a file can be changed in place."""
        return self.driver in DATABASES and not self.zipped

    def written_name(self, path: Path) -> str:
        """Return the name under which QGIS writes this file, before it is renamed or zipped."""
        return self._stem(path) + self.extension

    def layer_name(self, path: Path) -> str:
        """Return the file's name in a form that the format stores unchanged, as the name of its layer."""
        stem = self._stem(path)
        if self.driver in FOLDERS:
            return re.sub(r"^(?=\d)|\W", "_", stem)
        if self.driver in WORKBOOKS:
            return re.sub(r"[][:*?/\\']", "_", stem)[:LONGEST_SHEET_NAME]
        if self.reserves(stem):
            return f"data_{stem}"
        return stem

    def reserves(self, table: str) -> bool:
        """Tell whether this format cannot take a layer of this name."""
        if self.driver not in RESERVED_NAMES:
            return False
        return bool(re.fullmatch(RESERVED_NAMES[self.driver], table, re.IGNORECASE))

    def dataset_options(self) -> list[str]:
        """Return GDAL's options for creating the file."""
        if self.spatialite:
            return ["SPATIALITE=YES"]
        return list(QgsVectorFileWriter.defaultDatasetOptions(self.driver))

    def layer_options(self, layer: OutputLayer) -> list[str]:
        """Return GDAL's options for creating the layer: QGIS's defaults, but for those that would lose something."""
        options = dict(option.split("=", 1) for option in QgsVectorFileWriter.defaultLayerOptions(self.driver))
        if self.driver in DATABASES:
            options["FID"] = self._key_name(layer)
            options["GEOMETRY_NAME"] = free_name("geom", layer.names())
        if self.driver == SQLITE:
            # Laundered, the layer a-b would replace the table a_b.
            options["LAUNDER"] = "NO"
            options["FORMAT"] = "SPATIALITE" if self.spatialite else "WKB"
        elif self.driver == "CSV":
            options["GEOMETRY"] = "AS_WKT"
            options["CREATE_CSVT"] = "YES"
            options["GEOMETRY_NAME"] = free_name("WKT", layer.names())
            options["SEPARATOR"] = "TAB" if self.ending == ".tsv" else "COMMA"
        elif self.driver == "FlatGeobuf":
            # The index would reorder the rows, and drop those without geometry.
            options["SPATIAL_INDEX"] = "NO"
        return [f"{name}={value}" for name, value in options.items()]

    def _key_name(self, layer: OutputLayer) -> str:
        """Name the table's key. As the key, an ordinary field would lose its repeated values, and shift the others."""
        usual = "fid" if self.driver == GEOPACKAGE else "ogc_fid"
        if layer.find(usual) == 0 and layer.is_key(0):
            return layer.names()[0]
        return free_name(usual, layer.names())

    def _stem(self, path: Path) -> str:
        return path.name[: len(path.name) - len(self.ending)]


def _ending_of(path: Path) -> str:
    for ending in ZIPPED:
        if path.name.lower().endswith(ending):
            return ending
    return path.suffix.lower()
