"""A field's values as the ids of units."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Hashable, Sequence
from numbers import Number
from typing import Any

from ...messages import InputError, listing, tr
from .labels import as_text


def require_ids(values: Sequence[Any], field: str) -> None:
    counts = Counter(as_text(value).strip() for value in values)
    repeated = [text or "NULL" for text, count in counts.items() if count > 1 or not text]
    if repeated:
        raise InputError(
            tr(
                "ID_FIELD “{field}” has missing or repeated values: {values}. Choose a field with a "
                "different value for each feature.",
                field=field,
                values=listing(repeated),
            )
        )


class RowsById:
    """Finds the row that an id from elsewhere names. A number matches however it is spelled: 7, 07 and 7.0."""

    def __init__(self, ids: Sequence[Any]) -> None:
        self._numeric = isinstance(ids[0], Number)
        self._row_of = {self._key(each): row for row, each in enumerate(ids)}

    def __call__(self, name: Any) -> int:
        """-1 where there is none."""
        return self._row_of.get(self._key(name), -1)

    def _key(self, name: Any) -> Hashable:
        text = as_text(name).strip()
        for kind in (int, float) if self._numeric else ():
            with contextlib.suppress(ValueError):
                return kind(text)
        return text
