"""Which field speaks most for another region."""

from __future__ import annotations

import numpy as np

from ..arrays import Ints, Objects
from .study import Plan


def leading_fields(plan: Plan, units: Ints, others: Ints) -> Objects:
    """For each of these units, the field in which that other region's mean is closest, beside its own region's.

    None where it is closer in no field.
    """
    columns, regions = plan.study.columns, plan.regions
    sums = np.add.reduceat(columns.values[regions.order], regions.starts[:-1])
    values, homes = columns.values[units], regions.codes[units]
    own = (sums[homes] - values) / np.maximum(regions.sizes[homes] - 1, 1)[:, None]
    pulls = (values - own) ** 2 - (values - sums[others] / regions.sizes[others, None]) ** 2
    by_field = pulls @ (columns.field_of[:, None] == np.arange(len(plan.units.fields)))
    names = np.array([*map(str, plan.units.fields), None], dtype=object)
    return names[np.where(by_field.max(axis=1) > 0, by_field.argmax(axis=1), -1)]
