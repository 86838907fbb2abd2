"""The pages that show regions before and after their moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from ..core.analysis.reasons import NO_FIELD, move_fields
from ..core.arrays import Ints
from ..core.findings.wording import Wording
from ..core.jobs.changing import Change
from ..core.jobs.improve import Improvement
from ..core.jobs.rebalance import Rebalancing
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
        _moves(result, partial(_reasons, result)),
        size_section(result.after, result.breaks, result.before),
        profile_section(Wording(result.after)),
        sections.repeating(job),
    )


def rebalancing_page(result: Rebalancing) -> str:
    job = result.job
    before = Wording(result.before)
    introduction = tr(
        "The regions of “{label}” are brought within the rules, with as little moved as the search could find.",
        label=before.label,
    )
    front_map, more_maps = _maps(result)
    return front_page.page(
        job,
        tr("Rebalanced regions for {layer}", layer=job.source.name),
        introduction,
        result.findings,
        front_map,
        section(tr("Before and after"), more_maps) if more_maps else Html(),
        size_section(result.after, result.breaks, result.before),
        _moves(result, None),
        profile_section(Wording(result.after)) if before.fields else Html(),
        sections.repeating(job),
    )


def moves_map(result: Change, new: Atlas) -> Map:
    caption = tr("The new regions. The units that moved are in full colour, and the others pale.")
    return new.highlighted(result.moved, result.after.whole.regions.codes, caption)


def _maps(result: Change) -> tuple[Html, Html]:
    """Write the front page's map, and then its close-ups with the maps before and after."""
    mapper = mapper_of(result.before.whole.study)
    if mapper is None:
        return Html(), Html()
    old = Atlas(result.before.whole, mapper)
    new = Atlas(result.after.whole, mapper)
    whole = moves_map(result, new)
    pair = [titled_figure(old.plain(tr("Before"), result.moved)), titled_figure(new.plain(tr("After"), result.moved))]
    return captioned_figure(whole), join([close_up_sheet(new.close_ups(whole)), sheet(pair)])


def _moves(result: Change, reasons: Callable[[Ints], list[str]] | None) -> Html:
    """List the moved units, with their `reasons` if the fields gave any."""
    before = result.before.whole
    moved = np.flatnonzero(result.moved)
    if not len(moved):
        return Html()
    words = Wording(before)
    old = before.regions.codes
    new = result.after.whole.regions.codes
    shown = moved[np.lexsort((new[moved], old[moved]))][:MOST_MOVES]
    columns = {
        tr("Unit"): words.names(shown),
        tr("Id"): words.ids(shown),
        tr("From region"): [words.regions[code] for code in old[shown]],
        tr("To region"): [words.regions[code] for code in new[shown]],
    }
    if reasons:
        columns[tr("Why")] = reasons(shown)
    rows = []
    for unit, *cells in zip(shown, *columns.values()):
        rows.append([*cells, *size_cells(words, before.units.weights[unit])])
    fewer = ""
    if len(shown) < len(moved):
        fewer = tr("{shown:,} of {count:,} are listed. The layer has them all.", shown=len(shown), count=len(moved))
    return section(tr("Moves"), note(fewer), table([*columns, *size_headings(words)], rows))


def _reasons(result: Improvement, moved: Ints) -> list[str]:
    """Say what speaks for each move of these units of the whole plan. Only units that have values move."""
    before = result.before
    after = result.after
    words = Wording(before)
    units = (np.cumsum(before.has_values) - 1)[moved]
    reasons = []
    for unit, field in zip(units, move_fields(before, after, units)):
        if field == NO_FIELD:
            reasons.append(tr("no field: for sizes, shape or fit as a whole"))
        else:
            joined = int(before.regions.ranks.searchsorted(after.regions.ranks[after.regions.codes[unit]]))
            reasons.append(words.unit_reason(unit, joined, field, is_next_door=True))
    return reasons
