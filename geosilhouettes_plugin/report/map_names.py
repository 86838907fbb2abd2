"""Finding room for regions' names on a map."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ..core.arrays import Floats, Ints, squared_lengths
from ..core.findings.names import shortened
from ..core.units.regions import Regions
from .maps import Mapper, Window

MOST_NAMES = 45
# With so few regions in view, all are named, in larger letters.
FEW_REGIONS = 15
LETTER_PIXELS = 16
LARGE_LETTER_PIXELS = 20
GAP_PIXELS = 7
LINE_LENGTH = 18
MOST_LINES = 2
# As multiples of the font's size.
LETTER_WIDTH = 0.56
LINE_HEIGHT = 1.1
# A word that this share of the names have, such as "District", tells none apart.
COMMON_SHARE = 0.8
# A name tries the units at these quantiles of distance from its region's middle.
TRIES = (0, 0.03, 0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9)


@dataclass(frozen=True)
class MapName:
    """A name's lines, with its centre and the size of its font in pixels."""

    lines: list[str]
    centre: Floats
    size: float


def place_names(
    mapper: Mapper, regions: Regions, names: Sequence[str], window: Window, first: Sequence[int] = (), scale: float = 1
) -> list[MapName]:
    """Place as many names as have room. The `first` regions get their turn before the others, and then the largest."""
    boxes = np.clip(mapper.boxes, np.tile(window.low, 2), np.tile(window.high, 2))
    in_view = window.meets(mapper.boxes)
    # Points and straight lines have no area, and count alike.
    unit_areas = np.where(in_view, (boxes[:, 2:] - boxes[:, :2]).prod(axis=1) / window.side**2 + 1e-12, 0)
    areas = np.bincount(regions.codes, unit_areas, regions.count)
    are_few = np.count_nonzero(areas) <= FEW_REGIONS
    size = scale * (LARGE_LETTER_PIXELS if are_few else LETTER_PIXELS)
    common = _common_words(names)
    largest = np.argsort(-areas, kind="stable")[:MOST_NAMES].tolist()

    placed = []
    taken = np.empty((0, 4))
    for region in dict.fromkeys([*first, *largest]):
        units = regions.order[regions.span(region)]
        units = units[in_view[units]]
        if not len(units):
            continue
        lines = _lines(names[region], common)
        half = np.array([max(map(len, lines)) * LETTER_WIDTH, len(lines) * LINE_HEIGHT]) * size / 2
        width = np.ptp(window.placed(boxes[units].reshape(-1, 2)), axis=0).max()
        if width < half[0] and not are_few and region not in first:
            continue
        spots = _spots(mapper, units, boxes[units], unit_areas[units], window)
        for spot in np.clip(spots, half, window.size - half):
            overlaps = (taken[:, :2] < spot + half + GAP_PIXELS) & (taken[:, 2:] > spot - half - GAP_PIXELS)
            if not overlaps.all(axis=1).any():
                taken = np.vstack([taken, [*(spot - half), *(spot + half)]])
                placed.append(MapName(lines, spot, size))
                break
    return placed


def _common_words(names: Sequence[str]) -> set[str]:
    counts = Counter(word for name in names for word in set(name.split()))
    return {word for word, count in counts.items() if count > COMMON_SHARE * len(names)}


def _lines(name: str, common: set[str]) -> list[str]:
    """Break a name into lines. One that is too long first loses the common words."""
    if len(name) > LINE_LENGTH * MOST_LINES:
        name = " ".join(word for word in name.split() if word not in common) or name
    lines = textwrap.wrap(name, LINE_LENGTH) or [name]
    if len(lines) < MOST_LINES:
        return lines
    rest = " ".join(lines[MOST_LINES - 1 :])
    return [*lines[: MOST_LINES - 1], shortened(rest, LINE_LENGTH + 4)]


def _spots(mapper: Mapper, units: Ints, boxes: Floats, areas: Floats, window: Window) -> Floats:
    """List pixels inside some of a region's units, from its middle outwards."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    middle = np.average(centres, axis=0, weights=areas)
    outwards = units[np.argsort(squared_lengths(centres - middle))]
    tried = outwards[np.unique((np.array(TRIES) * len(units)).astype(int))]
    inside = shapely.get_coordinates(shapely.point_on_surface(mapper.shapes.geometries[tried]))
    spots = window.placed(mapper.in_plane(inside))
    return spots[((spots >= 0) & (spots <= window.size)).all(axis=1)]
