"""Figures for whole regions and whole plans."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats, Ints, pair_keys, run_starts
from ..units.regions import NO_REGION, Regions
from .scores import Scores


def region_means(regions: Regions, values: Floats | Bools, counted: Bools) -> Floats:
    """Average the counted units' values in each region. A region with none gets NaN."""
    codes = regions.codes[counted]
    counts = np.bincount(codes, minlength=regions.count)
    return np.bincount(codes, values[counted], regions.count) / np.where(counts > 0, counts, np.nan)


def destinations(regions: Regions, scores: Scores, among: Bools) -> tuple[Ints, Ints, Ints]:
    """Count some units by their region and their nearest one, as `tally` does."""
    return tally(regions.codes[among], scores.nearest.region[among])


def tally(groups: Ints, kinds: Ints) -> tuple[Ints, Ints, Ints]:
    """Count the items of each kind in each group: (group, kind, count), by group and from the commonest kind down."""
    width = int(kinds.max(initial=0)) + 1
    keys, counts = np.unique(pair_keys(groups, kinds, width), return_counts=True)
    groups, kinds = np.divmod(keys, width)
    order = np.lexsort((kinds, -counts, groups))
    return groups[order], kinds[order], counts[order]


def commonest_nearest(regions: Regions, scores: Scores) -> Ints:
    """Find, for each region, the other one that is nearest to most of its units."""
    homes, nearest, _ = destinations(regions, scores, scores.counted)
    first = run_starts(homes)
    commonest = np.full(regions.count, NO_REGION)
    commonest[homes[first]] = nearest[first]
    return commonest


def explained_variance(values: Floats, regions: Regions) -> float:
    """Compute the share of the sum of squares that lies between the regions, pooled over the fields."""
    centred = values - values[0]
    centred -= centred.mean(axis=0)
    total = float((centred**2).sum())
    if not total:
        return np.nan
    between = float((regions.sums(centred) ** 2 / regions.sizes[:, None]).sum())
    return between / total
