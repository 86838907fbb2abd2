"""Text for users, and the error that carries it.

The core raises these without QGIS. The plugin supplies a translator when it loads.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice

_translate: Callable[[str], str] = str


class InputError(ValueError):
    """The input cannot be used. The message names the cause and what to do."""


class Log:
    """What a job tells its user on the way. Each line is passed on once, and kept for the page."""

    def __init__(self, inform: Callable[[str], object] = str, warn: Callable[[str], object] = str) -> None:
        self._inform, self._warn = inform, warn
        self.lines: list[str] = []
        self.cautions: list[str] = []

    def info(self, text: str) -> None:
        self._add(text, self._inform)

    def warn(self, text: str) -> None:
        self._add(text, self._warn)

    def caution(self, text: str) -> None:
        """A warning that a page's reader must see first."""
        self.cautions.append(text)
        self.warn(text)

    def _add(self, text: str, pass_on: Callable[[str], object]) -> None:
        if text not in self.lines:
            self.lines.append(text)
            pass_on(text)


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, **values: object) -> str:
    """Translate a literal template, then fill in its {names}."""
    return _translate(template).format(**values)


def plural(count: int, one: str, many: str, **values: object) -> str:
    """As `tr`, with the template that suits the {count}."""
    return _translate(one if count == 1 else many).format(count=count, **values)


def listing(values: Iterable[object], most: int = 5) -> str:
    """The first few values, quoted."""
    first = [f"“{value}”" for value in islice(values, most + 1)]
    return ", ".join(first[:most] + ["…"] * (len(first) > most))
