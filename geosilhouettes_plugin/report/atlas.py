"""The maps of one plan, each with its key."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from matplotlib.path import Path

from .. import palette
from ..core.arrays import Bools, Ints, Objects
from ..core.progress import Progress
from ..core.units.shapes import LINES, POINTS, POLYGONS, Shapes
from ..measures import Measure
from ..messages import plural, tr
from .close_ups import close_ups
from .map_names import FEW_REGIONS, name_marks
from .maps import PIXELS, Mapper, Strokes, Window, framed
from .markup import Html, join, legend, tag
from .wording import Wording

MOST_REGIONS_OUTLINED = 500
MOST_LEGEND_ENTRIES = 12
SMALL_PIXELS = 600
FULL = [palette.region_colour(rank) for rank in range(palette.REGION_COLOURS)]
PALE = list(map(palette.paled, FULL))
LETTERS = "ABC"
BORDER = "#555555"


def mapper_of(shapes: Shapes, progress: Progress) -> Mapper | None:
    return Mapper(shapes, progress) if shapes.present.any() else None


class Atlas:
    """The regions in `first` are named before the others."""

    def __init__(self, words: Wording, mapper: Mapper, first: Sequence[int] = ()) -> None:
        self._words, self._plan, self._mapper, self._first = words, words.plan, mapper, first
        self._regions, self._has_points = words.plan.regions, mapper.shapes.dimension == POINTS
        self._shades = self._regions.ranks % palette.REGION_COLOURS

    @cached_property
    def _borders(self) -> Strokes:
        if self._has_points:
            path = self._mapper.path(self._plan.region_shapes, POLYGONS)
        else:
            lines, lengths = self._plan.border_lines
            path = self._mapper.path(lines[(lengths > 0) | (self._mapper.shapes.dimension == LINES)])
        return Strokes(path, BORDER, float(np.clip(2.2 / self._regions.count**0.27, 0.3, 1.4)))

    @property
    def _outlines(self) -> list[Strokes]:
        return [self._borders] if self._regions.count <= MOST_REGIONS_OUTLINED else []

    @cached_property
    def _areas(self) -> list[tuple[Path, str]]:
        """Points lie on their regions' areas."""
        if not self._has_points:
            return []
        shapes = self._plan.region_shapes
        return [
            (self._mapper.path(shapes[self._shades == shade], POLYGONS), PALE[shade]) for shade in set(self._shades)
        ]

    def _lines_of(self, borders: Ints) -> Objects:
        lines = self._plan.border_lines[0][borders]
        if not self._has_points:
            return lines
        edges = shapely.boundary(self._plan.region_shapes)
        shared = shapely.intersection(
            *(edges[side.region[borders]] for side in (self._plan.borders.a, self._plan.borders.b))
        )
        return np.where(shapely.length(shared) > 0, shared, lines)

    @cached_property
    def _names(self) -> dict[int, Html]:
        return name_marks(self._mapper, self._regions, self._words.regions, self._mapper.whole, self._first)

    def _key(self, colours: Sequence[str], shown: Ints) -> list[tuple[str, str]]:
        entries = [(colours[self._shades[region]], self._words.regions[region]) for region in shown]
        return entries if len(entries) <= MOST_LEGEND_ENTRIES else []

    def _omissions(self) -> str:
        named, count, strays = len(self._names), self._regions.count, self._mapper.off_the_map
        unnamed = tr("There is room to name {named:,} of the {count:,} regions.", named=named, count=count)
        off = plural(strays, "1 unit lies far off the map.", "{count:,} units lie far off the map.")
        return " ".join([unnamed] * (named < count) + [off] * bool(strays))

    def regions(self, real: Ints | None = None) -> Html:
        """With their names, and these borders drawn as real."""
        mapper, strokes, key = self._mapper, self._outlines, []
        if real is not None:
            width = float(np.clip(7 / max(1, len(real)) ** 0.25, 1.2, 4.5))
            strokes = [*strokes, Strokes(mapper.path(self._lines_of(real)), palette.REAL_BORDER, width)]
            kinds = [("real", tr("real border"))] * bool(len(real))
            kinds += [("plain", tr("border with no clear step"))] * (
                len(strokes) > 1 and len(real) < len(self._plan.borders)
            )
            key = [tag("li", tag("i", kind=kind), text) for kind, text in kinds]
        colours = [palette.paled(each, 0.4) for each in FULL] if mapper.shapes.dimension != LINES else FULL
        picture = mapper.picture(self._shades[self._regions.codes], colours, strokes, mapper.whole, areas=self._areas)
        unnamed = np.arange(self._regions.count if len(self._names) < self._regions.count else 0)
        return tag(
            "figure",
            tag("ul", *key, tag("li", self._omissions(), kind="note"), kind="legend"),
            framed(picture, mapper.whole, tr("Regions"), list(self._names.values())),
            legend(self._key(colours, unnamed)),
        )

    def small(self, title: str, moved: Bools | bool = True) -> Html:
        """The regions, for a sheet of several plans. Units that have not `moved` are pale."""
        mapper, classes = self._mapper, self._shades[self._regions.codes] + len(PALE) * moved
        picture = mapper.picture(classes, [*PALE, *FULL], self._outlines, mapper.whole, SMALL_PIXELS, self._areas)
        return tag("figure", tag("h3", title), framed(picture, mapper.whole, title))

    def scores(self, measure: Measure) -> Html:
        scores = self._plan.scores(measure)
        classes, steps = palette.ScoreClasses.fitting(scores.score), range(len(palette.DIVERGING))
        none = (palette.NO_SCORE, palette.no_score_legend())
        if measure is Measure.BOUNDARY:
            none = (palette.INTERIOR, palette.interior_legend())
        key = [(palette.DIVERGING[step], classes.legend(step)) for step in reversed(steps)]
        shown = np.where(scores.counted, 1 + classes.of(scores.score), 0)
        return self._plain(
            measure.title, shown, [none[0], *palette.DIVERGING], key + [none] * (not scores.counted.all())
        )

    def nearest(self) -> Html:
        nearest, title = (
            self._plan.scores(Measure.CLASSIC).nearest.region,
            tr("Nearest label ({kind})", kind=Measure.CLASSIC.kind),
        )
        return self._plain(title, self._shades[nearest], FULL, self._key(FULL, np.unique(nearest)))

    def _plain(self, title: str, classes: Ints, colours: Sequence[str], key: list[tuple[str, str]]) -> Html:
        picture = self._mapper.picture(classes, colours, self._outlines, self._mapper.whole, 750)
        return tag("figure", tag("h3", title), framed(picture, self._mapper.whole, title), legend(key))

    def highlighted(self, units: Bools, regions: Ints, caption: str) -> tuple[Html, Html]:
        """These units in the full colour of their entry in `regions`, and all others pale in that of their own.

        The whole map, and its close-ups.
        """
        mapper, colours = self._mapper, [*PALE, *FULL]
        classes = np.where(units, len(PALE) + self._shades[regions], self._shades[self._regions.codes])
        windows = close_ups(mapper)
        # Many names would hide the units.
        marks = list(self._names.values() if self._regions.count <= FEW_REGIONS else ())
        marks += [_box(mapper.whole, window, letter) for letter, window in zip(LETTERS, windows)]
        picture = mapper.picture(classes, colours, self._outlines, mapper.whole, PIXELS, self._areas, FULL)
        key = legend(self._key(FULL, np.arange(self._regions.count)))
        whole = tag("figure", framed(picture, mapper.whole, caption, marks), key, tag("figcaption", caption))
        closer = [self._close_up(classes, colours, window, letter) for letter, window in zip(LETTERS, windows)]
        return whole, tag("div", *closer, kind="maps three" if len(closer) > 2 else "maps")

    def _close_up(self, classes: Ints, colours: Sequence[str], window: Window, letter: str) -> Html:
        mapper, names = self._mapper, self._words.regions
        commonest = np.bincount(self._regions.codes[window.meets(mapper.boxes)]).argmax()
        title = tr("Close-up {number}: around {region}", number=letter, region=names[commonest])
        picture = mapper.picture(
            classes, colours, [Strokes(self._borders.path, palette.OUTLINE, 2)], window, SMALL_PIXELS, self._areas, FULL
        )
        marks = name_marks(mapper, self._regions, names, window, scale=2.1)
        return tag("figure", framed(picture, window, title, list(marks.values())), tag("figcaption", title))


def _box(whole: Window, window: Window, letter: str) -> Html:
    (left, bottom), (right, top) = whole.placed(np.array([window.low, window.high])).round()
    outline = tag("rect", x=left, y=top, width=right - left, height=bottom - top)
    return join([outline, tag("text", letter, x=right + 12, y=top, kind="number")])
