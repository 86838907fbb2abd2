"""Text for users, and the error that carries it.

The core raises these without QGIS. The plugin supplies a translator when it loads.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice

_translate: Callable[[str], str] = str


class InputError(ValueError):
    """The input cannot be used. The message names the cause and what to do."""


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, **values: object) -> str:
    """Translate a literal template, then fill in its {names}."""
    return _translate(template).format(**values)


def listing(values: Iterable[object], most: int = 5) -> str:
    """The first few values, quoted."""
    first = [f"“{value}”" for value in islice(values, most + 1)]
    return ", ".join(first[:most] + ["…"] * (len(first) > most))
