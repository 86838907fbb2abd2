"""Which units belong to which region."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..messages import InputError, tr
from .arrays import Ints, Objects, group_order, offsets


class Regions:
    """Regions numbered in the order of their labels, so a tie goes to the smallest number."""

    def __init__(self, codes: Ints, count: int) -> None:
        self.codes = codes
        self.count = count
        self.sizes = np.bincount(codes, minlength=count)
        self.starts = offsets(self.sizes)

    @cached_property
    def order(self) -> Ints:
        """The units, sorted by region."""
        return group_order(self.codes, self.count)

    def span(self, region: int) -> slice:
        """A region's place in `order`."""
        return slice(int(self.starts[region]), int(self.starts[region + 1]))

    def require_scorable(self, source: str) -> None:
        if self.count < 2:
            raise InputError(
                tr(
                    "“{source}” has {count} distinct label(s) among the usable units. "
                    "A silhouette compares regions: choose labels that form two or more.",
                    source=source,
                    count=self.count,
                )
            )
        if self.count == len(self.codes):
            raise InputError(
                tr(
                    "“{source}” gives each of the {count} units a label of its own. "
                    "Choose labels that group units into regions, not an id.",
                    source=source,
                    count=self.count,
                )
            )


def encode(labels: Objects) -> tuple[Objects, Regions]:
    """The sorted distinct labels, and the regions that they form."""
    if labels.dtype == object:
        names = np.fromiter(sorted(set(labels.tolist())), dtype=object)
        number = {name: code for code, name in enumerate(names)}
        codes = np.fromiter(map(number.__getitem__, labels.tolist()), np.intp, len(labels))
    elif labels.dtype.kind == "i" and len(labels) and 0 <= labels.min() <= labels.max() < len(labels):
        present = np.bincount(labels) > 0
        names = np.flatnonzero(present).astype(labels.dtype)
        codes = (np.cumsum(present) - 1)[labels]
    else:
        names, codes = np.unique(labels, return_inverse=True)
    return names, Regions(codes, len(names))
