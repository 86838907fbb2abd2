"""The rows that can be scored, with their values, ids and shapes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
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
    """`values` and `shapes` are the units' own. `ids` has one for each row, and `rows` is each unit's row.

    `left_out` holds the other rows, by the reason that they are no units. For a field in `classes`, a value is
    the place of a unit's class among them.
    """

    fields: Sequence[str]
    values: Floats
    ids: Sequence[Any]
    rows: Ints
    left_out: dict[str, Ints]
    row_shapes: Shapes | None = None
    classes: dict[str, Labels] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        values: Floats,
        fields: Sequence[str],
        ids: Sequence[Any],
        shapes: Shapes | None = None,
        classes: dict[str, Labels] | None = None,
        marks: dict[str, dict[str, Ints]] | None = None,
    ) -> Units:
        """The rows that have a value in every field. `marks` tells, by field, what stood in for one."""
        units = cls(fields, values, ids, np.arange(len(values)), {}, shapes, classes or {})
        known = np.isfinite(values)
        if known.all():
            return units
        complete, first_gap = known.all(axis=1), known.argmin(axis=1)
        left_out: dict[str, Ints] = {}
        for column in np.unique(first_gap[~complete]):
            name, rows = fields[column], np.flatnonzero(~complete & (first_gap == column))
            left_out |= _by_mark(tr("no value in {field}", field=name), rows, (marks or {}).get(name, {}))
        return replace(units, values=values[complete], rows=units.rows[complete], left_out=left_out)

    def __len__(self) -> int:
        return len(self.rows)

    def without(self, dropped: Bools, reason: str, marks: dict[str, Ints]) -> Units:
        if not dropped.any():
            return self
        left_out = self.left_out | _by_mark(reason, self.rows[dropped], marks)
        return replace(self, values=self.values[~dropped], rows=self.rows[~dropped], left_out=left_out)

    def labelled(self, labels: Labels) -> tuple[Units, Regions]:
        """Those of these units that have a label, and the regions that they form."""
        ranks = self.of_rows(labels.ranks)
        units = self.without(ranks == NO_LABEL, tr("no label in {field}", field=labels.field), labels.marks)
        regions = Regions.of(units.of_rows(labels.ranks), labels)
        regions.require_scorable()
        return units, regions

    @cached_property
    def shapes(self) -> Shapes:
        if self.row_shapes is None:
            raise ValueError("These units were prepared without shapes.")
        return self.row_shapes.among(self.rows)

    def of_rows(self, values: Objects) -> Objects:
        """From a value for each row to one for each unit."""
        return values if len(self) == len(self.ids) else values[self.rows]

    def per_row(self, values: Objects, missing: Any = np.nan) -> Objects:
        """From a value for each unit to one for each row."""
        if len(self) == len(self.ids):
            return values
        kind = object if missing is None else np.result_type(values, np.asarray(missing))
        spread = np.full((len(self.ids), *values.shape[1:]), missing, dtype=kind)
        spread[self.rows] = values
        return spread

    def notes_per_row(self, notes: Objects) -> Objects:
        """The units' own notes, and for every other row the reason that it is left out."""
        spread = self.per_row(notes, None)
        for reason, rows in self.left_out.items():
            spread[rows] = reason
        return spread


def _by_mark(reason: str, rows: Ints, marks: dict[str, Ints]) -> dict[str, Ints]:
    """The rows by their reason, which quotes what stood in place of a value."""
    mark_of = {row: mark for mark, marked in marks.items() for row in marked.tolist()}
    groups = defaultdict(list)
    for row in rows.tolist():
        groups[f"{reason} (“{mark_of[row][:LONGEST_QUOTE]}”)" if row in mark_of else reason].append(row)
    return {text: np.array(group) for text, group in groups.items()}
