"""Writing units, regions and values as a reader knows them."""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from ...messages import tr
from ..analysis import narration, reasons
from ..analysis.scores import Scores
from ..analysis.study import Plan
from ..arrays import Bools, Floats, Ints
from ..units.labels import as_text

LONGEST_NAME = 80
MOST_LISTED = 12
# A field whose values all lie between these is taken to hold years, which get no thousands mark.
FIRST_YEAR, LAST_YEAR = 1200, 2200


def shortened(text: str, most: int = LONGEST_NAME) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def joined(names: list[str]) -> str:
    """Join names as in “a, b and c”."""
    if len(names) == 1:
        return names[0]
    if len(names) > MOST_LISTED:
        shown = MOST_LISTED - 2
        names = [*names[:shown], tr("{count:,} more", count=len(names) - shown)]
    return tr("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


def amount(value: float, spread: float, is_year: bool = False) -> str:
    """Write a number with the digits that it takes to tell values of this spread apart."""
    decimals = max(0, 2 - math.floor(math.log10(spread))) if spread > 0 else 3
    if decimals > 12 or abs(value) >= 1e15:
        return f"{value:.6g}"
    # Adding 0.0 turns -0.0 into 0.0.
    written = f"{round(value, decimals) + 0.0:,.{decimals}f}"
    if is_year:
        return written.replace(",", "")
    if tr("en") != "en":
        # In Spanish and Portuguese, a comma would read as a decimal mark.
        return written.replace(",", "\u202f")
    return written


class Wording:
    """The words for one plan. Fields, units, regions and borders are given by their numbers in it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._values = plan.units.values
        self.label = shortened(plan.study.title(plan.field))
        self.fields = [shortened(plan.study.title(name)) for name in plan.units.fields]
        labels = plan.regions.label_of(np.arange(plan.regions.count))
        self.regions = [shortened(as_text(label)) for label in labels]

    def ids(self, units: Ints) -> list[str]:
        return [shortened(as_text(self.plan.units.ids[row])) for row in self.plan.units.rows[units]]

    def names(self, units: Ints) -> list[str]:
        """Name units as the user does, or else by their ids."""
        names = self._own_names(self.plan.units.rows[units])
        return [shortened(name) or tr("unit {id}", id=number) for name, number in zip(names, self.ids(units))]

    def _own_names(self, rows: Ints) -> list[str]:
        study = self.plan.study
        displayed = study.source.display_names(rows) if study.source else None
        if displayed is not None:
            return list(map(as_text, displayed))
        if study.source is None or self._name_field is None:
            return [""] * len(rows)
        names = list(map(as_text, study.source.cells(self._name_field, rows)))
        narration.bad_encoding(study.log, self._name_field, names)
        return names

    @cached_property
    def _name_field(self) -> str | None:
        study = self.plan.study
        return study.source.name_field(study.settings) if study.source else None

    def is_category(self, field: int) -> bool:
        return self.plan.units.fields[field] in self.plan.units.classes

    def class_name(self, field: int, number: float) -> str:
        classes = self.plan.units.classes[self.plan.units.fields[field]]
        return shortened(as_text(classes.values[int(number)]))

    def value(self, field: int, value: float) -> str:
        return amount(value, self._spreads[field], self._are_years[field])

    @cached_property
    def _are_years(self) -> Bools:
        return (self._values.min(axis=0) >= FIRST_YEAR) & (self._values.max(axis=0) <= LAST_YEAR)

    @cached_property
    def _spreads(self) -> Floats:
        """Each field's spread between its quartiles, so that one giant does not round the rest to nothing."""
        low, high = np.quantile(self._values, [0.25, 0.75], axis=0)
        return np.where(high > low, high - low, np.ptp(self._values, axis=0))

    def misfit_reasons(self, scores: Scores, units: Ints, is_next_door: bool) -> list[str]:
        """Say, for each of these units, what makes it more like its nearest region."""
        nearest = scores.nearest.region[units]
        fields = reasons.leading_fields(self.plan, units, nearest)
        return [
            self.unit_reason(unit, other, field, is_next_door) for unit, other, field in zip(units, nearest, fields)
        ]

    def unit_reason(self, unit: int, other: int, field: int, is_next_door: bool) -> str:
        """Give a unit's value in a field, beside its own region's and another's."""
        if field == reasons.NO_FIELD:
            return tr("no one field: its region is just more varied")
        regions = self.plan.regions
        fellows = regions.order[regions.span(regions.codes[unit])]
        if len(fellows) > 1:
            # Its score leaves the unit out of its own region too.
            fellows = fellows[fellows != unit]
        others = regions.order[regions.span(other)]
        column = self._values[:, field]
        if self.is_category(field):
            value = self.class_name(field, column[unit])
            own = self._class_share(column[fellows], field, column[unit])
            there = self._class_share(column[others], field, column[unit])
        else:
            value = self.value(field, column[unit])
            own = self.value(field, column[fellows].mean())
            there = self.value(field, column[others].mean())
        texts = {"field": self.fields[field], "value": value, "own": own, "there": there}
        if is_next_door:
            return tr("{field} {value}; its region {own}; across the border {there}", **texts)
        return tr("{field} {value}; its region {own}; the other {there}", **texts)

    def _class_share(self, classes: Floats, field: int, number: float) -> str:
        return f"{np.mean(classes == number):.0%} {self.class_name(field, number)}"

    def sides(self, border: int) -> tuple[int, int]:
        """Return the two regions of a border."""
        borders = self.plan.borders
        return int(borders.a.region[border]), int(borders.b.region[border])

    def border_reason(self, border: int, field: int) -> str:
        """Give a field's mean on each side of a border, over the two ends of its links."""
        if field == reasons.NO_FIELD:
            return tr("no field differs")
        crossings = self.plan.crossings
        links = crossings.border == border
        side_a = self._values[crossings.first[links], field]
        side_b = self._values[crossings.second[links], field]
        if self.is_category(field):
            changed = _most_changed_class(side_a.astype(np.intp), side_b.astype(np.intp))
            first = self._class_share(side_a, field, changed)
            second = self._class_share(side_b, field, changed)
        else:
            first = self.value(field, side_a.mean())
            second = self.value(field, side_b.mean())
        return tr("{field} goes from {first} to {second}", field=self.fields[field], first=first, second=second)


def _most_changed_class(these: Ints, those: Ints) -> int:
    classes = int(max(these.max(), those.max())) + 1
    changes = np.bincount(these, minlength=classes) - np.bincount(those, minlength=classes)
    return int(np.abs(changes).argmax())
