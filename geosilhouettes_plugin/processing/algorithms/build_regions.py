"""Candidate regions to compare."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...choices import METHODS
from ...layers.style import looks
from ...messages import tr
from ...settings import BuildSettings
from .. import parameters
from ..base import Algorithm
from ..choice import Choice
from ..parameters import Parameter, ParameterGroup

if TYPE_CHECKING:
    from ...core.jobs.job import Job
    from ..outputs import Outputs


MOST_STYLES = 12


class BuildRegions(Algorithm):
    NAME = "buildregions"

    def displayName(self) -> str:
        return tr("Build regions")

    def shortDescription(self) -> str:
        return tr("Makes candidate regions from the data, for a range of counts.")

    def shortHelpString(self) -> str:
        return tr(
            "Adds a label field for each number of regions, such as ward_5, ready for “Compare "
            "regionalizations”. It needs scikit-learn.\n"
            "ward merges similar neighbours, so its regions are contiguous. Separate parts of the graph are "
            "first joined across their shortest gaps. kmeans ignores the map, so its clusters are scattered.\n"
            "The map shows the largest count, and the others are under Styles. Region 1 is the largest."
        )

    def groups(self) -> list[ParameterGroup]:
        method = parameters.basic(Choice("METHOD", tr("Method"), METHODS), tr("ward is contiguous; kmeans is not."))
        building = ParameterGroup(BuildSettings, [method, *parameters.region_counts(), parameters.seed()])
        return [parameters.values(with_metric=False), building, parameters.graph()]

    def destinations(self) -> list[Parameter]:
        return [parameters.sink("OUTPUT", tr("Candidate regions"))]

    def texts(self) -> dict[str, str]:
        return {"LABELS": tr("Names of the label fields")}

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        from ...core.jobs.build_regions import Candidates

        candidates = Candidates(job)
        largest_first = list(reversed(candidates.output.columns))[:MOST_STYLES]
        outputs.layer("OUTPUT", candidates.output, [looks.ByLabel(name) for name in largest_first])
        return candidates.numbers
