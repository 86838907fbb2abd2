"""Giving a written layer its styles, aliases and map tip, and saving them with it."""

from __future__ import annotations

import html
from dataclasses import dataclass

from qgis.core import QgsExpression, QgsField, QgsVectorLayer

from ..datasets import SHAPEFILE
from ..write.output_layer import REAL
from .storage import save_style
from .styles import Style
from .symbols import Symbols
from .written import Written


@dataclass
class Styling:
    """`fields` maps our name for each new field to the field as it was sent to the writer."""

    styles: list[Style]
    fields: dict[str, QgsField]
    count: int

    def apply(self, layer: QgsVectorLayer) -> list[str]:
        """Returns what could not be saved. The layer is left showing the first style."""
        layer.updateFields()
        names = {name: name for name in layer.fields().names()} | self._written_names(layer)
        written = Written(layer, names)
        for ours, field in self.fields.items():
            layer.setFieldAlias(layer.fields().lookupField(names[ours]), field.alias())
        if not layer.isSpatial() or not self.styles:
            return []
        layer.setMapTipTemplate(self._map_tip(names))
        manager, symbols, problems = layer.styleManager(), Symbols(layer, self.count), []
        manager.reset()
        for number, style in enumerate(reversed(self.styles)):
            if number:
                manager.addStyleFromLayer(style.title)
                manager.setCurrentStyle(style.title)
            else:
                manager.renameStyle(manager.currentStyle(), style.title)
            layer.setRenderer(style.renderer(symbols, written))
            problems.append(save_style(layer, style, default=style is self.styles[0]))
        # Saving a style switches a GeoPackage's journal, which the open connection cannot follow.
        layer.reload()
        layer.triggerRepaint()
        return [problem for problem in problems if problem]

    def _written_names(self, layer: QgsVectorLayer) -> dict[str, str]:
        if layer.storageType() == SHAPEFILE:
            # A cut name may equal another of ours, but the order stays.
            return dict(zip(self.fields, layer.fields().names()[-len(self.fields) :]))
        return {ours: field.name() for ours, field in self.fields.items()}

    def _map_tip(self, names: dict[str, str]) -> str:
        lines = []
        for ours, field in self.fields.items():
            value = QgsExpression.quotedColumnRef(names[ours])
            # A label is the user's text: it must not become markup.
            text = f"replace(replace(to_string({value}), '&', '&amp;'), '<', '&lt;')"
            shown = f"round({value}, 3)" if field.type() == REAL else text
            title = QgsExpression.quotedString(f"<b>{html.escape(field.alias())}:</b> ")
            lines.append(f"[% coalesce({title} || {shown} || '<br>', '') %]")
        return "\n".join(lines)
