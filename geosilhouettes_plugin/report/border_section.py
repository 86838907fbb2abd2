"""The report's tables of borders."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Ints
from ..core.findings.of_borders import real_borders
from ..core.findings.wording import Wording
from ..core.verdicts.results import BorderVerdicts
from ..messages import tr
from .html_tables import Written, more_rows, table
from .markup import Html, join, note, section, tag

MOST_REAL_BORDERS = 20
MOST_WEAK_BORDERS = 8


def border_section(words: Wording, verdicts: BorderVerdicts) -> Html:
    plan = words.plan
    if not len(plan.borders):
        return Html()
    explained = tr(
        "The values are means over the pairs of neighbours that face each other across a border. The step is the "
        "jump in all the scaled fields together, and p is how often chance alone would make it."
    )
    if verdicts.no_verdict:
        largest = np.argsort(plan.steps, kind="stable")[::-1]
        tables = [_borders(words, verdicts, tr("Largest steps, with no verdict"), largest, MOST_REAL_BORDERS)]
        return section(tr("Borders"), note(explained), *tables)
    weakest = np.lexsort((plan.steps, -verdicts.p))
    weak = weakest[verdicts.real[weakest] == 0]
    # A short border shows little either way.
    links = plan.crossings.links
    weak = weak[np.argsort(links[weak] < np.median(links), kind="stable")]
    return section(
        tr("Borders"),
        note(explained),
        _borders(words, verdicts, tr("Real borders"), real_borders(plan, verdicts), MOST_REAL_BORDERS),
        _borders(words, verdicts, tr("Borders with no clear step, long ones first"), weak, MOST_WEAK_BORDERS),
    )


def _borders(words: Wording, verdicts: BorderVerdicts, title: str, borders: Ints, most: int) -> Html:
    """List the first of some borders under a title."""
    if not len(borders):
        return Html()
    steps = words.plan.steps
    links = words.plan.crossings.links
    rows = []
    for border in borders[:most]:
        a, b = words.sides(border)
        reason = words.border_reason(border, verdicts.why[border])
        p = Written("< 0.001") if verdicts.p[border] < 0.001 else float(verdicts.p[border])
        rows.append([words.regions[a], words.regions[b], reason, float(steps[border]), p, int(links[border])])
    headings = [tr("From region"), tr("To region"), tr("What changes most"), tr("Step"), "p", tr("Pairs")]
    return join([tag("h3", title), table(headings, [*rows, *more_rows(len(borders) - most)])])
