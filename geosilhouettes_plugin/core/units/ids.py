"""A field's values as the ids of units."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Hashable, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any

from ...messages import InputError, listing, tr
from .labels import as_text
from .number_text import PLAIN_NUMBER


def require_ids(values: Sequence[Any], field: str) -> None:
    """Raise an error unless every row has a value of its own in this field."""
    counts = Counter(as_text(value).strip() for value in values)
    unusable = [text or "NULL" for text, count in counts.items() if count > 1 or not text]
    if unusable:
        raise InputError(
            tr(
                "ID_FIELD “{field}” has missing or repeated values: {values}. Choose a field with a "
                "different value for each feature.",
                field=field,
                values=listing(unusable),
            )
        )


def as_word(text: str) -> str:
    """Return the text with underscores for spaces and double quotes, which a weights file cannot hold."""
    return "_".join(text.split()).replace('"', "_")


class RowsById:
    """Finds the row that an id from elsewhere names.

    Other programs drop leading zeros, write 100000 as 1e+05 and turn spaces into underscores. Such a spelling
    matches if it can mean only one row.
    """

    def __init__(self, ids: Sequence[Any]) -> None:
        self._exact = {as_text(each).strip(): row for row, each in enumerate(ids)}

    def __call__(self, name: Any) -> int:
        """Return the row that this id names, or -1 if it names none or could name several."""
        text = as_text(name).strip()
        if text in self._exact:
            return self._exact[text]
        return self._loose.get(_loose_key(text), -1)

    @cached_property
    def _loose(self) -> dict[Hashable, int]:
        """The row of each loose key, or -1 where several rows have it."""
        rows: dict[Hashable, int] = {}
        for text, row in self._exact.items():
            key = _loose_key(text)
            rows[key] = -1 if key in rows else row
        return rows


def _loose_key(text: str) -> Hashable:
    """Return a key that is the same for all the spellings of an id."""
    if PLAIN_NUMBER.fullmatch(text):
        return Decimal(text)
    return as_word(unicodedata.normalize("NFC", text))
