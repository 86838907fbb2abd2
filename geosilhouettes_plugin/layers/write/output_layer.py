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

from ...core.arrays import Floats, Objects, spans
from ..read.features import ROWS_PER_STEP, Table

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


def clipped(name: str, most_bytes: int) -> str:
    return name.encode()[:most_bytes].decode(errors="ignore")


def free_name(name: str, taken: Iterable[str], most_bytes: int = 1000) -> str:
    """Most formats ignore case in names."""
    used, free, number = {each.casefold() for each in taken}, clipped(name, most_bytes), 1
    while free.casefold() in used:
        number += 1
        free = clipped(name, most_bytes - len(f"_{number}")) + f"_{number}"
    return free


@dataclass
class Product:
    """`features` makes those of some rows, with the table's values. The last fields are the new `columns`."""

    columns: list[Column]
    count: int
    wkb_type: Any
    crs: QgsCoordinateReferenceSystem
    features: Callable[[slice], list[QgsFeature]]
    table: Table | None = None
    fields: list[QgsField] = field(default_factory=list)

    def __post_init__(self) -> None:
        kept = list(self.table.fields) if self.table else []
        for each in map(QgsField, kept + [new.field for new in self.columns]):
            each.setName(free_name(each.name(), self.names()))
            self.fields.append(each)
        self._values = {index: new.values for index, new in enumerate(self.columns, len(kept))}

    def steps(self) -> Iterator[list[QgsFeature]]:
        for rows in spans(0, self.count, ROWS_PER_STEP):
            features = self.features(rows)
            # The table's own values never pass through Python, so no type can be altered on the way.
            for feature in features:
                feature.resizeAttributes(len(self.fields))
            for index, values in self._values.items():
                for feature, value in zip(features, values[rows]):
                    if value is not None:
                        feature.setAttribute(index, value)
            yield features

    def names(self) -> list[str]:
        return [each.name() for each in self.fields]

    def new_fields(self) -> list[QgsField]:
        return self.fields[len(self.fields) - len(self.columns) :]

    def values(self, index: int) -> Sequence[Any]:
        return self.table.column(index) if self.table and index not in self._values else self._values[index]

    def replace_values(self, index: int, values: Sequence[Any]) -> None:
        self._values[index] = values

    def fit_names(self, most_bytes: int, reserved: Sequence[str]) -> dict[str, str]:
        """Rename the fields that are too long or reserved. Returns the new name of each."""
        renamed = {}
        for each in self.fields:
            name = each.name()
            if name in reserved or name != clipped(name, most_bytes):
                each.setName(free_name(name, self.names(), most_bytes))
                renamed[name] = each.name()
        return renamed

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
    return Product(columns, len(table.features), table.wkb_type(), table.crs, table.features.__getitem__, table)


def new_layer(
    columns: list[Column],
    shapes: Callable[[slice], Objects] | None = None,
    kind: str = "NoGeometry",
    crs: Any = None,
) -> Product:
    """`shapes` gives the geometries of some rows, and `kind` names their WKB type."""
    count, wkb_type = len(columns[0].values), getattr(QgsWkbTypes.Type, kind)

    def features(rows: slice) -> list[QgsFeature]:
        made = [QgsFeature() for _ in range(rows.start, rows.stop)]
        for feature, data in zip(made, () if shapes is None else shapely.to_wkb(shapes(rows))):
            if data:
                geometry = QgsGeometry()
                geometry.fromWkb(data)
                if kind.startswith("Multi"):
                    geometry.convertToMultiType()
                feature.setGeometry(geometry)
        return made

    return Product(columns, count, wkb_type, crs or QgsCoordinateReferenceSystem(), features)
