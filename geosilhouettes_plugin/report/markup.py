"""HTML from parts. A plain string is always text; only `Html` is markup."""

from __future__ import annotations

import html
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from ..core.arrays import Ints
from ..core.tables import Kind, Table
from ..core.units.labels import as_text
from ..messages import tr
from .wording import amount

CELL_TYPES: dict[Kind, Callable[[Any], object]] = {Kind.REAL: float, Kind.INTEGER: int}
LONGEST_WORD = 11

STYLE = """
html{font-size:15px}
body{font:1rem/1.45 system-ui,sans-serif;color:#222;background:#fff;max-width:62rem;margin:2rem auto;padding:0 1rem}
h1,li,p{overflow-wrap:anywhere}td{overflow-wrap:break-word;max-width:26rem}
h1{font-size:1.8rem;line-height:1.2;margin:0 0 .4rem}
h2{font-size:1.25rem;margin-top:2.2rem;border-bottom:1px solid #ccc}h3{font-size:1rem;margin-bottom:.3rem}
.warning{border-left:4px solid #d55e00;background:#fdf1e7;padding:.4rem .8rem}
.front p{font-size:1.08rem;margin:.35rem 0}.front .subject{color:#555;margin-bottom:.7rem}
.front .advice{background:#eef3f8;border-left:4px solid #2166ac;padding:.45rem .8rem}
.note,figcaption{color:#555;font-size:.9rem}
table{border-collapse:collapse;margin:.6rem 0;font-size:.9rem}
th,td{padding:.2rem .55rem;text-align:left;vertical-align:top;border-bottom:1px solid #e4e4e4}
th{vertical-align:bottom;border-color:#999;overflow-wrap:break-word}
.number{text-align:right;font-variant-numeric:tabular-nums}td.number{white-space:nowrap}
.summary{font-weight:600;border-bottom:2px solid #999}
.negative{color:#2166ac}.gap{text-align:center;font-style:italic;color:#555;background:#f4f4f4}
figure{margin:.8rem 0}svg{max-width:100%;height:auto}
.maps{display:grid;grid-template-columns:1fr 1fr;gap:0 1.2rem}.three{grid-template-columns:repeat(3,1fr)}
.map{position:relative;width:100%;max-height:44rem}.maps .map{max-height:27rem}
.map>*{position:absolute;inset:0;width:100%;height:100%;object-fit:contain;object-position:top}
.map text{text-anchor:middle;fill:#111;stroke:#fff;stroke-width:.24em;stroke-linejoin:round;paint-order:stroke}
.map rect{fill:none;stroke:#111;stroke-width:2}.map .number{font-size:24px;font-weight:700}
.legend{list-style:none;padding:0;margin:.3rem 0;font-size:.85rem;display:flex;flex-wrap:wrap;gap:0 1.1rem}
.legend .note{font-size:inherit}
.legend i{display:inline-block;width:.9em;height:.9em;margin-right:.4em;border:1px solid #999;vertical-align:-.1em}
.legend .real,.legend .plain{width:2em;height:.25em;border:0;border-top:4px solid #111;vertical-align:0}
.legend .plain{border-top:1px solid #555}
@media screen and (max-width:40rem){.maps{grid-template-columns:1fr}table{display:block;overflow-x:auto}}
@page{margin:14mm}
@media print{html{font-size:11.5px}body{margin:0;padding:0}*{print-color-adjust:exact}
h2,h3,h2+.note,h3+.note,.summary{break-after:avoid}figure,tr,.summary{break-inside:avoid}
.front{break-after:page;height:245mm}.front,.front>figure{display:flex;flex-direction:column}
.front>figure{flex:1;min-height:60mm;margin-bottom:0}
.front .map{flex:1;min-height:0;max-height:none;aspect-ratio:auto!important}}
"""


class Html(str):
    """Text that is already markup."""


def join(parts: Iterable[object]) -> Html:
    return Html("".join(part if isinstance(part, Html) else html.escape(str(part)) for part in parts))


def tag(name: str, *children: object, **attributes: object) -> Html:
    """`kind` is the class attribute."""
    named = {"class" if key == "kind" else key: value for key, value in attributes.items() if value != ""}
    written = "".join(f' {key}="{html.escape(str(value))}"' for key, value in named.items())
    return Html(f"<{name}{written}>" + ("" if name == "img" else f"{join(children)}</{name}>"))


def number(value: float) -> str:
    return "–" if math.isnan(value) else f"{value:.3f}"


@dataclass(frozen=True)
class Written:
    """A table's cell that is written already, and may be shaded."""

    text: str
    colour: str = ""


def table(headings: Sequence[str], rows: Sequence[Sequence[object]], summaries: int = 0) -> Html:
    """A row that is a string spans all columns: it tells what is left out there. The first rows may be `summaries`."""
    first = next((row for row in rows if not isinstance(row, str)), headings)

    def cell(value: object) -> Html:
        if isinstance(value, Written):
            return tag("td", value.text, kind="number", style=value.colour and f"background:{value.colour}")
        if isinstance(value, float):
            return tag("td", number(value), kind="number negative" if value < 0 else "number")
        return tag("td", value) if isinstance(value, str) else cell(Written(amount(cast(int, value), 100)))

    def line(row: Sequence[object]) -> Html:
        return tag(
            "tr", *([tag("td", row, colspan=len(headings), kind="gap")] if isinstance(row, str) else map(cell, row))
        )

    head = (
        tag("th", _breakable(text), kind="" if isinstance(value, str) else "number")
        for text, value in zip(headings, first)
    )
    top = tag("tbody", *map(line, rows[:summaries]), kind="summary") if summaries else Html()
    return tag("table", tag("thead", tag("tr", *head)), top, tag("tbody", *map(line, rows[summaries:])))


def _breakable(heading: str) -> Html:
    """A long field name would otherwise squeeze the other columns."""
    return Html(html.escape(heading).replace("_", "_<wbr>") if len(heading) > LONGEST_WORD else html.escape(heading))


def cells_of(source: Table, names: Sequence[str], rows: Ints | slice = slice(None)) -> list[Sequence[object]]:
    columns = [source.columns[name] for name in names]
    return list(zip(*(map(CELL_TYPES.get(column.kind, as_text), column.values[rows]) for column in columns)))


def table_of(source: Table, names: Sequence[str], rows: Ints | slice = slice(None)) -> Html:
    """Some columns and rows of a result."""
    return table([source.columns[name].title for name in names], cells_of(source, names, rows))


def figure(picture: Html, caption: str) -> Html:
    return tag("figure", picture, tag("figcaption", caption))


def legend(entries: Sequence[tuple[str, str]]) -> Html:
    items = (tag("li", tag("i", style=f"background:{colour}"), text) for colour, text in entries)
    return tag("ul", *items, kind="legend") if entries else Html()


def note(text: str) -> Html:
    return tag("p", text, kind="note")


def section(title: str, *children: object) -> Html:
    return tag("section", tag("h2", title), *children)


def document(title: str, *body: object) -> str:
    head = Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">')
    return "<!DOCTYPE html>\n" + tag(
        "html",
        tag("head", head, tag("title", title), tag("style", Html(STYLE))),
        tag("body", *body),
        lang=tr("en"),
    )
