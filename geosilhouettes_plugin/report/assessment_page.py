"""The report on one set of regions."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import palette
from ..core.arrays import Ints, Objects
from ..core.assessment import Assessment
from ..core.baseline import FEWEST_DRAWS, Chance
from ..core.drawing import border_lines
from ..core.neighbours.shapes import POLYGONS
from ..core.study import Study
from ..core.summaries import destinations
from ..core.work import Work
from ..measure_names import measures
from ..messages import tr
from . import charts, sections
from .maps import Mapper, legend
from .markup import Html, document, figure, join, note, section, table, tag

SIGNIFICANT = 0.05
MOST_REGIONS_SHOWN = 30
MOST_BORDERS_SHOWN = 8
MOST_UNITS_SHOWN = 15
MOST_REGIONS_OUTLINED = 500


@dataclass(frozen=True)
class Subject:
    """The names of things. `ranks` gives each region the colour that it has on the layers."""

    field: str
    labels: list[str]
    ranks: Ints
    units: Objects


def assessment_page(study: Study, found: Assessment, subject: Subject, record: sections.Record, work: Work) -> str:
    mapping, charting = work.split(2, 1)
    parts = [_findings(found, subject), _maps(study, found, subject, mapping)]
    parts += [
        part(found, subject) for part in charting.each((_chance, _by_region, _spread, _moves, _borders, _misfits))
    ]
    title = tr("How well “{field}” fits {layer}", field=subject.field, layer=record.layer)
    return document(title, *parts, sections.cautions(), sections.repeating(record))


def _verdict(kind: str, chance: Chance) -> str:
    if np.isnan(chance.observed):
        return tr("No unit has a {kind} score.", kind=kind)
    values = {"kind": kind, "mean": chance.observed, "expected": chance.expected, "p": chance.p_value}
    if len(chance.means) < FEWEST_DRAWS:
        return tr("The {kind} mean is {mean:.3f}.", **values)
    if chance.p_value <= SIGNIFICANT:
        return tr("The {kind} mean, {mean:.3f}, is better than chance ({expected:.3f}; p = {p:.3g}).", **values)
    return tr("The {kind} mean, {mean:.3f}, is no better than chance ({expected:.3f}; p = {p:.2f}).", **values)


def _findings(found: Assessment, subject: Subject) -> Html:
    # A region of one scores 0 by definition, which says nothing of its fit.
    classic, means = found.scores[0], np.where(found.regions.sizes > 1, found.region_means()[0], np.nan)
    overview = tr(
        "There are {units:,} units in {regions:,} regions. {negative:,} of them ({share:.0%}) are more like "
        "another region than their own. The region that fits best is “{best}”, and the worst is “{worst}”.",
        units=len(classic.score),
        regions=found.regions.count,
        negative=int((classic.score < 0).sum()),
        share=classic.summary().negative_share,
        best=subject.labels[np.nanargmax(means)],
        worst=subject.labels[np.nanargmin(means)],
    )
    verdicts = " ".join(_verdict(measure.kind, chance) for measure, chance in zip(measures(), found.chance))
    sentences = [overview, f"{verdicts} {sections.baseline_sentence(len(found.chance[0].draws))}"]
    if len(found.borders):
        first, second = found.borders.regions[:, _weakest_first(found)[0]]
        sentences.append(
            tr(
                "Both sides fit along {fitting:,} of the {count:,} border(s). "
                "The weakest lies between “{a}” and “{b}”.",
                fitting=int((found.borders.mean >= 0).all(axis=0).sum()),
                count=len(found.borders),
                a=subject.labels[first],
                b=subject.labels[second],
            )
        )
    return join(tag("p", sentence, kind="lead") for sentence in sentences)


def _maps(study: Study, found: Assessment, subject: Subject, work: Work) -> Html:
    if not study.shapes.present.any():
        return Html()
    outlining, tracing, drawing = work.split(1, 1, 2)
    outlines = np.empty(0, dtype=object)
    if study.shapes.dimension == POLYGONS and found.regions.count <= MOST_REGIONS_OUTLINED:
        outlines, lengths = border_lines(study, found.regions, found.borders, outlining)
        outlines = outlines[lengths > 0]
    mapper = Mapper(study.shapes, outlines, tracing)
    colours = [palette.region_colour(rank) for rank in range(palette.REGION_COLOURS)]
    shades = subject.ranks % palette.REGION_COLOURS
    entries = [(colours[shade], label) for shade, label in zip(shades, subject.labels)]
    picture = mapper.picture(shades[found.regions.codes], colours, tr("Regions"))
    maps = [tag("figure", tag("h3", tr("Regions")), picture, legend(entries if len(entries) <= 12 else []))]
    colours = [*palette.DIVERGING, palette.INTERIOR, palette.NO_SCORE]
    for measure, scores in drawing.each(list(zip(measures(), found.scores))):
        classes = palette.ScoreClasses.fitting(scores.score)
        uncounted = len(colours) - (1 if scores.on_border is None else 2)
        texts = [
            *map(classes.legend, range(len(palette.DIVERGING))),
            palette.interior_legend(),
            palette.no_score_legend(),
        ]
        shown = [*reversed(range(len(palette.DIVERGING))), *[uncounted] * (not scores.counted.all())]
        picture = mapper.picture(np.where(scores.counted, classes.of(scores.score), uncounted), colours, measure.title)
        maps.append(tag("figure", tag("h3", measure.title), picture, legend([(colours[i], texts[i]) for i in shown])))
    return section(tr("Maps"), tag("div", *maps, kind="maps"))


def _chance(found: Assessment, subject: Subject) -> Html:
    headings = [tr("Measure"), tr("Units counted"), tr("Mean score"), tr("By chance"), tr("Gain"), "p"]
    rows = [
        [measure.title, scores.summary().count, chance.observed, chance.expected, chance.gain, chance.p_value]
        for measure, scores, chance in zip(measures(), found.scores, found.chance)
    ]
    parts = [table(headings, rows)]
    if len(found.chance[0].draws):
        caption = tr(
            "Grey: the means of the random regions. Black line: these regions. p is the share that did as well."
        )
        parts.append(figure(charts.chance_chart(found.chance), caption))
    return section(tr("Against chance"), *parts)


def _shown_regions(found: Assessment) -> tuple[Ints, Html]:
    """From best to worst by the classic mean, and a note if some are skipped."""
    order, half = np.argsort(-found.region_means()[0], kind="stable"), MOST_REGIONS_SHOWN // 2
    if len(order) <= MOST_REGIONS_SHOWN:
        return order, Html()
    skipped = tr(
        "The best {count} and the worst {count} regions are shown. The REGIONS output has them all.",
        count=half,
    )
    return np.append(order[:half], order[-half:]), note(skipped)


def _by_region(found: Assessment, subject: Subject) -> Html:
    shown, skipped = _shown_regions(found)
    members = [found.regions.order[found.regions.span(region)] for region in shown]
    scores = [[each.score[units[each.counted[units]]] for units in members] for each in found.scores]
    plot = charts.silhouette_plot([subject.labels[region] for region in shown], scores)
    caption = tr(
        "Each band is a region, with its units from best to worst. Blue units would fit another region better."
    )
    headings = [tr("Region"), tr("Units"), tr("Pieces"), *(measure.title for measure in measures())]
    means, sizes = np.transpose(found.region_means()), found.regions.sizes
    rows = [[subject.labels[k], sizes[k], found.pieces[k], *means[k]] for k in shown]
    return section(tr("Silhouettes by region"), skipped, figure(plot, caption), table(headings, rows))


def _spread(found: Assessment, subject: Subject) -> Html:
    classic, path, _ = found.scores
    counted = [each.score[each.counted] for each in found.scores]
    scatter = charts.classic_against_path(classic.score, path.score, subject.ranks[found.regions.codes])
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


def _moves(found: Assessment, subject: Subject) -> Html:
    shown, skipped = _shown_regions(found)
    flows = [destinations(found.regions, scores) for scores in found.scores[:2]]

    def next_best(region: int, homes: Ints, nearest: Ints, units: Ints) -> str:
        top, size = np.flatnonzero(homes == region)[:3], found.regions.sizes[region]
        return ", ".join(f"{subject.labels[nearest[i]]} ({units[i] / size:.0%})" for i in top) or "–"

    headings = [tr("Region"), *(tr("Nearest label ({kind})", kind=measure.kind) for measure in measures()[:2])]
    rows = [[subject.labels[k], *(next_best(k, *flow) for flow in flows)] for k in shown]
    return section(tr("Where each region's units would go next"), table(headings, rows), skipped)


def _weakest_first(found: Assessment) -> Ints:
    return np.argsort(found.borders.mean.sum(axis=0), kind="stable")


def _borders(found: Assessment, subject: Subject) -> Html:
    borders, order = found.borders, _weakest_first(found)
    if not len(borders):
        return Html()
    words = {
        "both_fit": tr("both sides fit"),
        "a_leans": tr("side a leans over"),
        "b_leans": tr("side b leans over"),
        "both_lean": tr("both sides lean over"),
    }
    headings = [tr("Region {side}", side=side) for side in "ab"]
    headings += [tr("Mean of side {side}", side=side) for side in "ab"]
    headings += [*(tr("Units on side {side}", side=side) for side in "ab"), tr("Kind")]
    kinds, parts = borders.kind, []
    weak = min(MOST_BORDERS_SHOWN, (len(order) + 1) // 2)
    for title, these in (
        (tr("Weakest"), order[:weak]),
        (tr("Strongest"), order[weak:][::-1][:MOST_BORDERS_SHOWN]),
    ):
        rows = [
            [
                *(subject.labels[k] for k in borders.regions[:, i]),
                *borders.mean[:, i],
                *borders.units[:, i],
                words[kinds[i]],
            ]
            for i in these
        ]
        parts += [tag("h3", title), table(headings, rows)] * bool(rows)
    explained = note(tr("Each side's units are scored against the region across. A side below 0 leans over."))
    return section(tr("Borders"), explained, *parts)


def _misfits(found: Assessment, subject: Subject) -> Html:
    classic = found.scores[0]
    rows = [
        [
            subject.units[unit],
            subject.labels[found.regions.codes[unit]],
            subject.labels[classic.nearest[unit]],
            *(each.score[unit] if each.counted[unit] else np.nan for each in found.scores),
        ]
        for unit in np.argsort(classic.score, kind="stable")[:MOST_UNITS_SHOWN]
    ]
    headings = [
        tr("Unit (id)"),
        tr("Region"),
        tr("Nearest label"),
        *(measure.title for measure in measures()),
    ]
    return section(tr("The worst-fitting units"), table(headings, rows))
