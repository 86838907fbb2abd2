"""The page that shows regions before and after their moves."""

from __future__ import annotations

import numpy as np

from ..core.analysis.reasons import NO_FIELD, move_fields
from ..core.findings.wording import Wording
from ..core.jobs.improve import Improvement
from ..messages import sentences, tr
from . import front_page, sections
from .atlas import Atlas, Map, mapper_of
from .html_tables import size_cells, size_headings, table, table_of
from .map_figures import captioned_figure, close_up_sheet, sheet, titled_figure
from .markup import Html, join, note, section
from .profile_section import profile_section
from .size_section import size_section

MOST_MOVES = 5_000


def improvement_page(result: Improvement) -> str:
    job = result.job
    before = Wording(result.before)
    caution = tr(
        "The moves were chosen on these fields, so a better fit to them does not show that the new borders are real. "
        "The search weighs explained variance and border length; a silhouette may fall."
    )
    front_map, more_maps = _maps(result)
    return front_page.page(
        job,
        tr("Better regions for {layer}", layer=job.source.name),
        sentences(front_page.subject(job, before), front_page.grouping(before)),
        result.findings,
        front_map,
        section(tr("Before and after"), more_maps, table_of(result.fit) if result.fit else Html(), note(caution)),
        _moves(result, before),
        size_section(result.after, result.breaks, result.before),
        profile_section(Wording(result.after)),
        sections.repeating(job),
    )


def moves_map(result: Improvement, new: Atlas) -> Map:
    caption = tr("The new regions. The units that moved are in full colour, and the others pale.")
    return new.highlighted(result.moved, result.after.whole.regions.codes, caption)


def _maps(result: Improvement) -> tuple[Html, Html]:
    """Write the front page's map, and then its close-ups with the maps before and after."""
    mapper = mapper_of(result.before.whole.study)
    if mapper is None:
        return Html(), Html()
    old = Atlas(result.before.whole, mapper)
    new = Atlas(result.after.whole, mapper)
    whole = moves_map(result, new)
    pair = [titled_figure(old.plain(tr("Before"), result.moved)), titled_figure(new.plain(tr("After"), result.moved))]
    return captioned_figure(whole), join([close_up_sheet(new.close_ups(whole)), sheet(pair)])


def _moves(result: Improvement, words: Wording) -> Html:
    before = result.before
    after = result.after
    moved = np.flatnonzero(result.moved[before.has_values])
    if not len(moved):
        return Html()
    old = before.regions.codes
    new = after.regions.codes
    shown = moved[np.lexsort((new[moved], old[moved]))][:MOST_MOVES]
    new_names = Wording(after).regions
    rows = []
    for unit, name, number, field in zip(
        shown, words.names(shown), words.ids(shown), move_fields(before, after, shown)
    ):
        if field == NO_FIELD:
            reason = tr("no field: for sizes, shape or fit as a whole")
        else:
            joined = int(before.regions.ranks.searchsorted(after.regions.ranks[new[unit]]))
            reason = words.unit_reason(unit, joined, field, is_next_door=True)
        size = size_cells(words, before.units.weights[unit])
        rows.append([name, number, words.regions[old[unit]], new_names[new[unit]], reason, *size])
    fewer = ""
    if len(shown) < len(moved):
        fewer = tr("{shown:,} of {count:,} are listed. The layer has them all.", shown=len(shown), count=len(moved))
    headings = [tr("Unit"), tr("Id"), tr("From region"), tr("To region"), tr("Why"), *size_headings(words)]
    return section(tr("Moves"), note(fewer), table(headings, rows))
