import brute_force
import geopandas
import libpysal
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from in_frames import links_of
from made_up import moved, squares
from scipy.sparse.csgraph import minimum_spanning_tree
from shapely import box, from_wkt

from geosilhouettes_plugin.core.units.ground import Globe, Places
from geosilhouettes_plugin.messages import InputError


def links(*arguments, **settings):
    return links_of(*arguments, **settings).graph.undirected().matrix.toarray() > 0


def pairs(*arguments, **settings):
    return [tuple(pair) for pair in np.argwhere(np.triu(links(*arguments, **settings))).tolist()]


UNIT = box(0, 0, 1, 1)
PAIRS = {
    "side": (UNIT, box(1, 0, 2, 1), "rook"),
    "T-junction": (UNIT, box(1, 0.25, 2, 0.5), "rook"),
    "corner": (UNIT, box(1, 1, 2, 2), "queen"),
    "corner, overlapping by rounding": (UNIT, box(1 - 1e-6, 1 - 1e-6, 2, 2), "queen"),
    "tip on a side": (UNIT, from_wkt("POLYGON((1 .5,2 0,2 1,1 .5))"), "queen"),
    "acute corner": (UNIT, from_wkt("POLYGON((0 1,1 1.01,1 2,0 1))"), "queen"),
    "rounding gap": (UNIT, box(1 + 1e-6, 0, 2, 1), "rook"),
    "real gap": (UNIT, box(1.01, 0, 2, 1), None),
    "overlap": (UNIT, box(0.9, 0.5, 2, 2), "rook"),
    "duplicate": (UNIT, UNIT, "rook"),
    "inside": (UNIT, box(0.4, 0.4, 0.6, 0.6), "rook"),
    "fills a hole": (box(-1, -1, 2, 2) - UNIT, UNIT, "rook"),
    "floats in a hole": (box(-1, -1, 2, 2) - UNIT, box(0.4, 0.4, 0.6, 0.6), None),
    "second part": (box(5, 5, 6, 6) | UNIT, box(1, 0, 2, 1), "rook"),
    "two corners": (box(5, 5, 6, 6) | UNIT, box(6, 6, 7, 7) | box(1, 1, 2, 2), "queen"),
    "bow tie": (from_wkt("POLYGON((0 0,1 1,1 0,0 1,0 0))"), box(1, 0.2, 2, 0.8), "rook"),
    "spike": (from_wkt("POLYGON((0 0,1 0,1 1,0 1,-3 1,0 1,0 0))"), box(1, 0.2, 2, 0.8), "rook"),
    "collection": (shapely.GeometryCollection([UNIT, shapely.Point(9, 9)]), box(1, 0, 2, 1), "rook"),
    "empty": (UNIT, from_wkt("POLYGON EMPTY"), None),
    "missing": (UNIT, None, None),
}


@pytest.mark.parametrize("case", PAIRS)
def test_two_polygons(case):
    *shapes, kind = PAIRS[case]
    for order in (shapes, shapes[::-1], moved(shapes, 0.7, (5e5, 4e6), 7)):
        assert bool(pairs(order, "queen")) == (kind is not None)
        assert bool(pairs(order, "rook")) == (kind == "rook")


@given(st.integers(0, 9999), st.floats(0, 6.28), st.booleans())
def test_bricks_match_brute_force_however_they_are_turned(seed, angle, rook):
    random = np.random.default_rng(seed)
    corners, sizes = random.integers(0, 6, (14, 2)), random.integers(1, 3, (14, 2))
    bricks = list(box(*corners.T, *(corners + sizes).T))
    assert (
        links(moved(bricks, angle, (3e5, -7e5), 6), "rook" if rook else "queen") == brute_force.contiguity(bricks, rook)
    ).all()


def test_detailed_polygons():
    discs = [shapely.Point(x, 0).buffer(1, 300) for x in (0, 2 + 1e-6, 4.1, 5)]
    assert pairs(discs, "queen") == [(0, 1), (2, 3)]


def test_tokyo():
    shapes = list(geopandas.read_file(libpysal.examples.get_path("tokyomet262.shp")).geometry)
    found = links_of(shapes, "queen")
    assert (found.count, found.graph.part_count) == (695, 1)
    assert links_of(shapes, "queen", tolerance=0).count == 668
    assert (links(shapes, "rook") == brute_force.contiguity(shapes, True)).all()


def test_the_suggested_tolerance_closes_the_gaps():
    shrunk = [each.buffer(-0.002, join_style="mitre") for each in squares(4, 4)]
    suggested = links_of(shrunk, "rook").slivers.tolerance
    assert pairs(shrunk, "rook", tolerance=suggested) == pairs(squares(4, 4), "rook")
    assert not links_of([UNIT, box(2, 0, 3, 1)], "rook").slivers


def test_lines_that_meet():
    lines = from_wkt(["LINESTRING(0 0,2 0)", "LINESTRING(1 0.00001,1 2)", "LINESTRING(0 1,2 1)", "LINESTRING(5 5,6 6)"])
    assert pairs(lines, "rook") == pairs(lines, "queen") == [(0, 1), (1, 2)]


@given(st.floats(0, 6.28), st.sampled_from(["rook", "queen"]))
def test_a_grid_of_points_links_as_its_squares_do(angle, contiguity):
    points = moved(shapely.centroid(squares(5, 4)), angle, (4e5, 5e6), 7)
    assert pairs(points, contiguity) == pairs(squares(5, 4), contiguity)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([(0, 0), (2, 2), (1, 1), (3, 3)], [(0, 2), (1, 2), (1, 3)]),
        ([(0, 0), (0, 0), (1, 0), (2, 0)], [(0, 1), (0, 2), (1, 2), (2, 3)]),
        ([(1, 1), (1, 1), (1, 1)], [(0, 1), (0, 2), (1, 2)]),
        ([(0, 0), (1, 0)], [(0, 1)]),
        ([(0, 0), (1e-12, 0), (1, 0), (0, 1)], [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]),
    ],
)
def test_points_in_a_row_or_in_one_place(points, expected):
    assert pairs(shapely.points(points), "rook") == expected


@given(st.integers(0, 9999), st.integers(1, 6), st.floats(0, 6.28))
def test_knn_keeps_ties_and_a_band_its_edge(seed, k, angle):
    points = np.random.default_rng(seed).integers(0, 6, (25, 2)).astype(float)
    turned = moved(shapely.points(points), angle, (4e5, 5e6))
    assert (links_of(turned, "knn", k=k).graph.matrix.toarray() == brute_force.nearest_neighbours(points, k)).all()
    assert (links(turned, "distance", distance=k) == (brute_force.distances(points) <= k) - np.eye(25)).all()


def test_too_many_links_are_refused_with_the_count():
    points = shapely.points(np.random.default_rng(0).random((7000, 2)))
    with pytest.raises(InputError, match=r"24,496,500 links.*Lower DISTANCE"):
        links_of(points, "distance", distance=2)
    with pytest.raises(InputError, match="Lower K"):
        links_of(points, "knn", k=5000)


def test_distances_on_the_ground():
    # A degree of longitude at the equator, and of latitude at 45°, on WGS 84.
    places = Places.at(np.array([[179.5, 0], [-179.5, 0], [10, 44.5], [10, 45.5]]), Globe())
    np.testing.assert_allclose(places.apart(np.array([0, 2]), np.array([1, 3])), [111319.49, 111131.78], rtol=1e-6)


def test_across_the_antimeridian():
    torn = box(179.5, 2, 180, 3) | box(-180, 2, -179.5, 3)
    shapes = [box(179, 0, 180, 1), box(-180, 0, -179, 1), box(170, 0, 171, 1), torn]
    assert pairs(shapes, "rook", Globe()) == [(0, 1)]
    assert pairs(shapes, "distance", Globe(), distance=250_000) == [(0, 1), (0, 3), (1, 3)]
    assert pairs(shapes[:3], "rook", Globe(), connect=True) == [(0, 1), (0, 2)]
    points = shapely.points([(178, 0), (179.5, 0), (-179.5, 0), (-178, 0)])
    assert pairs(points, "rook", Globe()) == [(0, 1), (1, 2), (2, 3)]


@given(st.integers(0, 9999), st.booleans())
def test_connect_adds_a_minimum_spanning_tree_of_gaps(seed, points):
    corners = np.random.default_rng(seed).random((20, 2)) * 25
    shapes = shapely.points(corners) if points else box(*corners.T, *(corners + 1).T)
    gaps = shapely.distance(shapes[:, None].copy(), shapes)
    found = links_of(shapes, "distance" if points else "queen", distance=0, connect=True)
    assert found.graph.part_count == 1
    shortest = minimum_spanning_tree(gaps + 1).sum() - 19
    assert gaps[found.graph.pairs()].sum() == pytest.approx(shortest)


def test_connect_breaks_ties_by_place_not_by_row():
    shapes = [*squares(1, 3), *moved(squares(1, 3), 0, (4, 0)), None]
    assert len(pairs(shapes, "rook", connect=True)) == 5
    assert (links(shapes, "rook", connect=True) == links(shapes[::-1], "rook", connect=True)[::-1, ::-1]).all()


def test_connect_keeps_rings_closed_in_a_geographic_crs():
    for seed in range(60):
        corners = np.random.default_rng(seed).uniform(-80, 80, (2, 2))
        assert links_of(box(*corners.T, *(corners + 0.5).T), "queen", Globe(), connect=True).count == 1
