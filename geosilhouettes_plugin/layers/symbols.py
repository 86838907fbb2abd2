"""Symbols that suit a layer's geometry and its number of units."""

from __future__ import annotations

from qgis.core import QgsFillSymbol, QgsLineSymbol, QgsMarkerSymbol, QgsSymbol, QgsVectorLayer, QgsWkbTypes
from qgis.PyQt.QtGui import QColor

from ..palette import NO_SCORE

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
            return self.line(colour, 0.4 if self.crowded else 0.9, cased=not self.crowded)
        width = "0" if self.crowded else "0.1"
        return QgsFillSymbol.createSimple({"color": colour, "outline_color": outline, "outline_width": width})

    def missing(self) -> QgsSymbol:
        """Told apart by pattern, not by colour alone."""
        if self.kind == QgsWkbTypes.GeometryType.PointGeometry:
            return QgsMarkerSymbol.createSimple(
                {"name": "cross2", "color": NO_SCORE, "outline_color": NO_SCORE, "size": str(self.point_size)}
            )
        if self.kind == QgsWkbTypes.GeometryType.LineGeometry:
            return QgsLineSymbol.createSimple({"color": NO_SCORE, "width": "0.3", "line_style": "dash"})
        return QgsFillSymbol.createSimple(
            {"color": NO_SCORE, "style": "diagonal_x", "outline_color": NO_SCORE, "outline_width": "0.1"}
        )

    @staticmethod
    def line(colour: str, width: float, offset: float = 0, cased: bool = False) -> QgsSymbol:
        """A positive offset is to the right. A casing keeps a pale line visible on white."""

        def stroke(shade: str, size: float) -> QgsSymbol:
            settings = {
                "color": shade,
                "width": size,
                "offset": offset,
                "capstyle": "flat",
                "joinstyle": "round",
            }
            return QgsLineSymbol.createSimple({name: str(value) for name, value in settings.items()})

        symbol = stroke(colour, width)
        if cased:
            casing = stroke(QColor(colour).darker(150).name(), width + 0.2)
            symbol.insertSymbolLayer(0, casing.symbolLayer(0).clone())
        return symbol
