"""The nearest label."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterBoolean

from ...layers.style import looks
from ...messages import tr
from ...settings import NearestSettings
from .. import parameters
from ..base import Algorithm
from ..parameters import Parameter, ParameterGroup
from ..toolbox import Section

if TYPE_CHECKING:
    from ...core.jobs.job import Job
    from ..outputs import Outputs


class NearestLabel(Algorithm):
    NAME = "nearestlabel"
    SECTION = Section.SCORES

    def displayName(self) -> str:
        return tr("Nearest label")

    def shortDescription(self) -> str:
        return tr("Which other region each unit is most like.")

    def shortHelpString(self) -> str:
        return tr(
            "Finds the region with the smallest mean distance from each unit, wherever it lies.\n"
            "The map gives each unit that region's colour. If a unit's own region is a candidate, the map "
            "shows the regions as the data would draw them. The classic silhouette, a second style, tells "
            "whether a move would be an improvement (blue) or not (red)."
        )

    def groups(self) -> list[ParameterGroup]:
        keep_self = parameters.basic(
            QgsProcessingParameterBoolean("KEEP_SELF", tr("A unit's own region is a candidate too"), False),
            tr("The unit then keeps its label unless another region is nearer."),
        )
        return [parameters.values(), parameters.label(), ParameterGroup(NearestSettings, [keep_self])]

    def destinations(self) -> list[Parameter]:
        return [parameters.sink("OUTPUT", self.displayName()), parameters.regions()]

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        from ...core.jobs.scoring import NearestLabels

        nearest = NearestLabels(job)
        outputs.layer("OUTPUT", nearest.output, [looks.ByLabel("near_label"), looks.ByScore("sil")])
        outputs.regions(nearest, looks.ByScore("sil"))
        return {}
