"""What the search is asked to do. Every array is in an order that does not depend on the order of the rows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..graph.graph import Graph

# A sum of amounts may be off by this share of itself.
ROUNDING = 2e-9


@dataclass(frozen=True)
class Problem:
    """The units to divide into regions, and the rules that are not bounds.

    - `graph` is symmetric, with weights of 1. It may have several parts, and no built region spans two.
    - `values` are the scaled fields, a column each. With no column, the aim is the fewest cut links. A row of NaN is a
      unit without values, which counts in no fit.
    - `weights` weight the fit. Only their ratios matter.
    - `amounts` has a column for each sum that `Bounds` limits. The first is the size.
    - `together` and `avoid_splits` number each unit's group, with -1 for none. A group of the first ends in one
      region, and one of the second is cut as seldom as may be.
    - `within` is for improving: no region gains a number that it did not have at the start.
    """

    graph: Graph
    values: Floats
    weights: Floats
    amounts: Floats
    compactness: float
    together: Ints | None = None
    avoid_splits: Ints | None = None
    within: Ints | None = None


@dataclass(frozen=True)
class Bounds:
    """The least and the most of each amount in a region, with 0 and infinity where there is no bound.

    Each has a value for each amount, or a row of them for each region.
    """

    low: Floats
    high: Floats

    def excess(self, totals: Floats) -> Floats:
        """Return how far each region's total of each amount lies outside its bounds, beyond rounding."""
        outside = np.maximum(self.low - totals, totals - self.high)
        return np.where(outside > ROUNDING * totals, outside, 0.0)
