"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..folders import ICONS
from .algorithms import ALGORITHMS
from .example_models import example_models


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "geosilhouettes"

    def name(self) -> str:
        return "Geosilhouettes"

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(ICONS / "geosilhouettes.svg")

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        for model in example_models():
            self.addAlgorithm(model)
