"""A field's values as labels."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from dataclasses import field as default
from typing import Any

import numpy as np

from ...messages import InputError, listing, tr
from ..arrays import Bools, Ints, Objects

NO_LABEL = -1
INVISIBLE = "\u200b\u2060\ufeff"


@dataclass(frozen=True)
class Labels:
    """`values` are the distinct labels in their sort order. `ranks` is each row's place among them, or NO_LABEL.

    `marks` holds the rows where each no-data value stood.
    """

    field: str
    values: Objects
    ranks: Ints
    marks: dict[str, Ints] = default(default_factory=dict)

    def without(self, dropped: Bools) -> Labels:
        """With these of the distinct labels taken as none."""
        marks = {
            as_text(self.values.tolist()[rank]): np.flatnonzero(self.ranks == rank) for rank in np.flatnonzero(dropped)
        }
        new_ranks = np.append(np.where(dropped, NO_LABEL, np.cumsum(~dropped, dtype=np.intp) - 1), NO_LABEL)
        return Labels(self.field, self.values[~dropped], new_ranks[self.ranks], marks)

    def look_alikes(self) -> list[str]:
        """Labels that differ only in spacing or closing punctuation. They may be slips, or may not."""
        forms = {text: "".join(text.split()).rstrip(".,;:") for text in self.values if isinstance(text, str)}
        counts = Counter(forms.values())
        return [text for text, form in forms.items() if counts[form] > 1]


def as_text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return str(int(value))
    return "" if is_missing(value) else str(value)


def is_missing(value: Any) -> bool:
    # NaN differs from itself, and pandas' NA answers neither yes nor no.
    same = value == value
    return value is None or not isinstance(same, (bool, np.bool_)) or not same


def as_array(values: Any) -> Objects:
    """NumPy would turn a list's NaN among text into "nan", and round its large integers among floats."""
    return np.fromiter(values, dtype=object, count=len(values)) if isinstance(values, list) else np.asarray(values)


def read_labels(values: Any, field: str, label_case: str) -> Labels:
    values = as_array(values)
    if values.dtype.kind not in "OU":
        return Labels(field, *sorted_distinct(values))
    rows = values.tolist()
    try:
        counts = Counter(rows)
    except TypeError:  # lists or maps
        rows = [value if value is None else repr(value) for value in rows]
        counts = Counter(rows)
    label_of = {value: _tidy(value) for value in counts}
    if label_case != "distinct":
        commonest = _commonest_spellings(label_of, counts, field, label_case == "merge")
        label_of = {value: commonest.get(label, label) for value, label in label_of.items()}
    try:
        ordered = sorted(set(label_of.values()) - {None})
    except TypeError:
        raise InputError(tr("“{field}” mixes types that cannot be sorted. Give it one type.", field=field)) from None
    rank_of_label = {label: rank for rank, label in enumerate(ordered)}
    rank_of = {value: rank_of_label.get(label, NO_LABEL) for value, label in label_of.items()}
    ranks = np.fromiter(map(rank_of.__getitem__, rows), np.intp, len(rows))
    return Labels(field, as_array(ordered) if values.dtype == object else np.array(ordered, dtype=str), ranks)


def sorted_distinct(values: Objects) -> tuple[Objects, Ints]:
    """For numbers and dates: the distinct values, and each row's place among them."""
    if values.dtype.kind == "i" and len(values) and 0 <= values.min() <= values.max() < len(values):
        present = np.bincount(values) > 0
        ranks = values.astype(np.intp, copy=False) if present.all() else (np.cumsum(present, dtype=np.intp) - 1)[values]
        return np.flatnonzero(present).astype(values.dtype), ranks
    known, ranks = values == values, np.full(len(values), NO_LABEL, dtype=np.intp)
    distinct, ranks[known] = np.unique(values[known], return_inverse=True)
    return distinct, ranks


def _tidy(value: Any) -> Any:
    """The label that a value stands for, or None."""
    if isinstance(value, str):
        # An accent typed as one character or as two is the same letter.
        return unicodedata.normalize("NFC", value.strip().strip(INVISIBLE).strip()) or None
    return None if is_missing(value) else value


def _commonest_spellings(label_of: dict[Any, Any], counts: Counter[Any], field: str, merge: bool) -> dict[str, str]:
    """For labels that differ only in case, or in width (Ａ and A), the spelling that most rows have."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for value, label in label_of.items():
        if isinstance(label, str):
            spellings[unicodedata.normalize("NFKC", label).casefold()][label] += counts[value]
    clashes = [group for _, group in sorted(spellings.items()) if len(group) > 1]
    if clashes and not merge:
        raise InputError(
            tr(
                "Field “{field}” has labels that differ only in case: {labels}. "
                "Correct them, or set LABEL_CASE to merge or distinct.",
                field=field,
                labels=listing((label for group in clashes for label in sorted(group)), 8),
            )
        )
    return {label: max(sorted(group), key=group.__getitem__) for group in clashes for label in group}
