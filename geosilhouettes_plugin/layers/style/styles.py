"""The named styles of each kind of output."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFeatureRenderer,
    QgsRenderContext,
    QgsRendererCategory,
    QgsRuleBasedRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
)

from ... import palette
from ...core.tables import Table
from ...core.units.labels import as_text
from ...messages import tr
from ...palette import DIVERGING, ScoreClasses
from ..read.values import to_qt
from .looks import ByLabel, ByMove, ByScore, BySides, ByVerdict, Look, Outlines
from .symbols import Symbols, stroke
from .written import Written

Rule = QgsRuleBasedRenderer.Rule
MOST_LEGEND_ENTRIES = 400


@dataclass(frozen=True)
class Style:
    """`key` names the style's .qml file, in every language. The features are labelled by the column `names`."""

    key: str
    title: str
    renderer: Callable[[Symbols, Written], QgsFeatureRenderer]
    names: str | None = None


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


def style_for(look: Look, table: Table) -> Style:
    if isinstance(look, ByScore):
        return _by_score(look, table)
    if isinstance(look, ByLabel):
        return _by_label(look, table)
    if isinstance(look, BySides):
        return _by_sides(look, table)
    if isinstance(look, ByVerdict):
        return _by_verdict(look, table)
    if isinstance(look, ByMove):
        return _by_move(look, table)
    if isinstance(look, Outlines):
        return Style("outlines", look.title, lambda symbols, _: QgsSingleSymbolRenderer(symbols.outline()), look.column)
    return Style("links", look.title, lambda symbols, _: QgsSingleSymbolRenderer(symbols.line(DIVERGING[0], 0.15)))


def _by_score(look: ByScore, table: Table) -> Style:
    field, title, on_border = look.column, table.columns[look.column].title, look.on_border
    classes = ScoreClasses.fitting(table[field])

    def renderer(symbols: Symbols, written: Written) -> QgsFeatureRenderer:
        border = written.reference(on_border) if on_border else None
        score = written.reference(field)
        rules = _score_rules(
            score, classes, partial(symbols.filled, stands_out=bool(border)), f"{border} = 1" if border else ""
        )
        if border:
            rules.append(Rule(symbols.filled(palette.INTERIOR), 0, 0, f"{border} = 0", palette.interior_legend()))
        return _ruled([*rules, Rule(symbols.missing(), 0, 0, f"{score} IS NULL", palette.no_score_legend())])

    return Style(field, title, renderer)


def _by_sides(look: BySides, table: Table) -> Style:
    fields, title = {name: table.columns[name].title for name in look.columns}, look.title
    classes = ScoreClasses.fitting(np.concatenate([table[name] for name in fields]))

    def renderer(symbols: Symbols, written: Written) -> QgsFeatureRenderer:
        size, sides = look.width * symbols.thinning, []
        for (field, side), offset in zip(fields.items(), (-size / 2, size / 2)):
            sides.append(Rule(None, 0, 0, "", side))
            symbol = partial(symbols.line, width=size, offset=offset, level=1)
            for rule in _score_rules(written.reference(field), classes, symbol):
                sides[-1].appendChild(rule)
        spine = symbols.line(palette.NO_SCORE, size / 8, level=2)
        if len(fields) > 1:
            # A white bed, under every line, sets the colours off from a map in the same ones.
            spine.insertSymbolLayer(0, stroke("#ffffff", 2.7 * size))
        return _ruled([*sides, Rule(spine, 0, 0, "", title)])

    return Style(next(iter(fields)), title, renderer)


def _by_verdict(look: ByVerdict, table: Table) -> Style:
    steps = table["step"][table["real"] != 0]
    large = float(f"{np.median(steps):.2g}") if len(steps) else 1.0

    def renderer(symbols: Symbols, written: Written) -> QgsFeatureRenderer:
        real, step, scale = written.reference("real"), written.reference("step"), symbols.thinning**0.5
        tested = not np.isnan(table["real"]).any()
        test, colour = (f"{real} = 1", palette.REAL_BORDER) if tested else (f"{real} IS NULL", palette.NO_SCORE)
        verdict = tr("real") if tested else tr("no verdict")
        rules = [
            Rule(symbols.bedded(colour, width * scale), 0, 0, f"{test} AND {step} {comparison} {large}", text)
            for width, comparison, text in (
                (1.7, ">=", tr("{verdict}, with a step of {step:g} or more", verdict=verdict, step=large)),
                (0.9, "<", tr("{verdict}, with a smaller step", verdict=verdict)),
            )
        ]
        unseen = Rule(
            symbols.dashed(palette.NO_SCORE, 0.3 * scale, bed=1.0 * scale),
            0,
            0,
            f"{real} = 0",
            tr("no clear step in the data"),
        )
        return _ruled([*rules, unseen] if tested else rules)

    return Style("real", look.title, renderer)


def _by_move(look: ByMove, table: Table) -> Style:
    def renderer(symbols: Symbols, written: Written) -> QgsFeatureRenderer:
        by_label = _by_label(ByLabel(look.column), table).renderer(symbols, written)
        # Mixed with white, not transparent: the layers below would muddy it.
        pale = f"color_mix_rgb(@value, '255,255,255', {1 - palette.PALE})"
        for symbol in by_label.symbols(QgsRenderContext()):
            symbols.recolour(symbol, f"if({written.reference(look.moved)} = 1, @value, {pale})")
        return by_label

    return Style(look.moved, look.title, renderer)


def _by_label(look: ByLabel, table: Table) -> Style:
    field, column = look.column, table.columns.get(look.column)
    title, labels = (column.title, column.labels) if column else (look.title, look.labels)

    def renderer(symbols: Symbols, written: Written) -> QgsFeatureRenderer:
        stored = written.labels(column) if column else to_qt
        if len(labels) <= MOST_LEGEND_ENTRIES:
            entries = [(stored(label), as_text(label)) for label in labels]
        else:
            groups = [list(labels[rank :: palette.REGION_COLOURS]) for rank in range(palette.REGION_COLOURS)]
            entries = [(list(map(stored, group)), ", ".join(map(as_text, group[:3])) + ", …") for group in groups]
        categories = [
            QgsRendererCategory(value, symbols.filled(palette.region_colour(rank), bool(look.misfits_of)), text)
            for rank, (value, text) in enumerate(entries)
        ]
        if look.misfits_of is None:
            none = QgsRendererCategory(None, symbols.missing(), tr("none"))
            return QgsCategorizedSymbolRenderer(written.names[field], [*categories, none])
        stays = QgsRendererCategory(None, symbols.filled(palette.STAYS), palette.stays_legend())
        shown = f"CASE WHEN {written.reference(look.misfits_of)} < 0 THEN {written.reference(field)} END"
        return QgsCategorizedSymbolRenderer(shown, [*categories, stays])

    return Style(field, title, renderer)
