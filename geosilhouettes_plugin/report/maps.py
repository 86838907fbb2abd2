"""Maps as embedded pictures, whose size does not grow with the layer."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence

import numpy as np
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from PIL import Image

from ..core.analysis.study import Plan
from ..core.arrays import Floats, Ints, Objects, distinct, run_starts, spans
from ..core.progress import Progress
from ..core.units.shapes import LINES, POINTS, POLYGONS, Shapes, simple_parts
from ..palette import NO_SCORE
from .markup import Html, tag

PIXELS = 900
MOST_REGIONS_OUTLINED = 500
OUTLINED_UP_TO = 1500


class Mapper:
    """The units are turned into paths once, and then drawn in any colours."""

    def __init__(self, shapes: Shapes, borders: Objects, progress: Progress) -> None:
        self.dimension, self.count = shapes.dimension, len(shapes)
        self._turn = 0.0
        bounds = shapes.bounds[shapes.present]
        if shapes.globe and np.ptp(bounds[:, ::2] % shapes.globe.full_turn) < np.ptp(bounds[:, ::2]) / 2:
            self._turn = shapes.globe.full_turn  # the layer lies across the antimeridian
        steps = [
            self._strokes(shapes.geometries[rows], self.dimension, rows.start)
            for rows in progress.each(spans(0, self.count, 10_000))
        ]
        self.points, self.moves, self.owners = (np.concatenate(column) for column in zip(*steps))
        self.borders = Path(*self._strokes(borders, LINES)[:2])
        self.low, self.high = self.points.min(axis=0), self.points.max(axis=0)
        middle = (self.low[1] + self.high[1]) / 2
        self.squeeze = max(0.1, np.cos(2 * np.pi * middle / shapes.globe.full_turn)) if shapes.globe else 1.0

    def _strokes(self, geometries: Objects, dimension: int, first: int = 0) -> tuple[Floats, Ints, Ints]:
        parts, owners = simple_parts(geometries, dimension)
        if dimension == POLYGONS:
            # Normalized, a hole winds against its shell, and so stays empty.
            parts, index = shapely.get_rings(shapely.normalize(parts), return_index=True)
            owners = owners[index]
        points, part = shapely.get_coordinates(parts, return_index=True)
        if self._turn:
            points[:, 0] %= self._turn
        moves = np.full(len(points), Path.LINETO, dtype=Path.code_type)
        moves[run_starts(part)] = Path.MOVETO
        return points, moves, owners[part] + first

    def picture(self, classes: Ints, colours: Sequence[str], description: str) -> Html:
        """`classes` holds each unit's place in `colours`."""
        extent = (self.high - self.low) * [self.squeeze, 1]
        extent = np.maximum(extent, (extent.max() or 1.0) / 8) * 1.04
        figure = Figure(tuple(extent / extent.max() * PIXELS / 100), dpi=100, frameon=False)
        panel = figure.add_axes((0, 0, 1, 1))
        centre, half = (self.low + self.high) / 2, extent / [self.squeeze, 1] / 2
        panel.set(xlim=(centre[0] - half[0], centre[0] + half[0]), ylim=(centre[1] - half[1], centre[1] + half[1]))
        panel.set_axis_off()
        drawn = classes[self.owners]
        for position in distinct(classes):
            these, colour = drawn == position, colours[position]
            if self.dimension == POINTS:
                size = float(np.clip(300 / self.count**0.5, 1.5, 12))
                edge = 0.5 * (self.count <= OUTLINED_UP_TO)
                panel.plot(*self.points[these].T, "o", ms=size, mfc=colour, mec="#888888", mew=edge)
            elif these.any():
                path, filled = Path(self.points[these], self.moves[these]), self.dimension == POLYGONS
                edge_colour = "#ffffff" if filled and self.count <= OUTLINED_UP_TO else colour
                panel.add_artist(PathPatch(path, fill=filled, fc=colour, ec=edge_colour, lw=0.3 if filled else 2))
        width = float(np.clip(30 / max(1, len(self.borders)) ** 0.45, 0.15, 1.4))
        panel.add_artist(PathPatch(self.borders, fill=False, ec=NO_SCORE, lw=width, zorder=3))
        return tag("img", src=_png(figure), alt=description)


def outlines(plan: Plan) -> Objects:
    """The lines that regions share, where there are few enough to see."""
    if plan.units.shapes.dimension != POLYGONS or plan.regions.count > MOST_REGIONS_OUTLINED:
        return np.empty(0, dtype=object)
    lines, lengths = plan.border_lines
    return lines[lengths > 0]


def _png(figure: Figure) -> str:
    canvas, data = FigureCanvasAgg(figure), io.BytesIO()
    canvas.draw()
    # A palette makes the file a quarter of the size. Pillow comes with matplotlib.
    image = Image.fromarray(np.asarray(canvas.buffer_rgba()))
    image.quantize(255, Image.Quantize.FASTOCTREE).save(data, "PNG")
    return "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()


def legend(entries: Sequence[tuple[str, str]]) -> Html:
    items = (tag("li", tag("i", style=f"background:{colour}"), text) for colour, text in entries)
    return tag("ul", *items, kind="legend")
