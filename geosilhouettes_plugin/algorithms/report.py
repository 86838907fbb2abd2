"""All three measures, the regions and a page that explains them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..measure_names import measures
from ..messages import tr
from . import parameters
from .base import Algorithm
from .scoring import log_scores

if TYPE_CHECKING:
    from ..core.assessment import Assessment
    from ..core.study import Study
    from ..layers.score_columns import Plan
    from .inputs import Inputs
    from .run import Run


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

    def parameters(self) -> list[parameters.Parameter]:
        return [
            *parameters.labelled_data(*parameters.graph()),
            *parameters.path(),
            *parameters.chance(),
            parameters.sink("OUTPUT", tr("Silhouettes")),
            parameters.sink("REGIONS", tr("Regions")),
            parameters.page(tr("Report")),
        ]

    def numbers(self) -> dict[str, str]:
        means = {f"{each.prefix.upper()}_MEAN": tr("Mean score ({kind})", kind=each.kind) for each in measures()}
        return means | {
            f"{each.prefix.upper()}_P": tr("Pseudo p-value ({kind})", kind=each.kind) for each in measures()
        }

    def compute(self, run: Run) -> dict[str, Any]:
        from ..core.assessment import assess
        from ..layers.score_columns import score_columns, score_styles
        from ..layers.write.output_layer import extended
        from . import pages
        from .inputs import Inputs

        pages.require_charts(run)
        inputs = Inputs(run, 0.08)
        plan = inputs.plan()
        study, draws = inputs.study(plan.rows, 0.08), pages.draws(run, len(plan.rows))
        (found,) = assess(study, [plan.regions], draws, run.integer("SEED"), run.phase(tr("Scoring"), 0.75))
        columns, looks = [], []
        for measure, scores in zip(measures(), found.scores):
            log_scores(run, measure, scores)
            columns += score_columns(plan, measure, scores)
            looks += score_styles(plan, measure, scores)
        run.outputs.layer("OUTPUT", extended(inputs.table, columns), looks)
        if "REGIONS" in run.outputs:
            _write_regions(run, inputs, plan, study, found)
        if "REPORT" in run.outputs:
            pages.write_report(run, inputs, plan, study, found)
        values = [each.observed for each in found.chance] + [each.p_value for each in found.chance]
        return dict(zip(self.numbers(), values))


def _write_regions(run: Run, inputs: Inputs, plan: Plan, study: Study, found: Assessment) -> None:
    import numpy as np

    from ..core.drawing import region_shapes
    from ..core.summaries import commonest_nearest, region_means
    from ..layers.style import styles
    from ..layers.write.output_layer import INTEGER, column, new_layer, real_column

    regions, classic = plan.regions, found.scores[0]
    means = found.region_means()
    columns = [
        plan.label_column("label", tr("Region"), np.arange(regions.count)),
        column("units", tr("Units"), INTEGER, regions.sizes),
        column("pieces", tr("Pieces"), INTEGER, found.pieces),
        *(real_column(measure.field, measure.title, mean) for measure, mean in zip(measures(), means)),
        real_column("neg", tr("Share of scores below 0"), region_means(regions, classic.score < 0, classic.counted)),
        plan.label_column("near_label", tr("Commonest nearest label"), commonest_nearest(regions, classic)),
    ]
    looks = [styles.diverging(measure.field, measure.title, mean) for measure, mean in zip(measures(), means)]
    looks.append(styles.by_label("label", tr("Region"), plan.labels.values))
    looks.append(styles.by_label("near_label", tr("Commonest nearest label"), plan.labels.values))
    if study.shapes.present.any():
        drawn = region_shapes(study.shapes, regions, run.phase(tr("Drawing"), 0.3))
        kind = ("MultiPoint", "MultiLineString", "MultiPolygon")[study.shapes.dimension]
        run.outputs.layer("REGIONS", new_layer(columns, drawn.__getitem__, kind, inputs.table.crs), looks)
    else:
        run.outputs.layer("REGIONS", new_layer(columns))
