"""Signs that regions were drawn from the very values that now score them.

Regions with large true steps show the same signs, so these only set the default: the user knows the origin.
Every unit counts alike. By weight, a few cities would decide, and ordinary regions would look fitted by luck.
"""

from __future__ import annotations

import numpy as np

from ..analysis.measures import touching
from ..arrays import Floats, Ints, run_starts, squared_lengths
from ..graph.graph import Graph

# Both lie between what real and fitted plans showed. Of 15 real plans and sets of fields, none had a leaning share
# under 0.36 or a parted share under 0.62. Nearly all of the builder's plans had a leaning share under 0.3, and of
# Ward's and SKATER's a parted share under 0.3.
MOST_LEANING = 0.3
MOST_PARTED = 1 / 3


def looks_fitted(graph: Graph, values: Floats, codes: Ints) -> bool:
    """Return whether the borders follow the values too closely for regions that were drawn without them."""
    return leaning_share(graph, values, codes) < MOST_LEANING or parted_share(graph, values, codes) < MOST_PARTED


def leaning_share(graph: Graph, values: Floats, codes: Ints) -> float:
    """Return how often a border unit is nearer the mean of a region across than that of its own fellows.

    It is about a half for ordinary regions. A search that moves units leaves few such. A tie counts as a half.
    """
    count = int(codes.max()) + 1
    units, across = touching(codes, count, graph.focal, graph.neighbour)
    sizes = np.bincount(codes)
    has_fellows = sizes[codes[units]] > 1
    units = units[has_fellows]
    across = across[has_fellows]
    if not len(units):
        return np.nan
    homes = codes[units]
    sums = np.column_stack([np.bincount(codes, column) for column in values.T])
    own = squared_lengths(values[units] - (sums[homes] - values[units]) / (sizes[homes, None] - 1))
    other = squared_lengths(values[units] - sums[across] / sizes[across, None])
    return float(np.where(np.isclose(own, other, rtol=1e-9, atol=0), 0.5, other < own).mean())


def parted_share(graph: Graph, values: Floats, codes: Ints) -> float:
    """Return how often a border parts a unit from its most alike neighbour, as a share of how often luck would.

    It is about 1 for ordinary regions. A search that merges units or cuts a tree seldom parts such pairs.
    """
    crosses = (codes[graph.focal] != codes[graph.neighbour]).astype(float)
    if not crosses.any():
        return np.nan
    gaps = np.zeros(len(crosses))
    for column in values.T:
        gaps += (column[graph.focal] - column[graph.neighbour]) ** 2
    starts = run_starts(graph.focal)
    degrees = np.diff(starts, append=len(gaps))
    most_alike = (gaps <= np.repeat(np.minimum.reduceat(gaps, starts), degrees) * (1 + 1e-9)).astype(float)
    parted = np.add.reduceat(crosses * most_alike, starts) / np.add.reduceat(most_alike, starts)
    by_luck = np.add.reduceat(crosses, starts) / degrees
    return float(parted.sum() / by_luck.sum())
