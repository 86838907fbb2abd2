"""Which field speaks most for another region, or for a border."""

from __future__ import annotations

import numpy as np

from ...measures import Measure
from ..arrays import Floats, Ints, Objects, spans
from .study import Plan

NO_FIELD = -1
# Two means that are equal on paper must not favour either region.
ROUNDING = 1e-12
CELLS_PER_STEP = 1_000_000


def leading_fields(plan: Plan, units: Ints, others: Ints) -> Ints:
    """For each of these units, the field in which that other region's mean is closest, beside its own region's.

    NO_FIELD where it is closer in none.
    """
    regions, leading = plan.regions, np.empty(len(units), dtype=np.intp)
    centred = plan.study.scaled - plan.study.scaled[0]
    sums = regions.sums(centred)
    for part in spans(0, len(units), CELLS_PER_STEP // centred.shape[1]):
        values, homes, away = centred[units[part]], regions.codes[units[part]], others[part]
        own = (sums[homes] - values) / np.maximum(regions.sizes[homes] - 1, 1)[:, None]
        from_own = _by_field(plan, (values - own) ** 2)
        from_other = _by_field(plan, (values - sums[away] / regions.sizes[away, None]) ** 2)
        noise = ROUNDING * (from_own + ROUNDING * _by_field(plan, values**2))
        leading[part] = _largest(np.where(from_own - from_other > noise, from_own - from_other, 0))
    return leading


def misfit_fields(plan: Plan, measure: Measure) -> Ints:
    """The leading field of each unit that scores below 0."""
    scores, leading = plan.scores(measure), np.full(len(plan.units), NO_FIELD)
    misfits = np.flatnonzero(scores.score < 0)
    leading[misfits] = leading_fields(plan, misfits, scores.nearest.region[misfits])
    return leading


def jump_fields(plan: Plan) -> Ints:
    """For each border, the field that adds most to its step."""
    return _largest(_by_field(plan, plan.jumps**2))


def field_names(plan: Plan, fields: Ints) -> Objects:
    return np.array([*map(str, plan.units.fields), None], dtype=object)[fields]


def _by_field(plan: Plan, squares: Floats) -> Floats:
    """A category's classes count together."""
    if not plan.units.classes:
        return squares
    return squares @ (plan.study.columns.field_of[:, None] == np.arange(len(plan.units.fields)))


def _largest(by_field: Floats) -> Ints:
    """Of fields that tie, the first."""
    most = by_field.max(axis=1, keepdims=True)
    return np.where(most[:, 0] > 0, (by_field >= most * (1 - ROUNDING)).argmax(axis=1), NO_FIELD)
