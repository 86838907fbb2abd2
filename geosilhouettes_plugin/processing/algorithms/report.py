"""All three measures, the regions and a page that explains them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...layers.style import looks
from ...measures import Measure
from ...messages import tr
from .. import parameters
from ..base import Algorithm
from ..parameters import Parameter, ParameterGroup

if TYPE_CHECKING:
    from ...core.jobs.job import Job
    from ..outputs import Outputs


class Report(Algorithm):
    NAME = "report"

    def displayName(self) -> str:
        return tr("Report on regions")

    def shortDescription(self) -> str:
        return tr("Whether these regions are any good: all three measures, beside chance.")

    def shortHelpString(self) -> str:
        return tr(
            "Computes the classic, path and boundary silhouettes, and writes a page with maps, charts, the "
            "real borders and the worst-fitting units. The page needs matplotlib.\n"
            "Each mean is tested against random compact regions, in a way that gives nothing for sizes and shapes "
            "alone. A p-value of 0.05 or less means that the data knows these regions. Regions that this plugin "
            "built from the same fields get no verdict.\n"
            "On the layers, red fits its own region and blue would fit another better. Each measure is a "
            "style: right-click the layer to switch."
        )

    def groups(self) -> list[ParameterGroup]:
        return [parameters.values(), parameters.label(), parameters.graph(), parameters.path(), parameters.chance()]

    def destinations(self) -> list[Parameter]:
        return [
            parameters.sink("OUTPUT", tr("Silhouettes")),
            parameters.sink("REGIONS", tr("Regions")),
            parameters.page(tr("Report")),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            **{each.named("mean").upper(): tr("Mean score ({kind})", kind=each.kind) for each in Measure},
            **{each.named("p").upper(): tr("Pseudo p-value ({kind})", kind=each.kind) for each in Measure},
        }

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        from ...core.jobs.report import Assessment

        assessment = Assessment(job)
        outputs.layer("OUTPUT", assessment.output, looks.of_all_measures())
        if "REGIONS" in outputs:
            by_score = [looks.ByScore(measure.field) for measure in Measure]
            outputs.layer(
                "REGIONS", assessment.regions, [*by_score, looks.ByLabel("label"), looks.ByLabel("near_label")]
            )
        outputs.page(assessment)
        return assessment.numbers
