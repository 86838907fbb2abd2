"""The page that compares several sets of regions."""

from __future__ import annotations

import re

import numpy as np

from ..core.assessment import Assessment
from ..core.baseline import FEWEST_DRAWS
from ..measure_names import measures
from ..messages import tr
from ..palette import region_colour
from . import charts, sections
from .maps import legend
from .markup import document, figure, join, section, table, tag


def comparison_page(fields: list[str], found: list[Assessment], explained: list[float], record: sections.Record) -> str:
    draws = len(found[0].chance[0].draws)
    means = np.array([[chance.observed for chance in each.chance] for each in found]).T
    gains = np.array([[chance.gain for chance in each.chance] for each in found]).T
    sentences = []
    for measure, mean, gain in zip(measures(), means, gains):
        if draws >= FEWEST_DRAWS and np.isfinite(gain).any():
            best = {"kind": measure.kind, "field": fields[np.nanargmax(gain)], "gain": np.nanmax(gain)}
            if np.nanmax(gain) > 0:
                sentences.append(tr("On the {kind} measure, “{field}” gains most over chance ({gain:+.3f}).", **best))
            else:
                sentences.append(tr("On the {kind} measure, no plan does better than chance.", **best))
        elif np.isfinite(mean).any():
            best = {"kind": measure.kind, "field": fields[np.nanargmax(mean)], "mean": np.nanmax(mean)}
            sentences.append(tr("On the {kind} measure, “{field}” has the highest mean ({mean:.3f}).", **best))

    gain_titles = [tr("Gain over chance ({kind})", kind=measure.kind) for measure in measures()]
    titles = [measure.title for measure in measures()]
    headings = [
        tr("Label field"),
        tr("Units"),
        tr("Regions"),
        tr("Pieces"),
        tr("Smallest region"),
        tr("Explained variance"),
    ]
    shapes = [
        [field, len(each.regions.codes), each.regions.count, each.pieces.sum(), each.regions.sizes.min(), share]
        for field, each, share in zip(fields, found, explained)
    ]
    scores = [[field, *mean, *gain] for field, mean, gain in zip(fields, means.T, gains.T)]
    counts = np.array([each.regions.count for each in found])
    families = [re.sub(r"(?<=_)\d+(?=(_\d+)?$)", "*", field, count=1) for field in fields]
    panels = dict(zip(titles, means)) | {tr("Explained variance"): np.array(explained)}
    caption = tr("Means drift with the number of regions, and explained variance tends to rise with it.")
    figures = [figure(charts.over_counts(counts, families, panels), caption)]
    if draws:
        caption = tr("A gain is the mean, less that of as many random compact regions. Look for a peak.")
        figures.insert(0, figure(charts.over_counts(counts, families, dict(zip(gain_titles, gains))), caption))
    key = legend([(region_colour(number), family) for number, family in enumerate(dict.fromkeys(families))])
    return document(
        tr("Regionalizations of {layer}", layer=record.layer),
        join(tag("p", text, kind="lead") for text in (" ".join(sentences), sections.baseline_sentence(draws))),
        section(tr("The plans"), table(headings[:1] + titles + gain_titles, scores), table(headings, shapes)),
        section(tr("By number of regions"), key, *figures),
        sections.cautions(),
        sections.repeating(record),
    )
