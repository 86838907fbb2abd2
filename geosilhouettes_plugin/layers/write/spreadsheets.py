"""Keeping users' text from running as a formula when a spreadsheet opens the file."""

from __future__ import annotations

import re
from typing import Any

from ...core.tables import free_name
from .output_layer import TEXT, OutputLayer

# A sign alone, or before a plain number, is not run.
FORMULAS = {
    "CSV": re.compile(r"[\t\r]|\s*([=@＝＠]|[-+－＋](?![\d.,\s]*([eE][-+]?\d+)?%?\s*$))"),
    # GDAL stores such text as a formula.
    "ODS": re.compile("of:="),
}


def as_written(value: Any, driver: str) -> Any:
    """With a leading apostrophe, if it is text that would run."""
    runs = isinstance(value, str) and driver in FORMULAS and FORMULAS[driver].match(value)
    return f"'{value}" if runs else value


def keep_text_as_text(layer: OutputLayer, driver: str) -> int:
    """Returns the number of cells that were changed, the headings included."""
    count = 0
    for index, field in enumerate(layer.fields if driver in FORMULAS else ()):
        name = as_written(field.name(), driver)
        if name != field.name():
            field.setName(free_name(name, layer.names()))
            count += 1
        values = layer.values(index) if field.type() == TEXT else ()
        changed = {value: safe for value in set(values) if (safe := as_written(value, driver)) != value}
        if changed:
            layer.replace_values(index, [changed.get(value, value) for value in values])
            count += sum(value in changed for value in values)
    return count
