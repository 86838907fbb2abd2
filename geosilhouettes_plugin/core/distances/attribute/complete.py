"""Attribute distance times centroid distance, between all units.

Floors: no unit of a region is nearer on the map than the region's bounding box, and a chord is
never longer than its arc. So the gap to the box, times a floor of the mean attribute distance, is
a floor of the mean product.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Floats
from ...units.regions import Regions
from ..metrics import Index, TimesGround
from .kernel import Kernel


class CompleteKernel(Kernel):
    def __init__(self, metric: TimesGround, regions: Regions, attributes: Kernel) -> None:
        super().__init__(metric, regions)
        self._attributes = attributes
        points = metric.places.points - metric.places.points.min(axis=0)
        self._extent = float(points.max()) or 1.0
        self._points = points / self._extent
        self._low = np.minimum.reduceat(self._points, regions.starts[:-1]).T - 1e-12
        self._high = np.maximum.reduceat(self._points, regions.starts[:-1]).T + 1e-12

    def floors(self, units: Index) -> Floats:
        squares = 0.0
        for axis, low, high in zip(self._points[units].T[:, :, None], self._low, self._high):
            squares += np.maximum(np.maximum(low - axis, axis - high), 0) ** 2
        return self._attributes.floors(units) * squares ** (self._attributes.floor_power / 2)

    def as_floor(self, means: Floats) -> Floats:
        return self._attributes.as_floor(means / self._extent)
