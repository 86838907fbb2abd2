"""What tells units apart when they lie in one place, other than the order of their rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from numbers import Real
from typing import Any

import numpy as np
import shapely

from ..arrays import Ints, Numbers
from .labels import as_text, is_missing
from .source import Source
from .units import Units

# Formats fill these with row numbers.
ROW_NUMBER_FIELDS = {"fid", "ogc_fid", "objectid"}


def clues(units: Units, source: Source | None, used: Sequence[str], chosen: Ints) -> Iterator[Numbers]:
    """Yield sort keys for the chosen units: first what can change a result, and then whatever else their rows hold.

    `used` are the fields that the job reads.
    """
    yield from units.values[chosen].T[::-1]
    rows = units.rows[chosen]
    if source is not None:
        for field in used:
            yield _ranks(source.cells(field, rows))
    shapes = units.shapes.geometries[chosen]
    yield shapely.area(shapes)
    yield shapely.length(shapes)
    if source is not None:
        for field in source.plain_fields():
            if field not in used and str(field).lower() not in ROW_NUMBER_FIELDS:
                yield _ranks(source.cells(field, rows))
    yield _ranks(units.ids[row] for row in rows)


def _ranks(values: Iterable[Any]) -> Ints:
    """Rank values of any mix of types: numbers by size, and all others as text."""
    keys = []
    for value in values:
        if isinstance(value, Real) and not is_missing(value):
            keys.append((float(value), ""))
        else:
            keys.append((np.inf, as_text(value)))
    rank_of = {key: rank for rank, key in enumerate(sorted(set(keys)))}
    return np.array([rank_of[key] for key in keys])
