"""Charts as inline SVG. Figures are made without pyplot, whose state is not safe in a background task."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..core.arrays import Floats, Ints
from ..core.verdicts.chance import Chance
from ..measures import Measure
from ..messages import tr
from ..palette import DIVERGING, region_colour
from .markup import Html, join, tag
from .wording import shortened

BLUE, RED, GREY, INK = DIVERGING[1], DIVERGING[-2], "#bbbbbb", "#222222"
WIDTH = 10.0
POINTS_PER_INCH = 72
LONGEST_LABEL = 32
MARKERS = "osD^vP"


class Chart:
    """A row of panels, with margins in inches."""

    def __init__(self, height: float, panels: int = 1, width: float = WIDTH, left: float = 0.7) -> None:
        self.figure = Figure((width, height), dpi=POINTS_PER_INCH)
        self.figure.subplots_adjust(left / width, 0.55 / height, 1 - 0.2 / width, 1 - 0.35 / height, wspace=0.28)
        self.panels = self.figure.subplots(1, panels, squeeze=False)[0]
        self._labels: list[tuple[Any, tuple[float, float], str, str]] = []
        for panel in self.panels:
            panel.spines[["top", "right"]].set_visible(False)
            panel.tick_params(labelsize=9)
            panel.xaxis.set_major_locator(MaxNLocator(5))

    def label(self, transform: Any, place: tuple[float, float], text: str, anchor: str) -> None:
        """Users' text is left to the browser, which has fonts for every script and reads no $ as maths."""
        self._labels.append((transform, place, shortened(text, LONGEST_LABEL), anchor))

    def svg(self) -> Html:
        drawn, labels = io.StringIO(), []
        for panel in self.panels:
            panel.autoscale_view()
        for transform, place, text, anchor in self._labels:
            x, y = transform.transform(place)
            style = f"font-size:10px;text-anchor:{anchor};dominant-baseline:middle"
            labels.append(tag("text", text, x=f"{x:.1f}", y=f"{self.figure.bbox.height - y:.1f}", style=style))
        self.figure.savefig(drawn, format="svg", dpi=130, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
        markup = drawn.getvalue()
        return Html(markup[markup.index("<svg") : markup.rindex("</svg>")] + join(labels) + "</svg>")


def _name(panel: Any, title: str = "", x: str = "", y: str = "") -> None:
    panel.set_title(title, fontsize=10)
    panel.set_xlabel(x, fontsize=9)
    panel.set_ylabel(y, fontsize=9)


def chance_chart(chances: Mapping[Measure, Chance]) -> Html:
    chart = Chart(2.4, 3)
    for panel, (measure, chance) in zip(chart.panels, chances.items()):
        _name(panel, measure.title, tr("Mean score"), tr("Draws") if panel is chart.panels[0] else "")
        if len(chance.means):
            ends = np.append(chance.means, chance.observed)
            panel.hist(
                chance.means, 30, range=(ends.min() - 0.005, ends.max() + 0.005), color=GREY, histtype="stepfilled"
            )
            panel.axvline(chance.observed, color=INK, linewidth=2)
            panel.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    return chart.svg()


def histograms(scores: Mapping[Measure, Floats]) -> Html:
    chart, edges = Chart(2.4, 3), np.linspace(0, 1, 21)
    for panel, (measure, values) in zip(chart.panels, scores.items()):
        _name(panel, measure.title, tr("Score"), tr("Units") if panel is chart.panels[0] else "")
        panel.hist(values[values < 0], edges - 1, color=BLUE, histtype="stepfilled")
        panel.hist(values[values >= 0], edges, color=RED, histtype="stepfilled")
        panel.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    return chart.svg()


def silhouette_plot(names: Sequence[str], scores: Mapping[Measure, Sequence[Floats]]) -> Html:
    """`scores` is by measure, then region. Every region gets a band of the same height."""
    chart = Chart(0.9 + len(names) * (0.5 if len(names) < 9 else min(0.24, 12 / len(names))), 3, left=2.4)
    for panel, (measure, regions) in zip(chart.panels, scores.items()):
        _name(panel, measure.title, tr("Score"))
        sides: list[list[Floats]] = [[], []]
        for band, values in enumerate(regions):
            if len(values):
                shown = np.sort(values)[::-1][np.linspace(0, len(values) - 1, min(len(values), 40)).round().astype(int)]
                heights = np.repeat(band + np.linspace(0.08, 0.92, len(shown) + 1), 2)
                widths = np.concatenate([[0], np.repeat(shown, 2), [0]])
                for side, clip in zip(sides, (np.minimum, np.maximum)):
                    side.append(np.column_stack([clip(widths, 0), heights]))
        for side, colour in zip(sides, (BLUE, RED)):
            panel.add_collection(PolyCollection(side, facecolors=colour, linewidths=0), autolim=False)
        panel.axvline(0, color=INK, linewidth=0.6)
        panel.set(xlim=(-1, 1), ylim=(len(names), 0), yticks=[], xticks=[-1, -0.5, 0, 0.5, 1])
        panel.spines["left"].set_visible(False)
    for band, name in enumerate(names):
        chart.label(chart.panels[0].get_yaxis_transform(), (-0.03, band + 0.5), name, "end")
    return chart.svg()


def classic_against_path(classic: Floats, path: Floats, ranks: Ints) -> Html:
    chart = Chart(4.4, width=5.6, left=0.8)
    (panel,) = chart.panels
    _name(panel, "", Measure.CLASSIC.title, Measure.PATH.title)
    if ranks.max() < 12 and len(ranks) <= 5000:
        panel.scatter(classic, path, 10, [region_colour(rank) for rank in ranks], linewidths=0, rasterized=True)
    else:
        opacity = float(np.clip(3000 / len(ranks), 0.03, 0.6))
        panel.plot(classic, path, ".", color=INK, markersize=3, markeredgewidth=0, alpha=opacity, rasterized=True)
    panel.axhline(0, color=INK, linewidth=0.6)
    panel.axvline(0, color=INK, linewidth=0.6)
    return chart.svg()


def over_counts(counts: Ints, families: Sequence[str], panels: dict[str, Floats]) -> Html:
    """One panel for each figure. Plans of one family, such as ward_2 and ward_3, are joined by a line."""
    chart = Chart(2.8, len(panels))
    for panel, (title, values) in zip(chart.panels, panels.items()):
        _name(panel, title, tr("Regions"))
        for number, family in enumerate(dict.fromkeys(families)):
            plans = np.flatnonzero([each == family for each in families])
            plans = plans[np.argsort(counts[plans])]
            marker = MARKERS[number % len(MARKERS)]
            panel.plot(counts[plans], values[plans], marker=marker, markersize=5, color=region_colour(number))
        panel.axhline(0, color=GREY, linewidth=0.6)
        panel.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    return chart.svg()
