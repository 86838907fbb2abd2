"""Candidate regions to compare."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterBoolean

from ...choices import METHODS
from ...layers.style import looks
from ...messages import tr
from ...settings import BuildSettings
from .. import parameters
from ..base import Algorithm
from ..choice import Choice
from ..parameters import Parameter, ParameterGroup
from ..toolbox import Section

if TYPE_CHECKING:
    from ...core.jobs.job import Job
    from ..outputs import Outputs


MOST_STYLES = 12


class BuildRegions(Algorithm):
    NAME = "buildregions"
    SECTION = Section.BETTER

    def displayName(self) -> str:
        return tr("Build regions")

    def shortDescription(self) -> str:
        return tr("Makes candidate regions from the data, for a range of counts.")

    def shortHelpString(self) -> str:
        return tr(
            "Adds a label field for each number of regions, such as ward_5, ready for “Compare "
            "regionalizations”.\n"
            "ward merges similar neighbours, then searches for contiguous regions that explain more with short "
            "borders, within any size bounds. Separate parts of the graph are first joined across their shortest "
            "gaps. kmeans ignores the map, so its clusters are scattered. It needs scikit-learn, and so does ward "
            "without the search.\n"
            "The map shows the largest count, and the others are under Styles. Region 1 is the largest."
        )

    def groups(self) -> list[ParameterGroup]:
        method = parameters.basic(Choice("METHOD", tr("Method"), METHODS), tr("ward is contiguous; kmeans is not."))
        improve = parameters.advanced(
            QgsProcessingParameterBoolean("IMPROVE", tr("Search for better regions"), True),
            tr("Without it, ward gives scikit-learn's regions, and takes no compactness or bounds."),
        )
        return [
            parameters.values(with_metric=False),
            ParameterGroup(BuildSettings, [method, *parameters.region_counts(), improve, parameters.seed()]),
            parameters.search(tr("Left empty, the search aims at a tenth of the mean size.")),
            parameters.graph(),
        ]

    def destinations(self) -> list[Parameter]:
        return [parameters.sink("OUTPUT", tr("Candidate regions")), parameters.regions()]

    def texts(self) -> dict[str, str]:
        return {"LABELS": tr("Names of the label fields")}

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        from ...core.jobs.build_regions import Candidates

        candidates = Candidates(job)
        largest_first = list(reversed(candidates.output.columns))[:MOST_STYLES]
        outputs.layer("OUTPUT", candidates.output, [looks.ByLabel(name) for name in largest_first])
        outputs.regions(candidates)
        return candidates.numbers
