"""From mean distances to scores: the formula, the tie rule and the special cases."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from .arrays import Bools, Floats, Ints, run_starts

TIED = 1 + 1e-10
# A bound rules a region out only beyond this factor, which covers ties and rounding.
MARGIN = 1 + 1e-9
NO_REGION = -1


class Case(IntEnum):
    ORDINARY = 0
    INTERIOR = 1
    UNREACHABLE = 2
    ALONE = 3
    IDENTICAL = 4


def silhouette(own: Floats, other: Floats) -> Floats:
    """NaN without an `other`; 0 without an `own`, or where both are 0."""
    larger = np.maximum(own, other)
    score = np.where(np.isnan(other), np.nan, 0.0)
    return np.divide(other - own, larger, out=score, where=larger > 0)


def own_means(sums: Floats, sizes: Ints) -> Floats:
    """The mean over the other units of a region: NaN where there is none."""
    return np.divide(sums, sizes - 1, out=np.full(sums.shape, np.nan), where=sizes > 1)


@dataclass
class Scores:
    """One measure's result for each unit. A missing mean is NaN."""

    own: Floats
    other: Floats
    nearest: Ints
    on_border: Bools | None = None

    @classmethod
    def blank(cls, count: int) -> Scores:
        return cls(np.full(count, np.nan), np.full(count, np.nan), np.full(count, NO_REGION))

    @cached_property
    def score(self) -> Floats:
        score = silhouette(self.own, self.other)
        return score if self.on_border is None else np.where(self.on_border, score, 0.0)

    @property
    def counted(self) -> Bools:
        """The units that summaries cover."""
        return self.nearest != NO_REGION

    @property
    def cases(self) -> Ints:
        no_candidate = Case.UNREACHABLE if self.on_border is None else Case.INTERIOR
        return np.select(
            [~self.counted, np.isnan(self.own), (self.own == 0) & (self.other == 0)],
            [no_candidate, Case.ALONE, Case.IDENTICAL],
            Case.ORDINARY,
        )

    def summary(self) -> Summary:
        scores = self.score[self.counted]
        if not len(scores):
            return Summary(np.nan, np.nan, 0)
        return Summary(float(scores.mean()), float((scores < 0).mean()), len(scores))

    def keeping_self(self, codes: Ints) -> tuple[Ints, Floats]:
        """The nearest region and its mean, with a unit's own region as a candidate too."""
        stays = self.own <= self.other * TIED
        return np.where(stays, codes, self.nearest), np.where(stays, self.own, self.other)

    def challenge(self, units: Ints, regions: Ints, means: Floats) -> None:
        """Let these candidates, grouped by unit, compete with each unit's nearest region so far."""
        if not len(units):
            return
        starts = run_starts(units)
        these = units[starts]
        holder, held = self.nearest[these], self.other[these]
        self.other[these] = np.fmin(held, np.minimum.reduceat(means, starts))
        last = np.iinfo(np.intp).max
        first = np.minimum.reduceat(np.where(means <= self.other[units] * TIED, regions, last), starts)
        self.nearest[these] = np.minimum(first, np.where(held <= self.other[these] * TIED, holder, last))

    def take(self, units: Ints) -> Scores:
        return Scores(self.own[units], self.other[units], self.nearest[units])

    def put(self, units: Ints, scores: Scores) -> None:
        self.own[units], self.other[units], self.nearest[units] = scores.own, scores.other, scores.nearest

    def challenge_all(self, units: Ints, regions: Ints, means: Floats) -> None:
        """As `challenge`, from a (regions, units) matrix in which infinity is no candidate."""
        best = np.minimum(means.min(axis=0) * MARGIN, np.finfo(float).max)
        columns, rows = np.nonzero((means <= best).T)
        self.challenge(units[columns], regions[rows], means[rows, columns])


@dataclass(frozen=True)
class Summary:
    mean: float
    negative_share: float
    count: int
