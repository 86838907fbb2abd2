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
    """What a layer gets once it is written.

    `styles` pairs each style with the function that makes its map tip. `kept_fields` and `new_fields` are the
    output layer's. `count` and `unit_width` set the symbols' sizes.
    """

    styles: list[tuple[Style, Callable[[Written], Tip]]]
    kept_fields: dict[str, QgsField]
    new_fields: dict[str, QgsField]
    count: int
    unit_width: float

    def apply(self, layer: QgsVectorLayer) -> list[str]:
        """Style the layer, and return warnings about what could not be saved. It is left showing the first style."""
        layer.updateFields()
        written = self._written(layer)
        self._set_aliases(written)
        if not layer.isSpatial() or not self.styles:
            return []
        symbols = Symbols(layer, self.count, self.unit_width)
        manager = layer.styleManager()
        manager.reset()
        first_style = self.styles[0][0]
        warnings = []
        for style, make_tip in reversed(self.styles):
            _show(layer, style, make_tip(written), symbols, written)
            if style is first_style:
                manager.renameStyle(manager.currentStyle(), style.title)
            else:
                manager.addStyleFromLayer(style.title)
            warning = save_style(layer, style, default=style is first_style)
            if warning:
                warnings.append(warning)
        # Saving a style switches a GeoPackage's journal, which the open connection cannot follow.
        layer.reload()
        layer.triggerRepaint()
        return warnings

    def _written(self, layer: QgsVectorLayer) -> Written:
        """Find each of the fields in the written layer."""
        names = [field.name() for field in (*self.kept_fields.values(), *self.new_fields.values())]
        if layer.storageType() == SHAPEFILE:
            # A cut name may equal another of ours, but the order stays.
            names = layer.fields().names()[-len(names) :]
        kept_names = dict(zip(self.kept_fields, names))
        new_names = dict(zip(self.new_fields, names[len(self.kept_fields) :]))
        return Written(layer, kept_names | new_names, kept_names)

    def _set_aliases(self, written: Written) -> None:
        """Give the layer its fields' aliases, which most formats and scratch layers do not store."""
        aliases = {written.kept_names[name]: field.alias() for name, field in self.kept_fields.items()}
        aliases |= {written.names[name]: field.alias() for name, field in self.new_fields.items()}
        layer = written.layer
        for name, alias in aliases.items():
            if alias:
                layer.setFieldAlias(layer.fields().lookupField(name), alias)


def _show(layer: QgsVectorLayer, style: Style, tip: Tip, symbols: Symbols, written: Written) -> None:
    """Make this the layer's present style."""
    layer.setRenderer(style.renderer(symbols, written))
    labelling = None
    if style.names is not None:
        labelling = symbols.names(written.reference(style.names))
    layer.setLabeling(labelling)
    layer.setLabelsEnabled(labelling is not None)
    layer.setDisplayExpression(tip.name)
    layer.setMapTipTemplate(tip.template)
