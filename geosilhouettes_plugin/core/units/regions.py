"""Which units belong to which region."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ...messages import InputError, tr
from ..arrays import Bools, Floats, Ints, Objects, group_order, offsets
from ..tables import Column, Kind
from .labels import Labels, sorted_distinct

NO_REGION = -1


class Regions:
    """The region of each unit. Regions are numbered in the order of their labels, so a tie goes to the smallest number.

    `codes` is each unit's region, and `sizes` each region's number of units. `ranks` is each region's place among all
    the labels, some of which may have no usable unit.

    `weights` is how much each unit counts in a mean: 1 unless they are given. Given weights must be finite and not
    negative. They are rescaled to a mean of 1, so their unit never matters, and equal ones become exactly 1.
    """

    def __init__(self, codes: Ints, ranks: Ints, labels: Labels, weights: Floats | None = None) -> None:
        self.codes = codes
        self.ranks = ranks
        self.labels = labels
        self.count = len(ranks)
        self.sizes = np.bincount(codes, minlength=self.count)
        self.starts = offsets(self.sizes)
        self.weights = np.ones(len(codes)) if weights is None else _relative_to_mean(weights)

    @classmethod
    def of(cls, ranks: Ints, labels: Labels, weights: Floats | None = None) -> Regions:
        """Make a region for each label that some unit has. `ranks` is the place of each unit's label."""
        regions = cls(ranks, np.arange(len(labels.values)), labels, weights)
        if regions.sizes.all():
            return regions
        present, codes = sorted_distinct(ranks)
        return cls(codes, present, labels, weights)

    @classmethod
    def numbered(cls, numbers: Ints, weights: Floats | None = None) -> Regions:
        """Make regions whose labels are these numbers, of which each unit has one."""
        values, codes = sorted_distinct(numbers)
        return cls(codes, np.arange(len(values)), Labels("", values, codes), weights)

    def label_of(self, regions: Ints) -> Objects:
        """Return the label of each of these regions, and None for NO_REGION."""
        labels = self.labels.values[self.ranks]
        if (regions != NO_REGION).all():
            return labels[regions]
        # As an index, NO_REGION picks the last entry.
        return np.fromiter([*labels, None], dtype=object)[regions]

    def column(self, name: str, title: str, regions: Ints) -> Column:
        """Return an output column with the labels of these regions, of the label field's own type."""
        return Column(name, title, self.label_of(regions), Kind.COPIED, self.labels.field, self.labels.values.tolist())

    @cached_property
    def order(self) -> Ints:
        """The units, sorted by region."""
        return group_order(self.codes, self.count)

    def span(self, region: int) -> slice:
        """Return where a region's units lie in `order`."""
        return slice(int(self.starts[region]), int(self.starts[region + 1]))

    def sums(self, values: Floats) -> Floats:
        """Sum a value, or a row of values, for each unit into one for each region. The weights play no part."""
        return np.add.reduceat(values[self.order], self.starts[:-1])

    @cached_property
    def totals(self) -> Floats:
        """Each region's sum of `weights`."""
        return np.bincount(self.codes, self.weights, self.count).astype(float)

    def means(self, values: Floats | Bools) -> Floats:
        """Return each region's weighted mean of a value, or of a row of values, for each unit.

        It is NaN for a region of weight 0. The value of a unit of weight 0 is not read, so it may be NaN.
        """
        weighted = np.where(self.weights > 0, values.T, 0.0) * self.weights
        return (self.sums(weighted.T).T / np.where(self.totals > 0, self.totals, np.nan)).T

    def require_scorable(self) -> None:
        """Raise InputError unless there are two or more regions, and fewer regions than units."""
        if self.count < 2:
            raise InputError(
                tr(
                    "“{source}” has too few distinct labels among the usable units ({count}). "
                    "A silhouette compares regions: choose labels that form two or more.",
                    source=self.labels.field,
                    count=self.count,
                )
            )
        if self.count == len(self.codes):
            raise InputError(
                tr(
                    "“{source}” gives each of the {count} units a label of its own. "
                    "Choose labels that group units into regions, not an id.",
                    source=self.labels.field,
                    count=self.count,
                )
            )


def _relative_to_mean(weights: Floats) -> Floats:
    """Return the weights divided by their mean, or zeros if they all are 0."""
    weights = np.asarray(weights, dtype=float)
    largest = weights.max(initial=0)
    if largest == 0:
        return np.zeros(len(weights))
    # Dividing by the largest first makes equal weights exactly 1, and keeps the sum of huge ones finite.
    relative = weights / largest
    relative /= relative.sum() / len(relative)
    return relative
