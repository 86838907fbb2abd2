"""The input layers and the project's open files, taken before the run leaves the main thread."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    NULL,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameters,
    QgsProcessingParameterVectorLayer,
    QgsVectorLayer,
)

from ..layers.locations import file_of
from ..layers.read.origins import origins
from .base import Algorithm


class Sources:
    def __init__(self, algorithm: Algorithm, parameters: dict[str, Any], context: QgsProcessingContext) -> None:
        given, self.features = _model_inputs(context), {}
        if algorithm.SOURCE:
            self._own_layer = QgsVectorLayer(str(algorithm.SOURCE), algorithm.SOURCE.stem, "ogr")
            self.features["INPUT"] = QgsProcessingFeatureSource(self._own_layer, context)
            given.append(("INPUT", self._own_layer))
        for name in (each.name() for each in algorithm.parameterDefinitions() if each.type() == "source"):
            if name == "INPUT" or parameters.get(name) not in (None, "", NULL):
                self.features[name] = algorithm.parameterAsSource(parameters, name, context)
                given.append((name, parameters.get(name)))
        layers = [(name, _layer(value, context)) for name, value in given]
        self.display = next(
            (layer.displayExpression() for name, layer in layers[::-1] if name == "INPUT" and layer is not None), ""
        )
        known = {layer.id(): layer for layer in open_layers(context)}
        self.origins = [(name, origin) for name, layer in layers for origin in origins(layer, known)]
        self.in_use = list(filter(None, map(file_of, known.values())))


def _model_inputs(context: QgsProcessingContext) -> list[tuple[str, Any]]:
    """A step may read a temporary layer, where its model read the user's. Layers come with their extent."""
    return [
        (name, scope.variable(name))
        for scope in context.expressionContext().scopes()
        if scope.name() == "algorithm_inputs"
        for name in scope.variableNames()
        if scope.hasVariable(f"{name}_minx")
    ]


def _layer(value: Any, context: QgsProcessingContext) -> QgsVectorLayer | None:
    value = value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
    return QgsProcessingParameters.parameterAsVectorLayer(QgsProcessingParameterVectorLayer("layer"), value, context)


def open_layers(context: QgsProcessingContext) -> list[QgsVectorLayer]:
    stores = [store for store in (context.project(), context.temporaryLayerStore()) if store is not None]
    return [layer for store in stores for layer in store.mapLayers().values() if isinstance(layer, QgsVectorLayer)]
