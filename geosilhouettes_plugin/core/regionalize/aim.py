"""What the search aims at, in units of the data's variance.

The *value* of regions is the sum of squares between them, less a price on each link across a border. A size outside
its bounds costs a *strain*, which grows with the square of the excess: so an excess spreads on through neighbours
that are themselves at their bound.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, Numbers
from ..graph.graph import USUAL_DEGREE
from .nodes import Nodes

# At a compactness of 1, for regions of up to so many units.
LINK_PRICE, SMALL_REGION = 0.13, 300


@dataclass(frozen=True)
class Aim:
    """The bounds hold one size for all regions, or one for each. `unit_size` is a typical unit's size."""

    link_price: float
    unit_size: float
    low: Floats
    high: Floats

    @classmethod
    def of(cls, nodes: Nodes, count: int, compactness: float, low: Floats | float, high: Floats | float) -> Aim:
        # In a denser graph, the same border cuts more links.
        density = max(1.0, float(np.median(nodes.degrees)) / USUAL_DEGREE) ** 1.5
        # Cut into finer units, a region has more of them by its area, but more links by its outline only.
        fineness = max(1.0, len(nodes) / count / SMALL_REGION) ** 0.5
        low, high = np.atleast_1d(low).astype(float), np.atleast_1d(high).astype(float)
        return cls(LINK_PRICE * compactness * fineness / density, float(nodes.sizes.mean()) or 1.0, low, high)

    @property
    def is_bounded(self) -> bool:
        return bool(self.low.any() or np.isfinite(self.high).any())

    def excess(self, sizes: Numbers, regions: Ints | slice = slice(None)) -> Floats:
        """How far each size lies outside its bounds, beyond what a sum may round off."""
        low, high = (bound if len(bound) == 1 else bound[regions] for bound in (self.low, self.high))
        return np.maximum(np.maximum(low - sizes, sizes - high) - 1e-9 * self.unit_size, 0)

    def strain(self, sizes: Numbers, regions: Ints | slice = slice(None)) -> Floats:
        """Its linear part keeps a tiny excess from being free."""
        excess = self.excess(sizes, regions) / self.unit_size
        return excess * (excess + 1)
