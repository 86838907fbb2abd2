"""What each file format needs in order to keep every row and value."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsField, QgsFields, QgsVectorFileWriter

from ...core.tables import free_name
from ...files.stage import cannot_write
from ...messages import InputError, tr
from ..datasets import GEOPACKAGE, SHAPEFILE, SQLITE
from .output_layer import LISTS, MAP, REAL, TEXT, OutputLayer

SHAPEFILE_TEXT_BYTES = 254
SHAPEFILE_FIELDS = 255
LONGEST_SHEET_NAME = 31
FOLDERS = ("OpenFileGDB", "FileGDB")
WRITE_ONLY = ("PGDUMP",)
# Endings, and the usual extension of their format.
ZIPPED = {".gpkg.zip": ".gpkg", ".shp.zip": ".shp", ".shz": ".shp"}
SYNONYMS = {".json": ".geojson", ".db": ".sqlite", ".sqlite3": ".sqlite", ".tsv": ".csv"}


@dataclass(frozen=True)
class FileFormat:
    """`ending` is that of the user's file, and `extension` the one under which QGIS writes the format."""

    driver: str
    ending: str
    extension: str
    spatialite: bool

    @classmethod
    def of(cls, path: Path, spatialite: bool) -> FileFormat:
        ending = next(filter(path.name.lower().endswith, ZIPPED), path.suffix.lower())
        extension = ".sqlite" if spatialite else {**ZIPPED, **SYNONYMS}.get(ending, ending)
        driver = QgsVectorFileWriter.driverForExtension(extension)
        if not driver:
            raise cannot_write(path, tr("its extension is not that of a vector format"))
        if driver == SHAPEFILE and extension != ".shp":
            raise cannot_write(path, tr("it is a part of a shapefile, whose name ends in .shp"))
        return cls(driver, ending, extension, spatialite)

    @property
    def zipped(self) -> bool:
        return self.ending in ZIPPED

    def _stem(self, path: Path) -> str:
        return path.name[: len(path.name) - len(self.ending)]

    def written_name(self, path: Path) -> str:
        return self._stem(path) + self.extension

    def layer_name(self, path: Path) -> str:
        """The file's name, in a form that the format stores unchanged."""
        if self.driver in FOLDERS:
            return re.sub(r"^(?=\d)|\W", "_", self._stem(path))
        if self.driver in ("XLSX", "ODS"):
            return re.sub(r"[][:*?/\\']", "_", self._stem(path))[:LONGEST_SHEET_NAME]
        return self._stem(path)

    def dataset_options(self) -> list[str]:
        return ["SPATIALITE=YES"] if self.spatialite else QgsVectorFileWriter.defaultDatasetOptions(self.driver)

    def layer_options(self, layer: OutputLayer) -> list[str]:
        names, chosen = layer.names(), {}
        if self.driver in (GEOPACKAGE, SQLITE):
            key = "fid" if self.driver == GEOPACKAGE else "ogc_fid"
            # As the table's key, a field would lose its repeated values, and shift the fields after it.
            own_key = layer.find(key) == 0 and layer.is_key(0)
            chosen["FID"] = names[0] if own_key else free_name(key, names)
            chosen["GEOMETRY_NAME"] = free_name("geom", names)
        if self.driver == SQLITE:
            # Laundered, the layer a-b would replace the table a_b.
            chosen.update(LAUNDER="NO", FORMAT="SPATIALITE" if self.spatialite else "WKB")
        elif self.driver == "CSV":
            chosen.update(GEOMETRY="AS_WKT", CREATE_CSVT="YES", GEOMETRY_NAME=free_name("WKT", names))
            chosen["SEPARATOR"] = "TAB" if self.ending == ".tsv" else "COMMA"
        elif self.driver == "FlatGeobuf":
            # The index would reorder the rows, and drop those without geometry.
            chosen["SPATIAL_INDEX"] = "NO"
        defaults = dict(option.split("=", 1) for option in QgsVectorFileWriter.defaultLayerOptions(self.driver))
        return [f"{name}={value}" for name, value in {**defaults, **chosen}.items()]


def flatten_nested_values(layer: OutputLayer, driver: str) -> None:
    """Turn maps and lists into JSON text, where QGIS cannot write them in this format."""
    native = {GEOPACKAGE: (), "GeoJSON": (MAP,)} if Qgis.QGIS_VERSION_INT >= 34000 else {}
    nested = native.get(driver, (MAP, *LISTS))
    for index, field in enumerate(layer.fields):
        if field.type() in nested:
            layer.fields[index] = QgsField(field.name(), TEXT)
            layer.replace_values(index, list(map(_as_json, layer.values(index))))


def _as_json(value: Any) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False, default=str)


def fields_for(layer: OutputLayer, driver: str) -> QgsFields:
    """The layer's fields, widened where a declared width would cut or round a value."""
    if driver == SHAPEFILE and len(layer.fields) > SHAPEFILE_FIELDS:
        raise InputError(
            tr(
                "A shapefile holds at most {limit} fields. Write a GeoPackage instead.",
                limit=SHAPEFILE_FIELDS,
            )
        )
    fields = QgsFields()
    for index, field in enumerate(map(QgsField, layer.fields)):
        if field.type() == REAL:
            length, precision = _digits(layer.values(index)) if driver == SHAPEFILE else (0, 0)
            field.setLength(length)
            field.setPrecision(precision)
        elif field.type() == TEXT and (field.length() > 0 or driver == SHAPEFILE):
            longest = max((len(str(value).encode()) for value in set(layer.values(index)) if value), default=0)
            if driver == SHAPEFILE and longest > SHAPEFILE_TEXT_BYTES:
                raise InputError(
                    tr(
                        "Field “{field}” has text longer than the {limit} bytes that a shapefile holds. "
                        "Write a GeoPackage instead.",
                        field=field.name(),
                        limit=SHAPEFILE_TEXT_BYTES,
                    )
                )
            field.setLength(max(field.length(), longest, 1))
        if driver != GEOPACKAGE and index >= len(layer.fields) - len(layer.new_fields):
            # Only a GeoPackage stores aliases; QGIS would warn about each. The style carries them.
            field.setAlias("")
        fields.append(field)
    return fields


def _digits(values: Sequence[Any]) -> tuple[int, int]:
    """A width and precision that keep 16 digits of each value: a shapefile stores numbers as text."""
    sizes = np.abs(np.array(values, dtype=float))
    powers = np.floor(np.log10(sizes[np.isfinite(sizes) & (sizes > 0)]))
    precision = int(min(15 - powers.min(initial=0), 40))
    return min(int(powers.max(initial=0)) + 3 + precision, SHAPEFILE_TEXT_BYTES), precision
