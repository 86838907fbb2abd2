"""Draws styled layers side by side, each with its legend."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsLayerTree,
    QgsLayerTreeModel,
    QgsLegendRenderer,
    QgsLegendSettings,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsRenderContext,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QColor, QImage, QPainter

MAP_SIZE = QSize(520, 430)
LEGEND_WIDTH = 370


def draw_map(layers: list[QgsVectorLayer], size: QSize = MAP_SIZE) -> QImage:
    """The first layer is on top."""
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(layers[0].crs())
    settings.setOutputSize(size)
    settings.setOutputDpi(96)
    extent = settings.fullExtent()
    extent.scale(1.06)
    settings.setExtent(extent)
    variables = QgsExpressionContext()
    variables.appendScope(QgsExpressionContextUtils.mapSettingsScope(settings))
    settings.setExpressionContext(variables)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()


def draw_sheet(layers: list[QgsVectorLayer], outlines: QgsVectorLayer, path: Path, columns: int = 2) -> None:
    width, height = MAP_SIZE.width() + LEGEND_WIDTH, MAP_SIZE.height()
    sheet = QImage(width * columns, height * -(-len(layers) // columns), QImage.Format.Format_RGB32)
    sheet.fill(QColor("white"))
    painter = QPainter(sheet)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for number, layer in enumerate(layers):
        row, column = divmod(number, columns)
        painter.resetTransform()
        painter.translate(column * width, row * height)
        painter.setClipRect(0, 0, width, height)
        painter.drawImage(0, 0, draw_map([outlines, layer]))
        painter.translate(MAP_SIZE.width(), 40)
        tree = QgsLayerTree()
        tree.addLayer(layer)
        model, context = QgsLayerTreeModel(tree), QgsRenderContext.fromQPainter(painter)
        painter.scale(0.85 * context.scaleFactor(), 0.85 * context.scaleFactor())
        QgsLegendRenderer(model, QgsLegendSettings()).drawLegend(context)
    painter.end()
    sheet.save(str(path))
