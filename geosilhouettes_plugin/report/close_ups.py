"""Where to look closer on a map whose units are too small to see."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from ..core.units.shapes import POINTS
from .maps import Mapper, Window

# A unit is hard to see when its neighbour is nearer than this share of the map.
SMALL = 1 / 100
# A close-up shows about this many units, but at most a fifth of all and at least ten.
UNITS_IN_VIEW = 500
POINTS_IN_VIEW = 1500
FEWEST_IN_VIEW = 10
MOST_CLOSE_UPS = 3
PLACES_TRIED = 1000
# As shares of the map: the largest radius that is still closer up, and the least gap between two centres.
LARGEST_RADIUS = 1 / 6
LEAST_GAP = 1 / 8
# A later close-up is at most this many times as wide as an earlier one.
WIDEST_RATIO = 2.5


def close_ups(mapper: Mapper) -> list[Window]:
    """Find the densest areas, well apart. There are none where most units can be seen as it is."""
    side = mapper.whole.side
    boxes = mapper.boxes[mapper.whole.meets(mapper.boxes)]
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    # As complex numbers, the distinct points are found by one quick sort.
    centres = np.unique(centres.view(complex)).view(float).reshape(-1, 2)
    in_view = POINTS_IN_VIEW if mapper.shapes.dimension == POINTS else UNITS_IN_VIEW
    in_view = min(in_view, len(centres) // 5)
    if in_view < FEWEST_IN_VIEW:
        return []
    tried = centres[:: 1 + len(centres) // PLACES_TRIED]
    distances, _ = cKDTree(centres).query(tried, k=[2, in_view], p=np.inf)
    to_neighbour, radii = distances.T
    if np.median(to_neighbour) >= SMALL * side:
        return []
    windows: list[Window] = []
    free = radii < LARGEST_RADIUS * side
    while free.any() and len(windows) < MOST_CLOSE_UPS:
        densest = np.where(free, radii, np.inf).argmin()
        windows.append(Window(tried[densest] - radii[densest], tried[densest] + radii[densest]))
        gaps = np.abs(tried - tried[densest]).max(axis=1)
        free &= radii < WIDEST_RATIO * radii[densest]
        free &= gaps > np.maximum(radii + radii[densest], LEAST_GAP * side)
    return windows
