"""The settings that users type as lists with semicolons."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .messages import InputError, listing, tr

LARGEST_WEIGHT = 1e6


def read_list(given: Any) -> tuple[str, ...]:
    items = given.split(";") if isinstance(given, str) else given if isinstance(given, Iterable) else [given]
    return tuple(filter(None, (str(item).strip() for item in items)))


def read_field_weights(given: Any, fields: Sequence[str]) -> dict[str, float]:
    pairs = given.items() if isinstance(given, Mapping) else [item.rpartition("=")[::2] for item in read_list(given)]
    spelled = {str(name).casefold(): name for name in fields} | {str(name): name for name in fields}
    weights: dict[str, float] = {}
    for typed, factor in pairs:
        name = str(typed).strip()
        field = spelled.get(name, spelled.get(name.casefold()))
        if field is None or field in weights or not 0 <= _factor(factor) <= LARGEST_WEIGHT:
            raise InputError(
                tr(
                    "FIELD_WEIGHTS cannot take “{item}”. Write name=factor, with a factor of 0 or more, once for "
                    "any of {fields}, and semicolons between.",
                    item=f"{name}={factor}".lstrip("="),
                    fields=listing(fields, 30),
                )
            )
        weights[field] = _factor(factor)
    if not any(weights.get(name, 1) for name in fields):
        raise InputError(tr("FIELD_WEIGHTS gives every field a factor of 0. Give one a larger factor."))
    return weights


def _factor(value: Any) -> float:
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return math.nan
