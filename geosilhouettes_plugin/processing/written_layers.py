"""Finishing the written layers on the main thread, the only one that may set their styles."""

from __future__ import annotations

from dataclasses import dataclass

from qgis.core import QgsProcessingContext, QgsProcessingUtils, QgsVectorLayer

from ..layers.locations import InFile, Location, file_of
from ..layers.stacking import HAS_SORT_KEY, stack_once_loaded
from ..layers.style.styling import Styling
from .sources import open_layers


@dataclass(frozen=True)
class WrittenLayer:
    """A layer that is in place, and waits for its styles."""

    address: str
    locations: list[Location]
    styling: Styling

    def opened(self, context: QgsProcessingContext) -> QgsVectorLayer | None:
        """Open the layer. Some formats, such as SQL dumps, give None."""
        files = [location for location in self.locations if isinstance(location, InFile)]
        # QGIS shares its connections to a file, and the old ones know nothing of a new layer.
        for layer in open_layers(context):
            if any(file.shares_file(file_of(layer)) for file in files):
                layer.reload()
        return QgsProcessingUtils.mapLayerFromString(self.address, context)


def style_and_stack(layers: list[WrittenLayer], context: QgsProcessingContext) -> list[str]:
    """Style the layers, have each loaded above the one before, and return any warnings."""
    warnings = []
    to_load = []
    for written in layers:
        layer = written.opened(context)
        if layer is None:
            continue
        warnings += written.styling.apply(layer)
        if context.willLoadLayerOnCompletion(written.address):
            to_load.append(layer.id())
    if len(to_load) > 1 and not HAS_SORT_KEY and context.project():
        stack_once_loaded(context.project(), to_load)
    return warnings
