"""The scores behind a report's findings, for the reader who wants them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.analysis import narration
from ..core.jobs.report import Assessment
from ..core.verdicts.chance import Chance
from ..measures import Measure
from ..messages import tr
from . import charts, sections
from .atlas import Atlas
from .markup import Html, figure, note, section, table_of, tag
from .region_rows import RegionRows
from .wording import Wording

MOST_BANDS = 80


def against_chance(result: Assessment, words: Wording) -> Html:
    draws = len(result.chances[Measure.CLASSIC].draws)
    meaning = tr(
        "A silhouette scores each unit from -1 to 1. Above 0 it is more like its own region than any other, and below "
        "0 another suits it better. The boundary silhouette looks only at the regions that a unit touches. The path "
        "silhouette weighs likeness and nearness together. The classic one looks at every region, however far: with "
        "many regions most of its scores are below 0, so it finds outliers but does not grade a map."
    )
    verdicts = [_verdict(measure.kind, chance) for measure, chance in result.chances.items()]
    basis = narration.fitted([words.label]) if result.plan.is_fitted else sections.baseline_sentence(draws)
    parts = [
        tag("p", meaning),
        tag("p", " ".join([*verdicts, basis])),
        table_of(result.measures, list(result.measures.columns)),
    ]
    if draws:
        caption = tr(
            "Grey: the means that these regions would have if the data favoured them as much as each random draw. "
            "Black line: their true mean. p is the share of draws that did as well."
        )
        parts.append(figure(charts.chance_chart(result.chances), caption))
    return section(tr("The scores behind the findings"), *parts)


def _verdict(kind: str, chance: Chance) -> str:
    if np.isnan(chance.observed):
        return tr("No unit has a {kind} score.", kind=kind)
    values = {"kind": kind, "mean": chance.observed, "expected": chance.expected, "p": chance.p_value}
    if not chance.has_verdict:
        return tr("The {kind} mean is {mean:.3f}.", **values)
    if chance.is_better:
        return tr("The {kind} mean, {mean:.3f}, is better than chance ({expected:.3f}; p = {p:.3g}).", **values)
    return tr("The {kind} mean, {mean:.3f}, is no better than chance ({expected:.3f}; p = {p:.2f}).", **values)


def score_maps(atlas: Atlas | None) -> Html:
    if atlas is None:
        return Html()
    maps = [*map(atlas.scores, (Measure.BOUNDARY, Measure.PATH, Measure.CLASSIC)), atlas.nearest()]
    meaning = note(tr("A unit's nearest label is the other region that it is most like. That map has its colour."))
    return section(tr("Maps of the scores"), meaning, tag("div", *maps, kind="maps"))


def by_region(result: Assessment, words: Wording, named: Sequence[int]) -> Html:
    plan, figures = result.plan, result.region_figures
    order = np.argsort(-figures[Measure.BOUNDARY.field], kind="stable")
    bands, rows = RegionRows(order, named, MOST_BANDS), RegionRows(order, named)
    shown = bands.with_gaps(bands.regions.tolist())
    members = [order[:0] if isinstance(each, str) else plan.regions.order[plan.regions.span(each)] for each in shown]
    scores = {
        each.measure: [each.score[units[each.counted[units]]] for units in members]
        for each in map(plan.scores, Measure)
    }
    plot = charts.silhouette_plot([each if isinstance(each, str) else words.regions[each] for each in shown], scores)
    caption = tr(
        "Each band is a region, with its units from best to worst. Blue units would fit another region better."
    )
    names = ["label", "units", "pieces", *(measure.field for measure in Measure), "near_label"]
    return section(tr("Silhouettes by region"), figure(plot, caption), rows.note, rows.table(figures, names))


def spread(result: Assessment) -> Html:
    scores, regions = {measure: result.plan.scores(measure) for measure in Measure}, result.plan.regions
    counted = {measure: each.score[each.counted] for measure, each in scores.items()}
    scatter = charts.classic_against_path(
        scores[Measure.CLASSIC].score, scores[Measure.PATH].score, regions.ranks[regions.codes]
    )
    dots = tr(
        "Each dot is a unit. Upper left: it is like another region, but that one is far away. "
        "Lower left: another region is both more alike and within reach."
    )
    return section(
        tr("The spread of scores"),
        figure(charts.histograms(counted), tr("The boundary measure counts only the units on a border.")),
        figure(scatter, dots),
    )
