"""A run's parameter values, as plain Python."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProperty
from qgis.PyQt.QtCore import QVariant

from ..layers.read.features import LayerSource


@dataclass(frozen=True)
class Values:
    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext
    layers: dict[str, LayerSource]

    def given(self, name: str) -> Any:
        """The value as it came, with an expression evaluated. None where it is empty."""
        value = self.parameters.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext())[0]
        return None if isinstance(value, QVariant) or (isinstance(value, str) and not value) else value

    def read(self, name: str) -> Any:
        """None where it is empty. Numbers are left to the settings, since a model checks none of its children's."""
        algorithm, definition = self.algorithm, self.algorithm.parameterDefinition(name)
        kind, arguments = definition.type(), (self.parameters, name, self.context)
        if kind == "enum":
            return definition.resolve(self.given(name))
        if kind == "source":
            return self.layers.get(name)
        if kind == "number":
            return self.given(name)
        if kind == "boolean":
            return algorithm.parameterAsBoolean(*arguments)
        if kind == "field" and definition.allowMultiple():
            names = getattr(algorithm, "parameterAsStrings", algorithm.parameterAsFields)(*arguments)
            return [self.layers["INPUT"].spelled(each) for each in names if each]
        text = algorithm.parameterAsString(*arguments)
        return (self.layers["INPUT"].spelled(text) if kind == "field" else text) if text else None
