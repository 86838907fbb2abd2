"""The classic silhouette."""

from __future__ import annotations

from ...measures import Measure
from ...messages import tr
from .. import parameters
from ..parameters import ParameterGroup
from .scoring import ScoringAlgorithm, colour_help


class Silhouette(ScoringAlgorithm):
    NAME = "silhouette"
    MEASURE = Measure.CLASSIC

    def shortDescription(self) -> str:
        return tr("How well each unit fits its region, compared with every other region.")

    def shortHelpString(self) -> str:
        method = tr(
            "Compares each unit's mean distance to its own region with that to the most similar other region, "
            "wherever it lies (Rousseeuw 1987). Scores run from -1 to 1. The map plays no part, so a table "
            "without geometry works too."
        )
        return f"{method}\n{colour_help()}"

    def groups(self) -> list[ParameterGroup]:
        return [parameters.values(), parameters.label()]
