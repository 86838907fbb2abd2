import brute_force
import numpy as np
import pytest
from hard_cases import LABELS, LINKS, PLANS, POINTS, SIZE, VALUES, assert_scores
from scipy.sparse import csr_matrix

from geosilhouettes_plugin.core.analysis import measures
from geosilhouettes_plugin.core.arguments import Arguments
from geosilhouettes_plugin.core.distances.paths.hierarchy import Hierarchy
from geosilhouettes_plugin.core.progress import Progress


def _broken_up():
    part = np.digitize(POINTS[:, 0], [0.02, 0.4])
    part[:5] = np.arange(3, 8)
    return LINKS.toarray() * (part[:, None] == part)


GRAPHS = {
    "delaunay": (LINKS.toarray(), False),
    "weighted": (LINKS.toarray() * np.random.default_rng(1).lognormal(0, 2, (SIZE, SIZE)), False),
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
    given = Arguments(values, LABELS, "euclidean")
    router = measures.path_router(given.metric, given.graph(csr_matrix(weights)), directed, Progress())
    assert isinstance(router, Hierarchy)
    for plan, closest in (
        ("compact", False),
        ("compact", True),
        ("hundreds", False),
        ("hundreds", True),
        ("two", False),
    ):
        given = Arguments(values, PLANS[plan], "euclidean")
        expected = brute_force.silhouettes(costs, PLANS[plan], closest=closest)
        assert_scores(measures.path(router, given.regions, closest, Progress()), given, expected)


def test_a_graph_unlike_a_map_falls_back_to_dijkstra():
    weights = (np.random.default_rng(2).random((SIZE, SIZE)) < 0.02) * 1.0
    given = Arguments(VALUES, LABELS, "euclidean")
    router = measures.path_router(given.metric, given.graph(csr_matrix(weights)), False, Progress())
    assert not isinstance(router, Hierarchy)
    expected = brute_force.silhouettes(brute_force.path_costs(brute_force.distances(VALUES), weights), LABELS)
    assert_scores(measures.path(router, given.regions, False, Progress()), given, expected)
