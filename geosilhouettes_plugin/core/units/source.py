"""What a job needs of a layer or a data frame."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import numpy as np

from ...limits import MOST_UNITS
from ...messages import InputError, listing, tr
from ..arrays import Bools, Floats, Ints, Objects
from .ground import Globe

ROWS_SAMPLED = 1000


class Source(ABC):
    name: str
    field_names: Sequence[str]
    ids: Sequence[Any]

    @abstractmethod
    def column(self, field: str) -> Sequence[Any] | Objects:
        """A field's values as they are stored. NULL is None or NaN."""

    @abstractmethod
    def cells(self, field: str, rows: Ints) -> Sequence[Any] | Objects:
        """As `column`, for a few rows."""

    def title(self, field: str) -> str:
        """What a reader knows the field by."""
        return str(field)

    def display_names(self, rows: Ints) -> Sequence[Any] | None:
        """What the user chose to call these rows, if anything."""
        return None

    @abstractmethod
    def geometries(self) -> Objects:
        """2D shapely geometries, None where there is none."""

    @abstractmethod
    def globe(self) -> Globe | None:
        """The ellipsoid, if the coordinates are longitude and latitude."""

    @abstractmethod
    def shape_keys(self) -> Floats:
        """A number that rows with the very same shape share, and NaN without one. It needs no `geometries`."""

    @abstractmethod
    def text_fields(self) -> list[str]:
        """The likeliest to hold names come first."""

    def plain_fields(self) -> Sequence[str]:
        """Those that `column` can give."""
        return self.field_names

    @abstractmethod
    def made_from(self, field: str) -> Sequence[str] | None:
        """The fields that a job fitted these labels to, where that is on record."""

    @abstractmethod
    def where(self, condition: Any, parameter: str) -> Bools:
        """The rows that meet a condition, in the source's own language."""

    def name_field(self, used: Collection[str]) -> str | None:
        """The first text field that tells most rows apart, other than these."""
        rows = np.arange(min(len(self.ids), ROWS_SAMPLED))
        unused = (field for field in self.text_fields() if field not in used)
        return next((field for field in unused if 2 * len(set(self.cells(field, rows))) > len(rows)), None)

    def require_fields(self, wanted: Iterable[str]) -> None:
        names = self.field_names
        for field in wanted:
            if field not in names:
                message = tr(
                    "The layer has no field “{field}”. Its fields are {fields}.", field=field, fields=listing(names, 30)
                )
                if len(names) == 1 or any(str(each).startswith(("field_", "Unnamed: ", "#")) for each in names):
                    message += " " + tr("If the file has lines above its column names, remove them.")
                raise InputError(message)


def bad_condition(parameter: str, reason: object) -> InputError:
    return InputError(tr("{parameter} cannot be evaluated: {reason}", parameter=parameter, reason=str(reason).strip()))


def require_few_rows(count: int) -> None:
    if count > MOST_UNITS:
        raise InputError(
            tr("The layer has more than {limit:,} features, which is the limit. Select fewer.", limit=MOST_UNITS)
        )
