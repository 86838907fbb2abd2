"""A field's values as numbers, whatever stands in for the missing ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...limits import LARGEST_VALUE
from ...messages import InputError, tr
from ..arrays import Bools, Floats, Ints
from .labels import as_text, is_missing
from .no_data import NoData
from .number_text import Unreadable, is_mark, parse

NUMBER_TYPES = {int, float, bool, type(None)}


@dataclass
class Numbers:
    """NaN where a value is missing. `marks` holds the rows that each text or code stood in for one.

    `thousands` is a text whose point or comma was taken to separate thousands, with its number.
    """

    values: Floats
    marks: dict[str, Ints] = field(default_factory=dict)
    thousands: tuple[str, float] | None = None

    def take_as_missing(self, chosen: Bools) -> None:
        for code in np.unique(self.values[chosen]):
            self.marks[f"{code:.15g}"] = np.flatnonzero(self.values == code)
        self.values[chosen] = np.nan


def read_numbers(values: Any, name: str, ids: Sequence[Any], no_data: NoData) -> Numbers:
    is_numeric = values.dtype.kind in "biuf" if isinstance(values, np.ndarray) else False
    if is_numeric or set(map(type, values)) <= NUMBER_TYPES:
        numbers = Numbers(np.array(values, dtype=float))
    else:
        numbers = _from_text(["" if is_missing(value) else str(value).strip() for value in values], name, ids, no_data)
    numbers.take_as_missing(no_data.named(numbers.values))
    numbers.take_as_missing(no_data.guessed(numbers.values))
    for row in np.flatnonzero(no_data.doubtful(numbers.values))[:1]:
        raise InputError(
            tr(
                "Field “{field}” holds {value} (feature {id}), far from all its other values. If that means "
                "“no data”, add it to NO_DATA. If it is real, set NO_DATA to none.",
                field=name,
                value=as_text(numbers.values[row].item()),
                id=ids[row],
            )
        )
    for row in np.flatnonzero(np.isfinite(numbers.values) & (np.abs(numbers.values) > LARGEST_VALUE))[:1]:
        raise InputError(
            tr(
                "Field “{field}” holds {value:g} (feature {id}), which is too large to compute with. "
                "If it means “no data”, make it NULL.",
                field=name,
                value=numbers.values[row],
                id=ids[row],
            )
        )
    return numbers


def _from_text(texts: list[str], name: str, ids: Sequence[Any], no_data: NoData) -> Numbers:
    counts = Counter(texts)
    counts.pop("", None)
    named = counts.keys() & no_data.texts
    marks = [text for text in counts if text not in named and is_mark(text)]
    if 2 * sum(counts[text] for text in marks) > sum(counts[text] for text in counts.keys() - named):
        raise InputError(
            tr(
                "Field “{field}” holds “{value}” (feature {id}), and most of its values are not numbers. If they "
                "are classes, choose it under CATEGORIES. If they mean “no data”, add them to NO_DATA.",
                field=name,
                value=marks[0],
                id=ids[texts.index(marks[0])],
            )
        )
    rows_of: dict[str, list[int]] = {text: [] for text in (*sorted(named), *marks)}
    # Offices write their codes without the column's symbol or thousands marks.
    codes = {text: float(text) for text in counts.keys() - rows_of.keys() if no_data.may_be_code(text)}
    try:
        parsed = parse([text for text in counts if text not in rows_of and text not in codes])
    except Unreadable as problem:
        raise _explained(problem, name, ids[texts.index(problem.text)]) from None
    for row, text in enumerate(texts if rows_of else ()):
        if text in rows_of:
            rows_of[text].append(row)
    return Numbers(
        np.array(list(map((parsed.numbers | codes).get, texts)), dtype=float),
        {text: np.array(rows) for text, rows in rows_of.items()},
        (parsed.example, parsed.numbers[parsed.example]) if parsed.example else None,
    )


def _explained(problem: Unreadable, name: str, feature: Any) -> InputError:
    if problem.is_ambiguous:
        return InputError(
            tr(
                "Field “{field}” holds “{value}” (feature {id}), where the comma could mark decimals or "
                "thousands. Convert the field to numbers first.",
                field=name,
                value=problem.text,
                id=feature,
            )
        )
    return InputError(
        tr(
            "Field “{field}” holds “{value}” (feature {id}), which is not a number like the others. "
            "Correct it, or add it to NO_DATA.",
            field=name,
            value=problem.text,
            id=feature,
        )
    )


def may_have_lost_thousands(values: Floats) -> bool:
    """Whether a program that guesses types may have read 1.013 beside 963 as about 1."""
    known = np.abs(values[np.isfinite(values)])
    is_whole = known == known.round()
    hundreds, fractions = known[is_whole & (known >= 100)], known[~is_whole]
    if len(hundreds) < 3 or len(fractions) < 3 or hundreds.max() >= 1000 or fractions.min() < 1:
        return False
    has_three_decimals = (fractions == fractions.round(3)).all() and (fractions != fractions.round(2)).mean() > 0.5
    return bool(has_three_decimals and 10 * np.median(fractions) < np.median(hundreds))
