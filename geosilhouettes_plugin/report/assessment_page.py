"""The report on one set of regions. What can be acted on comes first."""

from __future__ import annotations

import numpy as np

from ..core.analysis.summaries import destinations
from ..core.arrays import Ints
from ..core.jobs.report import Assessment
from ..core.progress import Phase
from ..measures import Measure
from ..messages import plural, tr
from . import front_page, sections, silhouette_sections
from .atlas import Atlas, mapper_of
from .findings import Findings
from .markup import Html, Written, join, note, section, table, tag
from .profile_section import profile_section

MOST_REAL_BORDERS, MOST_WEAK_BORDERS = 20, 8
MOST_MISFITS, MOST_OUTLIERS, MOST_FLOWS = 20, 10, 8


def assessment_page(result: Assessment) -> str:
    job, findings = result.job, Findings(result)
    words, found, named = findings.words, findings.all, findings.named_regions
    job.progress.begin(Phase.PAGE)
    mapper = mapper_of(result.plan.units.shapes, job.progress)
    atlas = Atlas(words, mapper, named) if mapper else None
    parts = (
        lambda: atlas.regions(None if result.plan.is_fitted else findings.real_borders) if atlas else Html(),
        lambda: _borders(findings),
        lambda: _misfits(findings, atlas),
        lambda: profile_section(words, named),
        lambda: silhouette_sections.against_chance(result, words),
        lambda: silhouette_sections.score_maps(atlas),
        lambda: silhouette_sections.by_region(result, words, named),
        lambda: silhouette_sections.spread(result),
        lambda: _outliers(findings),
    )
    return front_page.page(
        job,
        tr("How well “{field}” fits {layer}", field=words.label, layer=job.source.name),
        f"{front_page.subject(words)} {front_page.grouping(words)}",
        found,
        *(part() for part in job.progress.each(parts)),
        sections.cautions(),
        sections.repeating(job),
    )


def _more(count: int) -> list[str]:
    return [plural(count, "… and 1 more", "… and {count:,} more")] if count > 0 else []


def _borders(findings: Findings) -> Html:
    borders, words = findings.result.borders, findings.words
    if not len(borders):
        return Html()
    order, links = np.lexsort((borders["step"], -borders["p"])), findings.plan.crossings.links
    weak = order[borders["real"][order] == 0]
    # A short border shows little either way.
    weak = weak[np.argsort(links[weak] < np.median(links), kind="stable")]
    groups = (
        (tr("Real borders"), findings.real_borders, MOST_REAL_BORDERS),
        (tr("Borders with no clear step, long ones first"), weak, MOST_WEAK_BORDERS),
        (tr("Largest steps, with no verdict"), order[np.isnan(borders["real"][order])][::-1], MOST_REAL_BORDERS),
    )

    def row(border: int) -> list[object]:
        p = borders["p"][border]
        chance = Written("< 0.001") if p < 0.001 else float(p)
        return [
            *words.sides(border),
            words.border_reason(border),
            float(borders["step"][border]),
            chance,
            int(links[border]),
        ]

    headings = [tr("From region"), tr("To region"), tr("What changes most"), tr("Step"), "p", tr("Pairs")]
    parts = [
        join([tag("h3", title), table(headings, [*map(row, rows[:most]), *_more(len(rows) - most)])])
        for title, rows, most in groups
        if len(rows)
    ]
    explained = tr(
        "The values are means over the pairs of neighbours that face each other across a border. The step is the "
        "jump in all the scaled fields together, and p is how often chance alone would make it."
    )
    return section(tr("Borders"), note(explained), *parts)


def _unit_table(findings: Findings, measure: Measure, most: int, other: str) -> Html:
    plan, words, misfits = findings.plan, findings.words, findings.misfits(measure)
    units, scores = misfits[:most], plan.scores(measure)

    def named(regions: Ints) -> list[str]:
        return [words.regions[region] for region in regions[units]]

    columns = [words.names(units), words.ids(units), named(plan.regions.codes), named(scores.nearest.region)]
    rows = zip(*columns, scores.score[units].tolist(), findings.reasons(measure, units))
    return table(
        [tr("Unit"), tr("Id"), tr("Region"), other, tr("Score"), tr("Why")], [*rows, *_more(len(misfits) - most)]
    )


def _misfits(findings: Findings, atlas: Atlas | None) -> Html:
    scores, names = findings.plan.scores(Measure.BOUNDARY), findings.words.regions
    below = scores.score < 0
    if not below.any():
        return Html()
    caption = tr("Each unit in full colour would fit better in the region of that colour, which it touches.")
    homes, nearest, counts = destinations(findings.plan.regions, scores, below)
    largest = np.argsort(-counts, kind="stable")[:MOST_FLOWS]
    flows = [(names[homes[flow]], names[nearest[flow]], int(counts[flow])) for flow in largest]
    explained = tr(
        "A score of -1 is the worst fit, and 0 is a tie; the difference counts as large below -0.25. “Why” gives the "
        "unit's value, the mean of the others in its region, and the mean of the whole region across the border."
    )
    return section(
        tr("Units that would fit better next door"),
        *(atlas.highlighted(below, scores.nearest.region, caption) if atlas else ()),
        tag("h3", tr("The clearest cases")),
        note(explained),
        _unit_table(findings, Measure.BOUNDARY, MOST_MISFITS, tr("Would fit better in")),
        tag("h3", tr("Where most would go")),
        table([tr("From region"), tr("To region"), tr("Units")], [*flows, *_more(len(counts) - MOST_FLOWS)]),
    )


def _outliers(findings: Findings) -> Html:
    if not len(findings.misfits(Measure.CLASSIC)):
        return Html()
    explained = note(tr("By the classic silhouette. The other region may be far away, so these are not moves to make."))
    return section(tr("Outliers"), explained, _unit_table(findings, Measure.CLASSIC, MOST_OUTLIERS, tr("Most like")))
