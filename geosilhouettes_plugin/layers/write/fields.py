"""An output layer's fields, fitted to a format so that it keeps every value."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsField, QgsFields

from ...messages import InputError, tr
from ..datasets import GEOPACKAGE, SHAPEFILE
from .output_layer import LISTS, MAP, REAL, TEXT, OutputLayer

SHAPEFILE_TEXT_BYTES = 254
SHAPEFILE_FIELDS = 255
# What a double holds.
SIGNIFICANT_DIGITS = 16
# A round figure, which keeps one tiny value from making every cell of its field very wide.
MOST_DECIMALS = 40


def flatten_nested_values(layer: OutputLayer, driver: str) -> None:
    """Turn maps and lists into JSON text, where QGIS cannot write them in this format."""
    unsupported = _unsupported_types(driver)
    for index, field in enumerate(layer.fields):
        if field.type() in unsupported:
            layer.fields[index] = QgsField(field.name(), TEXT)
            layer.replace_values(index, [_as_json(value) for value in layer.values(index)])


def _unsupported_types(driver: str) -> tuple[Any, ...]:
    if Qgis.QGIS_VERSION_INT >= 34000:
        if driver == GEOPACKAGE:
            return ()
        if driver == "GeoJSON":
            return (MAP,)
    return (MAP, *LISTS)


def _as_json(value: Any) -> str | None:
    if value is None:
        return None
    return json.dumps(value, ensure_ascii=False, default=str)


def fields_for(layer: OutputLayer, driver: str = "") -> QgsFields:
    """Return the layer's fields, widened where a declared width would cut or round a value.

    `driver` is GDAL's name for a file's format. Servers and scratch layers have none.
    """
    if driver == SHAPEFILE and len(layer.fields) > SHAPEFILE_FIELDS:
        raise InputError(
            tr("A shapefile holds at most {limit} fields. Write a GeoPackage instead.", limit=SHAPEFILE_FIELDS)
        )
    first_new = len(layer.fields) - len(layer.new_fields)
    fields = QgsFields()
    for index, original in enumerate(layer.fields):
        field = QgsField(original)
        if field.type() == REAL:
            length, precision = _shapefile_digits(layer.values(index)) if driver == SHAPEFILE else (0, 0)
            field.setLength(length)
            field.setPrecision(precision)
        elif field.type() == TEXT and (field.length() > 0 or driver == SHAPEFILE):
            _widen_text(field, layer.values(index), driver)
        if driver != GEOPACKAGE and index >= first_new:
            # Only a GeoPackage stores aliases; QGIS would warn about each. The style carries them.
            field.setAlias("")
        fields.append(field)
    return fields


def scratch_fields(layer: OutputLayer) -> QgsFields:
    """Return the fields for a scratch layer. QGIS would drop each alias and comment there, with a warning."""
    fields = QgsFields()
    for field in fields_for(layer):
        field.setAlias("")
        field.setComment("")
        fields.append(field)
    return fields


def _widen_text(field: QgsField, values: Sequence[Any], driver: str) -> None:
    longest = max((len(str(value).encode()) for value in set(values) if value), default=0)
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


def _shapefile_digits(values: Sequence[Any]) -> tuple[int, int]:
    """Return a width and a precision that keep each value's significant digits: a shapefile stores numbers as text."""
    magnitudes = np.abs(np.array(values, dtype=float))
    exponents = np.floor(np.log10(magnitudes[np.isfinite(magnitudes) & (magnitudes > 0)]))
    decimals = min(SIGNIFICANT_DIGITS - 1 - int(exponents.min(initial=0)), MOST_DECIMALS)
    whole_digits = int(exponents.max(initial=0)) + 1
    width = len("-.") + whole_digits + decimals
    return min(width, SHAPEFILE_TEXT_BYTES), decimals
