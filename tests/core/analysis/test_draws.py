from itertools import islice

import brute_force
import numpy as np
import pytest
from in_frames import units_of
from made_up import assert_close, country
from scipy.sparse.csgraph import shortest_path

from geosilhouettes_plugin.core.analysis import chance, draws
from geosilhouettes_plugin.core.analysis.random_regions import random_regions
from geosilhouettes_plugin.core.analysis.study import Plan, Study
from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.units.ground import Places
from geosilhouettes_plugin.core.units.regions import Regions
from geosilhouettes_plugin.settings import ChanceSettings, GraphSettings, PathSettings, Settings, ValueSettings


def study_of(points, values, *groups):
    return Study(units_of(points, values), Settings(ValueSettings(["x"], "none"), *groups))


def chance_means(study, counts):
    plans = [Plan(study, Regions.numbered(np.arange(len(study.units)) % count)) for count in counts]
    return np.array([[each.draws for each in chances.values()] for chances in study.chances(plans)])


@pytest.mark.parametrize("units", [120, 700])
@pytest.mark.parametrize(
    ("k", "directed", "closest"), [(6, False, False), (2, False, False), (3, True, False), (3, True, True)]
)
def test_each_draw_scores_as_brute_force_would(units, k, directed, closest, monkeypatch):
    monkeypatch.setattr(draws, "LABELS_PER_PASS", 2 * units)
    points, values, _, _ = country(units)
    study = study_of(
        points,
        values,
        GraphSettings("knn", k=k),
        PathSettings("closest" if closest else "mean", "binary", directed),
        ChanceSettings(3, 5),
    )
    means = chance_means(study, [3, 40])
    distances, links = brute_force.distances(values), brute_force.nearest_neighbours(points, k)
    costs = brute_force.path_costs(distances, links, directed)
    for count, found in zip([3, 40], means):
        for draw, labels in enumerate(islice(random_regions(study.graph, Places(points), count, 5), 3)):
            measured = (
                brute_force.silhouettes(distances, labels),
                brute_force.silhouettes(costs, labels, closest=closest),
                brute_force.silhouettes(distances, labels, links | links.T),
            )
            assert_close(found[:, draw], [each.score[np.isfinite(each.other)].mean() for each in measured])


def test_every_unit_joins_a_seed_that_is_fewest_links_away():
    points, _, _, links = country(40)
    graph, hops = Graph.from_pairs(40, *links.nonzero()), shortest_path(links)
    for labels in islice(random_regions(graph, Places(points), 2, 0), 10):
        inside, outside = hops[:, labels == 0], hops[:, labels == 1]
        seeds = [(a, b) for a in np.flatnonzero(labels == 0) for b in np.flatnonzero(labels == 1)]
        assert any((inside[a] <= inside[b]).all() and (outside[b] <= outside[a]).all() for a, b in seeds)


def test_a_unit_that_reaches_no_seed_joins_the_nearest_on_the_map():
    graph, line = Graph.from_pairs(30, np.arange(0), np.arange(0)), np.column_stack([np.arange(30.0), np.zeros(30)])
    for labels in islice(random_regions(graph, Places(line), 4, 0), 10):
        assert np.count_nonzero(np.diff(labels)) == 3


def test_draws_follow_the_seed_but_not_the_row_order():
    points, values, _, _ = country(90)

    def means(step, seed):
        return chance_means(
            study_of(points[::step], values[::step], GraphSettings("queen"), ChanceSettings(9, seed)), [4]
        )

    assert_close(means(-1, 0), means(1, 0))
    assert not np.allclose(means(-1, 1), means(1, 0))


def test_p_value_and_gain():
    beside = chance.Chance(0.5, np.array([0.1, 0.5, 0.6, 0.0]))
    assert (beside.p_value, beside.gain) == pytest.approx((3 / 5, 0.2))
    assert np.isnan(chance.Chance(0.5, np.empty(0)).p_value)


def test_default_draws():
    assert [chance.default_draws(units) for units in (418, 3085, 32_844, 1_000_000)] == [999, 199, 19, 0]
