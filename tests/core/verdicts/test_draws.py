import brute_force
import numpy as np
import pytest
from in_frames import units_of
from made_up import assert_close, country

from geosilhouettes_plugin.core.analysis.study import Study
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.verdicts import draws
from geosilhouettes_plugin.measures import Measure
from geosilhouettes_plugin.settings import GraphSettings, PathSettings, Settings, ValueSettings


def sampled_means(points, versions, plans, k=6, directed=False, closest=False):
    settings = Settings(ValueSettings(["x"], "none"), GraphSettings("knn", k=k), PathSettings(directed=directed))
    studies = [Study(units_of(points, values), settings) for values in versions]
    distances = [draws.Distances(study.metric, study.router) for study in studies]
    scores = draws.SampledScores(studies[0].graph, distances, plans[0].max() + 1, closest, np.random.default_rng(0))
    return scores.means(plans, len(plans), Progress()).means


def exact_means(points, values, labels, k=6, directed=False, closest=False):
    distances, links = brute_force.distances(values), brute_force.nearest_neighbours(points, k)
    measured = (
        brute_force.silhouettes(distances, labels),
        brute_force.silhouettes(brute_force.path_costs(distances, links, directed), labels, closest=closest),
        brute_force.silhouettes(distances, labels, links | links.T),
    )
    return [each.score[np.isfinite(each.other)].mean() for each in measured]


@pytest.mark.parametrize(("units", "count"), [(120, 3), (600, 40)])
@pytest.mark.parametrize("options", [(6, False, False), (2, False, False), (3, True, False), (3, True, True)])
def test_a_small_layer_scores_as_brute_force_would(units, count, options, monkeypatch):
    monkeypatch.setattr(draws, "LABELS_PER_PASS", 2 * units)
    points, values, labels, _ = country(units, regions=count)
    plans, versions = [np.roll(labels, shift) for shift in range(3)], [values, values[::-1].copy()]
    monkeypatch.setattr(draws, "BORDER_DISTANCES", units**3)
    means = sampled_means(points, versions, plans, *options)
    for version, plan in ((0, 0), (1, 1), (0, 2)):
        expected = exact_means(points, versions[version], plans[plan], *options)
        assert_close([means[measure][version, plan] for measure in Measure], expected)


def test_a_sample_comes_near_the_exact_means(monkeypatch):
    for name, value in {"FEWEST_MEMBERS": 500, "DISTANCES_PER_PLAN": 0, "BORDER_UNITS": 150}.items():
        monkeypatch.setattr(draws, name, value)
    points, values, labels, _ = country(1500)
    means = [each.item() for each in sampled_means(points, [values], [labels]).values()]
    assert 1e-6 < np.abs(np.subtract(means, exact_means(points, values, labels))).max() < 0.04
