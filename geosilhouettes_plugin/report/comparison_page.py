"""The page that compares several sets of regions."""

from __future__ import annotations

import re

from ..core.analysis import narration
from ..core.jobs.compare import Comparison
from ..core.progress import Phase
from ..measures import Measure
from ..messages import tr
from ..palette import region_colour
from . import charts, sections
from .maps import legend
from .markup import Html, document, figure, join, section, table_of, tag


def comparison_page(comparison: Comparison) -> str:
    comparison.job.progress.begin(Phase.PAGE)
    plans, fields = comparison.output, comparison.output["field"].tolist()
    tested = [chances for plan, chances in zip(comparison.plans, comparison.chances) if not plan.is_fitted]
    draws = max((len(chances[Measure.CLASSIC].draws) for chances in tested), default=0)
    rule = tr(
        "The best plan saves most: what it explains of the data, less a cost for each region and for each link "
        "across a border. That does not show that its borders are real."
    )
    sentences = [comparison.verdict, rule, *[sections.baseline_sentence(draws)] * bool(tested)]
    if fitted := [plan.regions.labels.field for plan in comparison.plans if plan.is_fitted]:
        sentences.append(narration.fitted(fitted))
    means, gains = [measure.field for measure in Measure], [measure.named("gain") for measure in Measure]
    families = [re.sub(r"(?<=_)\d+(?=(_\d+)?$)", "*", field, count=1) for field in fields]

    def chart(*names: str) -> Html:
        return charts.over_counts(
            plans["regions"], families, {plans.columns[name].title: plans[name] for name in names}
        )

    caption = tr("Means drift with the number of regions, and explained variance tends to rise with it.")
    figures = [figure(chart(*means, "r2"), caption)]
    caption = tr("Above 0, a plan is better than having no regions. The highest is the best.")
    saved = charts.over_counts(plans["regions"], families, {tr("Saving"): comparison.savings})
    figures.insert(0, figure(saved, caption))
    tables = [
        table_of(plans, ["field", "regions", "pieces", "smallest", "r2", "cut", "agreement"]),
        table_of(plans, ["field", *means]),
    ]
    if draws:
        tables.append(table_of(plans, ["field", *gains, *(measure.named("p") for measure in Measure)]))
    key = legend([(region_colour(number), family) for number, family in enumerate(dict.fromkeys(families))])
    return document(
        tr("Regionalizations of {layer}", layer=comparison.job.source.name),
        sections.warnings(comparison.job),
        join(tag("p", text, kind="lead") for text in sentences),
        section(tr("The plans"), *tables),
        section(tr("By number of regions"), key, *figures),
        sections.cautions(),
        sections.repeating(comparison.job),
    )
