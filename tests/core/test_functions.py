import doctest
import subprocess
import sys
import tracemalloc

import brute_force
import esda
import libpysal.graph
import numpy as np
import pandas as pd
import pytest
from made_up import assert_close, country
from scipy.sparse import csr_matrix, diags
from sklearn import metrics

from geosilhouettes_plugin import core
from geosilhouettes_plugin.choices import METRICS
from geosilhouettes_plugin.folders import ROOT

X, LABELS = np.array([[0.0], [1], [3], [7]]), np.array([0, 0, 1, 1])
PATH, BOUNDARY = [0.8, 0.75, -0.375, 5 / 13], [0, 0.75, -0.375, 0]


def chain(units=4, ids=None, islands=0):
    ids = ids or list(range(units + islands))
    near = {ids[i]: [ids[j] for j in (i - 1, i + 1) if 0 <= j < units and i < units] for i in range(len(ids))}
    return libpysal.weights.W(near, id_order=ids, silence_warnings=True)


@pytest.mark.parametrize(
    "form", [lambda w: w, lambda w: w.sparse, lambda w: w.sparse.tocoo(), lambda w: libpysal.graph.Graph.from_W(w)]
)
def test_base_case_with_every_kind_of_weights(form):
    assert_close(core.path_silhouette(X, LABELS, form(chain())), PATH)
    assert_close(core.boundary_silhouette(X, LABELS, form(chain())), BOUNDARY)


@pytest.mark.parametrize("metric", METRICS)
def test_agrees_with_scikit_learn(metric):
    _, values, labels, _ = country(700)
    assert_close(
        core.silhouette_samples(values, labels, metric), metrics.silhouette_samples(values, labels, metric=metric)
    )


def test_agrees_with_esda_on_a_connected_graph():
    _, values, labels, links = country(700)
    weights = libpysal.weights.WSP(links).to_W()
    with np.errstate():
        assert_close(core.path_silhouette(values, labels, weights), esda.path_silhouette(values, labels, weights))
        assert_close(
            core.boundary_silhouette(values, labels, weights), esda.boundary_silhouette(values, labels, weights)
        )


@pytest.mark.parametrize("ids", [[1, 0, 3, 2], ["d", "b", "c", "a"]])
def test_ids_in_any_order_or_type(ids):
    assert_close(core.boundary_silhouette(X, LABELS, chain(ids=ids)), BOUNDARY)


def test_an_island_changes_no_path_score():
    scores, nearest = core.path_silhouette([*X, [5]], [*LABELS, 0], chain(islands=1), return_nbfc=True)
    assert_close(scores, [*PATH, np.nan])
    assert nearest.tolist() == [1, 1, 0, 0, None]


@pytest.mark.parametrize("drop", [True, False])
def test_an_island_scores_zero_on_the_boundary(drop):
    assert_close(core.boundary_silhouette([*X, [5]], [*LABELS, 2], chain(islands=1), drop_islands=drop), [*BOUNDARY, 0])


def test_constant_values_score_zero():
    assert_close(core.boundary_silhouette(0 * X, LABELS, chain()), [0] * 4)
    assert_close(core.path_silhouette(0 * X, LABELS, chain()), [0] * 4)


def test_nearest_label_divides_by_the_whole_region():
    nearest, distance = core.nearest_label([0, 3, 3, 4], [0, 1, 1, 2], return_distance=True)
    assert (nearest[0], distance[0]) == (1, 3)


def test_next_best_fit_is_the_region_that_the_score_used():
    _, nearest, other = core.path_silhouette([0, 2, 3, 9], [1, 0, 2, 2], chain(), return_nbfc_score=True)
    assert (nearest[1], other[1]) == (1, 2)


def test_link_scores_leave_a_unit_out_of_its_own_mean():
    alist = pd.DataFrame({"focal": ["c", "b", "a"], "neighbor": ["b", "c", "b"], "weight": [3, 2, 1]})
    result = core.silhouette_alist(X, LABELS, alist, indices=list("abcd"))
    assert list(result) == ["focal", "neighbor", "weight", "label_focal", "label_neighbor", "silhouette"]
    assert result.to_numpy().tolist() == [
        ["a", "b", 1, 0, 0, 0],
        ["b", "c", 2, 0, 1, 0.75],
        ["c", "b", 3, 1, 0, -0.375],
    ]
    assert list(alist) == ["focal", "neighbor", "weight"]


def test_link_scores_follow_the_pandas_index():
    data, alist = pd.DataFrame(X, index=list("wxyz")), pd.DataFrame({"focal": ["x"], "neighbor": ["y"]})
    labels = pd.Series(LABELS, index=data.index).iloc[[2, 0, 3, 1]]
    assert core.silhouette_alist(data, labels, alist)["silhouette"].tolist() == [0.75]


def test_closest_linkage_leaves_a_unit_out_of_its_own_mean():
    assert_close(core.path_silhouette(X, LABELS, chain(), closest=True), [2 / 3, 0.5, -0.5, 1 / 3])


def test_large_offset():
    assert_close(core.path_silhouette(X + 1e8, LABELS, chain(), metric=metrics.pairwise.euclidean_distances), PATH)


def test_precomputed_distances_and_paths():
    distances = abs(X - X.T)
    before = distances.copy()
    scores, paths = core.path_silhouette(None, LABELS, chain(), D=distances, return_paths=True)
    assert_close(scores, PATH)
    assert_close(paths, before)
    assert_close(core.boundary_silhouette(X, LABELS, chain(), metric=distances), BOUNDARY)
    assert_close(core.boundary_silhouette(X, LABELS, chain(), metric=lambda x: abs(x - x.T)), BOUNDARY)
    assert (distances == before).all()


def test_precomputed_distances_agree_with_scikit_learn():
    _, values, labels, links = country(300)
    distances = brute_force.distances(values, "manhattan")
    theirs = metrics.silhouette_samples(distances, labels, metric="precomputed")
    assert_close(core.silhouette_samples(distances, labels, metric="precomputed"), theirs)
    for function in (core.path_silhouette, core.boundary_silhouette):
        expected = function(values, labels, links, metric="manhattan")
        assert_close(function(distances, labels, links, metric="precomputed"), expected)
    with pytest.raises(ValueError, match=r"shape \(300, 300\)"):
        core.nearest_label(values, labels, metric="precomputed")


def test_the_docstrings_examples():
    result = doctest.testmod(core.functions)
    assert not result.failed
    assert result.attempted >= len(core.__all__)


def test_asymmetric_distances_are_read_by_row():
    distances, labels = np.random.default_rng(0).random((700, 700)), np.arange(700) % 2
    assert_close(core.silhouette_samples(None, labels, distances), brute_force.silhouettes(distances, labels).score)


def test_a_stored_zero_is_no_link():
    links = csr_matrix(chain().sparse, dtype=float)
    links[1, 2] = links[2, 1] = 0
    assert np.isnan(core.path_silhouette(X, LABELS, links)).all()


@pytest.mark.parametrize(
    ("value", "label"), [(np.nan, "a"), (np.inf, "a"), (5, None), (5, np.nan), (5, pd.NA), (5, " ")]
)
def test_an_unusable_row_is_left_out(value, label):
    scores, nearest = core.path_silhouette([*X, [value]], [*"aabb", label], chain(5), return_nbfc=True)
    assert_close(scores, [*PATH, np.nan])
    assert nearest.tolist() == [*"bbaa", None]


def test_keep_self_wins_a_tie_but_not_alone():
    assert core.nearest_label([0, 1, -1, 9], list("bbac"), keep_self=True).tolist() == list("bbbb")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((X, [0, 0, 0, 0]), "two or more"),
        ((X, [0, 1, 2, 3]), "label of its own"),
        ((X[:3], LABELS), "shape"),
        ((X, LABELS, "cosine"), "two fields"),
        ((X, LABELS, "nonsense"), "chebyshev"),
        ((X, LABELS, -abs(X - X.T)), "negative"),
        ((X, [0, 0, "a", "a"]), "one type"),
        ((X * 1e200, LABELS), "Scale"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        core.silhouette_samples(*arguments)


def test_the_callers_error_state_neither_matters_nor_changes():
    _, values, labels, links = country(900)
    with np.errstate(all="raise"):
        scores = [core.path_silhouette(0 * values, labels, links), core.silhouette_samples(0 * values, labels)]
        assert set(np.geterr().values()) == {"raise"}
    assert not np.any(scores)


def test_no_square_array_even_with_thousands_of_regions():
    units = 20_000
    values, labels = np.random.default_rng(0).random((units, 2)), np.arange(units) // 4
    links = diags([1.0, 1.0], [1, 100], (units, units))
    tracemalloc.start()
    core.silhouette_samples(values, labels)
    core.boundary_silhouette(values, labels, links)
    core.path_silhouette(values, labels, links)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * units * (units // 4)


def test_the_core_imports_neither_qgis_nor_the_optional_packages():
    code = "import sys, geosilhouettes_plugin.core; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "numpy" in loaded
    assert not {"qgis", "PyQt5", "pandas", "sklearn", "libpysal", "matplotlib"} & set(loaded)


def with_weights(sample_weight, data=X, labels=LABELS):
    """Call each of the five functions. Each comes as a function, so that a test can see it raise."""
    links = chain(len(labels))
    alist = pd.DataFrame({"focal": [1, 2], "neighbor": [2, 1]})
    return [
        lambda: core.silhouette_samples(data, labels, sample_weight=sample_weight),
        lambda: core.nearest_label(data, labels, return_distance=True, sample_weight=sample_weight)[1],
        lambda: core.boundary_silhouette(data, labels, links, sample_weight=sample_weight),
        lambda: core.path_silhouette(data, labels, links, sample_weight=sample_weight),
        lambda: core.silhouette_alist(data, labels, alist, sample_weight=sample_weight)["silhouette"],
    ]


@pytest.mark.parametrize(
    "sample_weight",
    [
        [0, 1, 3, 1],
        [None, 1, 3, 1],
        [pd.NA, 1, 3, 1],
        np.array([[np.nan], [10], [30], [10]]),
        np.ma.array([9, 1, 3, 1], mask=[True, False, False, False]),
        pd.Series([None, 1, 3, 1], dtype="Int64"),
    ],
)
def test_weighted_base_case_with_every_kind_of_missing_weight(sample_weight):
    classic, other, boundary, path, links = (call() for call in with_weights(sample_weight))
    assert_close(classic, [0.75, 0, -0.5, 1 / 3])
    assert_close(other, [4, 3, 2, 6])
    assert_close(boundary, [0, 0, -0.5, 0])
    assert_close(path, classic)
    assert_close(links, [0, -0.5])


@pytest.mark.parametrize(
    ("sample_weight", "message"),
    [
        ([1, -2, 1, 1], "not negative, but is -2 at position 1"),
        ([1, 1, np.inf, 1], "finite"),
        ([0, 0, np.nan, 0], "0 or missing in every usable row"),
        ([1, 1, 1], r"shape \(4,\)"),
        (np.ones((2, 2)), r"shape \(4,\)"),
        (5, r"shape \(4,\)"),
        (["a", "b", "c", "d"], "a number for each row"),
        ([1j, 1, 1, 1], "a number for each row"),
    ],
)
def test_bad_weights(sample_weight, message):
    for call in with_weights(sample_weight):
        with pytest.raises(ValueError, match=f"sample_weight.*{message}"):
            call()


def test_a_row_that_is_left_out_takes_its_weight_with_it():
    data = [np.nan, 0, 1, 3, 7]
    labels = [0, *LABELS]
    scores = core.silhouette_samples(data, labels, sample_weight=[50, 1, 1, 3, 1])
    assert_close(scores, [np.nan, 0.75, 2 / 3, -0.375, 5 / 13])
    with pytest.raises(ValueError, match="every usable row"):
        core.silhouette_samples(data, labels, sample_weight=[50, 0, 0, 0, 0])


def test_link_scores_match_weights_to_the_pandas_index():
    data = pd.DataFrame(X, index=list("wxyz"))
    alist = pd.DataFrame({"focal": ["x"], "neighbor": ["y"]})
    population = pd.Series({"y": 3, "w": 1, "z": 1, "x": 1})
    assert_close(core.silhouette_alist(data, LABELS, alist, sample_weight=population)["silhouette"], [2 / 3])


def test_the_closest_unit_may_weigh_0_but_its_region_may_not():
    arguments = [0, 1, 2, 4, 8], list("aabcc"), chain(5)
    _, nearest, other = core.path_silhouette(
        *arguments, closest=True, return_nbfc_score=True, sample_weight=[1, 1, 0, 0, 1]
    )
    assert (nearest[1], other[1]) == ("c", 3)


def test_weights_neither_change_nor_trip_the_callers_error_state():
    _, values, labels, links = country(900)
    population = np.where(labels == 0, 0, np.where(np.arange(900) % 5 == 0, np.nan, 2.0))
    before = population.copy()
    with np.errstate(all="raise"):
        for metric in METRICS:
            assert np.isfinite(core.silhouette_samples(values, labels, metric, sample_weight=population)).all()
        assert np.isfinite(core.path_silhouette(values, labels, links, sample_weight=population)).all()
    np.testing.assert_array_equal(population, before)
