"""Links, border lines and lengths on layers full of T-junctions, against shapely on whole-number coordinates."""

import numpy as np
import pytest
import shapely
from in_frames import CHAIN, frame_of, links_of, units_of
from made_up import moved

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.analysis.borders import Crossings
from geosilhouettes_plugin.core.analysis.drawing import border_lines
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.regions import Regions

SIDE = 12
SHIFTS = [(0, 0), (0.1, -0.7), (5e5, 4e6), (-2e7, 1.3e7)]


def tiles(rng):
    """A square cut into boxes, with one left out; and a triangle whose tip touches the middle of its top."""
    boxes = [[0, 0, SIDE, SIDE]]
    while len(boxes) < 9:
        box = boxes[rng.integers(len(boxes))]
        axis = rng.integers(2)
        if box[axis + 2] - box[axis] >= 2:
            cut_off = list(box)
            cut_off[axis] = box[axis + 2] = rng.integers(box[axis] + 1, box[axis + 2])
            boxes.append(cut_off)
    triangle = shapely.Polygon([(6, SIDE), (7, SIDE + 2), (5, SIDE + 2)])
    return np.array([*shapely.box(*np.array(boxes[1:]).T), triangle])


def overlapping_boxes(rng):
    corners = rng.integers(0, 7, (7, 2))
    return shapely.box(*corners.T, *(corners + rng.integers(1, 5, (7, 2))).T)


def redrawn(shapes, rng):
    """The same shapes, some reversed and some densified."""
    count = len(shapes)
    shapes = np.where(rng.random(count) < 0.5, shapely.reverse(shapes), shapes)
    return shapely.segmentize(shapes, np.where(rng.random(count) < 0.5, rng.uniform(0.05, 0.7, count), 99))


def linked(shapes, contiguity, tolerance):
    return links_of(list(shapes), contiguity, tolerance=tolerance).graph.matrix.toarray() > 0


def borders_between_units(shapes, tolerance):
    """Each border's two units, line and length, where every unit is a region."""
    links = links_of(shapes, "queen", tolerance=tolerance)
    regions = Regions.numbered(np.arange(len(shapes)))
    crossings = Crossings.of(links.graph, regions.codes)
    lines, lengths = border_lines(units_of(shapes).shapes, links, regions, crossings, Progress())
    return zip(crossings.first, crossings.second, lines, lengths)


def by_shapely(shapes, contiguity):
    shapes = np.array(shapes)
    shared = shapely.intersection(shapes[:, None].copy(), shapes)
    links = shapely.length(shared) > 0 if contiguity == "rook" else ~shapely.is_empty(shared)
    return links & ~np.eye(len(shapes), dtype=bool)


@pytest.mark.parametrize("contiguity", ["queen", "rook"])
@pytest.mark.parametrize("layer", [tiles, overlapping_boxes])
def test_links_do_not_depend_on_how_a_layer_is_drawn(layer, contiguity):
    for seed in range(20):
        rng = np.random.default_rng(seed)
        shapes = layer(rng)
        turned = moved(redrawn(shapes, rng), rng.uniform(0, 2 * np.pi), SHIFTS[seed % 4])
        assert (linked(turned, contiguity, None) == by_shapely(shapes, contiguity)).all(), seed


@pytest.mark.parametrize("contiguity", ["queen", "rook"])
@pytest.mark.parametrize("turn", [False, True])
def test_with_no_tolerance_the_links_are_shapelys(turn, contiguity):
    for seed in range(30):
        rng = np.random.default_rng(seed)
        shapes = shapely.segmentize(redrawn(tiles(rng), rng), rng.uniform(0.05, 0.2))
        shapes = moved(shapes, rng.uniform(0, 2 * np.pi) if turn else 0, SHIFTS[seed % 4])
        expected = by_shapely(shapes, contiguity)
        # For a sliver as thin as rounding, shapely's answer can depend on which shape comes first.
        settled = expected == expected.T
        assert (linked(shapes, contiguity, 0) == expected)[settled].all(), seed


@pytest.mark.parametrize("contiguity", ["queen", "rook"])
@pytest.mark.parametrize("tolerance", [0, 1e-20])
def test_densified_boxes_meet_at_a_t_junction(contiguity, tolerance):
    shapes = shapely.segmentize([shapely.box(0, 0, 46, 39), shapely.box(46, 27, 49, 32)], 0.37)
    assert linked(shapes, contiguity, tolerance)[0, 1]


def test_a_gap_as_wide_as_the_tolerance_is_closed():
    for step in np.random.default_rng(0).uniform(0.1, 0.5, 40):
        shapes = shapely.segmentize([shapely.box(0, 0, 46, 39), shapely.box(49, 27, 58, 32)], step)
        assert linked(shapes, "queen", 3)[0, 1], step
        assert not linked(shapes, "queen", 3 - 1e-9)[0, 1], step


@pytest.mark.parametrize("tolerance", [None, 0])
@pytest.mark.parametrize("layer", [tiles, overlapping_boxes])
def test_a_border_is_the_outline_of_a_that_lies_on_or_in_b(layer, tolerance):
    for seed in range(20):
        rng = np.random.default_rng(seed)
        shapes = layer(rng)
        angle = rng.uniform(0, 2 * np.pi)
        shift = SHIFTS[seed % 4]
        turned = moved(redrawn(shapes, rng), angle, shift)
        for a, b, line, length in borders_between_units(turned, tolerance):
            (expected,) = moved([shapes[a].boundary & shapes[b]], angle, shift)
            assert length == pytest.approx(expected.length, rel=0, abs=1e-6 if expected.length else 0), seed
            if length:
                assert line.length == pytest.approx(length, rel=0, abs=1e-6), seed
                assert expected.buffer(1e-5).covers(line), seed


def test_a_border_stops_at_a_t_junction_on_a_slanted_edge():
    boxes = shapely.box(*np.array([(0, 0, 10, 1), (0, -1, 10, 0), (4, 1, 6, 2), (4, 2, 6, 3)]).T)
    frame = frame_of(moved(boxes, np.radians(4)), x=[0, 1, 3, 7], region=list("aabb"))
    borders = frames.borders(frame, **CHAIN)
    assert [*borders["length"], *borders.length] == pytest.approx([2, 2])
