import numpy as np
import pytest
import shapely
from in_frames import units_of
from made_up import squares

from geosilhouettes_plugin.core.analysis.dissolving import region_shapes
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.regions import Regions

RNG = np.random.default_rng(0)
LATTICE = np.indices((12, 12)).reshape(2, -1).T * 0.1 + 5e5
POINTS = {
    "scattered": RNG.random((300, 2)),
    "lattice": LATTICE,
    "in a line": np.column_stack([np.arange(30), np.arange(30)]) * 1.0,
    "with a stray": np.vstack([RNG.random((100, 2)) * 50 + 5e6, [0, 0]]),
    "three": np.array([[0, 0], [1, 0], [5, 5.0]]),
}


def dissolved(shapes, labels):
    return region_shapes(units_of(shapes).shapes, Regions.numbered(np.array(labels)), Progress())


@pytest.mark.parametrize("name", POINTS)
def test_each_point_lies_in_its_regions_area_and_no_other(name):
    points = POINTS[name]
    labels = np.random.default_rng(1).permutation(len(points)) % 3
    areas = dissolved(points, labels)
    assert shapely.is_valid(areas).all()
    assert (shapely.contains(areas[:, None], shapely.points(points)) == (labels == np.arange(3)[:, None])).all()
    assert shapely.union_all(areas).area == pytest.approx(shapely.area(areas).sum())


def test_areas_stop_short_of_empty_space():
    (area,) = dissolved(np.vstack([LATTICE, np.add(LATTICE, [3, 0])]), [0] * 288)
    assert len(shapely.get_parts(area)) == 2


def test_regions_in_one_place_share_it():
    assert shapely.contains(dissolved(np.ones((3, 2)), [0, 0, 1]), shapely.Point(1, 1)).all()


@pytest.mark.parametrize(
    ("shapes", "area"),
    [
        (squares(3, 3), 9),
        ([*squares(2), *squares(2)], 2),
        ([shapely.box(0, 0, 2, 2), shapely.box(1, 1, 3, 3)], 7),
        ([shapely.box(0, 0, 2, 1), shapely.box(0, 1, 1, 2), shapely.box(1, 1, 2, 2)], 4),
        ([shapely.box(0, 0, 1, 1), shapely.box(1 + 1e-7, 0, 2, 1)], 2),
        ([shapely.box(0, 0, 3, 3), shapely.box(1, 1, 2, 2)], 9),
    ],
)
def test_polygons_become_one_without_inner_lines(shapes, area):
    (whole,) = dissolved(shapes, [0] * len(shapes))
    assert whole.area == pytest.approx(area)
    assert len(shapely.get_rings(shapely.get_parts(whole))) == 1
