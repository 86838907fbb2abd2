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
    TEXT, MAP, LISTS = _types.QString, _types.QVariantMap, (_types.QVariantList, _types.QStringList)
else:
    _types = QtCore.QVariant
    TEXT, MAP, LISTS = _types.String, _types.Map, (_types.List, _types.StringList)
REAL, INTEGER, LONG = _types.Double, _types.Int, _types.LongLong
TYPES = {Kind.REAL: REAL, Kind.INTEGER: INTEGER, Kind.TEXT: TEXT, Kind.COPIED: LONG}


class OutputLayer:
    """`new_fields` are the last of `fields`, by their column's name. A field's own name may differ from that."""

    def __init__(self, table: Table, source: LayerSource) -> None:
        self._table, self._source = table, source
        self.count = len(source.ids) if table.extends_source else len(table)
        self.wkb_type, self.crs = QgsWkbTypes.Type.NoGeometry, QgsCoordinateReferenceSystem()
        if table.extends_source:
            self.wkb_type, self.crs = source.wkb_type(), source.crs
        elif table.geometry:
            self.wkb_type, self.crs = getattr(QgsWkbTypes.Type, table.geometry.kind), source.crs
        self.fields: list[QgsField] = []
        self.kept_fields = {each.name(): self._add(QgsField(each)) for each in source.fields if table.extends_source}
        self._values = {len(self.fields) + n: _as_attributes(each) for n, each in enumerate(table.columns.values())}
        self.new_fields = {name: self._add(_as_field(column, source)) for name, column in table.columns.items()}

    def _add(self, field: QgsField) -> QgsField:
        field.setName(free_name(field.name(), self.names()))
        self.fields.append(field)
        return field

    @property
    def steps(self) -> list[slice]:
        return spans(0, self.count, ROWS_PER_STEP)

    def batches(self, progress: Progress) -> Iterator[list[QgsFeature]]:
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
        features, shapes = [QgsFeature() for _ in range(rows.start, rows.stop)], self._table.geometry
        for feature, data in zip(features, shapely.to_wkb(shapes.of(rows)) if shapes else ()):
            if data:
                geometry = QgsGeometry()
                geometry.fromWkb(data)
                if QgsWkbTypes.isMultiType(self.wkb_type):
                    geometry.convertToMultiType()
                feature.setGeometry(geometry)
        return features

    def names(self) -> list[str]:
        return [field.name() for field in self.fields]

    def values(self, index: int) -> Sequence[Any]:
        return self._values[index] if index in self._values else self._source.attributes(index)

    def replace_values(self, index: int, values: Sequence[Any]) -> None:
        self._values[index] = list(values)

    def fit_names(self, most_bytes: int, reserved: Sequence[str]) -> dict[str, str]:
        """Rename the fields that are too long or reserved. Returns the new name of each."""
        renamed = {}
        for field in self.fields:
            name = field.name()
            if name in reserved or name != clipped(name, most_bytes):
                field.setName(free_name(name, self.names(), most_bytes))
                renamed[name] = field.name()
        return renamed

    def find(self, name: str) -> int:
        return next((index for index, each in enumerate(self.names()) if each.casefold() == name.casefold()), -1)

    def is_key(self, index: int) -> bool:
        """Whether this field's values can serve as a table's row numbers."""
        if self.fields[index].type() not in (INTEGER, LONG):
            return False
        values = self.values(index)
        return set(map(type, values)) <= {int} and len(set(values)) == len(values) and min(values, default=0) >= 0


def _as_field(column: Column, source: LayerSource) -> QgsField:
    field = QgsField(column.name, TYPES[column.kind])
    if column.like is not None:
        like = source.fields.field(column.like)
        field = QgsField(column.name, like.type(), like.typeName(), like.length(), like.precision())
        field.setSubType(like.subType())
    field.setAlias(recording(column.title, column.made_from))
    return field


def _as_attributes(column: Column) -> list[Any]:
    """NULL is None."""
    values = column.values
    if column.kind in (Kind.REAL, Kind.INTEGER):
        missing = np.isnan(values)
        values = (np.where(missing, 0, values).astype(np.int64) if column.kind is Kind.INTEGER else values).astype(
            object
        )
        values[missing] = None
    return list(map(to_qt, values.tolist())) if column.like is not None else list(values.tolist())
