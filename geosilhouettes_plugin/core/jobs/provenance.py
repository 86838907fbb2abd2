"""Whether labels were built from the very fields that now score them."""

from __future__ import annotations

import re

import numpy as np

from ...choices import METHODS
from ..analysis.study import Plan
from ..units.labels import as_text
from ..units.regions import Regions
from ..units.source import Source

BUILT_NAME = re.compile(rf"(?:{'|'.join(METHODS)})_(\d+)(?:_\d*)?")
IMPROVED_NAME = re.compile(r"new_lab(?:el|e)?(?:_\d*)?")


def is_fitted(source: Source, plan: Plan) -> bool:
    """Where the format kept no record, the field's name and values must show that it is ours."""
    units, regions = plan.units, plan.regions
    made_from = source.made_from(regions.labels.field)
    if made_from is not None:
        return bool({str(name).casefold() for name in units.fields} & {name.casefold() for name in made_from})
    improved = IMPROVED_NAME.fullmatch(str(regions.labels.field).lower())
    return _looks_built(regions) or bool(improved and "moved" in (str(name).lower() for name in source.field_names))


def _looks_built(regions: Regions) -> bool:
    """Ours are numbered 1 to the count in their name, from the largest down. The wards of 2021 are not."""
    labels, match = regions.labels, BUILT_NAME.fullmatch(str(regions.labels.field).lower())
    if not match or int(match[1]) != len(labels.values):
        return False
    texts, numbers = list(map(as_text, labels.values)), list(map(str, range(1, len(labels.values) + 1)))
    size_of = dict(zip(texts, np.bincount(labels.ranks[labels.ranks >= 0])))
    return set(texts) == set(numbers) and bool((np.diff([size_of[number] for number in numbers]) <= 0).all())
