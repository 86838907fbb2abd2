"""Each kernel against brute force, at sizes that reach it."""

import brute_force
import numpy as np
import pytest
from made_up import assert_close, country
from scipy.sparse import csr_matrix

from geosilhouettes_plugin import core
from geosilhouettes_plugin.choices import METRICS
from geosilhouettes_plugin.core import measures
from geosilhouettes_plugin.core.arguments import Problem
from geosilhouettes_plugin.core.attribute import search
from geosilhouettes_plugin.core.ground import Places
from geosilhouettes_plugin.core.paths.hierarchy import Hierarchy, router_for
from geosilhouettes_plugin.core.paths.search import path
from geosilhouettes_plugin.core.work import Work

RANDOM = np.random.default_rng(1)
POINTS, VALUES, LABELS, LINKS = country(1300, regions=8)
SIZE = len(VALUES)
DATA = {
    "smooth": VALUES,
    "tied": VALUES.round(),
    "offset": 1e9 + VALUES / 100,
    "near duplicates": VALUES[np.arange(SIZE) % 40] + RANDOM.normal(0, 1e-9, VALUES.shape),
    "far, tight clusters": 1e7 * (LABELS[:, None] % 2) + VALUES / 1000,
    "heavy tails": RANDOM.standard_cauchy(VALUES.shape),
    "many fields": RANDOM.normal(0, 1, (SIZE, 30)) + VALUES[:, :1],
}
PLANS = {
    "compact": LABELS,
    "two": LABELS % 2,
    "scattered": RANDOM.integers(4, size=SIZE),
    "hundreds": country(SIZE, regions=400)[2],
    "one huge": np.where(np.arange(SIZE) < 60, np.arange(SIZE) // 2, -1),
}


def check(scores, problem, expected):
    assert_close(scores.score, expected.score)
    np.testing.assert_allclose(scores.own, expected.own, rtol=1e-9)
    np.testing.assert_allclose(scores.other, expected.other, rtol=1e-9)
    assert problem.labels_per_row(scores.nearest).tolist() == expected.nearest


# These rows are parallel to twelve digits or more, so float64 holds few digits of their angles.
PARALLEL = ("offset", "near duplicates", "far, tight clusters")


@pytest.mark.parametrize(
    ("data", "metric"), [(d, m) for d in DATA for m in METRICS if m != "cosine" or d not in PARALLEL]
)
def test_attribute_kernels(data, metric):
    values = DATA[data]
    distances = brute_force.distances(values, metric)
    for labels in PLANS.values():
        problem = Problem(values, labels, metric)
        check(
            measures.classic(problem.metric, problem.regions, Work()),
            problem,
            brute_force.silhouettes(distances, labels),
        )


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev"])
def test_regions_larger_than_a_job_and_rivals_in_several_batches(metric, monkeypatch):
    monkeypatch.setattr(search, "BATCH_PAIRS", 3000)
    _, values, labels, _ = country(4500, regions=12)
    labels[labels < 7] = 0
    assert (labels == 0).sum() > 2048
    problem = Problem(values, labels, metric)
    expected = brute_force.silhouettes(brute_force.distances(values, metric), labels)
    for threads in (1, 3):
        check(measures.classic(problem.metric, problem.regions, Work(threads=threads)), problem, expected)


@pytest.mark.parametrize("plan", PLANS)
def test_one_field_and_the_boundary(plan):
    for values in (VALUES[:, :1], VALUES[:, :1].round(), VALUES):
        distances, labels = brute_force.distances(values), PLANS[plan]
        assert_close(core.silhouette_samples(values, labels), brute_force.silhouettes(distances, labels).score)
        expected = brute_force.silhouettes(distances, labels, LINKS.toarray() > 0)
        assert_close(core.boundary_silhouette(values, labels, LINKS), expected.score)


def _broken_up():
    part = np.digitize(POINTS[:, 0], [0.02, 0.4])
    part[:5] = np.arange(3, 8)
    return LINKS.toarray() * (part[:, None] == part)


GRAPHS = {
    "delaunay": (LINKS.toarray(), False),
    "weighted": (LINKS.toarray() * RANDOM.lognormal(0, 2, (SIZE, SIZE)), False),
    "parts and islands": (_broken_up(), False),
    "one-way knn": (brute_force.nearest_neighbours(POINTS, 4) * 1.0, True),
    "downhill only": (LINKS.toarray() * (POINTS[:, :1] < POINTS[:, 0]), True),
    "dense band": ((brute_force.distances(POINTS) < 0.07) * 1.0, False),
    "chain": (np.eye(SIZE, k=1), False),
    "pairs": (np.kron(np.eye(SIZE // 2), np.ones((2, 2))), False),
    "star": (np.outer(np.arange(SIZE) == 0, np.ones(SIZE)), False),
}


@pytest.mark.parametrize("graph", GRAPHS)
@pytest.mark.parametrize("values", [VALUES, VALUES[:, :1].round()], ids=["smooth", "free links"])
def test_hierarchy(graph, values):
    weights, directed = GRAPHS[graph]
    costs = brute_force.path_costs(brute_force.distances(values), weights, directed)
    problem = Problem(values, LABELS, "euclidean")
    priced = measures.link_costs(problem.metric, problem.graph(csr_matrix(weights)), directed, Work())
    router = router_for(priced, Work())
    assert isinstance(router, Hierarchy)
    for plan, closest in (
        ("compact", False),
        ("compact", True),
        ("hundreds", False),
        ("hundreds", True),
        ("two", False),
    ):
        problem = Problem(values, PLANS[plan], "euclidean")
        expected = brute_force.silhouettes(costs, PLANS[plan], closest=closest)
        check(path(router, problem.regions, closest, Work()), problem, expected)


def test_a_graph_unlike_a_map_falls_back_to_dijkstra():
    weights = (np.random.default_rng(2).random((SIZE, SIZE)) < 0.02) * 1.0
    problem = Problem(VALUES, LABELS, "euclidean")
    router = router_for(measures.link_costs(problem.metric, problem.graph(csr_matrix(weights)), False, Work()), Work())
    assert not isinstance(router, Hierarchy)
    expected = brute_force.silhouettes(brute_force.path_costs(brute_force.distances(VALUES), weights), LABELS)
    check(path(router, problem.regions, False, Work()), problem, expected)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("closest", [False, True])
def test_complete_path(metric, closest):
    costs = brute_force.distances(VALUES, metric) * brute_force.distances(POINTS)
    for labels in (LABELS, PLANS["hundreds"]):
        problem = Problem(VALUES, labels, metric)
        scores = measures.complete_path(problem.metric, Places(POINTS), problem.regions, closest, Work())
        check(scores, problem, brute_force.silhouettes(costs, labels, closest=closest))
