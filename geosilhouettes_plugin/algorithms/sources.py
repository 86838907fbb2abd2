"""The input source and the project's open files, taken before the run leaves the main thread."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
)

from ..layers import locations


class Sources:
    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self.features, self.location = None, locations.Location()
        if algorithm.parameterDefinition("INPUT"):
            self.features = algorithm.parameterAsSource(parameters, "INPUT", context)
            given = parameters.get("INPUT")
            if isinstance(given, QgsProcessingFeatureSourceDefinition):
                given = given.source
            layer = algorithm.parameterAsVectorLayer({"INPUT": given}, "INPUT", context)
            if layer is not None:
                self.location = locations.of_layer(layer)
        self.in_use = [locations.file_of(layer) for layer in open_layers(context)]


def open_layers(context: QgsProcessingContext) -> list[QgsVectorLayer]:
    stores = [store for store in (context.project(), context.temporaryLayerStore()) if store is not None]
    return [layer for store in stores for layer in store.mapLayers().values() if isinstance(layer, QgsVectorLayer)]
