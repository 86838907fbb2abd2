"""The path silhouette."""

from __future__ import annotations

from ...choices import PATH_CONTIGUITIES
from ...measures import Measure
from ...messages import tr
from .. import parameters
from ..parameters import ParameterGroup
from .scoring import ScoringAlgorithm, colour_help


class PathSilhouette(ScoringAlgorithm):
    NAME = "pathsilhouette"
    MEASURE = Measure.PATH

    def shortDescription(self) -> str:
        return tr("How well each unit fits its region, by likeness and nearness together.")

    def shortHelpString(self) -> str:
        method = tr(
            "Measures distance along the cheapest chain of neighbours, where each step costs the difference "
            "between two units (Wolf, Knaap and Rey 2021). So the nearest region is both alike and close. "
            "Compact regions score well even by chance: the report shows by how much. The contiguity "
            "“complete” uses no chains, but attribute distance times centroid distance."
        )
        return f"{method}\n{colour_help()}"

    def groups(self) -> list[ParameterGroup]:
        return [parameters.values(), parameters.label(), parameters.graph(PATH_CONTIGUITIES), parameters.path()]
