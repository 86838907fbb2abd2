"""The page that compares several sets of regions."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from ..core.analysis import narration
from ..core.analysis.study import Plan
from ..core.jobs.compare import Comparison
from ..core.progress import Phase
from ..measures import Measure
from ..messages import plural, tr
from ..palette import region_colour
from . import charts, front_page, sections
from .atlas import Atlas, mapper_of
from .findings import Finding, differences, to_do
from .markup import Html, cells_of, figure, legend, note, section, table, tag
from .profile_section import profile_section
from .wording import Wording, joined, shortened

MOST_MAPS = 12


def comparison_page(comparison: Comparison) -> str:
    job, plans = comparison.job, comparison.plans
    job.progress.begin(Phase.PAGE)
    words = Wording(job, comparison.best or plans[0])
    mapper = cache(partial(mapper_of, progress=job.progress))

    def atlas(plan: Plan) -> Atlas | None:
        drawn = mapper(plan.units.shapes)
        return Atlas(Wording(job, plan), drawn) if drawn else None

    labels = [shortened(job.source.title(plan.regions.labels.field)) for plan in plans]
    ways = plural(
        len(plans),
        "1 way to group them was tried: {plans}.",
        "{count} ways to group them were tried: {plans}.",
        plans=joined(labels),
    )
    front = atlas(words.plan)
    return front_page.page(
        job,
        tr("Which regions fit {layer} best", layer=job.source.name),
        f"{front_page.subject(words)} {ways} " + tr("The map shows “{label}”.", label=words.label) * bool(front),
        _findings(comparison, words),
        front.regions() if front else Html(),
        _maps(comparison, labels, atlas) if front else Html(),
        *_figures(comparison, labels),
        profile_section(words) if comparison.best else Html(),
        sections.cautions(),
        sections.repeating(job),
    )


def _findings(comparison: Comparison, words: Wording) -> list[Finding]:
    rule = tr(
        "The best plan saves most: what it explains of the data, less a cost for each region and for each link "
        "across a border. That does not show that its borders are real."
    )
    if comparison.best is None:
        advice = tr("Do not use any of these plans to summarize these fields. Map the fields themselves.")
        return [Finding(comparison.verdict, rule), to_do(advice)]
    advice = tr(
        "Check on the map that no region of “{label}” is tiny or scattered. Then “Report on regions” shows which of "
        "its units would fit better next door.",
        label=words.label,
    )
    verdict = Finding(comparison.verdict, f"{rule} {comparison.reservation}")
    return [verdict, differences(words), to_do(advice)]


def _maps(comparison: Comparison, labels: list[str], atlas: Callable[[Plan], Atlas | None]) -> Html:
    shown, maps = np.sort(np.argsort(-comparison.savings, kind="stable")[:MOST_MAPS]), []
    for number in comparison.job.progress.each(shown.tolist()):
        plan, label = comparison.plans[number], labels[number]
        if drawn := atlas(plan):
            maps.append(drawn.small(tr("{label} (the best)", label=label) if plan is comparison.best else label))
    fewer = tr("The {shown} best of the {count} plans are mapped.", shown=len(shown), count=len(labels))
    sheet = tag("div", *maps, kind="maps three" if len(maps) > 2 else "maps")
    return section(tr("Maps of the plans"), *[note(fewer)] * (len(shown) < len(labels)), sheet)


def _figures(comparison: Comparison, labels: list[str]) -> list[Html]:
    plans, fields = comparison.output, comparison.output["field"].tolist()
    tested = [chances for plan, chances in zip(comparison.plans, comparison.chances) if not plan.is_fitted]
    draws = max((len(chances[Measure.CLASSIC].draws) for chances in tested), default=0)
    notes = [sections.baseline_sentence(draws)] * bool(tested)
    if fitted := [label for label, plan in zip(labels, comparison.plans) if plan.is_fitted]:
        notes.append(narration.fitted(fitted))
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
    groups = [["regions", "pieces", "smallest", "r2", "cut", "agreement"], means]
    groups += [[*gains, *(measure.named("p") for measure in Measure)]] * bool(draws)
    tables = [
        table(
            [tr("Plan"), *(plans.columns[name].title for name in names)],
            [(label, *cells) for label, cells in zip(labels, cells_of(plans, names))],
        )
        for names in groups
    ]
    key = legend([(region_colour(number), family) for number, family in enumerate(dict.fromkeys(families))])
    return [section(tr("The plans"), *tables, *map(note, notes)), section(tr("By number of regions"), key, *figures)]
