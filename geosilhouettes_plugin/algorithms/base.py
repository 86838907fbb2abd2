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
from .sources import Sources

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
        # On the main thread, the only one that may look at the project's layers.
        self._sources = Sources(self, parameters, context)
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            require(*ESSENTIAL, *self.NEEDS)
            from .run import Run

            run = Run(self, parameters, context, feedback or QgsProcessingFeedback(), self._sources)
            self._results, self._layers = run.perform(self.compute)
        except InputError as error:
            raise QgsProcessingException(str(error)) from None
        except MemoryError:
            raise QgsProcessingException(tr("There is not enough memory. Select fewer features or links.")) from None
        return self._results

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        for problem in [problem for layer in self._layers for problem in layer.dress(context)]:
            if feedback:
                feedback.pushWarning(tr("A style could not be saved: {problem}", problem=problem))
        return self._results
