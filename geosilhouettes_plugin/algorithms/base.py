"""What all the algorithms do alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
)
from qgis.PyQt.QtGui import QIcon

from ..folders import ICONS
from ..messages import InputError, tr
from ..requirements import ESSENTIAL, require
from .parameters import Parameter

if TYPE_CHECKING:
    from .run import Run


class Algorithm(QgsProcessingAlgorithm):
    NAME = ""
    NEEDS: tuple[str, ...] = ()

    def parameters(self) -> list[Parameter]:
        raise NotImplementedError

    def numbers(self) -> dict[str, str]:
        """The numbers that the algorithm returns, and their descriptions."""
        return {}

    def compute(self, run: Run) -> dict[str, Any]:
        """Hand the outputs to `run.outputs`, and return the numbers."""
        raise NotImplementedError

    def name(self) -> str:
        return self.NAME

    def createInstance(self) -> Algorithm:
        return type(self)()

    def tags(self) -> list[str]:
        return tr("silhouette,regions,clusters,fit,districts,zones,regionalization,neighbours,contiguity").split(",")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(ICONS / f"{self.NAME}.svg")

    def initAlgorithm(self, configuration: Any = None) -> None:
        for parameter in self.parameters():
            self.addParameter(parameter)
        for name, description in self.numbers().items():
            self.addOutput(QgsProcessingOutputNumber(name, description))

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        from .sources import Sources

        # On the main thread, the only one that may look at the project's layers.
        self._sources = Sources(self, parameters, context)
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            self._perform(parameters, context, feedback or QgsProcessingFeedback())
        except (InputError, QgsProcessingException) as error:
            message = str(error)
        except MemoryError:
            message = tr("There is not enough memory. Select fewer features or links.")
        else:
            return self._results
        # QGIS never frees an error's traceback, so it must lead to no feature, array or open file.
        del parameters, context, self._sources
        raise QgsProcessingException(message)

    def _perform(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        require(*ESSENTIAL, *self.NEEDS)
        from .run import Run

        self._results, self._layers = Run(self, parameters, context, feedback, self._sources).perform(self.compute)

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        for warning in [warning for layer in self._layers for warning in layer.dress(context)]:
            if feedback:
                feedback.pushWarning(warning)
        return self._results
