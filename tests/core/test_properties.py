import brute_force
import numpy as np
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


def everything(values, labels, weights, metric):
    links = csr_matrix(weights)
    path, path_nearest = core.path_silhouette(values, labels, links, metric=metric, return_nbfc=True)
    scores = [
        core.silhouette_samples(values, labels, metric),
        path,
        core.boundary_silhouette(values, labels, links, metric),
    ]
    return np.array(scores), np.array([core.nearest_label(values, labels, metric), path_nearest], dtype=object)


@given(problems(), st.booleans(), st.booleans(), st.booleans())
def test_matches_brute_force(problem, closest, directed, keep_self):
    values, labels, weights, metric = problem
    distances, links = brute_force.distances(values, metric), csr_matrix(weights)
    classic = brute_force.silhouettes(distances, labels, keep_self=keep_self)
    assert_close(core.silhouette_samples(values, labels, metric), classic.score)
    nearest, distance = core.nearest_label(values, labels, metric, True, keep_self)
    assert nearest.tolist() == classic.nearest
    assert_close(distance, classic.other)
    boundary = brute_force.silhouettes(distances, labels, weights + weights.T > 0)
    assert_close(core.boundary_silhouette(values, labels, links, metric), boundary.score)
    path = brute_force.silhouettes(brute_force.path_costs(distances, weights, directed), labels, closest=closest)
    scores, nearest = core.path_silhouette(values, labels, links, None, metric, closest, True, directed=directed)
    assert_close(scores, path.score)
    assert nearest.tolist() == path.nearest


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
