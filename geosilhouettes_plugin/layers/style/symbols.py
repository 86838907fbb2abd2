"""Symbols that suit a layer's geometry and its number of units."""

from __future__ import annotations

from qgis.core import (
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsSimpleLineSymbolLayer,
    QgsSymbol,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor

from ...palette import NO_SCORE

# With more units than this, outlines would drown the colours.
CROWDED = 4000


class Symbols:
    def __init__(self, layer: QgsVectorLayer, count: int) -> None:
        self.kind = layer.geometryType()
        self.crowded = count > CROWDED
        # Lines and points shrink as the map fills up.
        self.thinning = min(1.0, max(0.2, (30 / max(count, 1)) ** 0.3))
        self.point_size = min(3.2, max(0.8, 60 / max(count, 1) ** 0.45))

    def filled(self, colour: str) -> QgsSymbol:
        # An outline of the fill's own colour closes the seams that antialiasing leaves.
        outline = colour if self.crowded else QColor(colour).darker(135).name()
        if self.kind == QgsWkbTypes.GeometryType.PointGeometry:
            return QgsMarkerSymbol.createSimple(
                {
                    "color": colour,
                    "outline_color": outline,
                    "outline_width": "0.1",
                    "size": str(self.point_size),
                }
            )
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            symbol = self.line(colour, 0.9 * self.thinning**0.5, level=1)
            if not self.crowded:
                # A casing keeps a pale line visible on white.
                symbol.insertSymbolLayer(0, stroke(outline, symbol.width() + 0.25))
            return symbol
        width = "0" if self.crowded else "0.1"
        return QgsFillSymbol.createSimple({"color": colour, "outline_color": outline, "outline_width": width})

    def missing(self) -> QgsSymbol:
        """Told apart by pattern, not by colour alone."""
        if self.kind == QgsWkbTypes.GeometryType.PointGeometry:
            return QgsMarkerSymbol.createSimple(
                {"name": "cross2", "color": NO_SCORE, "outline_color": NO_SCORE, "size": str(self.point_size)}
            )
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            return self.dashed(NO_SCORE, 0.3)
        return QgsFillSymbol.createSimple(
            {"color": NO_SCORE, "style": "diagonal_x", "outline_color": NO_SCORE, "outline_width": "0.1"}
        )

    def outline(self) -> QgsSymbol:
        """It hides nothing of the layer below."""
        if self.kind == QgsWkbTypes.GeometryType.PolygonGeometry:
            width = str(0.6 * self.thinning)
            return QgsFillSymbol.createSimple({"style": "no", "outline_color": NO_SCORE, "outline_width": width})
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            return self.line(NO_SCORE, 0.1)
        return QgsMarkerSymbol.createSimple({"color": NO_SCORE, "outline_style": "no", "size": "0.2"})

    def bedded(self, colour: str, width: float) -> QgsSymbol:
        """A white bed sets the line off from any map below."""
        symbol = self.line(colour, width, level=2)
        symbol.insertSymbolLayer(0, stroke("#ffffff", 1.7 * width, level=1))
        return symbol

    @staticmethod
    def dashed(colour: str, width: float) -> QgsSymbol:
        return QgsLineSymbol.createSimple({"color": colour, "width": str(width), "line_style": "dash"})

    @staticmethod
    def line(colour: str, width: float, offset: float = 0, level: int = 0) -> QgsSymbol:
        # On 3.22, the constructor does not take its layers from Python, and they are freed twice.
        symbol = QgsLineSymbol()
        symbol.changeSymbolLayer(0, stroke(colour, width, offset, level))
        return symbol


def stroke(colour: str, width: float, offset: float = 0, level: int = 0) -> QgsSimpleLineSymbolLayer:
    """A positive offset is to the right. Higher levels are drawn later."""
    settings = {"color": colour, "width": width, "offset": offset, "capstyle": "flat", "joinstyle": "round"}
    layer = QgsSimpleLineSymbolLayer.create({name: str(value) for name, value in settings.items()})
    layer.setRenderingPass(level)
    return layer
