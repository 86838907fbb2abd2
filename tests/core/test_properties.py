import brute_force
import numpy as np
import pandas as pd
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from made_up import assert_close
from scipy.sparse import csr_matrix

from geosilhouettes_plugin import core
from geosilhouettes_plugin.choices import METRICS


@st.composite
def problems(draw):
    """Few distinct values and sparse links, so that ties, islands and regions of one are common."""
    units = draw(st.integers(3, 14))
    values = draw(arrays(float, (units, 2), elements=st.sampled_from([-2, 0, 0.1, 1, 3, 7]), fill=st.nothing()))
    labels = draw(arrays(int, units, elements=st.integers(0, 4), fill=st.nothing()))
    assume(1 < len(set(labels)) < units)
    weights = np.random.default_rng(draw(st.integers(0, 999))).choice([0] * 9 + [1, 2.5], (units, units))
    return values, labels, weights, draw(st.sampled_from(METRICS))


@st.composite
def weighted_problems(draw):
    """A problem and its units' weights, among which 0 and extremes are common."""
    problem = draw(problems())
    choices = st.sampled_from([0, 0, 0, 1e-9, 0.3, 1, 1, 7, 1e12])
    population = draw(arrays(float, len(problem[1]), elements=choices, fill=st.nothing()))
    assume(population.any())
    return problem, population


def everything(values, labels, weights, metric, population=None):
    links = csr_matrix(weights)
    options = {"metric": metric, "sample_weight": population}
    path, path_nearest = core.path_silhouette(values, labels, links, return_nbfc=True, **options)
    scores = [
        core.silhouette_samples(values, labels, **options),
        path,
        core.boundary_silhouette(values, labels, links, **options),
    ]
    return np.array(scores), np.array([core.nearest_label(values, labels, **options), path_nearest], dtype=object)


def assert_matches_brute_force(problem, population, closest, directed, keep_self):
    values, labels, weights, metric = problem
    distances = brute_force.distances(values, metric)
    links = csr_matrix(weights)
    options = {"metric": metric, "sample_weight": population}

    classic = brute_force.silhouettes(distances, labels, keep_self=keep_self, population=population)
    assert_close(core.silhouette_samples(values, labels, **options), classic.score)
    nearest, distance = core.nearest_label(values, labels, return_distance=True, keep_self=keep_self, **options)
    assert nearest.tolist() == classic.nearest
    assert_close(distance, classic.other)

    boundary = brute_force.silhouettes(distances, labels, weights + weights.T > 0, population=population)
    assert_close(core.boundary_silhouette(values, labels, links, **options), boundary.score)

    costs = brute_force.path_costs(distances, weights, directed)
    path = brute_force.silhouettes(costs, labels, closest=closest, population=population)
    scores, nearest = core.path_silhouette(
        values, labels, links, closest=closest, return_nbfc=True, directed=directed, **options
    )
    assert_close(scores, path.score)
    assert nearest.tolist() == path.nearest

    focal, neighbour = np.nonzero(labels[:, None] != labels)
    alist = core.silhouette_alist(values, labels, pd.DataFrame({"focal": focal, "neighbor": neighbour}), **options)
    link_scores = [
        brute_force.link_score(distances, labels, i, labels[j], population) for i, j in zip(focal, neighbour)
    ]
    assert_close(alist["silhouette"], link_scores)


@given(problems(), st.booleans(), st.booleans(), st.booleans())
def test_matches_brute_force(problem, closest, directed, keep_self):
    assert_matches_brute_force(problem, None, closest, directed, keep_self)


@given(weighted_problems(), st.booleans(), st.booleans(), st.booleans())
def test_matches_weighted_brute_force(weighted_problem, closest, directed, keep_self):
    assert_matches_brute_force(*weighted_problem, closest, directed, keep_self)


@given(problems(), st.sampled_from([1e-320, 0.1, 3, 1e308]))
def test_equal_weights_change_no_digit(problem, weight):
    weighted = everything(*problem, np.full(len(problem[1]), weight))
    for actual, expected in zip(weighted, everything(*problem)):
        np.testing.assert_array_equal(actual, expected)


@given(weighted_problems(), st.sampled_from([1e-280, 0.37, 1e290]))
def test_the_unit_of_the_weights_changes_no_score(weighted_problem, factor):
    problem, population = weighted_problem
    assert_close(everything(*problem, population * factor)[0], everything(*problem, population)[0])


@given(problems(), st.integers(0, 4))
def test_a_unit_of_weight_0_changes_no_other_classic_score(problem, label):
    values, labels, _, metric = problem
    population = [*np.ones(len(labels)), 0]
    with_it = core.silhouette_samples([*values, [1e6, 5]], [*labels, label], metric, sample_weight=population)
    assert_close(with_it[:-1], core.silhouette_samples(values, labels, metric))


@given(problems(), st.integers(0, 999))
def test_a_whole_weight_is_as_many_copies_to_other_regions(problem, seed):
    values, labels, _, metric = problem
    copies = np.random.default_rng(seed).integers(1, 4, len(labels))
    rows = np.repeat(np.arange(len(labels)), copies)
    nearest, other = core.nearest_label(values, labels, metric, True, sample_weight=copies)
    copied_nearest, copied_other = core.nearest_label(values[rows], labels[rows], metric, True)
    assert nearest[rows].tolist() == copied_nearest.tolist()
    assert_close(other[rows], copied_other)


@given(problems(), st.integers(0, 999))
def test_row_order_changes_nothing(problem, seed):
    values, labels, weights, metric = problem
    order = np.random.default_rng(seed).permutation(len(labels))
    scores, nearest = everything(*problem)
    shuffled = everything(values[order], labels[order], weights[order][:, order], metric)
    assert_close(shuffled[0], scores[:, order])
    assert (shuffled[1] == nearest[:, order]).all()


@given(problems(), st.permutations(["Äb", "a", "北", "10", "9"]))
def test_renaming_labels_changes_no_score(problem, names):
    values, labels, weights, metric = problem
    assert_close(everything(values, np.array(names)[labels], weights, metric)[0], everything(*problem)[0])
