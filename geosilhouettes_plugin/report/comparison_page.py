"""The page that compares several sets of regions."""

from __future__ import annotations

import re

import numpy as np

from ..core.analysis.chance import FEWEST_DRAWS
from ..core.jobs.compare import Comparison
from ..core.progress import Phase
from ..measures import Measure
from ..messages import tr
from ..palette import region_colour
from . import charts, sections
from .maps import legend
from .markup import Html, document, figure, join, section, table_of, tag


def comparison_page(comparison: Comparison) -> str:
    comparison.job.progress.begin(Phase.PAGE)
    plans, draws = comparison.output, len(comparison.chances[0][Measure.CLASSIC].draws)
    fields, sentences = plans["field"].tolist(), []
    for measure in Measure:
        mean, gain = plans[measure.field], plans[measure.named("gain")]
        if draws >= FEWEST_DRAWS and np.isfinite(gain).any():
            best = {"kind": measure.kind, "field": fields[np.nanargmax(gain)], "gain": np.nanmax(gain)}
            if np.nanmax(gain) > 0:
                sentences.append(tr("On the {kind} measure, “{field}” gains most over chance ({gain:+.3f}).", **best))
            else:
                sentences.append(tr("On the {kind} measure, no plan does better than chance.", **best))
        elif np.isfinite(mean).any():
            best = {"kind": measure.kind, "field": fields[np.nanargmax(mean)], "mean": np.nanmax(mean)}
            sentences.append(tr("On the {kind} measure, “{field}” has the highest mean ({mean:.3f}).", **best))

    means, gains = [measure.field for measure in Measure], [measure.named("gain") for measure in Measure]
    families = [re.sub(r"(?<=_)\d+(?=(_\d+)?$)", "*", field, count=1) for field in fields]

    def chart(*names: str) -> Html:
        return charts.over_counts(
            plans["regions"], families, {plans.columns[name].title: plans[name] for name in names}
        )

    caption = tr("Means drift with the number of regions, and explained variance tends to rise with it.")
    figures = [figure(chart(*means, "r2"), caption)]
    if draws:
        caption = tr("A gain is the mean, less that of as many random compact regions. Look for a peak.")
        figures.insert(0, figure(chart(*gains), caption))
    key = legend([(region_colour(number), family) for number, family in enumerate(dict.fromkeys(families))])
    return document(
        tr("Regionalizations of {layer}", layer=comparison.job.source.name),
        join(tag("p", text, kind="lead") for text in (" ".join(sentences), sections.baseline_sentence(draws))),
        section(
            tr("The plans"),
            table_of(plans, ["field", *means, *gains]),
            table_of(plans, ["field", "regions", "pieces", "smallest", "r2"]),
        ),
        section(tr("By number of regions"), key, *figures),
        sections.cautions(),
        sections.repeating(comparison.job),
    )
