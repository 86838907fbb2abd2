"""The page that shows regions before and after their moves."""

from __future__ import annotations

import numpy as np

from ..core.analysis.reasons import NO_FIELD, leading_fields
from ..core.jobs.improve import Improvement
from ..core.progress import Phase
from ..messages import plural, tr
from . import front_page, sections
from .atlas import Atlas, mapper_of
from .findings import Finding, to_do
from .markup import Html, join, note, section, table, table_of, tag
from .profile_section import profile_section
from .region_rows import RegionRows
from .wording import Wording

MOST_MOVES = 5_000


def improvement_page(result: Improvement) -> str:
    job, figures, before = result.job, result.figures, Wording(result.job, result.before)
    job.progress.begin(Phase.PAGE)
    caution = tr(
        "The moves were chosen on these fields, so a better fit to them does not show that the new borders are real. "
        "The search weighs explained variance and border length; a silhouette may fall."
    )
    front, maps = _maps(result)
    return front_page.page(
        job,
        tr("Better regions for {layer}", layer=job.source.name),
        f"{front_page.subject(before)} {front_page.grouping(before)}",
        _findings(result),
        front,
        section(tr("Before and after"), maps, table_of(figures, list(figures.columns)), note(caution)),
        _moves(result, before),
        _sizes(result),
        profile_section(Wording(job, result.after)),
        sections.repeating(job),
    )


def _findings(result: Improvement) -> list[Finding]:
    numbers, regions = result.numbers, result.region_figures
    if not numbers["MOVED"]:
        advice = tr("Keep the regions, or allow more moves and larger changes in size.")
        return [Finding(result.summary, ""), to_do(advice)]
    moved = plural(int(numbers["MOVED"]), "1 unit moved.", "{count:,} units moved.")
    change = np.abs(regions["size"] / np.where(regions["old_size"] > 0, regions["old_size"], np.nan) - 1)
    whole = tr(
        "No region vanished or gained a piece, and the largest change in size is {change:.1%}.",
        change=np.fmax.reduce(change, initial=0),
    )
    fit = tr(
        "The regions now account for {after:.1%} of the differences between units; before, it was {before:.1%}.",
        after=numbers["R2_AFTER"],
        before=numbers["R2_BEFORE"],
    )
    cut = tr(
        "The pairs of neighbours that a border divides went from {before:,} to {after:,}.",
        before=result.old.cut,
        after=result.new.cut,
    )
    advice = tr(
        "Check the list of moves against what the data does not know. Lock any unit that must stay, and run again."
    )
    return [Finding(moved, whole), Finding(fit, cut), to_do(advice)]


def _maps(result: Improvement) -> tuple[Html, Html]:
    mapper = mapper_of(result.old.units.shapes, result.job.progress)
    if mapper is None:
        return Html(), Html()
    old, new = (Atlas(Wording(result.job, plan), mapper) for plan in (result.old, result.new))
    caption = tr("The new regions. The units that moved are in full colour, and the others pale.")
    front, close_ups = new.highlighted(result.moved, result.new.regions.codes, caption)
    return front, join(
        [
            close_ups,
            tag("div", old.small(tr("Before"), result.moved), new.small(tr("After"), result.moved), kind="maps"),
        ]
    )


def _sizes(result: Improvement) -> Html:
    regions, names = result.region_figures, ["label", "old_size", "size", "pieces"]
    rows = RegionRows(np.argsort(regions["old_size"] - regions["size"], kind="stable"))
    return section(tr("Sizes"), rows.note, rows.table(regions, names))


def _moves(result: Improvement, words: Wording) -> Html:
    old, new = result.before.regions.codes, result.after.regions.codes
    units = np.flatnonzero(old != new)
    if not len(units):
        return Html()
    shown = units[np.lexsort((new[units], old[units]))][:MOST_MOVES]
    reasons = [
        tr("no field: for sizes, shape or fit as a whole")
        if field == NO_FIELD
        else words.unit_reason(unit, new[unit], field, True)
        for unit, field in zip(shown, leading_fields(result.before, shown, new[shown]))
    ]
    labels = ([words.regions[region] for region in codes[shown]] for codes in (old, new))
    headings = [tr("Unit"), tr("Id"), tr("From region"), tr("To region"), tr("Why")]
    listed = table(headings, list(zip(words.names(shown), words.ids(shown), *labels, reasons)))
    rest = tr("{shown:,} of {count:,} are listed. The layer has them all.", shown=len(shown), count=len(units))
    return section(tr("Moves"), *[note(rest)] * (len(shown) < len(units)), listed)
