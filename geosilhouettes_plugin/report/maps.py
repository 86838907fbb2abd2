"""Maps as embedded pictures, whose size does not grow with the layer."""

from __future__ import annotations

import base64
import io
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from PIL import Image

from ..core.arrays import Bools, Floats, Ints, Objects, distinct, run_starts, spans
from ..core.graph.voronoi import separate_groups
from ..core.progress import Progress
from ..core.units.shapes import LINES, POINTS, POLYGONS, Shapes, simple_parts
from .markup import Html, tag

PIXELS = 900
OUTLINED_UP_TO = 1500
# Up to this share of the units may lie off the map, if they are far from all the others.
MOST_STRAYS = 0.01


@dataclass(frozen=True)
class Window:
    """A part of the map's plane."""

    low: Floats
    high: Floats

    @classmethod
    def around(cls, boxes: Floats) -> Window:
        low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        half = np.maximum(high - low, ((high - low).max() or 1.0) / 4) * 0.52
        return cls((low + high) / 2 - half, (low + high) / 2 + half)

    @property
    def side(self) -> float:
        return float((self.high - self.low).max())

    @property
    def size(self) -> Floats:
        """In the units of `placed`."""
        return (self.high - self.low) / self.side * PIXELS

    def placed(self, points: Floats) -> Floats:
        """From the picture's top left corner."""
        return (points - [self.low[0], self.high[1]]) / self.side * [PIXELS, -PIXELS]

    def meets(self, boxes: Floats) -> Bools:
        return np.asarray(((boxes[:, :2] <= self.high) & (boxes[:, 2:] >= self.low)).all(axis=1))


@dataclass(frozen=True)
class Strokes:
    path: Path
    colour: str
    width: float


class Mapper:
    """The units are turned into paths once, and then drawn in any colours. `boxes` are their bounds in the plane."""

    def __init__(self, shapes: Shapes, progress: Progress) -> None:
        self.shapes, self._progress = shapes, progress
        self._turn, self._squeeze, bounds = 0.0, 1.0, shapes.bounds[shapes.present]
        if shapes.globe:
            self._squeeze = shapes.globe.squeeze(float(np.median(bounds[:, 1::2])))
            if np.ptp(bounds[:, ::2] % shapes.globe.full_turn) < np.ptp(bounds[:, ::2]) / 2:
                self._turn = shapes.globe.full_turn  # the layer lies across the antimeridian
        steps = [
            self._outlines(shapes.geometries[rows], shapes.dimension, rows.start)
            for rows in progress.each(spans(0, len(shapes), 10_000))
        ]
        self._points, self._moves, self._owners = (np.concatenate(column) for column in zip(*steps))
        starts, self.boxes = run_starts(self._owners), np.full((len(shapes), 4), np.nan)
        corners = [extreme.reduceat(self._points, starts) for extreme in (np.minimum, np.maximum)]
        self.boxes[self._owners[starts]] = drawn = np.hstack(corners)
        bulk, strays = next(separate_groups(drawn[:, :2]))
        self.whole = Window.around(drawn[bulk] if len(strays) <= MOST_STRAYS * len(drawn) else drawn)
        self.off_the_map = int((~self.whole.meets(drawn)).sum())

    def in_plane(self, points: Floats) -> Floats:
        east = points[:, 0] % self._turn if self._turn else points[:, 0]
        return np.column_stack([east * self._squeeze, points[:, 1]])

    def _outlines(self, geometries: Objects, dimension: int, first: int = 0) -> tuple[Floats, Ints, Ints]:
        parts, owners = simple_parts(geometries, dimension)
        if dimension == POLYGONS:
            # Normalized, a hole winds against its shell, and so stays empty.
            parts, index = shapely.get_rings(shapely.normalize(parts), return_index=True)
            owners = owners[index]
        points, part = shapely.get_coordinates(parts, return_index=True)
        moves = np.full(len(points), Path.LINETO, dtype=Path.code_type)
        moves[run_starts(part)] = Path.MOVETO
        return self.in_plane(points), moves, owners[part] + first

    def path(self, geometries: Objects, dimension: int = LINES) -> Path:
        return Path(*self._outlines(geometries, dimension)[:2])

    def picture(
        self,
        classes: Ints,
        colours: Sequence[str],
        strokes: Sequence[Strokes],
        window: Window,
        pixels: int = PIXELS,
        areas: Sequence[tuple[Path, str]] = (),
        bold: Collection[str] = (),
    ) -> str:
        """A data address. `classes` holds each unit's place in `colours`, and later ones are drawn on top.

        `areas` lie below the units. Points in the `bold` colours are larger.
        """
        figure = Figure(tuple(window.size / 100), dpi=100 * pixels / PIXELS, frameon=False)
        panel = figure.add_axes((0, 0, 1, 1))
        panel.set(xlim=(window.low[0], window.high[0]), ylim=(window.low[1], window.high[1]))
        panel.set_axis_off()
        for path, colour in areas:
            panel.add_artist(PathPatch(path, fc=colour, lw=0))
        seen = window.meets(self.boxes)
        count, drawn = int(seen.sum()), np.where(seen, classes, -1)[self._owners]
        for position in distinct(classes[seen]):
            these, colour = drawn == position, colours[position]
            if self.shapes.dimension == POINTS:
                size = float(np.clip(350 / count**0.5, 1.5, 12)) * (1.5 if colour in bold else 1)
                panel.plot(
                    *self._points[these].T,
                    "o",
                    ms=size,
                    mfc=colour,
                    mec="#888888",
                    mew=0.5 * (size > 9 or colour in bold),
                )
            else:
                path, filled = Path(self._points[these], self._moves[these]), self.shapes.dimension == POLYGONS
                edge_colour = "#ffffff" if filled and count <= OUTLINED_UP_TO else colour
                panel.add_artist(PathPatch(path, fill=filled, fc=colour, ec=edge_colour, lw=0.4 if filled else 2))
        for each in strokes:
            style = {"joinstyle": "round", "capstyle": "round", "zorder": 3}
            panel.add_artist(PathPatch(each.path, fill=False, ec=each.colour, lw=each.width, **style))
        self._progress.check()
        return _png(figure)


def _png(figure: Figure) -> str:
    canvas, data = FigureCanvasAgg(figure), io.BytesIO()
    canvas.draw()
    # A palette makes the file a quarter of the size. Pillow comes with matplotlib.
    image = Image.fromarray(np.asarray(canvas.buffer_rgba()))
    image.quantize(255, Image.Quantize.FASTOCTREE).save(data, "PNG")
    return "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()


def framed(picture: str, window: Window, description: str, marks: Sequence[Html] = ()) -> Html:
    """`marks` are SVG above the picture. Text is left to the browser, which has fonts for every script."""
    width, height = window.size.round()
    above = tag("svg", *marks, viewBox=f"0 0 {width:g} {height:g}", preserveAspectRatio="xMidYMin") if marks else Html()
    return tag(
        "div", tag("img", src=picture, alt=description), above, kind="map", style=f"aspect-ratio:{width:g}/{height:g}"
    )
