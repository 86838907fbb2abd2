"""The named styles of each kind of output."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRenderer,
    QgsRendererCategory,
    QgsRuleBasedRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
)

from ... import palette
from ...core.arrays import Floats
from ...messages import tr
from ...palette import DIVERGING, ScoreClasses
from ..read.labels import as_text
from .symbols import Symbols, stroke

# Our name for each new field, to its name in the written layer.
Names = Mapping[str, str]
Rule = QgsRuleBasedRenderer.Rule
MOST_LEGEND_ENTRIES = 400


@dataclass(frozen=True)
class Style:
    """`key` names the style's .qml file, in every language."""

    key: str
    title: str
    renderer: Callable[[Symbols, Names], QgsFeatureRenderer]


def _reference(names: Names, field: str) -> str:
    return str(QgsExpression.quotedColumnRef(names[field]))


def _score_rules(
    field: str, classes: ScoreClasses, symbol: Callable[[str], QgsSymbol], condition: str = ""
) -> list[QgsRuleBasedRenderer.Rule]:
    rules = []
    for position in reversed(range(len(DIVERGING))):
        low, high = classes.bounds(position)
        tests = [f"{field} {'>' if position > palette.ZERO else '>='} {low}"] if low is not None else []
        tests += [f"{field} {'<' if position < palette.ZERO else '<='} {high}"] if high is not None else []
        test = " AND ".join(filter(None, [condition, *tests]))
        rules.append(Rule(symbol(DIVERGING[position]), 0, 0, test, classes.legend(position)))
    return rules


def _ruled(rules: list[QgsRuleBasedRenderer.Rule]) -> QgsFeatureRenderer:
    root = Rule(None)
    for rule in rules:
        root.appendChild(rule)
    return QgsRuleBasedRenderer(root)


def diverging(field: str, title: str, scores: Floats, on_border: str | None = None) -> Style:
    classes = ScoreClasses.fitting(scores)

    def renderer(symbols: Symbols, names: Names) -> QgsFeatureRenderer:
        border = _reference(names, on_border) if on_border else None
        score = _reference(names, field)
        rules = _score_rules(score, classes, symbols.filled, f"{border} = 1" if border else "")
        if border:
            rules.append(Rule(symbols.filled(palette.INTERIOR), 0, 0, f"{border} = 0", palette.interior_legend()))
        return _ruled([*rules, Rule(symbols.missing(), 0, 0, f"{score} IS NULL", palette.no_score_legend())])

    return Style(field, title, renderer)


def sided(fields: Mapping[str, str], title: str, scores: Floats, width: float) -> Style:
    """Lines with the first field's colour on their left, and the second's on their right."""
    classes = ScoreClasses.fitting(scores)

    def renderer(symbols: Symbols, names: Names) -> QgsFeatureRenderer:
        size, sides = width * symbols.thinning, []
        for (field, side), offset in zip(fields.items(), (-size / 2, size / 2)):
            sides.append(Rule(None, 0, 0, "", side))
            symbol = partial(symbols.line, width=size, offset=offset, level=1)
            for rule in _score_rules(_reference(names, field), classes, symbol):
                sides[-1].appendChild(rule)
        spine = symbols.line(palette.NO_SCORE, size / 8, level=2)
        if len(fields) > 1:
            # A white bed, under every line, sets the colours off from a map in the same ones.
            spine.insertSymbolLayer(0, stroke("#ffffff", 2.7 * size))
        return _ruled([*sides, Rule(spine, 0, 0, "", title)])

    return Style(next(iter(fields)), title, renderer)


def by_label(field: str, title: str, labels: Sequence[Any]) -> Style:
    """`labels` are all the layer's, sorted, so that a region has one colour in every output."""

    def renderer(symbols: Symbols, names: Names) -> QgsFeatureRenderer:
        if len(labels) <= MOST_LEGEND_ENTRIES:
            entries = [(label, as_text(label)) for label in labels]
        else:
            groups = [list(labels[rank :: palette.REGION_COLOURS]) for rank in range(palette.REGION_COLOURS)]
            entries = [(group, ", ".join(map(as_text, group[:3])) + ", …") for group in groups]
        categories = [
            QgsRendererCategory(value, symbols.filled(palette.region_colour(rank)), text)
            for rank, (value, text) in enumerate(entries)
        ]
        none = symbols.filled(palette.INTERIOR) if field.startswith("bnd_") else symbols.missing()
        return QgsCategorizedSymbolRenderer(names[field], [*categories, QgsRendererCategory(None, none, tr("none"))])

    return Style(field, title, renderer)


def plain_lines(title: str) -> Style:
    return Style("links", title, lambda symbols, _: QgsSingleSymbolRenderer(symbols.line(DIVERGING[0], 0.15)))
