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
            "weakest borders and the worst-fitting units. The page needs matplotlib.\n"
            "Each mean is set beside those of random compact regions on the same units. A p-value of 0.05 or "
            "less means that few of those did as well. Regions built from the same fields pass that test by "
            "construction.\n"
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
        outputs.layer("OUTPUT", assessment.output, [look for measure in Measure for look in looks.of_measure(measure)])
        if "REGIONS" in outputs:
            by_score = [looks.ByScore(measure.field) for measure in Measure]
            outputs.layer(
                "REGIONS", assessment.regions, [*by_score, looks.ByLabel("label"), looks.ByLabel("near_label")]
            )
        outputs.page(assessment)
        return assessment.numbers
