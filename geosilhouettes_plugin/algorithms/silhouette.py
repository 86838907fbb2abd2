"""The classic silhouette."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..messages import tr
from . import parameters
from .scoring import ScoringAlgorithm, colour_help

if TYPE_CHECKING:
    from ..core.scores import Scores
    from ..layers.score_columns import Plan
    from .inputs import Inputs
    from .run import Run


class Silhouette(ScoringAlgorithm):
    NAME = "silhouette"

    def shortDescription(self) -> str:
        return tr("How well each unit fits its region, compared with every other region.")

    def shortHelpString(self) -> str:
        method = tr(
            "Compares each unit's mean distance to its own region with that to the most similar other region, "
            "wherever it lies (Rousseeuw 1987). Scores run from -1 to 1. The map plays no part, so a table "
            "without geometry works too."
        )
        return f"{method}\n{colour_help()}"

    def parameters(self) -> list[parameters.Parameter]:
        return [*parameters.labelled_data(), parameters.sink("OUTPUT", self.displayName())]

    def score(self, run: Run, inputs: Inputs, plan: Plan) -> Scores:
        from ..core.measures import classic

        return classic(inputs.metric(plan.rows), plan.regions, run.phase(tr("Scoring"), 0.5))
