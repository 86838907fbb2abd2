"""What all the algorithms do alike."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
)
from qgis.PyQt.QtGui import QIcon

from ..folders import ICONS
from ..messages import InputError, tr
from ..requirements import ESSENTIAL, require
from . import parameters as shared
from .parameters import Parameter, ParameterGroup
from .toolbox import Section

if TYPE_CHECKING:
    from ..core.jobs.job import Job
    from .outputs import Outputs


class Algorithm(QgsProcessingAlgorithm):
    """Loading the plugin must work without numpy, so each algorithm imports its job inside `compute`."""

    NAME = ""
    SECTION: Section
    # A file to read, where there is no INPUT.
    SOURCE: Path | None = None

    def groups(self) -> list[ParameterGroup]:
        return []

    def destinations(self) -> list[Parameter]:
        raise NotImplementedError

    def numbers(self) -> dict[str, str]:
        """The numbers that the algorithm returns, and their descriptions."""
        return {}

    def texts(self) -> dict[str, str]:
        """Likewise, the texts."""
        return {}

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        """Hand the tables to `outputs`, and return the numbers and texts."""
        raise NotImplementedError

    def name(self) -> str:
        return self.NAME

    def group(self) -> str:
        return self.SECTION.title

    def groupId(self) -> str:
        return self.SECTION.value

    def createInstance(self) -> Algorithm:
        return type(self)()

    def tags(self) -> list[str]:
        return tr("silhouette,regions,clusters,fit,districts,zones,regionalization,neighbours,contiguity").split(",")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(ICONS / f"{self.NAME}.svg")

    def initAlgorithm(self, configuration: Any = None) -> None:
        source = [] if self.SOURCE else [shared.source()]
        for parameter in (
            *source,
            *(each for group in self.groups() for each in group.parameters),
            *self.destinations(),
        ):
            self.addParameter(parameter)
        for name, description in self.numbers().items():
            self.addOutput(QgsProcessingOutputNumber(name, description))
        for name, description in self.texts().items():
            self.addOutput(QgsProcessingOutputString(name, description))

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
        require(*ESSENTIAL)
        from .run import run

        self._results, self._layers = run(self, parameters, context, feedback, self._sources)

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from .outputs import finish

        for warning in finish(self._layers, context):
            if feedback:
                feedback.pushWarning(warning)
        return self._results
