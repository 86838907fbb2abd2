"""An output layer's fields and features, before it is written anywhere."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsWkbTypes,
)
from qgis.PyQt import QtCore

from ..core.arrays import Floats, Objects, spans
from .reading import ROWS_PER_STEP, Table

# QgsField takes QMetaType's types from 3.38, and warns about QVariant's from then on.
if Qgis.QGIS_VERSION_INT >= 33800:
    _types = QtCore.QMetaType.Type
    TEXT, MAP, LISTS = _types.QString, _types.QVariantMap, (_types.QVariantList, _types.QStringList)
else:
    _types = QtCore.QVariant
    TEXT, MAP, LISTS = _types.String, _types.Map, (_types.List, _types.StringList)
REAL, INTEGER, LONG = _types.Double, _types.Int, _types.LongLong


@dataclass
class Column:
    field: QgsField
    values: Sequence[Any]


def column(name: str, alias: str, kind: Any, values: Any) -> Column:
    """`kind` is a type, or a field whose type is copied."""
    if isinstance(kind, QgsField):
        new = QgsField(name, kind.type(), kind.typeName(), kind.length(), kind.precision())
        new.setSubType(kind.subType())
    else:
        new = QgsField(name, kind)
    new.setAlias(alias)
    return Column(new, values.tolist() if isinstance(values, np.ndarray) else values)


def real_column(name: str, alias: str, values: Floats | Sequence[float]) -> Column:
    """NaN is written as NULL."""
    return column(name, alias, REAL, np.where(np.isnan(values), None, values))  # type: ignore[call-overload]


def free_name(name: str, taken: Iterable[str]) -> str:
    """Most formats ignore case in names."""
    used, free, number = {each.casefold() for each in taken}, name, 1
    while free.casefold() in used:
        number += 1
        free = f"{name}_{number}"
    return free


@dataclass
class Product:
    """`steps` yields the features a few at a time. The last fields are the new `columns`."""

    columns: list[Column]
    count: int
    wkb_type: Any
    crs: QgsCoordinateReferenceSystem
    steps: Callable[[], Iterator[list[QgsFeature]]]
    table: Table | None = None
    fields: list[QgsField] = field(default_factory=list)

    def __post_init__(self) -> None:
        kept = list(self.table.fields) if self.table else []
        for each in map(QgsField, kept + [new.field for new in self.columns]):
            each.setName(free_name(each.name(), self.names()))
            self.fields.append(each)

    def names(self) -> list[str]:
        return [each.name() for each in self.fields]

    def new_fields(self) -> list[QgsField]:
        return self.fields[len(self.fields) - len(self.columns) :]

    def values(self, index: int) -> Sequence[Any]:
        from_table = len(self.fields) - len(self.columns)
        if self.table and index < from_table:
            return self.table.column(index)
        return self.columns[index - from_table].values

    def find(self, name: str) -> int:
        return next((index for index, each in enumerate(self.names()) if each.casefold() == name.casefold()), -1)

    def is_key(self, index: int) -> bool:
        """Whether this field's values can serve as a table's row numbers."""
        if self.fields[index].type() not in (INTEGER, LONG):
            return False
        values = self.values(index)
        return set(map(type, values)) <= {int} and len(set(values)) == len(values) and min(values, default=0) >= 0


def extended(table: Table, columns: list[Column]) -> Product:
    """Every input row, field and geometry, and the new columns."""
    old = len(table.fields)

    def steps() -> Iterator[list[QgsFeature]]:
        for rows in spans(0, len(table.features), ROWS_PER_STEP):
            features = table.features[rows]
            # The old values never pass through Python, so no type can be altered on the way.
            for feature in features:
                feature.resizeAttributes(old + len(columns))
            for index, new in enumerate(columns, old):
                for feature, value in zip(features, new.values[rows]):
                    if value is not None:
                        feature.setAttribute(index, value)
            yield features

    return Product(columns, len(table.features), table.wkb_type(), table.crs, steps, table)


def new_layer(
    columns: list[Column],
    shapes: Callable[[slice], Objects] | None = None,
    kind: str = "NoGeometry",
    crs: Any = None,
) -> Product:
    """`shapes` gives the geometries of some rows, and `kind` names their WKB type."""
    count, wkb_type = len(columns[0].values), getattr(QgsWkbTypes.Type, kind)

    def steps() -> Iterator[list[QgsFeature]]:
        for rows in spans(0, count, ROWS_PER_STEP):
            features = [QgsFeature() for _ in range(rows.start, rows.stop)]
            for feature, values in zip(features, zip(*(each.values[rows] for each in columns))):
                feature.setAttributes(list(values))
            for feature, data in zip(features, () if shapes is None else shapely.to_wkb(shapes(rows))):
                if data:
                    geometry = QgsGeometry()
                    geometry.fromWkb(data)
                    if kind.startswith("Multi"):
                        geometry.convertToMultiType()
                    feature.setGeometry(geometry)
            yield features

    return Product(columns, count, wkb_type, crs or QgsCoordinateReferenceSystem(), steps)
