"""The boundary silhouette."""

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


class BoundarySilhouette(ScoringAlgorithm):
    NAME = "boundarysilhouette"
    MEASURE = 2
    READING_SHARE = 0.4

    def shortDescription(self) -> str:
        return tr("Whether each unit on a border fits its own side or the other.")

    def shortHelpString(self) -> str:
        method = tr(
            "Compares each unit on a border with the regions that it touches, the only ones that it could "
            "join (Wolf, Knaap and Rey 2021). Units away from a border are grey: they score 0 and are not "
            "counted in the mean."
        )
        return f"{method}\n{colour_help()}"

    def parameters(self) -> list[parameters.Parameter]:
        return [*parameters.labelled_data(*parameters.graph()), parameters.sink("OUTPUT", self.displayName())]

    def score(self, run: Run, inputs: Inputs, plan: Plan) -> Scores:
        from ..core.measures import boundary

        return boundary(inputs.study(plan.rows, 0.4).contacts(plan.regions, run.phase(tr("Scoring"), 0.15)))
