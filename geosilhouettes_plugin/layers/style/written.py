"""A table's columns as the written layer holds them, which a style must follow."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from qgis.core import QgsExpression, QgsFeatureRequest, QgsVectorLayer

from ...core.tables import Column
from ..read.values import QtValue, to_qt
from ..write.spreadsheets import FORMULAS


@dataclass(frozen=True)
class Written:
    """`names` gives each column's field, and `kept_names` that of each of the source's own."""

    layer: QgsVectorLayer
    names: Mapping[str, str]
    kept_names: Mapping[str, str]

    def kept(self, field: str) -> str:
        return str(QgsExpression.quotedColumnRef(self.kept_names[field]))

    def rewritten(self, expression: str) -> str:
        """An expression on the source's fields. It is NULL where it needs what the output lacks."""
        parsed = QgsExpression(expression)
        if not parsed.isValid():
            return "NULL"
        for field in parsed.referencedColumns() & self.kept_names.keys():
            expression = expression.replace(QgsExpression.quotedColumnRef(field), self.kept(field))
        return expression if parsed.isField() else f"try({expression}\n)"

    def reference(self, column: str) -> str:
        return str(QgsExpression.quotedColumnRef(self.names[column]))

    def labels(self, column: Column) -> Callable[[Any], Any]:
        """From a label to its stored value. A file may hold a time as text, or true as 1."""
        may_differ = self.layer.storageType() in FORMULAS or isinstance(column.labels[0], (QtValue, bool))
        if self.layer.providerType() != "ogr" or not may_differ:
            return to_qt
        field = self.names[column.name]
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        features = self.layer.getFeatures(request.setSubsetOfAttributes([field], self.layer.fields()))
        stored = {label: feature[field] for label, feature in zip(column.values.tolist(), features)}
        return lambda label: stored.get(label, to_qt(label))
