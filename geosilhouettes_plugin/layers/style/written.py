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
    """A written layer. `names` gives each column's field in it, and `kept_names` that of each of the source's own."""

    layer: QgsVectorLayer
    names: Mapping[str, str]
    kept_names: Mapping[str, str]

    def reference(self, column: str) -> str:
        """Return the expression for one of the table's columns."""
        return str(QgsExpression.quotedColumnRef(self.names[column]))

    def kept(self, field: str) -> str:
        """Return the expression for one of the source's fields."""
        return str(QgsExpression.quotedColumnRef(self.kept_names[field]))

    def rewritten(self, expression: str) -> str:
        """Rewrite an expression on the source's fields for this layer. It is NULL where it needs what is not here."""
        parsed = QgsExpression(expression)
        if not parsed.isValid():
            return "NULL"
        for field in parsed.referencedColumns() & self.kept_names.keys():
            expression = expression.replace(QgsExpression.quotedColumnRef(field), self.kept(field))
        if parsed.isField():
            return expression
        # The new line ends any comment in the expression.
        return f"try({expression}\n)"

    def labels(self, column: Column) -> Callable[[Any], Any]:
        """Return a function from a column's label to the value that the layer stores for it."""
        if not self._may_store_differently(column):
            return to_qt
        field = self.names[column.name]
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        request.setSubsetOfAttributes([field], self.layer.fields())
        features = self.layer.getFeatures(request)
        stored = {label: feature[field] for label, feature in zip(column.values.tolist(), features)}
        return lambda label: stored.get(label, to_qt(label))

    def _may_store_differently(self, column: Column) -> bool:
        """Tell whether a file may hold other values for these labels: a time as text, true as 1, or =a as '=a."""
        if self.layer.providerType() != "ogr":
            return False
        return self.layer.storageType() in FORMULAS or isinstance(column.labels[0], (QtValue, bool))
