"""Building HTML from parts. A plain string is always text; only `Html` is markup."""

from __future__ import annotations

import html
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..messages import tr

STYLE_SHEET = Path(__file__).with_name("page.css")


class Html(str):
    """Text that is already markup."""


def join(parts: Iterable[object]) -> Html:
    """Join parts, and escape each that is not markup already."""
    return Html("".join(part if isinstance(part, Html) else html.escape(str(part)) for part in parts))


def tag(name: str, *children: object, **attributes: object) -> Html:
    """Write an element. `kind` stands for the class attribute, and an empty attribute is left out."""
    opening = name
    for key, value in attributes.items():
        if value != "":
            attribute = "class" if key == "kind" else key
            opening += f' {attribute}="{html.escape(str(value))}"'
    if name == "img":
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{join(children)}</{name}>")


def figure(picture: Html, caption: str) -> Html:
    return tag("figure", picture, tag("figcaption", caption))


def legend(entries: Sequence[tuple[str, str]]) -> Html:
    """Write a legend from pairs of a colour and a text."""
    if not entries:
        return Html()
    items = [tag("li", tag("i", style=f"background:{colour}"), text) for colour, text in entries]
    return tag("ul", *items, kind="legend")


def note(text: str) -> Html:
    """Write a line of small print, unless the text is empty."""
    return tag("p", text, kind="note") if text else Html()


def section(title: str, *children: object) -> Html:
    return tag("section", tag("h2", title), *children)


def document(title: str, *body: object) -> str:
    """Write a whole page, with its style sheet inside."""
    meta = Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">')
    style = tag("style", Html(STYLE_SHEET.read_text(encoding="utf-8")))
    head = tag("head", meta, tag("title", title), style)
    return "<!DOCTYPE html>\n" + tag("html", head, tag("body", *body), lang=tr("en"))
