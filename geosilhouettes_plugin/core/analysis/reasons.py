"""Which field speaks most for another region, or for a border."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints, Objects, spans
from .scores import Scores
from .study import Plan

NO_FIELD = -1
# Two means that are equal on paper must not favour either region.
ROUNDING = 1e-12
CELLS_PER_STEP = 1_000_000


def leading_fields(plan: Plan, units: Ints, others: Ints) -> Ints:
    """Find, for each of these units, the field in which that other region's mean is closest, beside its own region's.

    A unit gets NO_FIELD if the other region is closer in none.
    """
    regions = plan.regions
    centred = plan.study.scaled - plan.study.scaled[0]
    sums = regions.sums(centred)
    leading = np.empty(len(units), dtype=np.intp)
    for part in spans(0, len(units), CELLS_PER_STEP // centred.shape[1]):
        values = centred[units[part]]
        homes = regions.codes[units[part]]
        own_means = (sums[homes] - values) / np.maximum(regions.sizes[homes] - 1, 1)[:, None]
        other_means = sums[others[part]] / regions.sizes[others[part], None]
        from_own = _by_field(plan, (values - own_means) ** 2)
        from_other = _by_field(plan, (values - other_means) ** 2)
        advantage = from_own - from_other
        noise = ROUNDING * (from_own + ROUNDING * _by_field(plan, values**2))
        leading[part] = _largest(np.where(advantage > noise, advantage, 0))
    return leading


def misfit_fields(plan: Plan, scores: Scores) -> Ints:
    """Find the leading field of each unit that scores below 0. The others get NO_FIELD."""
    misfits = np.flatnonzero(scores.score < 0)
    leading = np.full(len(plan.units), NO_FIELD)
    leading[misfits] = leading_fields(plan, misfits, scores.nearest.region[misfits])
    return leading


def jump_fields(plan: Plan) -> Ints:
    """Find, for each border, the field that adds most to its step."""
    return _largest(_by_field(plan, plan.jumps**2))


def field_names(plan: Plan, fields: Ints) -> Objects:
    """Turn the places of fields into their names, and NO_FIELD into None."""
    return np.array([*map(str, plan.units.fields), None], dtype=object)[fields]


def _by_field(plan: Plan, squares: Floats) -> Floats:
    """Add up the columns that belong to one field, as the classes of a category do."""
    if not plan.units.classes:
        return squares
    belongs = plan.study.columns.field_of[:, None] == np.arange(len(plan.units.fields))
    return squares @ belongs


def _largest(by_field: Floats) -> Ints:
    """Find each row's largest field, or NO_FIELD if none is above 0. Of fields that tie, the first wins."""
    most = by_field.max(axis=1, keepdims=True)
    first_largest = (by_field >= most * (1 - ROUNDING)).argmax(axis=1)
    return np.where(most[:, 0] > 0, first_largest, NO_FIELD)
