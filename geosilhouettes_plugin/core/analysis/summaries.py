"""Figures for whole regions and whole regionalizations."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats, Ints, pair_keys, run_starts
from ..units.regions import NO_REGION, Regions
from .scores import Scores


def region_means(regions: Regions, values: Floats | Bools, counted: Bools) -> Floats:
    """NaN for a region with no counted unit."""
    codes = regions.codes[counted]
    counts = np.bincount(codes, minlength=regions.count)
    return np.bincount(codes, values[counted], regions.count) / np.where(counts > 0, counts, np.nan)


def destinations(regions: Regions, scores: Scores, among: Bools) -> tuple[Ints, Ints, Ints]:
    """(Region, nearest region, count) of some units, by region and then from most to fewest."""
    return tally(regions.codes[among], scores.nearest.region[among])


def tally(groups: Ints, kinds: Ints) -> tuple[Ints, Ints, Ints]:
    """(Group, kind, count), by group and then from the commonest kind down."""
    width = int(kinds.max(initial=0)) + 1
    keys, counts = np.unique(pair_keys(groups, kinds, width), return_counts=True)
    groups, kinds = np.divmod(keys, width)
    order = np.lexsort((kinds, -counts, groups))
    return groups[order], kinds[order], counts[order]


def commonest_nearest(regions: Regions, scores: Scores) -> Ints:
    homes, nearest, _ = destinations(regions, scores, scores.counted)
    commonest, first = np.full(regions.count, NO_REGION), run_starts(homes)
    commonest[homes[first]] = nearest[first]
    return commonest


def explained_variance(values: Floats, regions: Regions) -> float:
    """The between-region share of the sum of squares, pooled over the fields."""
    centred = values - values[0]
    centred -= centred.mean(axis=0)
    sums = regions.sums(centred)
    total = float((centred**2).sum())
    return float((sums**2 / regions.sizes[:, None]).sum()) / total if total else np.nan
