"""What each file format needs in order to keep every row and value."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsField, QgsFields, QgsVectorFileWriter

from ..messages import InputError, tr
from .products import LISTS, MAP, REAL, TEXT, Product, free_name

SHAPEFILE, GEOPACKAGE = "ESRI Shapefile", "GPKG"
SHAPEFILE_TEXT_BYTES = 254
SHAPEFILE_FIELDS = 255


def flatten_nested_values(product: Product, driver: str) -> None:
    """Turn maps and lists into JSON text, where QGIS cannot write them in this format."""
    native = {GEOPACKAGE: (), "GeoJSON": (MAP,)} if Qgis.QGIS_VERSION_INT >= 34000 else {}
    nested = native.get(driver, (MAP, *LISTS))
    for index, field in enumerate(product.fields):
        if product.table and field.type() in nested and index < len(product.table.fields):
            product.fields[index] = QgsField(field.name(), TEXT)
            for feature, value in zip(product.table.features, product.values(index)):
                feature.setAttribute(
                    index, None if value is None else json.dumps(value, ensure_ascii=False, default=str)
                )


def fields_for(product: Product, driver: str) -> QgsFields:
    """The product's fields, widened where a declared width would cut or round a value."""
    if driver == SHAPEFILE and len(product.fields) > SHAPEFILE_FIELDS:
        raise InputError(
            tr(
                "A shapefile holds at most {limit} fields. Write a GeoPackage instead.",
                limit=SHAPEFILE_FIELDS,
            )
        )
    fields = QgsFields()
    for index, field in enumerate(map(QgsField, product.fields)):
        if field.type() == REAL:
            length, precision = _digits(product.values(index)) if driver == SHAPEFILE else (0, 0)
            field.setLength(length)
            field.setPrecision(precision)
        elif field.type() == TEXT and (field.length() > 0 or driver == SHAPEFILE):
            longest = max((len(str(value).encode()) for value in set(product.values(index)) if value), default=0)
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
        if driver != GEOPACKAGE and index >= len(product.fields) - len(product.columns):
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


def layer_options(product: Product, driver: str) -> list[str]:
    names, chosen = product.names(), {}
    if driver in (GEOPACKAGE, "SQLite"):
        key = "fid" if driver == GEOPACKAGE else "ogc_fid"
        # As the table's key, a field would lose its repeated values, and shift the fields after it.
        own_key = product.find(key) == 0 and product.is_key(0)
        chosen["FID"] = names[0] if own_key else free_name(key, names)
        chosen["GEOMETRY_NAME"] = free_name("geom", names)
    elif driver == "CSV":
        chosen.update(GEOMETRY="AS_WKT", CREATE_CSVT="YES", GEOMETRY_NAME=free_name("WKT", names))
    elif driver == "FlatGeobuf":
        # The index would reorder the rows, and drop those without geometry.
        chosen["SPATIAL_INDEX"] = "NO"
    defaults = dict(option.split("=", 1) for option in QgsVectorFileWriter.defaultLayerOptions(driver))
    return [f"{name}={value}" for name, value in {**defaults, **chosen}.items()]
