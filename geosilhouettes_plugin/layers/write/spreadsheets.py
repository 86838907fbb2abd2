"""Keeping users' text from running as a formula when a spreadsheet opens the file."""

from __future__ import annotations

import re
from typing import Any

from ...core.tables import free_name
from .output_layer import TEXT, OutputLayer

# The start of text that would run, by GDAL's driver.
FORMULAS = {
    # A tab or a return; = or @; or a sign, unless it stands alone or before a plain number.
    "CSV": re.compile(r"[\t\r]|\s*([=@＝＠]|[-+－＋](?![\d.,\s]*([eE][-+]?\d+)?%?\s*$))"),
    # GDAL stores such text as a formula.
    "ODS": re.compile("of:="),
}


def keep_text_as_text(layer: OutputLayer, driver: str) -> int:
    """Put an apostrophe before each cell that would run, the headings included, and return how many there were."""
    if driver not in FORMULAS:
        return 0
    formula = FORMULAS[driver]
    count = 0
    for index, field in enumerate(layer.fields):
        if _would_run(field.name(), formula):
            field.setName(free_name(f"'{field.name()}", layer.names()))
            count += 1
        if field.type() != TEXT:
            continue
        values = layer.values(index)
        risky = {value for value in set(values) if _would_run(value, formula)}
        if risky:
            layer.replace_values(index, [f"'{value}" if value in risky else value for value in values])
            count += sum(value in risky for value in values)
    return count


def _would_run(value: Any, formula: re.Pattern[str]) -> bool:
    return isinstance(value, str) and formula.match(value) is not None
