import brute_force
import numpy as np
import pytest
from hard_cases import DATA, LABELS, LINKS, PLANS, POINTS, SIZE, VALUES, assert_scores
from made_up import assert_close, country
from populations import POPULATIONS, giants, with_gaps

from geosilhouettes_plugin import core
from geosilhouettes_plugin.choices import METRICS
from geosilhouettes_plugin.core.analysis import measures
from geosilhouettes_plugin.core.arguments import Arguments
from geosilhouettes_plugin.core.distances.attribute import search
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.ground import Places

# These rows are parallel to twelve digits or more, so float64 holds few digits of their angles.
PARALLEL = ("offset", "near duplicates", "far, tight clusters")
CASES = [(data, metric) for data in DATA for metric in METRICS if metric != "cosine" or data not in PARALLEL]


@pytest.mark.parametrize(("data", "metric"), CASES)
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
    distances = brute_force.distances(values, metric)
    for threads, population in ((1, None), (3, with_gaps(labels))):
        given = Arguments(values, labels, metric, population)
        expected = brute_force.silhouettes(distances, labels, population=population)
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


def assert_weighted_measures(data, metric, distances, labels, population, links):
    """Check the classic and the boundary measure."""
    given = Arguments(data, labels, metric, population)
    expected = brute_force.silhouettes(distances, labels, population=population)
    assert_scores(measures.classic(given.metric, given.regions, Progress()), given, expected)
    contacts = measures.contacts(given.metric, given.regions, *links.nonzero(), Progress())
    expected = brute_force.silhouettes(distances, labels, links, population=population)
    assert_scores(measures.boundary(contacts), given, expected)


@pytest.mark.parametrize(("data", "metric"), CASES)
def test_weighted_kernels(data, metric):
    """Each case takes one plan and population in turn, so that every metric meets each of both."""
    turn = list(DATA).index(data)
    labels = list(PLANS.values())[turn % len(PLANS)]
    population = POPULATIONS[(turn + METRICS.index(metric)) % len(POPULATIONS)](labels)
    distances = brute_force.distances(DATA[data], metric)
    assert_weighted_measures(DATA[data], metric, distances, labels, population, LINKS.toarray() > 0)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize(("size", "plan"), [(300, "compact"), (SIZE, "compact"), (SIZE, "hundreds")])
def test_giants_and_empty_regions_with_and_without_floors(metric, size, plan):
    # Rounding makes ties, and zero vectors for the cosine.
    values = VALUES[:size].round()
    labels = PLANS[plan][:size]
    values[-1] = 0
    population = giants(labels) * (with_gaps(labels) > 0)
    population[-1] = 1e40
    given = Arguments(values, labels, metric, population)
    expected = brute_force.silhouettes(brute_force.distances(values, metric), labels, population=population)
    assert_scores(measures.classic(given.metric, given.regions, Progress()), given, expected)


@pytest.mark.parametrize("populate", POPULATIONS)
def test_weights_with_one_field_and_with_the_callers_distances(populate):
    links = LINKS.toarray() > 0
    population = populate(LABELS)
    field = VALUES[:, :1]
    assert_weighted_measures(field, "euclidean", brute_force.distances(field), LABELS, population, links)
    asymmetric = np.random.default_rng(0).random((SIZE, SIZE))
    assert_weighted_measures(asymmetric, "precomputed", asymmetric, LABELS, population, links)
    from_callable = core.silhouette_samples(VALUES, LABELS, lambda _: asymmetric, sample_weight=population)
    assert_close(from_callable, core.silhouette_samples(asymmetric, LABELS, "precomputed", sample_weight=population))


@pytest.mark.parametrize(("metric", "populate"), list(zip(METRICS, POPULATIONS)))
@pytest.mark.parametrize("closest", [False, True])
def test_weighted_complete_path(metric, populate, closest):
    points = POINTS.copy()
    points[:3] = np.nan
    costs = brute_force.distances(VALUES, metric) * brute_force.distances(points)
    population = populate(LABELS)
    given = Arguments(VALUES, LABELS, metric, population)
    scores = measures.complete_path(given.metric, Places(points), given.regions, closest, Progress())
    assert_scores(scores, given, brute_force.silhouettes(costs, LABELS, closest=closest, population=population))


def test_a_zero_vector_scores_exactly_0_by_cosine():
    values = VALUES.round()
    scores = core.silhouette_samples(values, PLANS["hundreds"], "cosine")
    assert set(scores[~values.any(axis=1)]) == {0}
