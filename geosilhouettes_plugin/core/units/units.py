"""The rows that can be scored, with their values, ids and shapes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ...messages import tr
from ..arrays import Bools, Floats, Ints, Objects
from .labels import NO_LABEL, Labels
from .regions import Regions

if TYPE_CHECKING:
    from .shapes import Shapes

LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Units:
    """The rows of a source that a job can use.

    `values` has a row for each unit. For a field in `classes`, a value is the place of the unit's class among them.
    `ids` has an entry for each row of the source, and `rows` is each unit's row. `left_out` holds the other rows, by
    the reason that they are no units. `row_shapes` gives the shapes of all rows, and is called only if they are needed.
    `row_weights` is each row's population, where there is one.
    """

    fields: Sequence[str]
    values: Floats
    ids: Sequence[Any]
    rows: Ints
    left_out: dict[str, Ints]
    row_shapes: Callable[[], Shapes] | None = None
    classes: dict[str, Labels] = field(default_factory=dict)
    row_weights: Floats | None = None

    @classmethod
    def of(
        cls,
        values: Floats,
        fields: Sequence[str],
        ids: Sequence[Any],
        row_shapes: Callable[[], Shapes] | None = None,
        classes: dict[str, Labels] | None = None,
        marks: dict[str, dict[str, Ints]] | None = None,
    ) -> Units:
        """Keep the rows that have a value in every field. `marks` tells, by field, what stood in for one."""
        every_row = cls(fields, values, ids, np.arange(len(values)), {}, row_shapes, classes or {})
        known = np.isfinite(values)
        if known.all():
            return every_row
        marks = marks or {}
        complete = known.all(axis=1)
        first_gap = known.argmin(axis=1)
        left_out: dict[str, Ints] = {}
        for column in np.unique(first_gap[~complete]):
            name = fields[column]
            rows = np.flatnonzero(~complete & (first_gap == column))
            left_out |= _by_mark(tr("no value in {field}", field=name), rows, marks.get(name, {}))
        return replace(every_row.among(complete), left_out=left_out)

    def __len__(self) -> int:
        return len(self.rows)

    def among(self, kept: Bools) -> Units:
        """Keep only some of the units."""
        if kept.all():
            return self
        return replace(self, values=self.values[kept], rows=self.rows[kept])

    def labelled(self, labels: Labels) -> tuple[Units, Regions]:
        """Return those of these units that have a label, and the regions that they form."""
        has_label = self.of_rows(labels.ranks) != NO_LABEL
        units = self.among(has_label)
        if not has_label.all():
            unlabelled = _by_mark(tr("no label in {field}", field=labels.field), self.rows[~has_label], labels.marks)
            units = replace(units, left_out=self.left_out | unlabelled)
        return units, Regions.of(units.of_rows(labels.ranks), labels, units.weights)

    def with_every_row(self) -> Units:
        """Make a unit of each row of the source, without values."""
        rows = np.arange(len(self.ids))
        return replace(self, fields=(), values=np.empty((len(rows), 0)), rows=rows, left_out={}, classes={})

    @cached_property
    def weights(self) -> Floats:
        """Each unit's weight, in the population's own terms. Without a population, all are 1."""
        if self.row_weights is None:
            return np.ones(len(self))
        return self.of_rows(self.row_weights)

    @cached_property
    def shapes(self) -> Shapes:
        """The units' own shapes."""
        if self.row_shapes is None:
            raise ValueError("These units were prepared without shapes.")
        return self.row_shapes().among(self.rows)

    def of_rows(self, values: Objects) -> Objects:
        """Turn a value for each row into one for each unit."""
        return values if len(self) == len(self.ids) else values[self.rows]

    def per_row(self, values: Objects, missing: Any = np.nan) -> Objects:
        """Turn a value for each unit into one for each row."""
        if len(self) == len(self.ids):
            return values
        dtype = object if missing is None else np.result_type(values, np.asarray(missing))
        spread = np.full((len(self.ids), *values.shape[1:]), missing, dtype=dtype)
        spread[self.rows] = values
        return spread

    def notes_per_row(self, notes: Objects) -> Objects:
        """Give each unit's row its note, and every other row the reason that it is left out."""
        spread = self.per_row(notes, None)
        for reason, rows in self.left_out.items():
            spread[rows] = reason
        return spread


def _by_mark(reason: str, rows: Ints, marks: dict[str, Ints]) -> dict[str, Ints]:
    """Group rows by their reason, to which a row's mark, such as NA, is added in quotes."""
    mark_of = {row: mark for mark, marked in marks.items() for row in marked.tolist()}
    groups = defaultdict(list)
    for row in rows.tolist():
        if row in mark_of:
            groups[f"{reason} (“{mark_of[row][:LONGEST_QUOTE]}”)"].append(row)
        else:
            groups[reason].append(row)
    return {text: np.array(group) for text, group in groups.items()}
