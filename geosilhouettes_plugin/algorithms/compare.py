"""Several regionalizations of one layer, side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..measure_names import measures
from ..messages import tr
from . import parameters
from .base import Algorithm

if TYPE_CHECKING:
    from .run import Run


class Compare(Algorithm):
    NAME = "compare"

    def displayName(self) -> str:
        return tr("Compare regionalizations")

    def shortDescription(self) -> str:
        return tr("Which of several plans fits the data best.")

    def shortHelpString(self) -> str:
        return tr(
            "Scores several label fields on the same data, and writes a table and a page. The page needs "
            "matplotlib.\n"
            "Raw means and explained variance drift with the number of regions. So compare plans by their "
            "gains: how far each mean lies above that of as many random compact regions. Then check that the "
            "best plan has no tiny or scattered regions."
        )

    def parameters(self) -> list[parameters.Parameter]:
        labels = parameters.basic(
            parameters.field("LABELS", tr("Region labels to compare"), allowMultiple=True),
            tr("Each field is one plan. In a model, they can come from “Build regions”."),
        )
        return [
            *parameters.labelled_data(*parameters.graph(), label=labels),
            *parameters.path(),
            *parameters.chance(),
            parameters.sink("OUTPUT", tr("Comparison"), parameters.SourceType.TypeVector),
            parameters.page(tr("Comparison report")),
        ]

    def compute(self, run: Run) -> dict[str, Any]:
        from ..core.assessment import Assessment, assess
        from ..core.summaries import explained_variance
        from ..layers.write.output_layer import INTEGER, TEXT, column, new_layer, real_column
        from . import pages
        from .inputs import Inputs

        pages.require_charts(run)
        inputs = Inputs(run, 0.05)
        plans = [inputs.plan(number) for number in range(len(inputs.label_fields))]
        # A missing label drops its unit, which changes the scaling and the graph for that plan alone.
        sharing: dict[bytes, list[int]] = {}
        for number, plan in enumerate(plans):
            sharing.setdefault(plan.rows.tobytes(), []).append(number)
        assessed: dict[int, Assessment] = {}
        draws, facts = pages.draws(run, max(len(plan.rows) for plan in plans)), []
        for done, numbers in enumerate(sharing.values()):
            study = inputs.study(plans[numbers[0]].rows, 0.04 / len(sharing))
            work = run.phase(tr("Scoring"), 0.95 / (len(sharing) - done))
            regions = [plans[number].regions for number in numbers]
            assessed.update(zip(numbers, assess(study, regions, draws, run.integer("SEED"), work)))
            facts += study.neighbourhood.facts + study.neighbourhood.warnings
        found = [assessed[number] for number in range(len(plans))]
        explained = [explained_variance(inputs.scaled(plan.rows), plan.regions) for plan in plans]

        columns = [
            column("field", tr("Label field"), TEXT, [plan.labels.field.name() for plan in plans]),
            column("regions", tr("Regions"), INTEGER, [plan.regions.count for plan in plans]),
            column("pieces", tr("Pieces"), INTEGER, [int(each.pieces.sum()) for each in found]),
            column("smallest", tr("Smallest region"), INTEGER, [int(plan.regions.sizes.min()) for plan in plans]),
            real_column("r2", tr("Explained variance"), explained),
        ]
        chances = list(zip(measures(), zip(*(each.chance for each in found))))
        columns += [real_column(m.field, m.title, [each.observed for each in chance]) for m, chance in chances]
        columns += [
            real_column(
                f"{m.prefix}_gain",
                tr("Gain over chance ({kind})", kind=m.kind),
                [each.gain for each in chance],
            )
            for m, chance in chances
        ]
        run.outputs.layer("OUTPUT", new_layer(columns))
        if "REPORT" in run.outputs:
            pages.write_comparison(run, inputs, plans, found, explained, facts)
        return {}
