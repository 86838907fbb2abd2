"""The nearest label."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterBoolean

from ..measure_names import measures
from ..messages import tr
from . import parameters
from .base import Algorithm
from .scoring import log_scores

if TYPE_CHECKING:
    from .run import Run


class NearestLabel(Algorithm):
    NAME = "nearestlabel"

    def displayName(self) -> str:
        return tr("Nearest label")

    def shortDescription(self) -> str:
        return tr("Which other region each unit is most like.")

    def shortHelpString(self) -> str:
        return tr(
            "Finds the region with the smallest mean distance from each unit, wherever it lies.\n"
            "The map gives each unit that region's colour. If a unit's own region is a candidate, the map "
            "shows the regions as the data would draw them. The classic silhouette, a second style, tells "
            "whether a move would be an improvement (blue) or not (red)."
        )

    def parameters(self) -> list[parameters.Parameter]:
        keep_self = parameters.basic(
            QgsProcessingParameterBoolean("KEEP_SELF", tr("A unit's own region is a candidate too"), False),
            tr("The unit then keeps its label unless another region is nearer."),
        )
        return [*parameters.labelled_data(), keep_self, parameters.sink("OUTPUT", self.displayName())]

    def compute(self, run: Run) -> dict[str, Any]:
        from ..core.measures import classic
        from ..layers.style import styles
        from ..layers.write.output_layer import extended, real_column
        from .inputs import Inputs

        inputs, measure = Inputs(run), measures()[0]
        plan = inputs.plan()
        scores = classic(inputs.metric(plan.rows), plan.regions, run.phase(tr("Scoring"), 0.5))
        log_scores(run, measure, scores)
        nearest, distance = scores.nearest, scores.other
        if run.flag("KEEP_SELF"):
            nearest, distance = scores.keeping_self(plan.regions.codes)
        columns = [
            plan.nearest_column("near_label", self.displayName(), nearest),
            real_column("near_dist", tr("Distance to nearest region"), plan.per_row(distance)),
            plan.note_column("near_note", tr("Note"), scores),
            real_column(measure.field, measure.title, plan.per_row(scores.score)),
        ]
        looks = [
            styles.by_label("near_label", self.displayName(), plan.labels.values),
            styles.diverging(measure.field, measure.title, scores.score),
        ]
        run.outputs.layer("OUTPUT", extended(inputs.table, columns), looks)
        return {}
