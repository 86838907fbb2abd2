"""The path silhouette."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..choices import PATH_CONTIGUITIES
from ..messages import tr
from . import parameters
from .scoring import ScoringAlgorithm, colour_help

if TYPE_CHECKING:
    from ..core.scores import Scores
    from ..layers.score_columns import Plan
    from .inputs import Inputs
    from .run import Run


class PathSilhouette(ScoringAlgorithm):
    NAME = "pathsilhouette"
    MEASURE = 1
    READING_SHARE = 0.1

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

    def parameters(self) -> list[parameters.Parameter]:
        return [
            *parameters.labelled_data(*parameters.graph(PATH_CONTIGUITIES)),
            *parameters.path(),
            parameters.sink("OUTPUT", self.displayName()),
        ]

    def score(self, run: Run, inputs: Inputs, plan: Plan) -> Scores:
        from ..core.measures import complete_path
        from ..core.neighbours.build import require_geometry

        if inputs.weights or inputs.graph_settings.contiguity != "complete":
            return inputs.study(plan.rows, 0.07).path(plan.regions, run.phase(tr("Scoring"), 0.85))
        run.info(tr("No graph is used: distance is attribute distance times centroid distance."))
        placing, scoring = run.phase(tr("Scoring"), 0.7).split(1, 8)
        shapes = inputs.shapes(plan.rows)
        require_geometry(shapes)
        metric, closest = inputs.metric(plan.rows), inputs.path_settings.closest
        return complete_path(metric, shapes.places(placing), plan.regions, closest, scoring)
