"""Moves that make existing regions better."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterExpression

from ...layers.style import looks
from ...messages import tr
from ...settings import ImproveSettings
from .. import parameters
from ..base import Algorithm
from ..parameters import Parameter, ParameterGroup
from ..toolbox import Section

if TYPE_CHECKING:
    from ...core.jobs.job import Job
    from ..outputs import Outputs


class Improve(Algorithm):
    NAME = "improve"
    SECTION = Section.BETTER

    def displayName(self) -> str:
        return tr("Improve regions")

    def shortDescription(self) -> str:
        return tr("Moves a few units across borders, so that the regions fit the data better.")

    def shortHelpString(self) -> str:
        return tr(
            "Moves units to neighbouring regions, to explain more of the data with short borders. No region "
            "vanishes or gains a piece, sizes stay within their bounds, and locked units stay.\n"
            "A region that starts outside MIN_SIZE or MAX_SIZE is brought inside first. If no way is found, the "
            "run stops and names it.\n"
            "On the layer, moved units are in their new region's full colour, and the others pale. The page "
            "shows before and after, and needs matplotlib."
        )

    def groups(self) -> list[ParameterGroup]:
        limits = [
            parameters.basic(
                parameters.number(ImproveSettings, "MAX_MOVES", tr("Most units to move")),
                tr("Left empty, it is a twentieth of the units."),
            ),
            parameters.basic(
                parameters.number(ImproveSettings, "SIZE_CHANGE", tr("Change in size allowed, in percent")),
                tr("It holds on each side that has no bound. In a count of units, one unit is always allowed."),
            ),
            parameters.advanced(
                QgsProcessingParameterExpression("LOCKED", tr("Units that must stay"), None, "INPUT", True),
                tr("An expression. Units for which it is true keep their region."),
            ),
            parameters.seed(),
        ]
        return [
            parameters.values(with_metric=False),
            parameters.label(),
            ParameterGroup(ImproveSettings, limits),
            parameters.search(tr("Left empty, SIZE_CHANGE sets it for each region.")),
            parameters.graph(),
            parameters.title(parameters.advanced),
        ]

    def destinations(self) -> list[Parameter]:
        return [
            parameters.sink("OUTPUT", tr("Improved regions")),
            parameters.regions(),
            parameters.page(tr("Report")),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "MOVED": tr("Units moved"),
            "R2_BEFORE": tr("Explained variance before"),
            "R2_AFTER": tr("Explained variance after"),
        }

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        from ...core.jobs.improve import Improvement

        improvement = Improvement(job)
        moves = looks.ByMove("new_label", "moved", tr("Moves"))
        outputs.layer("OUTPUT", improvement.output, [moves, looks.ByLabel("new_label")])
        outputs.regions(improvement)
        outputs.page(improvement)
        return improvement.numbers
