"""Units, regions and values as a reader knows them."""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from ..core.analysis import reasons
from ..core.analysis.profiles import Profile
from ..core.analysis.study import Plan
from ..core.arrays import Bools, Floats, Ints
from ..core.jobs.job import Job
from ..core.units.labels import as_text
from ..messages import tr

LONGEST_NAME = 80
MOST_LISTED = 12
YEARS = 1200, 2200


def shortened(text: str, most: int = LONGEST_NAME) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def joined(names: list[str]) -> str:
    """As in “a, b and c”."""
    if len(names) > MOST_LISTED:
        names = [*names[: MOST_LISTED - 2], tr("{count:,} more", count=len(names) - MOST_LISTED + 2)]
    return tr("{first} and {last}", first=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else names[0]


def amount(value: float, spread: float, is_year: bool = False) -> str:
    """With the digits that it takes to tell values of this spread apart."""
    decimals = max(0, 2 - math.floor(math.log10(spread))) if spread > 0 else 3
    if decimals > 12 or abs(value) >= 1e15:
        return f"{value:.6g}"
    # In Spanish and Portuguese, a comma would read as a decimal mark.
    separator = "" if is_year else "," if tr("en") == "en" else "\u202f"
    return f"{round(value, decimals) + 0.0:,.{decimals}f}".replace(",", separator)


class Wording:
    """Fields, units, regions and borders are given by their numbers in the plan."""

    def __init__(self, job: Job, plan: Plan) -> None:
        self.job, self.plan, self.profile = job, plan, Profile(plan)
        self._values, self._codes = plan.units.values, plan.regions.codes
        self.fields = [shortened(job.source.title(name)) for name in plan.units.fields]
        self.label = shortened(job.source.title(plan.regions.labels.field))
        self.regions = [shortened(as_text(each)) for each in plan.regions.label_of(np.arange(plan.regions.count))]

    def ids(self, units: Ints) -> list[str]:
        return [shortened(as_text(self.plan.units.ids[row])) for row in self.plan.units.rows[units]]

    def names(self, units: Ints) -> list[str]:
        names = self.job.row_names(self.plan.units.rows[units])
        return [shortened(name) or tr("unit {id}", id=number) for name, number in zip(names, self.ids(units))]

    def is_category(self, field: int) -> bool:
        return self.plan.units.fields[field] in self.plan.units.classes

    def class_name(self, field: int, number: float) -> str:
        return shortened(as_text(self.plan.units.classes[self.plan.units.fields[field]].values[int(number)]))

    @cached_property
    def _are_years(self) -> Bools:
        return (self._values.min(axis=0) >= YEARS[0]) & (self._values.max(axis=0) <= YEARS[1])

    @cached_property
    def _spreads(self) -> Floats:
        """Between the quartiles, so that one giant does not round the rest to nothing."""
        low, high = np.quantile(self._values, [0.25, 0.75], axis=0)
        return np.where(high > low, high - low, np.ptp(self._values, axis=0))

    def value(self, field: int, value: float) -> str:
        return amount(value, self._spreads[field], self._are_years[field])

    def unit_reason(self, unit: int, other: int, field: int, is_next_door: bool) -> str:
        """Its own region's figure leaves the unit out, as its score does."""
        if field == reasons.NO_FIELD:
            return tr("no one field: its region is just more varied")
        regions, column = self.plan.regions, self._values[:, field]
        home, away = (regions.order[regions.span(region)] for region in (self._codes[unit], other))
        sides = column[home[home != unit] if len(home) > 1 else home], column[away]
        if self.is_category(field):
            value = self.class_name(field, column[unit])
            own, there = (self._share(side, field, column[unit]) for side in sides)
        else:
            value, own, there = (self.value(field, each) for each in (column[unit], *map(np.mean, sides)))
        texts = {"field": self.fields[field], "value": value, "own": own, "there": there}
        if is_next_door:
            return tr("{field} {value}; its region {own}; across the border {there}", **texts)
        return tr("{field} {value}; its region {own}; the other {there}", **texts)

    def _share(self, classes: Floats, field: int, number: float) -> str:
        return f"{np.mean(classes == number):.0%} {self.class_name(field, number)}"

    @cached_property
    def _jump_fields(self) -> Ints:
        return reasons.jump_fields(self.plan)

    def sides(self, border: int) -> tuple[str, str]:
        borders = self.plan.borders
        return self.regions[borders.a.region[border]], self.regions[borders.b.region[border]]

    def border_reason(self, border: int) -> str:
        """The values are means over the two ends of the border's links."""
        field, crossings = int(self._jump_fields[border]), self.plan.crossings
        if field == reasons.NO_FIELD:
            return tr("no field differs")
        links = crossings.border == border
        ends = [self._values[units[links], field] for units in (crossings.first, crossings.second)]
        if self.is_category(field):
            counts = [np.bincount(end.astype(np.intp), minlength=int(np.max(ends)) + 1) for end in ends]
            first, second = (self._share(end, field, int(np.abs(counts[0] - counts[1]).argmax())) for end in ends)
        else:
            first, second = (self.value(field, end.mean()) for end in ends)
        return tr("{field} goes from {first} to {second}", field=self.fields[field], first=first, second=second)
