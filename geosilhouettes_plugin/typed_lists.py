"""Reading the options that users type as lists with semicolons."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .limits import LARGEST_FACTOR
from .messages import InputError, listing, tr


def read_list(given: Any) -> tuple[str, ...]:
    """Read a text with semicolons, a list or a single value as trimmed texts. Empty ones are dropped."""
    if isinstance(given, str):
        given = given.split(";")
    elif not isinstance(given, Iterable):
        given = [given]
    texts = [str(item).strip() for item in given]
    return tuple(text for text in texts if text)


def read_field_weights(given: Any, fields: Sequence[str]) -> dict[str, float]:
    """Read a dict, or items such as income=2, as a factor for some of these fields."""
    factors: dict[str, float] = {}
    for name, typed_factor in _pairs(given):
        field = field_named(name, fields)
        factor = read_number(typed_factor)
        if field is None or field in factors or not 0 <= factor <= LARGEST_FACTOR:
            raise InputError(
                tr(
                    "FIELD_WEIGHTS cannot take “{item}”. Write name=factor, with a factor of 0 or more, once for "
                    "any of {fields}, and semicolons between.",
                    item=f"{name}={typed_factor}".lstrip("="),
                    fields=listing(fields, 30),
                )
            )
        factors[field] = factor
    return factors


def field_named(name: str, fields: Sequence[str]) -> str | None:
    """Find the field with this name, or else with this name in another case."""
    for field in fields:
        if str(field) == name:
            return field
    for field in fields:
        if str(field).casefold() == name.casefold():
            return field
    return None


def read_number(value: Any) -> float:
    """Read a number with either decimal mark. Anything else is NaN."""
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return math.nan


def _pairs(given: Any) -> list[tuple[str, Any]]:
    if isinstance(given, Mapping):
        return [(str(name).strip(), factor) for name, factor in given.items()]
    pairs = []
    for item in read_list(given):
        name, _, factor = item.rpartition("=")
        pairs.append((name.strip(), factor))
    return pairs
