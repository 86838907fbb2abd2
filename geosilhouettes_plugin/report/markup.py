"""HTML from parts. A plain string is always text; only `Html` is markup."""

from __future__ import annotations

import html
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..core.arrays import Ints
from ..core.tables import Kind, Table
from ..core.units.labels import as_text
from ..messages import tr

CELL_TYPES: dict[Kind, Callable[[Any], object]] = {Kind.REAL: float, Kind.INTEGER: int}

STYLE = """
html{font-size:15px}
body{font:1rem/1.5 system-ui,sans-serif;color:#222;background:#fff;max-width:66rem;margin:2rem auto;padding:0 1rem}
h1,li,p{overflow-wrap:anywhere}td{overflow-wrap:break-word;max-width:26rem}
h1{font-size:1.7rem;line-height:1.2}
h2{font-size:1.2rem;margin-top:2.2rem;border-bottom:1px solid #ccc}h3{font-size:1rem;margin-bottom:.3rem}
.warning{border-left:4px solid #d55e00;background:#fdf1e7;padding:.4rem .8rem}
.lead{font-size:1.08rem}.note,figcaption{color:#555;font-size:.9rem}
table{border-collapse:collapse;margin:.6rem 0;font-size:.9rem}
th,td{padding:.2rem .6rem;text-align:left;vertical-align:top;border-bottom:1px solid #e4e4e4}
th{vertical-align:bottom;border-color:#999}
.number{text-align:right;font-variant-numeric:tabular-nums}td.number{white-space:nowrap}
.negative{color:#2166ac}.maps{display:grid;grid-template-columns:1fr 1fr;gap:1.2rem}
figure{margin:.8rem 0}svg{max-width:100%;height:auto}img{max-width:100%;max-height:36rem}
.legend{list-style:none;padding:0;margin:.3rem 0;font-size:.8rem;columns:2}
.legend li{break-inside:avoid}
.legend i{display:inline-block;width:.9em;height:.9em;margin-right:.4em;border:1px solid #999;vertical-align:-.1em}
@media screen and (max-width:40rem){.maps{grid-template-columns:1fr}table{display:block;overflow-x:auto}}
@media print{html{font-size:11px}body{margin:0}*{print-color-adjust:exact}
h2,h3{break-after:avoid}figure,tr{break-inside:avoid}}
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


def table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Html:
    numeric = [bool(rows) and not isinstance(rows[0][column], str) for column in range(len(headings))]

    def cell(value: object) -> Html:
        if isinstance(value, float):
            return tag("td", number(value), kind="number negative" if value < 0 else "number")
        return tag("td", value, kind="" if isinstance(value, str) else "number")

    head = tag("tr", *(tag("th", text, kind="number" * right) for text, right in zip(headings, numeric)))
    return tag("table", tag("thead", head), tag("tbody", *(tag("tr", *map(cell, row)) for row in rows)))


def table_of(source: Table, names: Sequence[str], rows: Ints | slice = slice(None)) -> Html:
    """Some columns and rows of a result."""
    columns = [source.columns[name] for name in names]
    cells = [map(CELL_TYPES.get(column.kind, as_text), column.values[rows]) for column in columns]
    return table([column.title for column in columns], list(zip(*cells)))


def figure(picture: Html, caption: str) -> Html:
    return tag("figure", picture, tag("figcaption", caption))


def note(text: str) -> Html:
    return tag("p", text, kind="note")


def section(title: str, *children: object) -> Html:
    return tag("section", tag("h2", title), *children)


def document(title: str, *body: object) -> str:
    head = Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">')
    return "<!DOCTYPE html>\n" + tag(
        "html",
        tag("head", head, tag("title", title), tag("style", Html(STYLE))),
        tag("body", tag("h1", title), *body),
        lang=tr("en"),
    )
