"""Map tips: a few lines on the feature under the pointer."""

from __future__ import annotations

import html
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from qgis.core import QgsExpression

from ...core.jobs.job import Job
from ...core.tables import Kind, Table
from ...measures import Measure
from ...messages import tr
from ...settings import LabelSettings, ValueSettings
from ..read.features import LayerSource
from .looks import Look
from .written import Written

quoted = QgsExpression.quotedString
HEADINGS = ("label", "label_a", "label_b", "focal", "neighbour")
BORDER_LINES = ("step", "why")
MINOR = ("pieces", "neg", "near_label")
MOST_LINES = 7


@dataclass(frozen=True)
class Naming:
    """An expression for a unit's name, the field of its region, and what the compared fields are called."""

    unit: str
    label: str | None
    titles: Mapping[str, str]

    @classmethod
    def of(cls, job: Job, source: LayerSource) -> Naming:
        field = job.name_field or job.settings.graph.id_field
        unit = source.display or (QgsExpression.quotedColumnRef(field) if field else "$id")
        label = job.settings[LabelSettings].label if LabelSettings in job.settings else None
        fields = job.settings[ValueSettings].columns if ValueSettings in job.settings else ()
        return cls(unit, label, {name: source.title(name) for name in fields if source.title(name) != name})


@dataclass(frozen=True)
class Tip:
    """Expressions for a feature's name, and for the lines below it. A line that is NULL is left out."""

    name: str
    lines: list[str]

    @property
    def template(self) -> str:
        lines = [f"'<b>' || {_escaped(self.name)} || '</b>'", *(f"'<br>' || {line}" for line in self.lines)]
        text = f"concat({', '.join(lines)})"
        if "%]" in text:  # it would end the expression
            text = "eval({})".format(quoted(text).replace("%]", "%' || ']"))
        return f"[% {text} %]"


def tip_for(look: Look, table: Table, naming: Naming) -> Callable[[Written], Tip]:
    def tip(written: Written) -> Tip:
        lines = Lines(table, written, naming)
        return lines.of_unit(getattr(look, "column", "")) if table.extends_source else lines.of_row()

    return tip


@dataclass(frozen=True)
class Lines:
    table: Table
    written: Written
    naming: Naming

    def of_row(self) -> Tip:
        columns, reference = self.table.columns, self.written.reference
        headings = [name for name in list(columns)[:2] if name in HEADINGS]
        name = " || ' | ' || ".join(f"to_string({reference(each)})" for each in headings)
        if "label_a" not in headings:
            return Tip(name, [self._line(each) for each in columns if each not in (*headings, *MINOR)][:MOST_LINES])
        verdicts = quoted(tr("Real border")), quoted(tr("No clear step in the data"))
        verdict = "CASE WHEN {0} = 1 THEN {1} WHEN {0} = 0 THEN {2} END".format(reference("real"), *verdicts)
        return Tip(name, [verdict, *map(self._line, BORDER_LINES)])

    def of_unit(self, mapped: str) -> Tip:
        """`mapped` is the column that the style shows."""
        columns, label = self.table.columns, self.naming.label
        lines = [_titled(tr("Region"), _escaped(self.written.kept(label)))] if label else []
        measure = next((each for each in Measure if mapped in (each.field, each.named("near"))), None)
        if "near_label" in columns:
            lines += self._scored(Measure.CLASSIC, "near_label", "near_note")
        elif measure and mapped in columns:
            lines += self._scored(measure, measure.named("near"), measure.named("note"))
        elif "moved" in columns:
            moved = self._line("new_label", tr("Moved to"))
            lines += [f"if({self.written.reference('moved')} = 1, {moved}, NULL)", self._line("why", tr("Why"))]
        elif mapped in columns:
            lines.append(self._line(mapped))
        return Tip(self.written.rewritten(self.naming.unit), lines)

    def _scored(self, measure: Measure, nearest: str, note: str) -> list[str]:
        misfit = f"{self.written.reference(measure.field)} < 0"
        better, next_best = self._line(nearest, tr("Would fit better in")), self._line(nearest, tr("Nearest label"))
        lines = [self._line(measure.field), f"if({misfit}, {better}, {next_best})"]
        if measure.named("why") in self.table.columns:
            varied = _titled(tr("Why"), quoted(html.escape(tr("no one field: its region is just more varied"))))
            lines.append(f"if({misfit}, coalesce({self._line(measure.named('why'), tr('Why'))}, {varied}), NULL)")
        return [*lines, _escaped(self.written.reference(note))]

    def _line(self, name: str, title: str = "") -> str:
        column, value = self.table.columns[name], self.written.reference(name)
        if column.kind is Kind.TEXT and name.endswith("why"):
            return _titled(title or column.title, _escaped(self._field_named(value)))
        return _titled(title or column.title, _rounded(value) if column.kind is Kind.REAL else _escaped(value))

    def _field_named(self, name: str) -> str:
        """Its title, and a unit's value in it."""
        pairs = ", ".join(quoted(text) for pair in self.naming.titles.items() for text in pair)
        title, value = f"coalesce(map_get(map({pairs}), {name}), {name})" if pairs else name, f"attribute({name})"
        if not self.table.extends_source:
            return title
        return f"{title} || coalesce(' ' || to_string(try({_rounded(value)}, {value})), '')"


def _rounded(value: str) -> str:
    """To three decimals, or to three digits where that shows more."""
    return f"round({value}, if(abs({value}) >= 100, 0, max(3, coalesce(2 - floor(log10(abs({value}))), 3))))"


def _titled(title: str, value: str) -> str:
    return f"{quoted(html.escape(title) + ': ')} || {value}"


def _escaped(value: str) -> str:
    """A user's text must not become markup."""
    return f"replace(replace(to_string({value}), '&', '&amp;'), '<', '&lt;')"
