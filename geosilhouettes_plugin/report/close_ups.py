"""Where to look closer on a map whose units are too small to see."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from ..core.units.shapes import POINTS
from .maps import Mapper, Window

# A unit is hard to see when its neighbour is nearer than this share of the map.
SMALL = 1 / 100
UNITS_IN_VIEW, POINTS_IN_VIEW = 500, 1500
MOST_CLOSE_UPS = 3
PLACES_TRIED = 1000


def close_ups(mapper: Mapper) -> list[Window]:
    """The densest areas, well apart. None where most units can be seen as it is."""
    boxes, side = mapper.boxes[mapper.whole.meets(mapper.boxes)], mapper.whole.side
    centres = np.unique(((boxes[:, :2] + boxes[:, 2:]) / 2).view(complex)).view(float).reshape(-1, 2)
    in_view = min(POINTS_IN_VIEW if mapper.shapes.dimension == POINTS else UNITS_IN_VIEW, len(centres) // 5)
    if in_view < 10:
        return []
    tried = centres[:: 1 + len(centres) // PLACES_TRIED]
    nearest, radii = cKDTree(centres).query(tried, k=[2, in_view], p=np.inf)[0].T
    if np.median(nearest) >= SMALL * side:
        return []
    windows: list[Window] = []
    free = radii < side / 6
    while free.any() and len(windows) < MOST_CLOSE_UPS:
        best = np.where(free, radii, np.inf).argmin()
        windows.append(Window(tried[best] - radii[best], tried[best] + radii[best]))
        free &= radii < 2.5 * radii[best]
        free &= np.abs(tried - tried[best]).max(axis=1) > np.maximum(radii + radii[best], side / 8)
    return windows
