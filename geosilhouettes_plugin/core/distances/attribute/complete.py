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

# Boxes are widened by this share of the map's extent, which is far more than the rounding of a coordinate.
BOX_MARGIN = 1e-12


class CompleteKernel(Kernel):
    """The kernel for attribute distance times centroid distance. `attributes` is the kernel for the former alone."""

    def __init__(self, metric: TimesGround, regions: Regions, attributes: Kernel) -> None:
        super().__init__(metric, regions)
        self._attributes = attributes
        points = metric.places.points - metric.places.points.min(axis=0)
        self._extent = float(points.max()) or 1.0
        self._points = points / self._extent
        # The corners of the boxes, by axis and region.
        self._low = np.minimum.reduceat(self._points, regions.starts[:-1]).T - BOX_MARGIN
        self._high = np.maximum.reduceat(self._points, regions.starts[:-1]).T + BOX_MARGIN

    def floors(self, units: Index) -> Floats:
        points = self._points[units]
        squared_gaps = 0.0
        for axis, (low, high) in enumerate(zip(self._low, self._high)):
            coordinates = points[:, axis, None]
            squared_gaps += np.maximum(np.maximum(low - coordinates, coordinates - high), 0) ** 2
        return self._attributes.floors(units) * squared_gaps ** (self._attributes.floor_power / 2)

    def as_floor(self, means: Floats) -> Floats:
        return self._attributes.as_floor(means / self._extent)
