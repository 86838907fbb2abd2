import brute_force
import pytest
from hard_cases import DATA, LABELS, LINKS, PLANS, POINTS, VALUES, assert_scores
from made_up import assert_close, country

from geosilhouettes_plugin import core
from geosilhouettes_plugin.choices import METRICS
from geosilhouettes_plugin.core.analysis import measures
from geosilhouettes_plugin.core.arguments import Arguments
from geosilhouettes_plugin.core.distances.attribute import search
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.ground import Places

# These rows are parallel to twelve digits or more, so float64 holds few digits of their angles.
PARALLEL = ("offset", "near duplicates", "far, tight clusters")


@pytest.mark.parametrize(
    ("data", "metric"), [(d, m) for d in DATA for m in METRICS if m != "cosine" or d not in PARALLEL]
)
def test_attribute_kernels(data, metric):
    values = DATA[data]
    distances = brute_force.distances(values, metric)
    for labels in PLANS.values():
        given = Arguments(values, labels, metric)
        assert_scores(
            measures.classic(given.metric, given.regions, Progress()),
            given,
            brute_force.silhouettes(distances, labels),
        )


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev"])
def test_regions_larger_than_a_job_and_rivals_in_several_batches(metric, monkeypatch):
    monkeypatch.setattr(search, "BATCH_PAIRS", 3000)
    _, values, labels, _ = country(4500, regions=12)
    labels[labels < 7] = 0
    assert (labels == 0).sum() > 2048
    given = Arguments(values, labels, metric)
    expected = brute_force.silhouettes(brute_force.distances(values, metric), labels)
    for threads in (1, 3):
        assert_scores(measures.classic(given.metric, given.regions, Progress(threads=threads)), given, expected)


@pytest.mark.parametrize("plan", PLANS)
def test_one_field_and_the_boundary(plan):
    for values in (VALUES[:, :1], VALUES[:, :1].round(), VALUES):
        distances, labels = brute_force.distances(values), PLANS[plan]
        assert_close(core.silhouette_samples(values, labels), brute_force.silhouettes(distances, labels).score)
        expected = brute_force.silhouettes(distances, labels, LINKS.toarray() > 0)
        assert_close(core.boundary_silhouette(values, labels, LINKS), expected.score)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("closest", [False, True])
def test_complete_path(metric, closest):
    costs = brute_force.distances(VALUES, metric) * brute_force.distances(POINTS)
    for labels in (LABELS, PLANS["hundreds"]):
        given = Arguments(VALUES, labels, metric)
        scores = measures.complete_path(given.metric, Places(POINTS), given.regions, closest, Progress())
        assert_scores(scores, given, brute_force.silhouettes(costs, labels, closest=closest))
