"""The maps of one plan, each with its key. `map_figures.py` puts them on a page, and `on_axes.py` on a user's axes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from matplotlib.path import Path

from .. import palette
from ..core.analysis.scores import Scores
from ..core.analysis.study import Plan, Study
from ..core.arrays import Bools, Ints, Objects
from ..core.findings.wording import Wording
from ..core.units.regions import NO_REGION
from ..core.units.shapes import LINES, POINTS, POLYGONS
from ..core.verdicts.results import NONE, STEP, UNSURE, BorderVerdicts
from ..measures import Measure
from ..messages import plural, sentences, tr
from .close_ups import close_ups
from .map_names import FEW_REGIONS, MapName, place_names
from .maps import Drawing, Mapper, Strokes, Window

MOST_REGIONS_OUTLINED = 500
MOST_LEGEND_ENTRIES = 12
FULL = [palette.region_colour(rank) for rank in range(palette.REGION_COLOURS)]
PALE = [palette.paled(colour) for colour in FULL]
# Light enough to read names on.
SOFT = [palette.paled(colour, 0.4) for colour in FULL]
BORDER = "#555555"
CLOSE_UP_LETTERS = "ABC"
# A close-up is shown at about half the size, so its names are drawn larger.
CLOSE_UP_NAME_SCALE = 2.1


@dataclass(frozen=True)
class LineKey:
    """An entry of a legend for lines. `kind` is its class in the style sheet."""

    kind: str
    text: str
    strokes: Strokes


@dataclass(frozen=True)
class Map:
    """One map. `key` pairs colours with texts, and `insets` are the windows of its close-ups, by their letters."""

    title: str
    mapper: Mapper
    drawing: Drawing
    window: Window
    key: Sequence[tuple[str, str]] = ()
    names: Sequence[MapName] = ()
    line_key: Sequence[LineKey] = ()
    note: str = ""
    insets: Sequence[tuple[str, Window]] = ()


def mapper_of(study: Study) -> Mapper | None:
    """Prepare a study's units for drawing. A table without geometry gives None."""
    shapes = study.units.shapes
    return Mapper(shapes, study.progress) if shapes.present.any() else None


class Atlas:
    """Makes the maps of one plan, with a mapper of its whole study: a unit without a score is drawn too.

    Arguments give units and regions by their numbers in the plan. Those in `named_first` get their names first.
    """

    def __init__(self, plan: Plan, mapper: Mapper, named_first: Sequence[int] = ()) -> None:
        self._scored = plan
        self._plan = plan.whole
        self._regions = plan.whole.regions
        self._labels = Wording(plan.whole).regions
        # The number that each of the plan's regions has in the whole plan.
        self._in_whole = np.flatnonzero(plan.is_scored)
        self._mapper = mapper
        self._named_first = [int(self._in_whole[region]) for region in named_first]
        self._has_points = mapper.shapes.dimension == POINTS
        # Each region's place in the lists of colours.
        self._shades = self._regions.ranks % palette.REGION_COLOURS

    def regions(self, verdicts: BorderVerdicts | None = None) -> Map:
        """Map the regions with their names. If there is a verdict, each border is drawn by its finding."""
        strokes = self._outlines
        line_key: list[LineKey] = []
        if verdicts is not None and not verdicts.no_verdict:
            strokes, line_key = self._judged_borders(verdicts)
        colours = FULL if self._mapper.shapes.dimension == LINES else SOFT
        drawing = Drawing(self._shades[self._regions.codes], colours, strokes, self._areas)
        all_are_named = len(self._names) == self._regions.count
        key = [] if all_are_named else self._key(colours, np.arange(self._regions.count))
        return Map(
            tr("Regions"), self._mapper, drawing, self._mapper.whole, key, self._names, line_key, self._omissions
        )

    def zones(self) -> Map:
        """Map regions that are in order, from light to dark."""
        count = self._regions.count
        colours = [palette.ramp_colour(zone, count) for zone in range(count)]
        key = [(colour, tr("Zone {number}", number=zone + 1)) for zone, colour in enumerate(colours)]
        drawing = Drawing(self._regions.codes, colours, self._outlines)
        return Map(tr("Zones"), self._mapper, drawing, self._mapper.whole, key)

    def _judged_borders(self, verdicts: BorderVerdicts) -> tuple[list[Strokes], list[LineKey]]:
        """Draw the real borders wide, and those with no step dashed. The others stay plain outlines."""
        real = np.flatnonzero(verdicts.finding == STEP)
        without_step = np.flatnonzero(verdicts.finding == NONE)
        strokes = self._outlines
        key = []
        if strokes and len(without_step):
            path = self._mapper.path(self._lines_of(without_step))
            dashes = Strokes(path, palette.NO_STEP, 1.5 * self._borders.width, is_dashed=True)
            strokes = [*strokes, Strokes(path, "#ffffff", dashes.width), dashes]
            key.append(LineKey("none", tr("no step"), dashes))
        if strokes and (verdicts.finding == UNSURE).any():
            key.append(LineKey("unsure", tr("cannot tell"), self._borders))
        if len(real):
            # The more there are, the thinner they are drawn.
            width = float(np.clip(7 / len(real) ** 0.25, 1.2, 4.5))
            wide = Strokes(self._mapper.path(self._lines_of(real)), palette.REAL_BORDER, width)
            strokes = [*strokes, wide]
            key.insert(0, LineKey("real", tr("real border"), wide))
        return strokes, key

    def plain(self, title: str, in_full_colour: Bools | None = None) -> Map:
        """Map the regions without names, for a sheet of several plans. Some units may be pale."""
        if in_full_colour is None:
            in_full_colour = np.ones(len(self._regions.codes), dtype=bool)
        classes = self._classes(in_full_colour, self._regions.codes)
        drawing = Drawing(classes, [*PALE, *FULL], self._outlines, self._areas)
        return Map(title, self._mapper, drawing, self._mapper.whole)

    def scores(self, scores: Scores) -> Map:
        """Map one measure's scores."""
        classes = palette.ScoreClasses.fitting(scores.score)
        key = [(colour, classes.legend(position)) for position, colour in enumerate(palette.DIVERGING)][::-1]
        no_score = (palette.NO_SCORE, palette.no_score_legend())
        uncounted = (palette.INTERIOR, palette.interior_legend()) if scores.measure is Measure.BOUNDARY else no_score
        if not scores.counted.all():
            key.append(uncounted)
        if not self._scored.has_values.all() and no_score not in key:
            key.append(no_score)
        shown = self._per_place(np.where(scores.counted, 2 + classes.of(scores.score), 1), 0)
        drawing = Drawing(shown, [no_score[0], uncounted[0], *palette.DIVERGING], self._outlines)
        return Map(scores.measure.title, self._mapper, drawing, self._mapper.whole, key)

    def nearest(self, nearest: Ints) -> Map:
        """Map each unit in the colour of its nearest region."""
        title = tr("Nearest label ({kind})", kind=Measure.CLASSIC.kind)
        nearest = self._regions_per_place(nearest)
        has_none = nearest == NO_REGION
        drawing = Drawing(np.where(has_none, 0, 1 + self._shades[nearest]), [palette.NO_SCORE, *FULL], self._outlines)
        key = self._key(FULL, np.unique(nearest[~has_none]))
        if has_none.any():
            key.append((palette.NO_SCORE, palette.no_score_legend()))
        return Map(title, self._mapper, drawing, self._mapper.whole, key)

    def highlighted(self, units: Bools, regions: Ints, title: str) -> Map:
        """Map these units in the full colour of their entry in `regions`, and all others pale in their own region's."""
        classes = self._classes(self._per_place(units, False), self._regions_per_place(regions))
        drawing = Drawing(classes, [*PALE, *FULL], self._outlines, self._areas, FULL)
        key = self._key(FULL, np.arange(self._regions.count))
        # Many names would hide the units.
        names = self._names if self._regions.count <= FEW_REGIONS else []
        insets = list(zip(CLOSE_UP_LETTERS, close_ups(self._mapper)))
        return Map(title, self._mapper, drawing, self._mapper.whole, key, names, insets=insets)

    def close_ups(self, whole: Map) -> list[Map]:
        """Make a map of each inset of a highlighted map."""
        mapper = self._mapper
        maps = []
        for letter, window in whole.insets:
            commonest = np.bincount(self._regions.codes[window.meets(mapper.boxes)]).argmax()
            title = tr("Close-up {number}: around {region}", number=letter, region=self._labels[commonest])
            borders = Strokes(self._borders.path, palette.OUTLINE, 2)
            drawing = Drawing(whole.drawing.classes, whole.drawing.colours, [borders], self._areas, FULL)
            names = place_names(mapper, self._regions, self._labels, window, scale=CLOSE_UP_NAME_SCALE)
            maps.append(Map(title, mapper, drawing, window, names=names))
        return maps

    def _per_place(self, values: Objects, missing: object) -> Objects:
        """Turn a value for each of the plan's units into one for each unit on the map."""
        spread = np.full(len(self._regions.codes), missing)
        spread[self._scored.has_values] = values
        return spread

    def _regions_per_place(self, regions: Ints) -> Ints:
        return self._per_place(np.where(regions == NO_REGION, NO_REGION, self._in_whole[regions]), NO_REGION)

    def _classes(self, in_full_colour: Bools, regions: Ints) -> Ints:
        """Find each unit's place among the pale colours and then the full ones."""
        return np.where(in_full_colour, len(PALE) + self._shades[regions], self._shades[self._regions.codes])

    @cached_property
    def _borders(self) -> Strokes:
        if self._has_points:
            path = self._mapper.path(self._plan.region_shapes, POLYGONS)
        else:
            lines, lengths = self._plan.border_lines
            # Between polygons, the strokes that stand for a border without length would be clutter.
            is_drawn = (lengths > 0) | (self._mapper.shapes.dimension == LINES)
            path = self._mapper.path(lines[is_drawn])
        # The more regions there are, the thinner their borders.
        return Strokes(path, BORDER, float(np.clip(2.2 / self._regions.count**0.27, 0.3, 1.4)))

    @property
    def _outlines(self) -> list[Strokes]:
        return [self._borders] if self._regions.count <= MOST_REGIONS_OUTLINED else []

    @cached_property
    def _areas(self) -> list[tuple[Path, str]]:
        """The regions' areas, for points to lie on."""
        if not self._has_points:
            return []
        areas = []
        for shade in set(self._shades):
            shapes = self._plan.region_shapes[self._shades == shade]
            areas.append((self._mapper.path(shapes, POLYGONS), PALE[shade]))
        return areas

    def _lines_of(self, borders: Ints) -> Objects:
        """Return some borders' lines. Between points, those are the edges that their regions' areas share."""
        lines = self._scored.border_lines[0][borders]
        if not self._has_points:
            return lines
        edges = shapely.boundary(self._plan.region_shapes[self._in_whole])
        sides = self._scored.borders
        shared = shapely.intersection(edges[sides.a.region[borders]], edges[sides.b.region[borders]])
        return np.where(shapely.length(shared) > 0, shared, lines)

    @cached_property
    def _names(self) -> list[MapName]:
        return place_names(self._mapper, self._regions, self._labels, self._mapper.whole, self._named_first)

    def _key(self, colours: Sequence[str], regions: Ints) -> list[tuple[str, str]]:
        if len(regions) > MOST_LEGEND_ENTRIES:
            return []
        return [(colours[self._shades[region]], self._labels[region]) for region in regions]

    @property
    def _omissions(self) -> str:
        """Say what the map leaves out."""
        unnamed = off_the_map = ""
        if len(self._names) < self._regions.count:
            unnamed = tr(
                "There is room to name {named:,} of the {count:,} regions.",
                named=len(self._names),
                count=self._regions.count,
            )
        if self._mapper.off_the_map:
            off_the_map = plural(
                self._mapper.off_the_map, "1 unit lies far off the map.", "{count:,} units lie far off the map."
            )
        return sentences(unnamed, off_the_map)
