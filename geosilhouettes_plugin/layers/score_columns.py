"""The fields and styles that the measures add to a layer."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.arrays import Ints, Objects
from ..core.regions import Regions
from ..core.scores import Case, Scores
from ..measure_names import Measure
from ..messages import tr
from .read.labels import Labels
from .style import styles
from .write.output_layer import INTEGER, TEXT, Column, column, real_column


@dataclass
class Plan:
    """One label field's regions. `rows` are those that are units; `left_out` says why others are not."""

    labels: Labels
    rows: Ints
    left_out: Objects
    ranks: Ints
    regions: Regions

    def per_row(self, values: Objects, missing: Any = np.nan) -> Objects:
        spread = np.full(len(self.left_out), missing, dtype=object if missing is None else float)
        spread[self.rows] = values
        return spread

    def label_of(self, regions: Ints) -> Objects:
        """None for NO_REGION."""
        return np.fromiter([*(self.labels.values[rank] for rank in self.ranks), None], dtype=object)[regions]

    def label_column(self, name: str, alias: str, regions: Ints) -> Column:
        return column(name, alias, self.labels.field, self.label_of(regions))

    def nearest_column(self, name: str, alias: str, regions: Ints) -> Column:
        return column(name, alias, self.labels.field, self.per_row(self.label_of(regions), None))

    def note_column(self, name: str, alias: str, scores: Scores) -> Column:
        notes = self.left_out.copy()
        notes[self.rows] = case_notes()[scores.cases]
        return column(name, alias, TEXT, notes)


def case_notes() -> Objects:
    notes = {
        Case.INTERIOR: tr("no neighbour in another region"),
        Case.UNREACHABLE: tr("no other region can be reached"),
        Case.ALONE: tr("no other unit of its region to compare with"),
        Case.IDENTICAL: tr("both mean distances are 0"),
    }
    return np.array([notes.get(case) for case in Case], dtype=object)


def count_notes(notes: Objects) -> dict[str, int]:
    return dict(Counter(filter(None, notes.tolist())))


def score_columns(plan: Plan, measure: Measure, scores: Scores) -> list[Column]:
    prefix, kind = measure.prefix, measure.kind
    columns = [
        real_column(measure.field, measure.title, plan.per_row(scores.score)),
        plan.nearest_column(f"{prefix}_near", nearest_title(measure), scores.nearest),
        real_column(f"{prefix}_own", tr("Distance to own region ({kind})", kind=kind), plan.per_row(scores.own)),
        real_column(
            f"{prefix}_other",
            tr("Distance to nearest region ({kind})", kind=kind),
            plan.per_row(scores.other),
        ),
        plan.note_column(f"{prefix}_note", tr("Note ({kind})", kind=kind), scores),
    ]
    if scores.on_border is not None:
        columns.append(
            column("on_border", tr("On a border"), INTEGER, plan.per_row(scores.on_border.astype(int), None))
        )
    return columns


def nearest_title(measure: Measure) -> str:
    return tr("Nearest label ({kind})", kind=measure.kind)


def score_styles(plan: Plan, measure: Measure, scores: Scores) -> list[styles.Style]:
    return [
        styles.diverging(measure.field, measure.title, scores.score, None if scores.on_border is None else "on_border"),
        styles.by_label(f"{measure.prefix}_near", nearest_title(measure), plan.labels.values),
    ]
