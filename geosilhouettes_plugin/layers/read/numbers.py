"""A field's values as numbers, also where they are stored as text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from qgis.PyQt.QtCore import QLocale

from ...core.arrays import Floats
from ...core.metrics import LARGEST_VALUE
from ...messages import InputError, tr

NUMBER_TYPES = {int, float, bool, type(None)}
# Spaces and apostrophes between groups of three digits can only mark thousands.
SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d*)?")


def as_numbers(values: list[Any], field: str, ids: Sequence[int]) -> Floats:
    """NULL and blank text are NaN."""
    if not set(map(type, values)) <= NUMBER_TYPES:
        texts = [_tidy(value) for value in values]
        try:
            number_of = _parse(list(dict.fromkeys(filter(None, texts))))
        except _Unreadable as problem:
            row = texts.index(problem.text)
            raise problem.explain(field, ids[row]) from None
        values = [number_of.get(text) for text in texts]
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


class _Unreadable(Exception):
    def __init__(self, text: str, ambiguous: bool) -> None:
        self.text, self.ambiguous = text, ambiguous

    def explain(self, field: str, feature: int) -> InputError:
        if self.ambiguous:
            return InputError(
                tr(
                    "Field “{field}” holds “{value}” (feature {id}), where the comma could mark decimals or "
                    "thousands. Convert the field to numbers first.",
                    field=field,
                    value=self.text,
                    id=feature,
                )
            )
        return InputError(
            tr(
                "Field “{field}” holds “{value}” (feature {id}), which is not a number like the others. "
                "Correct it or make it NULL, or choose a numeric field.",
                field=field,
                value=self.text,
                id=feature,
            )
        )


def _tidy(value: Any) -> str:
    if value is None:
        return ""
    text = (value.toString("yyyy/MM/dd") if hasattr(value, "toJulianDay") else str(value)).strip().replace("−", "-")
    return re.sub(r"[\s'’]", "", text) if SPACED_THOUSANDS.fullmatch(text) else text


def _parse(texts: list[str]) -> dict[str, float]:
    """The whole column is read one way: with a decimal point if it can be, else with a comma."""
    failures: list[tuple[list[str], list[str]]] = []
    for locale in (QLocale(QLocale.Language.C), QLocale(QLocale.Language.German)):
        locale.setNumberOptions(QLocale.NumberOption.RejectGroupSeparator)
        decimal, group = locale.decimalPoint(), locale.groupSeparator()
        grouped = re.compile(rf"[+-]?[1-9]\d{{0,2}}([{group}]\d{{3}})+([{decimal}]\d*)?")
        with_groups = [text for text in texts if group in text and grouped.fullmatch(text)]
        # "1,234" alone proves nothing; "1,234.5" or "1,234,567" does.
        proven = any(decimal in text or text.count(group) > 1 for text in with_groups)
        plain = {text: text.replace(group, "") for text in with_groups} if proven else {}
        parsed = {text: locale.toDouble(plain.get(text, text)) for text in texts}
        failed = [text for text, (_, fits) in parsed.items() if not fits]
        if not failed:
            if failures and set(failures[0][0]) <= set(failures[0][1]):
                raise _Unreadable(failures[0][0][0], ambiguous=True)
            return {text: number for text, (number, _) in parsed.items()}
        failures.append((failed, with_groups))
    # The reading that fits more of the column shows which value is the odd one.
    raise _Unreadable(min((failed for failed, _ in failures), key=len)[0], ambiguous=False)
