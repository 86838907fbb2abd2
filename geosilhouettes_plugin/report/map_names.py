"""Writing regions' names on a map, as many as have room."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Sequence

import numpy as np
import shapely

from ..core.arrays import Floats, Ints, squared_lengths
from ..core.units.regions import Regions
from .maps import Mapper, Window
from .markup import Html, tag
from .wording import shortened

MOST_NAMES = 45
FEW_REGIONS = 15
LINE_LENGTH, MOST_LINES = 18, 2
LETTER_WIDTH = 0.56
# A name tries the units at these quantiles of distance from its region's middle.
TRIES = (0, 0.03, 0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9)


def name_marks(
    mapper: Mapper, regions: Regions, names: Sequence[str], window: Window, first: Sequence[int] = (), scale: float = 1
) -> dict[int, Html]:
    """By region. The `first` get their turn before the others, and then the largest do."""
    boxes = np.clip(mapper.boxes, np.tile(window.low, 2), np.tile(window.high, 2))
    seen = window.meets(mapper.boxes)
    # Points and straight lines have no area, and count alike.
    weights = np.where(seen, (boxes[:, 2:] - boxes[:, :2]).prod(axis=1) / window.side**2 + 1e-12, 0)
    areas = np.bincount(regions.codes, weights, regions.count)
    is_sparse = np.count_nonzero(areas) <= FEW_REGIONS
    size, marks, taken = scale * (20 if is_sparse else 16), {}, np.empty((0, 4))
    counts = Counter(word for name in names for word in set(name.split()))
    common = {word for word, count in counts.items() if count > 0.8 * len(names)}
    for region in dict.fromkeys([*first, *np.argsort(-areas, kind="stable")[:MOST_NAMES].tolist()]):
        units = regions.order[regions.span(region)]
        units = units[seen[units]]
        if not len(units):
            continue
        lines = _lines(names[region], common)
        half = np.array([max(map(len, lines)) * LETTER_WIDTH, len(lines) * 1.1]) * size / 2
        width = np.ptp(window.placed(boxes[units].reshape(-1, 2)), axis=0).max()
        if not (is_sparse or region in first or width >= half[0]):
            continue
        for spot in np.clip(_spots(mapper, units, boxes[units], weights[units], window), half, window.size - half):
            if not ((taken[:, :2] < spot + half + 7) & (taken[:, 2:] > spot - half - 7)).all(axis=1).any():
                taken = np.vstack([taken, [*(spot - half), *(spot + half)]])
                marks[region] = _text(lines, spot, size)
                break
    return marks


def _lines(name: str, common: set[str]) -> list[str]:
    """A name that is too long first loses the words that nearly all the names have."""
    if len(name) > LINE_LENGTH * MOST_LINES:
        name = " ".join(word for word in name.split() if word not in common) or name
    lines = textwrap.wrap(name, LINE_LENGTH) or [name]
    return [*lines[: MOST_LINES - 1], shortened(" ".join(lines[MOST_LINES - 1 :]), LINE_LENGTH + 4)][: len(lines)]


def _spots(mapper: Mapper, units: Ints, boxes: Floats, weights: Floats, window: Window) -> Floats:
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    order = np.argsort(squared_lengths(centres - np.average(centres, axis=0, weights=weights)))
    tried = units[order[np.unique((np.array(TRIES) * len(units)).astype(int))]]
    inside = shapely.get_coordinates(shapely.point_on_surface(mapper.shapes.geometries[tried]))
    spots = window.placed(mapper.in_plane(inside))
    return spots[((spots >= 0) & (spots <= window.size)).all(axis=1)]


def _text(lines: list[str], spot: Floats, size: float) -> Html:
    heights = spot[1] + (np.arange(len(lines)) - (len(lines) - 1) / 2 + 0.33) * 1.1 * size
    spans = (tag("tspan", line + " ", x=f"{spot[0]:.0f}", y=f"{y:.0f}") for line, y in zip(lines, heights))
    return tag("text", *spans, style=f"font-size:{size:.0f}px")
