"""A field's values as numbers, also where they are stored as text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...limits import LARGEST_VALUE
from ...messages import InputError, tr
from ..arrays import Floats
from .labels import is_missing

NUMBER_TYPES = {int, float, bool, type(None)}
# Spaces and apostrophes between groups of three digits can only mark thousands.
SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d*)?")
PLAIN_NUMBER = re.compile(r"[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf)|nan", re.ASCII | re.IGNORECASE)


def read_numbers(values: Any, field: str, ids: Sequence[Any]) -> Floats:
    """NULL and blank text are NaN."""
    is_numeric = values.dtype.kind in "biuf" if isinstance(values, np.ndarray) else False
    if not is_numeric and not set(map(type, values)) <= NUMBER_TYPES:
        values = _from_text([_tidy(value) for value in values], field, ids)
    numbers = np.array(values, dtype=float)
    too_large = np.flatnonzero(np.isfinite(numbers) & (np.abs(numbers) > LARGEST_VALUE))
    if len(too_large):
        raise InputError(
            tr(
                "Field “{field}” holds {value:g} (feature {id}), which is too large to compute with. "
                "If it means “no data”, make it NULL.",
                field=field,
                value=numbers[too_large[0]],
                id=ids[too_large[0]],
            )
        )
    return numbers


def _tidy(value: Any) -> str:
    text = "" if is_missing(value) else str(value).strip().replace("−", "-")
    return re.sub(r"[\s'’]", "", text) if SPACED_THOUSANDS.fullmatch(text) else text


@dataclass(frozen=True)
class Reading:
    """A column read with one decimal mark. `grouped` are the texts that could hold the other, for thousands."""

    numbers: dict[str, float]
    failed: list[str]
    grouped: list[str]

    @classmethod
    def of(cls, texts: list[str], decimal: str, thousands: str) -> Reading:
        pattern = re.compile(rf"[+-]?[1-9]\d{{0,2}}([{thousands}]\d{{3}})+([{decimal}]\d*)?")
        grouped = [text for text in texts if thousands in text and pattern.fullmatch(text)]
        # "1,234" alone proves nothing; "1,234.5" or "1,234,567" does.
        proven = any(decimal in text or text.count(thousands) > 1 for text in grouped)
        ungrouped = {text: text.replace(thousands, "") for text in grouped} if proven else {}
        numbers = {}
        for text in texts:
            plain = ungrouped.get(text, text)
            if thousands not in plain and PLAIN_NUMBER.fullmatch(plain := plain.replace(decimal, ".")):
                numbers[text] = float(plain)
        return cls(numbers, [text for text in texts if text not in numbers], grouped)


def _from_text(texts: list[str], field: str, ids: Sequence[Any]) -> list[float | None]:
    """The whole column is read one way: with a decimal point if it can be, else with a comma."""
    distinct = list(dict.fromkeys(filter(None, texts)))
    with_point = Reading.of(distinct, ".", ",")
    if not with_point.failed:
        return list(map(with_point.numbers.get, texts))
    with_comma = Reading.of(distinct, ",", ".")
    if with_comma.failed:
        # The reading that fits more of the column shows which value is the odd one.
        odd = min(with_point.failed, with_comma.failed, key=len)[0]
        raise InputError(
            tr(
                "Field “{field}” holds “{value}” (feature {id}), which is not a number like the others. "
                "Correct it or make it NULL, or choose a numeric field.",
                field=field,
                value=odd,
                id=ids[texts.index(odd)],
            )
        )
    if set(with_point.failed) <= set(with_point.grouped):
        raise InputError(
            tr(
                "Field “{field}” holds “{value}” (feature {id}), where the comma could mark decimals or "
                "thousands. Convert the field to numbers first.",
                field=field,
                value=with_point.failed[0],
                id=ids[texts.index(with_point.failed[0])],
            )
        )
    return list(map(with_comma.numbers.get, texts))
