import brute_force
import numpy as np
import pytest
from in_frames import units_of
from made_up import assert_close, country

from geosilhouettes_plugin import job_kinds
from geosilhouettes_plugin.core.analysis.study import Plan, Study
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.regions import Regions
from geosilhouettes_plugin.core.verdicts import border_sample, sample
from geosilhouettes_plugin.measures import Measure
from geosilhouettes_plugin.settings import Settings


def study_of(points, values, k=6, directed=False):
    settings = Settings(fields=["x"], scaling="none", contiguity="knn", k=k, directed=directed)
    return Study(units_of(points, values), job_kinds.REPORT, settings)


def sampled_means(studies, plans, weights, closest=False):
    versions = [sample.Distances(study.metric, study.router) for study in studies]
    return sample.Sample(studies[0].graph, weights, plans[0].max() + 1, closest).means(plans, versions, Progress())


def exact_means(points, values, labels, k, directed, closest):
    distances = brute_force.distances(values)
    links = brute_force.nearest_neighbours(points, k)
    measured = (
        brute_force.silhouettes(distances, labels),
        brute_force.silhouettes(brute_force.path_costs(distances, links, directed), labels, closest=closest),
        brute_force.silhouettes(distances, labels, links | links.T),
    )
    return [each.score[np.isfinite(each.other)].mean() for each in measured]


@pytest.mark.parametrize(("units", "count"), [(120, 3), (400, 40)])
@pytest.mark.parametrize(("k", "directed", "closest"), [(6, False, False), (2, False, False), (3, True, True)])
def test_a_small_layer_scores_as_brute_force_would(units, count, k, directed, closest, monkeypatch):
    monkeypatch.setattr(border_sample, "BORDER_DISTANCES", units**3)
    monkeypatch.setattr(sample, "REGIONS_PER_PRODUCT", 2 * count)
    points, values, labels, _ = country(units, regions=count)
    plans = [np.roll(labels, shift) for shift in range(3)]
    versions = [values, values[::-1].copy()]
    studies = [study_of(points, version, k, directed) for version in versions]
    means = sampled_means(studies, plans, np.ones(units), closest)
    for version, plan in ((0, 0), (1, 1), (0, 2)):
        assert_close(means[version, :, plan], exact_means(points, versions[version], plans[plan], k, directed, closest))


@pytest.mark.parametrize("k", [2, 6])
def test_a_small_layer_gets_the_exact_weighted_means(k, monkeypatch):
    monkeypatch.setattr(border_sample, "BORDER_DISTANCES", 10**7)
    points, values, labels, _ = country(200)
    weights = np.random.default_rng(0).lognormal(0, 2, 200) * (np.arange(200) % 7 > 0) * (labels > 0)
    plan = Plan(study_of(points, values, k), Regions.numbered(labels, weights))
    means = sampled_means([plan.study], [labels], plan.regions.weights)
    assert_close(means.ravel(), [plan.scores(measure).mean for measure in Measure])


@pytest.mark.parametrize("heavy_share", [0, 0.5, 0.9])
def test_a_sample_comes_near_the_exact_means_even_where_few_units_hold_most_people(heavy_share, monkeypatch):
    monkeypatch.setattr(sample, "FEWEST_MEMBERS", 500)
    monkeypatch.setattr(sample, "MOST_SCORED", 250)
    monkeypatch.setattr(border_sample, "BORDER_UNITS", 150)
    points, values, labels, _ = country(1500)
    weights = np.full(1500, (1 - heavy_share) / 1470)
    weights[::50] += heavy_share / 30
    plan = Plan(study_of(points, values), Regions.numbered(labels, weights))
    means = sampled_means([plan.study], [labels], plan.regions.weights)
    assert 1e-6 < np.abs(means.ravel() - [plan.scores(measure).mean for measure in Measure]).max() < 0.03
