import brute_force
import numpy as np
import pytest
import shapely
from in_frames import links_of
from made_up import moved, squares

from geosilhouettes_plugin.core.graph.stretches import shared_stretches
from geosilhouettes_plugin.core.progress import Progress

SQUARE, TOLERANCE = shapely.box(0, 0, 1, 1), 1e-3
PARTNERS = {
    "same edge": (shapely.box(1, 0, 2, 1), 1),
    "T-junction": (shapely.box(1, 0.25, 2, 0.75), 0.5),
    "hairline gap": (shapely.box(1.0005, 0.5, 2, 2), 0.5),
    "open gap": (shapely.box(1.002, 0, 2, 1), 0),
    "overlap": (shapely.box(0.75, 0.5, 2, 2), 0.75),
    "corner": (shapely.box(1, 1, 2, 2), 0),
    "stacked": (SQUARE, 4),
    "around": (shapely.box(-1, -1, 2, 2).difference(SQUARE), 4),
    "inside": (shapely.box(0.25, 0.25, 0.5, 0.5), 0),
}


@pytest.mark.parametrize("name", PARTNERS)
@pytest.mark.parametrize("steps", [(9, 9), (0.01, 0.01), (0.0007, 0.013), (0.013, 0.0003)])
def test_lengths_do_not_depend_on_the_vertices(name, steps):
    partner, length = PARTNERS[name]
    polygons = np.array(moved(shapely.segmentize([SQUARE, partner], steps), 0.3, (500, 7000)))
    stretches = shared_stretches(polygons, np.array([0]), np.array([1]), TOLERANCE, Progress())
    assert stretches.lengths(1)[0] == pytest.approx(length, abs=3 * TOLERANCE)
    lefts = (stretches.start + stretches.end) / 2 + 1e-3j * (stretches.end - stretches.start)
    assert shapely.contains_xy(polygons[0], lefts.real, lefts.imag).all()


@pytest.mark.parametrize("jitter", [0, 1e-5])
def test_detailed_squares_have_rook_links_but_none_at_corners(jitter):
    rng = np.random.default_rng(0)
    rings = [shapely.get_coordinates(each)[:-1] for each in shapely.segmentize(squares(3, 2), 0.001)]
    shapes = [shapely.Polygon(ring.round(9) + rng.uniform(-jitter, jitter, ring.shape)) for ring in rings]
    assert (links_of(shapes, "rook").graph.matrix.toarray() == brute_force.contiguity(squares(3, 2), True)).all()


def test_overlapping_buffers_have_the_links_of_the_definition():
    shapes = list(shapely.buffer(shapely.points(np.random.default_rng(0).random((60, 2))), 0.12, quad_segs=4))
    shapes += [shapely.box(-2, -2, 0.5, 0.5), shapely.box(0.5, 0.5, 3, 3)]
    assert (links_of(shapes, "rook").graph.matrix.toarray() == brute_force.contiguity(shapes, True)).all()


def test_detailed_islands_are_joined_across_their_shortest_gaps():
    islands = shapely.buffer(shapely.points([[0, 0], [2.1, 0], [30, 0], [30, 9], [2.1, 2.01]]), 1, quad_segs=120)
    links = links_of(list(islands), "rook", connect=True)
    assert np.array(links.graph.pairs()).T.tolist() == [[0, 1], [1, 2], [1, 4], [2, 3]]
    assert links.slivers.tolerance == pytest.approx(0.015, abs=0.002)
