"""The fit is weighted, and a unit may have no weight or no values."""

import numpy as np
import pytest

from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.regionalize.build import build_plans
from geosilhouettes_plugin.core.regionalize.clustering import kmeans
from geosilhouettes_plugin.core.regionalize.improve import improve_plan
from geosilhouettes_plugin.core.regionalize.problem import Bounds, Problem

OPEN = Bounds(np.zeros(1), np.full(1, np.inf))
# Unweighted, the step from 1 to 9 is the border. The last three units weigh little, and then the step from 0 to 1 is.
VALUES = np.array([0, 0, np.nan, 0, 1, 1, 50, 1, 9, 9, 9])[:, None]
WEIGHTS = np.array([1, 1, 1, 1, 1, 1, 0, 1, 0.001, 0.001, 0.001])


def chain(weights):
    graph = Graph.from_pairs(11, np.arange(10), np.arange(1, 11))
    return Problem(graph, VALUES, weights, np.ones((11, 1)), 0)


@pytest.mark.parametrize("scale", [1e-9, 1, 7e11])
def test_the_border_follows_the_weights_at_any_scale(scale):
    problem = chain(scale * WEIGHTS)
    (built,) = build_plans(problem, [2], [OPEN], False, 0, Progress())
    improved = improve_plan(problem, np.repeat([0, 1], [6, 5]), OPEN, np.zeros(11, dtype=bool), 5, 0, Progress())
    assert np.flatnonzero(np.diff(built)).tolist() == [3]
    assert np.flatnonzero(np.diff(improved)).tolist() == [3]


def test_without_those_weights_it_lies_elsewhere():
    (built,) = build_plans(chain(np.sign(WEIGHTS)), [2], [OPEN], False, 0, Progress())
    assert np.flatnonzero(np.diff(built)).tolist() == [7]


def test_kmeans_follows_the_weights_in_any_order():
    pytest.importorskip("sklearn")
    values = np.array([0.0, 0, 1, 1, 9, 9])[:, None]
    weights = np.array([1, 2, 1, 2, 0.001, 0])
    (forward,) = kmeans(values, weights, [2], 0, Progress())
    (backward,) = kmeans(values[::-1], 10 * weights[::-1], [2], 0, Progress())
    assert forward.tolist() == backward[::-1].tolist()
    assert np.flatnonzero(np.diff(forward)).tolist() == [1]
