"""A field's values as labels, or as ids."""

from __future__ import annotations

import contextlib
import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from qgis.core import QgsField
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from ...core.arrays import Ints
from ...messages import InputError, listing, tr

INVISIBLE = "\u200b\u2060\ufeff"


@dataclass
class Labels:
    """`values` are the distinct labels in their sort order. `ranks` is each row's, or -1 for none."""

    field: QgsField
    values: list[Any]
    ranks: Ints

    def look_alikes(self) -> list[str]:
        """Labels that differ only in spacing or closing punctuation. They may be slips, or may not."""
        forms = {text: "".join(text.split()).rstrip(".,;:") for text in self.values if isinstance(text, str)}
        counts = Counter(forms.values())
        return [text for text, form in forms.items() if counts[form] > 1]


def as_text(value: Any) -> str:
    if isinstance(value, (QDate, QTime, QDateTime)):
        return str(value.toString(Qt.DateFormat.ISODate))
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return str(int(value))
    return "" if value is None else str(value)


def _key(value: Any) -> Any:
    """What a label is compared and sorted by; None where there is no label."""
    if isinstance(value, str):
        # An accent typed as one character or as two is the same letter.
        return unicodedata.normalize("NFC", value.strip().strip(INVISIBLE).strip()) or None
    if isinstance(value, (int, float)):
        return None if math.isnan(value) else value
    if isinstance(value, QDateTime):
        return value.toMSecsSinceEpoch() if value.isValid() else None
    if isinstance(value, QDate):
        return value.toJulianDay() if value.isValid() else None
    if isinstance(value, QTime):
        return value.msecsSinceStartOfDay() if value.isValid() else None
    if isinstance(value, QByteArray):
        return value.data() or None
    return None if value is None else repr(value)


def as_labels(values: list[Any], field: QgsField, label_case: str) -> Labels:
    # Labels repeat, so plain ones are keyed once each.
    plain = set(map(type, values)) <= {str, int, type(None)}
    keys = list(map(cache(_key) if plain else _key, values))
    shown = {key: key if isinstance(value, str) else value for key, value in dict(zip(keys, values)).items()}
    shown.pop(None, None)
    merged = {} if label_case == "distinct" else _case_variants(keys, field.name(), label_case == "merge")
    ordered = sorted(shown.keys() - merged.keys(), key=lambda key: (isinstance(key, str), key))
    rank_of = {key: rank for rank, key in enumerate(ordered)}
    rank_of.update({variant: rank_of[kept] for variant, kept in merged.items()})
    ranks = np.array([rank_of.get(key, -1) for key in keys], dtype=np.intp)
    return Labels(field, [shown[key] for key in ordered], ranks)


def _case_variants(keys: list[Any], field: str, merge: bool) -> dict[str, str]:
    """Each spelling that yields to a commoner one which differs only in case, or in width (Ａ and A)."""
    counts, spellings = Counter(keys), defaultdict(list)
    for key in sorted(key for key in counts if isinstance(key, str)):
        spellings[unicodedata.normalize("NFKC", key).casefold()].append(key)
    clashes = [group for group in spellings.values() if len(group) > 1]
    if clashes and not merge:
        raise InputError(
            tr(
                "Field “{field}” has labels that differ only in case: {labels}. "
                "Correct them, or set LABEL_CASE to merge or distinct.",
                field=field,
                labels=listing((key for group in clashes for key in group), 8),
            )
        )
    kept = [max(group, key=counts.__getitem__) for group in clashes]
    return {key: winner for group, winner in zip(clashes, kept) for key in group if key != winner}


def as_ids(values: list[Any], field: QgsField) -> list[str]:
    ids = [as_text(value).strip() for value in values]
    repeated = [name or "NULL" for name, count in Counter(ids).items() if count > 1 or not name]
    if repeated:
        raise InputError(
            tr(
                "ID_FIELD “{field}” has missing or repeated values: {values}. Choose a field with a "
                "different value for each feature.",
                field=field.name(),
                values=listing(repeated),
            )
        )
    return ids


def numeric_id(text: str) -> Hashable:
    """A number matches however it is spelled: 7, 07 and 7.0."""
    for kind in (int, float):
        with contextlib.suppress(ValueError):
            return kind(text)
    return text
