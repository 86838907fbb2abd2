"""Both sides of each border."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..messages import tr
from . import parameters
from .base import Algorithm

if TYPE_CHECKING:
    from ..core.measures import Contacts
    from ..core.study import Study
    from ..layers.score_columns import Plan
    from .inputs import Inputs
    from .run import Run


class Borders(Algorithm):
    NAME = "borders"

    def displayName(self) -> str:
        return tr("Borders")

    def shortDescription(self) -> str:
        return tr("Which borders are real, seen from both sides.")

    def shortHelpString(self) -> str:
        return tr(
            "Draws the border of each two regions that touch, and scores the units along each side against "
            "the region on the other.\n"
            "Each side's colour lies on its own side of the line. Red on both sides is a real border. A blue "
            "side leans over: its units are more like the region across. Pale on both sides means that the "
            "data shows no border there. Where regions share no line, short strokes cross their links."
        )

    def parameters(self) -> list[parameters.Parameter]:
        lines = parameters.SourceType.TypeVectorLine
        return [
            *parameters.labelled_data(*parameters.graph()),
            parameters.sink("OUTPUT", self.displayName(), lines),
            parameters.sink("LINKS", tr("Links across borders"), lines),
        ]

    def compute(self, run: Run) -> dict[str, Any]:
        from ..core.borders import borders
        from ..core.drawing import border_lines
        from ..layers.style.styles import sided
        from ..layers.write.output_layer import INTEGER, TEXT, column, new_layer, real_column
        from .inputs import Inputs

        inputs = Inputs(run)
        plan = inputs.plan()
        study = inputs.study(plan.rows, 0.35)
        contacts = study.contacts(plan.regions, run.phase(tr("Scoring"), 0.15))
        found = borders(contacts)
        run.info(tr("{count} border(s).", count=len(found)))
        drawn, lengths = border_lines(study, plan.regions, found, run.phase(tr("Drawing"), 0.6))
        columns = [
            plan.label_column("label_a", tr("Region {side}", side="a"), found.regions[0]),
            plan.label_column("label_b", tr("Region {side}", side="b"), found.regions[1]),
            real_column("length", tr("Shared length"), lengths),
            column("kind", tr("Kind"), TEXT, found.kind),
        ]
        for row, side in enumerate("ab"):
            columns += [
                column(f"n_{side}", tr("Units on side {side}", side=side), INTEGER, found.units[row]),
                real_column(f"mean_{side}", tr("Mean of side {side}", side=side), found.mean[row]),
                real_column(f"median_{side}", tr("Median of side {side}", side=side), found.median[row]),
                real_column(f"neg_{side}", tr("Share below 0 on side {side}", side=side), found.negative_share[row]),
            ]
        sides = {f"mean_{side}": tr("Mean of side {side}", side=side) for side in "ab"}
        product = new_layer(columns, drawn.__getitem__, "MultiLineString", inputs.table.crs)
        run.outputs.layer("OUTPUT", product, [sided(sides, self.displayName(), found.mean.ravel(), 1.4)])
        if "LINKS" in run.outputs:
            _write_links(run, inputs, plan, study, contacts)
        return {}


def _write_links(run: Run, inputs: Inputs, plan: Plan, study: Study, contacts: Contacts) -> None:
    from ..core.drawing import lines, link_ends
    from ..layers.style.styles import sided
    from ..layers.write.output_layer import new_layer, real_column

    graph, codes = study.graph, plan.regions.codes
    crossing = codes[graph.focal] != codes[graph.neighbour]
    focal, neighbour = graph.focal[crossing], graph.neighbour[crossing]
    scores = contacts.link_scores(focal, neighbour)
    columns = [
        *inputs.link_columns(plan.rows[focal], plan.rows[neighbour]),
        plan.label_column("label_from", tr("From region"), codes[focal]),
        plan.label_column("label_to", tr("To region"), codes[neighbour]),
        real_column("sil", tr("Link score"), scores),
    ]
    ends = link_ends(study.shapes.centroids(run.phase(tr("Drawing"), 0.1)), study.shapes.globe, focal, neighbour)
    product = new_layer(columns, lambda rows: lines(ends[rows]), "LineString", inputs.table.crs)
    run.outputs.layer("LINKS", product, [sided({"sil": tr("Link score")}, tr("Links"), scores, 0.6)])
