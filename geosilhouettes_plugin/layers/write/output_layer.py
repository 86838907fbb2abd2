"""A table as an output layer's fields and features, before it is written anywhere."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsFeature, QgsField, QgsGeometry, QgsWkbTypes
from qgis.PyQt import QtCore

from ...core.arrays import spans
from ...core.progress import Progress
from ...core.tables import Column, Kind, Table, clipped, free_name
from ..provenance import recording
from ..read.features import ROWS_PER_STEP, LayerSource
from ..read.values import to_qt

# QgsField takes QMetaType's types from 3.38, and warns about QVariant's from then on.
if Qgis.QGIS_VERSION_INT >= 33800:
    _types = QtCore.QMetaType.Type
    TEXT = _types.QString
    MAP = _types.QVariantMap
    LISTS = (_types.QVariantList, _types.QStringList)
else:
    _types = QtCore.QVariant
    TEXT = _types.String
    MAP = _types.Map
    LISTS = (_types.List, _types.StringList)
REAL = _types.Double
INTEGER = _types.Int
LONG = _types.LongLong
FIELD_TYPES = {Kind.REAL: REAL, Kind.INTEGER: INTEGER, Kind.TEXT: TEXT, Kind.COPIED: LONG}


class OutputLayer:
    """The fields and features that a destination writes.

    `fields` lists the source's own, where the table extends the source, and then the table's columns. `kept_fields` and
    `new_fields` hold the same two groups by their first names. A field is renamed where its name is taken, or where
    a format cannot hold it.
    """

    def __init__(self, table: Table, source: LayerSource) -> None:
        self._table = table
        self._source = source
        self.count = len(source.ids) if table.extends_source else len(table)
        self.wkb_type, self.crs = _geometry_type_and_crs(table, source)
        self.fields: list[QgsField] = []
        self.kept_fields: dict[str, QgsField] = {}
        self.new_fields: dict[str, QgsField] = {}
        # By field index: the values that do not come with the source's features.
        self._values: dict[int, list[Any]] = {}
        if table.extends_source:
            for field in source.fields:
                self.kept_fields[field.name()] = self._add(QgsField(field))
        for name, column in table.columns.items():
            self._values[len(self.fields)] = _as_attributes(column)
            self.new_fields[name] = self._add(_as_field(column, source))

    def _add(self, field: QgsField) -> QgsField:
        field.setName(free_name(field.name(), self.names()))
        self.fields.append(field)
        return field

    @property
    def steps(self) -> list[slice]:
        """The rows of each batch."""
        return spans(0, self.count, ROWS_PER_STEP)

    def batches(self, progress: Progress) -> Iterator[list[QgsFeature]]:
        """Yield the finished features, a step of the progress bar at a time."""
        for rows in progress.each(self.steps):
            # The source's own values never pass through Python, so no type can be altered on the way.
            features = self._source.features[rows] if self._table.extends_source else self._new_features(rows)
            for feature in features:
                feature.resizeAttributes(len(self.fields))
            for index, values in self._values.items():
                for feature, value in zip(features, values[rows]):
                    if value is not None:
                        feature.setAttribute(index, value)
            yield features

    def _new_features(self, rows: slice) -> list[QgsFeature]:
        """Return features that have these rows' shapes, and no values yet."""
        features = [QgsFeature() for _ in range(rows.start, rows.stop)]
        shapes = self._table.geometry
        if not shapes:
            return features
        # The shapes are flat. Shapely's default of four dimensions fails where QGIS has loaded an older GEOS.
        encoded = shapes.as_wkb(rows) if shapes.as_wkb else shapely.to_wkb(shapes.of(rows), output_dimension=2)
        is_multi = QgsWkbTypes.isMultiType(self.wkb_type)
        for feature, wkb in zip(features, encoded):
            if wkb:
                geometry = QgsGeometry()
                geometry.fromWkb(wkb)
                if is_multi:
                    geometry.convertToMultiType()
                feature.setGeometry(geometry)
        return features

    def names(self) -> list[str]:
        """Return the fields' present names."""
        return [field.name() for field in self.fields]

    def values(self, index: int) -> Sequence[Any]:
        """Return a field's values, with None for NULL."""
        if index in self._values:
            return self._values[index]
        return self._source.attributes(index)

    def replace_values(self, index: int, values: Sequence[Any]) -> None:
        """Write these values in place of a field's own."""
        self._values[index] = list(values)

    def fit_names(self, most_bytes: int, reserved: Sequence[str]) -> dict[str, str]:
        """Rename the fields that are too long or reserved, and return the new name of each."""
        renamed = {}
        for field in self.fields:
            name = field.name()
            if name in reserved or name != clipped(name, most_bytes):
                field.setName(free_name(name, self.names(), most_bytes))
                renamed[name] = field.name()
        return renamed

    def find(self, name: str) -> int:
        """Return the index of the field of this name, in any case, or -1."""
        for index, field in enumerate(self.fields):
            if field.name().casefold() == name.casefold():
                return index
        return -1

    def is_key(self, index: int) -> bool:
        """Tell whether a field can number a table's rows: with integers that are distinct, and not negative or NULL."""
        if self.fields[index].type() not in (INTEGER, LONG):
            return False
        values = self.values(index)
        if set(map(type, values)) - {int}:
            return False
        return len(set(values)) == len(values) and min(values, default=0) >= 0


def _geometry_type_and_crs(table: Table, source: LayerSource) -> tuple[Any, QgsCoordinateReferenceSystem]:
    if table.extends_source:
        return source.wkb_type(), source.crs
    if table.geometry:
        return getattr(QgsWkbTypes.Type, table.geometry.kind), source.crs
    return QgsWkbTypes.Type.NoGeometry, QgsCoordinateReferenceSystem()


def _as_field(column: Column, source: LayerSource) -> QgsField:
    """Return a column's field. One that copies values from a source field, such as a label, takes that field's type."""
    if column.like is None:
        field = QgsField(column.name, FIELD_TYPES[column.kind])
    else:
        model = source.fields.field(column.like)
        field = QgsField(column.name, model.type(), model.typeName(), model.length(), model.precision())
        field.setSubType(model.subType())
    field.setAlias(recording(column.title, column.made_from))
    return field


def _as_attributes(column: Column) -> list[Any]:
    """Return a column's values as QGIS takes them, with None for NULL."""
    values = column.values
    if column.kind in (Kind.REAL, Kind.INTEGER):
        missing = np.isnan(values)
        if column.kind is Kind.INTEGER:
            values = np.where(missing, 0, values).astype(np.int64)
        values = values.astype(object)
        values[missing] = None
    if column.like is None:
        return list(values.tolist())
    return [to_qt(value) for value in values.tolist()]
