"""Symbols that suit a layer's geometry and its number of units."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsSimpleLineSymbolLayer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor

from ...palette import NO_SCORE, OUTLINE

# With more units than this, outlines would drown the colours.
CROWDED = 4000
# Their outlines then appear once a typical unit is this many metres wide on the screen.
VISIBLE_WIDTH = 0.003


class Symbols:
    """Makes the symbols for a layer of `count` features, each about `unit_width` metres wide."""

    def __init__(self, layer: QgsVectorLayer, count: int, unit_width: float) -> None:
        self._zoomed_in = f"@map_scale < {unit_width / VISIBLE_WIDTH:.3g}"
        self.kind = layer.geometryType()
        self.crowded = count > CROWDED
        # Lines and points shrink as the map fills up.
        self.thinning = min(1.0, max(0.2, (30 / max(count, 1)) ** 0.3))
        self.point_size = min(3.2, max(0.8, 60 / max(count, 1) ** 0.45))

    def filled(self, colour: str, stands_out: bool = False) -> QgsSymbol:
        """Make a symbol in one colour. A point that `stands_out` stays large enough to see on a full map."""
        # An outline of the fill's own colour closes the seams that antialiasing leaves.
        outline = colour if self.crowded else QColor(colour).darker(135).name()
        if self.kind == QgsWkbTypes.GeometryType.PointGeometry:
            size = max(self.point_size, 1.5) if stands_out else self.point_size
            return QgsMarkerSymbol.createSimple(
                {"color": colour, "outline_color": outline, "outline_width": "0.1", "size": str(size)}
            )
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            symbol = self.line(colour, 0.9 * self.thinning**0.5, level=1)
            if not self.crowded:
                # A casing keeps a pale line visible on white.
                symbol.insertSymbolLayer(0, stroke(outline, symbol.width() + 0.25))
            return symbol
        width = "0" if self.crowded else "0.1"
        symbol = QgsFillSymbol.createSimple({"color": colour, "outline_color": outline, "outline_width": width})
        if self.crowded:
            self._edge(symbol.symbolLayer(0), "@value")
        return symbol

    def recolour(self, symbol: QgsSymbol, colour: str) -> None:
        """Set a symbol's colour by an expression, in which @value is its own colour."""
        for layer in symbol.symbolLayers():
            layer.setDataDefinedProperty(QgsSymbolLayer.Property.PropertyFillColor, QgsProperty.fromExpression(colour))
            self._edge(layer, colour)

    def _edge(self, layer: QgsSymbolLayer, colour: str) -> None:
        if self.crowded and self.kind == QgsWkbTypes.GeometryType.PolygonGeometry:
            colour = f"if({self._zoomed_in}, darker({colour}, 135), {colour})"
        layer.setDataDefinedProperty(QgsSymbolLayer.Property.PropertyStrokeColor, QgsProperty.fromExpression(colour))

    def missing(self) -> QgsSymbol:
        """Make the symbol for no value. It differs by its pattern, and not by its colour alone."""
        if self.kind == QgsWkbTypes.GeometryType.PointGeometry:
            return QgsMarkerSymbol.createSimple(
                {"name": "cross2", "color": NO_SCORE, "outline_color": NO_SCORE, "size": str(self.point_size)}
            )
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            return self.broken("dash", NO_SCORE, 0.3)
        return QgsFillSymbol.createSimple(
            {"color": NO_SCORE, "style": "diagonal_x", "outline_color": NO_SCORE, "outline_width": "0.1"}
        )

    def outline(self) -> QgsSymbol:
        """Make an outline without a fill, which hides nothing of the layer below."""
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            return self.line(OUTLINE, 0.1)
        symbol = QgsFillSymbol()
        symbol.changeSymbolLayer(0, stroke(OUTLINE, 0.55 * self.thinning))
        return symbol

    def names(self, field: str) -> QgsVectorLayerSimpleLabeling:
        """Label the regions. A name is hidden until its region is large enough on the screen to carry it."""
        halo = QgsTextBufferSettings()
        halo.setEnabled(True)
        halo.setSize(0.8)
        text = QgsTextFormat()
        text.setBuffer(halo)
        text.setSize(9 if self.thinning < 1 else 11)
        text.setColor(QColor(OUTLINE))
        settings = QgsPalLayerSettings()
        settings.setFormat(text)
        settings.fieldName = field
        settings.isExpression = True
        # With one place for a name, a second run's layer does not repeat it beside the first.
        settings.placement = getattr(Qgis, "LabelPlacement", QgsPalLayerSettings.Placement).OverPoint
        settings.centroidInside = True
        settings.autoWrapLength = 20
        thinning = settings.thinningSettings()
        thinning.setMinimumFeatureSize(8 if self.thinning < 1 else 2)
        settings.setThinningSettings(thinning)
        return QgsVectorLayerSimpleLabeling(settings)

    def bedded(self, colour: str, width: float) -> QgsSymbol:
        """Make a line on a white bed, which sets it off from any map below."""
        symbol = self.line(colour, width, level=2)
        symbol.insertSymbolLayer(0, stroke("#ffffff", 1.7 * width, level=1))
        return symbol

    @staticmethod
    def broken(pattern: str, colour: str, width: float, bed: float = 0) -> QgsSymbol:
        """Make a line in the pattern dash or dot. Without a white bed, its gaps would vanish on a region's outline."""
        symbol = QgsLineSymbol.createSimple({"color": colour, "width": str(width), "line_style": pattern})
        if bed:
            symbol.insertSymbolLayer(0, stroke("#ffffff", bed))
        return symbol

    @staticmethod
    def line(colour: str, width: float, offset: float = 0, level: int = 0) -> QgsSymbol:
        # On 3.22, the constructor does not take its layers from Python, and they are freed twice.
        symbol = QgsLineSymbol()
        symbol.changeSymbolLayer(0, stroke(colour, width, offset, level))
        return symbol


def stroke(colour: str, width: float, offset: float = 0, level: int = 0) -> QgsSimpleLineSymbolLayer:
    """Make one layer of a line. A positive offset is to the right, and higher levels are drawn later."""
    settings = {"color": colour, "width": width, "offset": offset, "capstyle": "flat", "joinstyle": "round"}
    layer = QgsSimpleLineSymbolLayer.create({name: str(value) for name, value in settings.items()})
    layer.setRenderingPass(level)
    return layer
