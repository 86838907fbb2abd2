"""What each region is like, in the fields' own units."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints, run_starts
from ..tables import Column, Kind, free_name, reals
from .study import Plan
from .summaries import explained_variance, tally


class Profile:
    """Fields are given by their place among the units' own."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._units, self._regions = plan, plan.units, plan.regions

    @cached_property
    def means(self) -> Floats:
        """By region and field. That of a category means nothing."""
        first = self._units.values[0]
        return first + self._regions.sums(self._units.values - first) / self._regions.sizes[:, None]

    def commonest(self, field: int) -> tuple[Ints, Floats]:
        """Each region's commonest class, and its share of the region."""
        regions, classes, counts = tally(self._regions.codes, self._units.values[:, field].astype(np.intp))
        first = run_starts(regions)
        return classes[first], counts[first] / self._regions.sizes

    @cached_property
    def explained(self) -> Floats:
        """The share of each field's variance that lies between the regions. NaN where it has none."""
        columns = self._plan.study.columns
        by_field = (columns.values[:, columns.field_of == field] for field in range(len(self._units.fields)))
        return np.array([explained_variance(values, self._regions) for values in by_field])

    def columns(self, taken: Iterable[str]) -> list[Column]:
        """Each under its field's name, unless that is taken."""
        names, taken = list(map(str, self._units.fields)), {name.casefold() for name in taken}
        columns: list[Column] = []
        for field, name in enumerate(names):
            if name.casefold() in taken:
                name = free_name(name, [*taken, *names])
            taken.add(name.casefold())
            columns.append(replace(self._column(field), name=name))
        return columns

    def _column(self, field: int) -> Column:
        name = self._units.fields[field]
        title = self._plan.study.title(name)
        if name not in self._units.classes:
            return reals(name, title, self.means[:, field])
        return Column(name, title, self._units.classes[name].values[self.commonest(field)[0]], Kind.COPIED, name)
