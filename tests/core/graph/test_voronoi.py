import numpy as np
import pytest
import shapely
from in_frames import links_of
from made_up import country
from scipy.spatial import Delaunay

from geosilhouettes_plugin.core.units.ground import Globe


def pairs(points, contiguity="rook", globe=None, **settings):
    return set(
        zip(*map(np.ndarray.tolist, links_of(np.array(points, float), contiguity, globe, **settings).graph.pairs()))
    )


def test_scattered_points_keep_nearly_all_of_their_triangulation():
    points, _, _, delaunay = country(2000)
    every = {(i, j) for i, j in zip(*delaunay.nonzero()) if i < j}
    assert pairs(points, tolerance=0) < every
    assert len(pairs(points, tolerance=0)) > 0.97 * len(every)


@pytest.mark.parametrize("contiguity", ["rook", "queen"])
def test_only_the_shortest_link_leaps_a_lake(contiguity):
    points = country(1000)[0]
    points = points[abs(points[:, 0] - 0.5) > 0.15]
    (leap,) = (pair for pair in pairs(points, contiguity) if np.ptp(points[list(pair), 0]) > 0.3)
    west, east = (shapely.multipoints(points[side]) for side in (points[:, 0] < 0.5, points[:, 0] > 0.5))
    assert np.linalg.norm(np.subtract(*points[list(leap)])) == pytest.approx(west.distance(east))


def test_points_sampled_in_rows_keep_the_links_between_rows():
    along, row = np.divmod(np.arange(600), 6)
    points = np.column_stack([along, 10 * row]) + np.random.default_rng(0).normal(0, 0.1, (600, 2))
    triangles = row[Delaunay(points).simplices]
    between_rows = (triangles != triangles[:, [1, 2, 0]]).sum() / 2
    assert sum(row[i] != row[j] for i, j in pairs(points)) > 0.95 * between_rows


@pytest.mark.parametrize("contiguity", ["rook", "queen", "knn", "distance"])
@pytest.mark.parametrize("globe", [Globe(), None], ids=["degrees", "plane"])
@pytest.mark.parametrize(
    "strays",
    [[(0, 0)], [(0, 0)] * 30, [(-3.4e38, -3.4e38)], [(-9999, -9999)], [(0, 0), (179, -80), (-122.31, 47.6)]],
    ids=["null island", "many there", "no data", "out of range", "several"],
)
def test_strays_do_not_change_the_others_links(strays, globe, contiguity):
    plot = np.array([-122.3, 47.6]) + country(500)[0] * 0.0005
    options = {"contiguity": contiguity, "globe": globe, "distance": 3 if globe else 3e-5}
    assert {pair for pair in pairs([*plot, *strays], **options) if pair[1] < 500} == pairs(plot, **options)


def test_strays_and_far_towns_are_joined_to_the_rest():
    town = country(50)[0]
    points = np.vstack([town, town + 1e4, town * 3 - 1e7, [(1e9, 0)]])
    links = links_of(points, "rook")
    assert links.graph.part_count == 1
    assert links.count == 3 * links_of(town, "rook").count + 3
