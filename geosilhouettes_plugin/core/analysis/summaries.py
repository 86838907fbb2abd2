"""Figures for whole regions and whole plans. Every mean and share here is weighted."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats, Ints, pair_keys, run_starts
from ..units.regions import NO_REGION, Regions
from .scores import Scores

# Sums of weights that agree to this many decimals are tied. The weights have a mean of 1.
TIE_DECIMALS = 9


def group_means(groups: Ints, count: int, values: Floats | Bools, weights: Floats) -> Floats:
    """Average the values in each of `count` groups. A group that weighs nothing gets NaN."""
    totals = np.bincount(groups, weights, count)
    return np.bincount(groups, values * weights, count) / np.where(totals > 0, totals, np.nan)


def region_means(regions: Regions, values: Floats | Bools, counted: Bools) -> Floats:
    """Average the counted units' values in each region."""
    return group_means(regions.codes[counted], regions.count, values[counted], regions.weights[counted])


def tally(groups: Ints, kinds: Ints, weights: Floats) -> tuple[Ints, Ints, Floats]:
    """Sum the weights of each kind in each group: (group, kind, sum), by group and from the heaviest kind down."""
    width = int(kinds.max(initial=0)) + 1
    keys, pair = np.unique(pair_keys(groups, kinds, width), return_inverse=True)
    sums = np.bincount(pair, weights, len(keys))
    groups, kinds = np.divmod(keys, width)
    order = np.lexsort((kinds, -sums.round(TIE_DECIMALS), groups))
    return groups[order], kinds[order], sums[order]


def commonest(regions: Regions, kinds: Ints, counted: Bools) -> tuple[Ints, Floats]:
    """Find the kind with the most weight among each region's counted units, and its share of the region.

    Where those units weigh nothing, the kind is NO_REGION.
    """
    counted = counted & (regions.weights > 0)
    homes, kinds, sums = tally(regions.codes[counted], kinds[counted], regions.weights[counted])
    first = run_starts(homes)
    leading = np.full(regions.count, NO_REGION)
    leading[homes[first]] = kinds[first]
    shares = np.full(regions.count, np.nan)
    shares[homes[first]] = sums[first] / regions.totals[homes[first]]
    return leading, shares


def commonest_nearest(regions: Regions, scores: Scores) -> Ints:
    """Find, for each region, the other one that is nearest to most of it."""
    leading, _ = commonest(regions, scores.nearest.region, scores.counted)
    return leading


def explained_variance(values: Floats, regions: Regions) -> float:
    """Compute the share of the sum of squares that lies between the regions, pooled over the fields."""
    weights = regions.weights[:, None]
    # Counting from a unit that has weight keeps the digits of large values, and leaves a constant exactly 0.
    centred = values - values[regions.weights.argmax()]
    centred -= (centred * weights).sum(axis=0) / weights.sum()
    weighted = centred * weights
    total = float((weighted * centred).sum())
    if not total > 0:
        return np.nan
    has_weight = regions.totals > 0
    between = regions.sums(weighted)[has_weight] ** 2 / regions.totals[has_weight, None]
    return float(between.sum()) / total
