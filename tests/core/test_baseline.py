from itertools import islice

import brute_force
import numpy as np
import pytest
import shapely
from made_up import assert_close, country
from scipy.sparse.csgraph import shortest_path

from geosilhouettes_plugin.core import baseline
from geosilhouettes_plugin.core.graph import Graph
from geosilhouettes_plugin.core.ground import Places
from geosilhouettes_plugin.core.metrics import named_metric
from geosilhouettes_plugin.core.neighbours.build import GraphSettings, build
from geosilhouettes_plugin.core.neighbours.shapes import Shapes
from geosilhouettes_plugin.core.study import PathSettings, Study
from geosilhouettes_plugin.core.work import Work


def study_of(points, values, graph_settings, path_settings):
    shapes = Shapes(shapely.points(points))
    return Study(named_metric(values, "euclidean"), shapes, build(shapes, graph_settings, None, Work()), path_settings)


@pytest.mark.parametrize("units", [120, 700])
@pytest.mark.parametrize(
    ("k", "directed", "closest"), [(6, False, False), (2, False, False), (3, True, False), (3, True, True)]
)
def test_each_draw_scores_as_brute_force_would(units, k, directed, closest, monkeypatch):
    monkeypatch.setattr(baseline, "LABELS_PER_PASS", 2 * units)
    points, values, _, _ = country(units)
    study = study_of(points, values, GraphSettings("knn", k=k), PathSettings(closest, "binary", directed))
    means = study.chance_means([3, 40], 3, 5, Work())
    distances, links = brute_force.distances(values), brute_force.nearest_neighbours(points, k)
    costs = brute_force.path_costs(distances, links, directed)
    for count, found in zip([3, 40], means):
        for draw, labels in enumerate(islice(baseline.random_regions(study.graph, Places(points), count, 5), 3)):
            measured = (
                brute_force.silhouettes(distances, labels),
                brute_force.silhouettes(costs, labels, closest=closest),
                brute_force.silhouettes(distances, labels, links | links.T),
            )
            assert_close(found[:, draw], [each.score[np.isfinite(each.other)].mean() for each in measured])


def test_every_unit_joins_a_seed_that_is_fewest_links_away():
    points, _, _, links = country(40)
    graph, hops = Graph.from_pairs(40, *links.nonzero()), shortest_path(links)
    for labels in islice(baseline.random_regions(graph, Places(points), 2, 0), 10):
        inside, outside = hops[:, labels == 0], hops[:, labels == 1]
        seeds = [(a, b) for a in np.flatnonzero(labels == 0) for b in np.flatnonzero(labels == 1)]
        assert any((inside[a] <= inside[b]).all() and (outside[b] <= outside[a]).all() for a, b in seeds)


def test_a_unit_that_reaches_no_seed_joins_the_nearest_on_the_map():
    graph, line = Graph.from_pairs(30, np.arange(0), np.arange(0)), np.column_stack([np.arange(30.0), np.zeros(30)])
    for labels in islice(baseline.random_regions(graph, Places(line), 4, 0), 10):
        assert np.count_nonzero(np.diff(labels)) == 3


def test_draws_follow_the_seed_but_not_the_row_order():
    points, values, _, _ = country(90)
    settings = GraphSettings("queen"), PathSettings()
    means = study_of(points, values, *settings).chance_means([4], 9, 0, Work())
    backwards = study_of(points[::-1], values[::-1], *settings)
    assert_close(backwards.chance_means([4], 9, 0, Work()), means)
    assert not np.allclose(backwards.chance_means([4], 9, 1, Work()), means)


def test_p_value_and_gain():
    chance = baseline.Chance(0.5, np.array([0.1, 0.5, 0.6, 0.0]))
    assert (chance.p_value, chance.gain) == pytest.approx((3 / 5, 0.2))
    assert np.isnan(baseline.Chance(0.5, np.empty(0)).p_value)


def test_default_draws():
    assert [baseline.default_draws(units) for units in (418, 3085, 32_844, 1_000_000)] == [999, 199, 19, 0]
