"""The report's tables of borders."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Ints
from ..core.findings.of_borders import real_borders
from ..core.findings.wording import Wording
from ..core.verdicts.results import NONE, UNSURE, BorderVerdicts
from ..messages import sentences, tr
from .html_tables import Written, more_rows, table
from .markup import Html, join, note, section, tag

MOST_REAL_BORDERS = 20
MOST_OTHER_BORDERS = 8


def border_section(words: Wording, verdicts: BorderVerdicts) -> Html:
    plan = words.plan
    if not len(plan.borders):
        return Html()
    explained = tr(
        "The values are means over the pairs of neighbours that face each other across a border. The step is the "
        "jump in all the scaled fields together, and p is how often chance alone would give such evidence."
    )
    if verdicts.no_verdict:
        largest = np.argsort(plan.steps, kind="stable")[::-1]
        untested = _borders(words, verdicts, tr("Largest steps, with no verdict"), largest, MOST_REAL_BORDERS)
        return section(tr("Borders"), note(explained), untested)
    longest = np.argsort(-plan.crossings.links, kind="stable")
    without_step = longest[verdicts.finding[longest] == NONE]
    likeliest = np.argsort(verdicts.p, kind="stable")
    in_doubt = likeliest[verdicts.finding[likeliest] == UNSURE]
    kinds = tr(
        "A border has no step where p is above 0.05, and a step of one standard deviation in any field would most "
        "likely have shown. Where it is too short or the data too varied for that, one cannot tell."
    )
    return section(
        tr("Borders"),
        note(sentences(explained, kinds)),
        _borders(words, verdicts, tr("Real borders"), real_borders(plan, verdicts), MOST_REAL_BORDERS),
        _borders(words, verdicts, tr("Borders with no step, most pairs first"), without_step, MOST_OTHER_BORDERS),
        _borders(words, verdicts, tr("Borders where one cannot tell, smallest p first"), in_doubt, MOST_OTHER_BORDERS),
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
    headings = [tr("From region"), tr("To region"), tr("Strongest evidence"), tr("Step"), "p", tr("Pairs")]
    return join([tag("h3", title), table(headings, [*rows, *more_rows(len(borders) - most)])])
