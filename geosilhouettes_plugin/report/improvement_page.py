"""The page that shows regions before and after their moves."""

from __future__ import annotations

import numpy as np

from .. import palette
from ..core.analysis.study import Plan
from ..core.jobs.improve import Improvement
from ..core.progress import Phase
from ..core.units.labels import as_text
from ..messages import tr
from . import sections
from .maps import Mapper, legend, outlines
from .markup import Html, document, note, section, table, table_of, tag

MOST_ROWS = 5_000
MOST_LEGEND_ENTRIES = 12


def improvement_page(result: Improvement) -> str:
    job, figures = result.job, result.figures
    job.progress.begin(Phase.PAGE)
    caution = tr(
        "The moves were chosen on these fields, so a better fit to them does not show that the new borders are real. "
        "The search weighs explained variance and border length; a silhouette may fall."
    )
    return document(
        tr("Better regions for {layer}", layer=job.source.name),
        sections.warnings(job),
        tag("p", result.summary, kind="lead"),
        table_of(figures, list(figures.columns)),
        note(caution),
        _maps(result),
        _sizes(result),
        _moves(result),
        sections.repeating(job),
    )


def _maps(result: Improvement) -> Html:
    shapes, regions = result.old.units.shapes, result.old.regions
    if not shapes.present.any():
        return Html()
    full = [palette.region_colour(rank) for rank in range(palette.REGION_COLOURS)]
    colours, shades = [*map(palette.paled, full), *full], regions.ranks % palette.REGION_COLOURS

    def drawn(title: str, plan: Plan) -> Html:
        classes = shades[plan.regions.codes] + len(full) * result.moved
        mapper = Mapper(shapes, outlines(plan), result.job.progress)
        return tag("figure", tag("h3", title), mapper.picture(classes, colours, title))

    entries = [(full[shade], as_text(label)) for shade, label in zip(shades, result.region_figures["label"])]
    return section(
        tr("Maps"),
        tag("div", drawn(tr("Before"), result.old), drawn(tr("After"), result.new), kind="maps"),
        legend(entries if len(entries) <= MOST_LEGEND_ENTRIES else []),
        note(tr("The units that moved are in full colour, and the others pale.")),
    )


def _sizes(result: Improvement) -> Html:
    regions = result.region_figures
    rows = np.argsort(-np.abs(regions["size"] - regions["old_size"]), kind="stable")[:MOST_ROWS]
    listed = table_of(regions, ["label", "old_size", "size", "pieces"], np.sort(rows))
    return section(tr("Sizes"), listed, _rest(len(regions)))


def _moves(result: Improvement) -> Html:
    old, new, units = result.old.regions, result.new.regions, np.flatnonzero(result.moved)
    if not len(units):
        return Html()
    shown = units[np.lexsort((new.codes[units], old.codes[units]))][:MOST_ROWS]
    names, rows = result.job.row_names(), result.old.units.rows[shown]
    reasons = [
        tr("closer to the new region in “{field}”", field=field)
        if field
        else tr("no field: for sizes, shape or fit as a whole")
        for field in result.output["why"][rows]
    ]
    labels = (map(as_text, plan.label_of(plan.codes[shown])) for plan in (old, new))
    headings = [tr("Unit"), tr("From region"), tr("To region"), tr("Why")]
    listed = table(headings, list(zip([names[row] for row in rows], *labels, reasons)))
    return section(tr("Moves"), listed, _rest(len(units)))


def _rest(count: int) -> Html:
    text = tr("{shown:,} of {count:,} are listed. The layers have them all.", shown=MOST_ROWS, count=count)
    return note(text) if count > MOST_ROWS else Html()
