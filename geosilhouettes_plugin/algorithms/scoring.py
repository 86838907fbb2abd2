"""What the three silhouette algorithms share: one measure in, one scored layer out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..measure_names import Measure, measures
from ..messages import tr
from .base import Algorithm

if TYPE_CHECKING:
    from ..core.scores import Scores
    from ..layers.score_columns import Plan
    from .inputs import Inputs
    from .run import Run


class ScoringAlgorithm(Algorithm):
    MEASURE = 0
    READING_SHARE = 0.25

    def score(self, run: Run, inputs: Inputs, plan: Plan) -> Scores:
        raise NotImplementedError

    def displayName(self) -> str:
        return measures()[self.MEASURE].title

    def numbers(self) -> dict[str, str]:
        return {
            "MEAN": tr("Mean score"),
            "NEGATIVE_SHARE": tr("Share of scores below 0"),
            "COUNT": tr("Units counted"),
        }

    def compute(self, run: Run) -> dict[str, Any]:
        from ..layers.score_columns import score_columns, score_styles
        from ..layers.write.output_layer import extended
        from .inputs import Inputs

        inputs, measure = Inputs(run, self.READING_SHARE), measures()[self.MEASURE]
        plan = inputs.plan()
        scores = self.score(run, inputs, plan)
        log_scores(run, measure, scores)
        product = extended(inputs.table, score_columns(plan, measure, scores))
        run.outputs.layer("OUTPUT", product, score_styles(plan, measure, scores))
        summary = scores.summary()
        return {"MEAN": summary.mean, "NEGATIVE_SHARE": summary.negative_share, "COUNT": summary.count}


def log_scores(run: Run, measure: Measure, scores: Scores) -> None:
    from ..layers.score_columns import case_notes, count_notes

    summary = scores.summary()
    if summary.count:
        run.info(
            tr(
                "{measure}: mean {mean:.3f} over {count} units, {share:.0%} of them below 0.",
                measure=measure.title,
                mean=summary.mean,
                count=summary.count,
                share=summary.negative_share,
            )
        )
    else:
        run.warn(tr("No link joins two regions. Try TOLERANCE, CONNECT or another contiguity."))
    for note, count in count_notes(case_notes()[scores.cases]).items():
        run.info(tr("{count} unit(s): {note}.", count=count, note=note))


def colour_help() -> str:
    return tr(
        "Red units (above 0) fit their own region. Blue units (below 0) would fit another one better. "
        "Hatched units have no score, and the note field says why. For a map of where each unit would go, "
        "right-click the layer and choose the nearest label under Styles."
    )
