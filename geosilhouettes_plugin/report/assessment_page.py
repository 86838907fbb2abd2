"""The report on one set of regions."""

from __future__ import annotations

import numpy as np

from .. import palette
from ..core.analysis import narration
from ..core.arrays import Ints
from ..core.jobs.report import Assessment
from ..core.progress import Phase
from ..core.tables import Table
from ..core.units.labels import as_text
from ..core.verdicts.chance import Chance
from ..measures import Measure
from ..messages import tr
from . import charts, sections
from .maps import Mapper, legend, outlines
from .markup import Html, document, figure, join, note, section, table, table_of, tag

MOST_REGIONS_SHOWN = 30
MOST_BORDERS_SHOWN = 8
MOST_UNITS_SHOWN = 15


SCORE_FIELDS = [measure.field for measure in Measure]


def assessment_page(result: Assessment) -> str:
    job, parts = result.job, [_findings(result)]
    job.progress.begin(Phase.PAGE)
    parts.append(_maps(result))
    parts += [part(result) for part in job.progress.each((_chance, _by_region, _spread, _moves, _borders, _misfits))]
    title = tr("How well “{field}” fits {layer}", field=result.plan.regions.labels.field, layer=job.source.name)
    return document(title, sections.warnings(job), *parts, sections.cautions(), sections.repeating(job))


def _verdict(kind: str, chance: Chance) -> str:
    if np.isnan(chance.observed):
        return tr("No unit has a {kind} score.", kind=kind)
    values = {"kind": kind, "mean": chance.observed, "expected": chance.expected, "p": chance.p_value}
    if not chance.has_verdict:
        return tr("The {kind} mean is {mean:.3f}.", **values)
    if chance.is_better:
        return tr("The {kind} mean, {mean:.3f}, is better than chance ({expected:.3f}; p = {p:.3g}).", **values)
    return tr("The {kind} mean, {mean:.3f}, is no better than chance ({expected:.3f}; p = {p:.2f}).", **values)


def _findings(result: Assessment) -> Html:
    regions, borders, classic = result.region_figures, result.borders, result.plan.scores(Measure.CLASSIC)
    # A region of one scores 0 by definition, which says nothing of its fit.
    means = np.where(regions["units"] > 1, regions["sil"], np.nan)
    overview = tr(
        "There are {units:,} units in {regions:,} regions. {negative:,} of them ({share:.0%}) are more like "
        "another region than their own. The region that fits best is “{best}”, and the worst is “{worst}”.",
        units=classic.count,
        regions=len(regions),
        negative=int((classic.score < 0).sum()),
        share=classic.negative_share,
        best=as_text(regions["label"][np.nanargmax(means)]),
        worst=as_text(regions["label"][np.nanargmin(means)]),
    )
    verdicts = " ".join(_verdict(measure.kind, chance) for measure, chance in result.chances.items())
    basis = sections.baseline_sentence(len(result.chances[Measure.CLASSIC].draws))
    if result.plan.is_fitted:
        basis = narration.fitted([result.plan.regions.labels.field])
    sentences = [overview, f"{verdicts} {basis}", narration.real_borders(borders)]
    if len(real := _real_first(borders)):
        sentences[-1] += " " + tr(
            "The largest step lies between “{a}” and “{b}”.",
            a=as_text(borders["label_a"][real[0]]),
            b=as_text(borders["label_b"][real[0]]),
        )
    return join(tag("p", sentence, kind="lead") for sentence in sentences if sentence)


def _maps(result: Assessment) -> Html:
    regions, shapes, progress = result.plan.regions, result.plan.units.shapes, result.job.progress
    if not shapes.present.any():
        return Html()
    mapper = Mapper(shapes, outlines(result.plan), progress)
    colours = [palette.region_colour(rank) for rank in range(palette.REGION_COLOURS)]
    shades = regions.ranks % palette.REGION_COLOURS
    entries = [(colours[shade], as_text(label)) for shade, label in zip(shades, result.region_figures["label"])]
    picture = mapper.picture(shades[regions.codes], colours, tr("Regions"))
    maps = [tag("figure", tag("h3", tr("Regions")), picture, legend(entries if len(entries) <= 12 else []))]
    colours = [*palette.DIVERGING, palette.INTERIOR, palette.NO_SCORE]
    for measure in progress.each(list(Measure)):
        scores = result.plan.scores(measure)
        classes = palette.ScoreClasses.fitting(scores.score)
        uncounted = colours.index(palette.INTERIOR if measure is Measure.BOUNDARY else palette.NO_SCORE)
        texts = [
            *map(classes.legend, range(len(palette.DIVERGING))),
            palette.interior_legend(),
            palette.no_score_legend(),
        ]
        shown = [*reversed(range(len(palette.DIVERGING))), *[uncounted] * (not scores.counted.all())]
        picture = mapper.picture(np.where(scores.counted, classes.of(scores.score), uncounted), colours, measure.title)
        maps.append(tag("figure", tag("h3", measure.title), picture, legend([(colours[i], texts[i]) for i in shown])))
    return section(tr("Maps"), tag("div", *maps, kind="maps"))


def _chance(result: Assessment) -> Html:
    parts = [table_of(result.measures, list(result.measures.columns))]
    if len(result.chances[Measure.CLASSIC].draws):
        caption = tr(
            "Grey: the means that these regions would have if the data favoured them as much as each random draw. "
            "Black line: their true mean. p is the share of draws that did as well."
        )
        parts.append(figure(charts.chance_chart(result.chances), caption))
    return section(tr("Against chance"), *parts)


def _shown_regions(regions: Table) -> tuple[Ints, Html]:
    """From best to worst by the classic mean, and a note if some are skipped."""
    order, half = np.argsort(-regions["sil"], kind="stable"), MOST_REGIONS_SHOWN // 2
    if len(order) <= MOST_REGIONS_SHOWN:
        return order, Html()
    skipped = tr(
        "The best {count} and the worst {count} regions are shown. The REGIONS output has them all.",
        count=half,
    )
    return np.append(order[:half], order[-half:]), note(skipped)


def _by_region(result: Assessment) -> Html:
    plan, regions = result.plan, result.region_figures
    shown, skipped = _shown_regions(regions)
    members = [plan.regions.order[plan.regions.span(region)] for region in shown]
    scores = {
        measure: [plan.scores(measure).score[units[plan.scores(measure).counted[units]]] for units in members]
        for measure in Measure
    }
    plot = charts.silhouette_plot(list(map(as_text, regions["label"][shown])), scores)
    caption = tr(
        "Each band is a region, with its units from best to worst. Blue units would fit another region better."
    )
    figures = table_of(regions, ["label", "units", "pieces", *SCORE_FIELDS], shown)
    return section(tr("Silhouettes by region"), skipped, figure(plot, caption), figures)


def _spread(result: Assessment) -> Html:
    scores, regions = {measure: result.plan.scores(measure) for measure in Measure}, result.plan.regions
    counted = {measure: each.score[each.counted] for measure, each in scores.items()}
    scatter = charts.classic_against_path(
        scores[Measure.CLASSIC].score, scores[Measure.PATH].score, regions.ranks[regions.codes]
    )
    return section(
        tr("The spread of scores"),
        figure(charts.histograms(counted), tr("The boundary measure counts only the units on a border.")),
        figure(
            scatter,
            tr(
                "Each dot is a unit. Upper left: it is like another region, but that one is far away. "
                "Lower left: another region is both more alike and within reach."
            ),
        ),
    )


def _moves(result: Assessment) -> Html:
    shown, skipped = _shown_regions(result.region_figures)
    flows = [result.destinations(measure) for measure in (Measure.CLASSIC, Measure.PATH)]

    def next_best(label: object, flow: Table) -> str:
        top = np.flatnonzero(flow["label"] == label)[:3]
        return ", ".join(f"{as_text(flow['near_label'][row])} ({flow['share'][row]:.0%})" for row in top) or "–"

    headings = [tr("Region"), *(flow.columns["near_label"].title for flow in flows)]
    labels = result.region_figures["label"][shown]
    rows = [[as_text(label), *(next_best(label, flow) for flow in flows)] for label in labels]
    return section(tr("Where each region's units would go next"), table(headings, rows), skipped)


def _real_first(borders: Table) -> Ints:
    """The real borders, from the largest step down."""
    order = np.argsort(-borders["step"], kind="stable")
    return order[borders["real"][order] == 1]


def _borders(result: Assessment) -> Html:
    borders = result.borders
    if not len(borders):
        return Html()
    order = np.lexsort((borders["step"], -borders["p"]))
    groups = {
        tr("Real borders"): _real_first(borders),
        tr("Least sign of a step"): order[borders["real"][order] == 0],
        tr("Largest steps, with no verdict"): order[np.isnan(borders["real"][order])][::-1],
    }
    parts = []
    for title, rows in groups.items():
        shown = table_of(borders, ["label_a", "label_b", "step", "p", "n_a", "n_b"], rows[:MOST_BORDERS_SHOWN])
        parts += [tag("h3", title), shown] * bool(len(rows))
    explained = note(tr("The step is the mean difference across a border's links, in scaled units."))
    return section(tr("Borders"), explained, *parts)


def _misfits(result: Assessment) -> Html:
    plan, units = result.plan, result.output
    worst = np.argsort(plan.scores(Measure.CLASSIC).score, kind="stable")[:MOST_UNITS_SHOWN]
    names, homes = result.job.row_names(), plan.regions.label_of(plan.regions.codes[worst])
    rows = [
        [names[row], as_text(home), as_text(units["sil_near"][row]), *(units[name][row] for name in SCORE_FIELDS)]
        for row, home in zip(plan.units.rows[worst], homes)
    ]
    headings = [tr("Unit (id)"), tr("Region"), tr("Nearest label"), *(measure.title for measure in Measure)]
    return section(tr("The worst-fitting units"), table(headings, rows))
