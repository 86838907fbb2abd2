"""Giving a written layer its styles, aliases and map tip, and saving them with it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from qgis.core import QgsField, QgsVectorLayer

from ..datasets import SHAPEFILE
from .storage import save_style
from .styles import Style
from .symbols import Symbols
from .tips import Tip
from .written import Written


@dataclass
class Styling:
    """`kept` and `fields` map our names for the source's fields, and for the new ones, to those sent to the writer."""

    styles: list[tuple[Style, Callable[[Written], Tip]]]
    kept: dict[str, QgsField]
    fields: dict[str, QgsField]
    count: int
    unit_width: float

    def apply(self, layer: QgsVectorLayer) -> list[str]:
        """Returns what could not be saved. The layer is left showing the first style."""
        layer.updateFields()
        written = self._written(layer)
        for ours, field in self.fields.items():
            layer.setFieldAlias(layer.fields().lookupField(written.names[ours]), field.alias())
        if not layer.isSpatial() or not self.styles:
            return []
        manager, symbols, problems = layer.styleManager(), Symbols(layer, self.count, self.unit_width), []
        manager.reset()
        for style, tip_of in reversed(self.styles):
            layer.setRenderer(style.renderer(symbols, written))
            layer.setLabeling(style.names and symbols.names(written.reference(style.names)))
            layer.setLabelsEnabled(style.names is not None)
            tip = tip_of(written)
            layer.setDisplayExpression(tip.name)
            layer.setMapTipTemplate(tip.template)
            if is_first := style is self.styles[0][0]:
                manager.renameStyle(manager.currentStyle(), style.title)
            else:
                manager.addStyleFromLayer(style.title)
            problems.append(save_style(layer, style, default=is_first))
        # Saving a style switches a GeoPackage's journal, which the open connection cannot follow.
        layer.reload()
        layer.triggerRepaint()
        return [problem for problem in problems if problem]

    def _written(self, layer: QgsVectorLayer) -> Written:
        names = [field.name() for field in (*self.kept.values(), *self.fields.values())]
        if layer.storageType() == SHAPEFILE:
            # A cut name may equal another of ours, but the order stays.
            names = layer.fields().names()[-len(names) :]
        kept, new = dict(zip(self.kept, names)), dict(zip(self.fields, names[len(self.kept) :]))
        return Written(layer, kept | new, kept)
