import numpy as np
import pytest
from in_frames import CHAIN, chain, frame_of
from made_up import CHAIN_PATH, assert_close, squares

from geosilhouettes_plugin import core, frames
from geosilhouettes_plugin.core.units.labels import read_labels


def labels_of(values, label_case="refuse"):
    labels = read_labels(values, "region", label_case)
    return [None if rank < 0 else labels.values[rank] for rank in labels.ranks]


@pytest.mark.parametrize("form", [list, np.array])
def test_labels_are_trimmed_and_accents_composed(form):
    assert labels_of(form(["é", " e\u0301\t", "b\u00a0", "b\u200b", " "])) == [*"éébb", None]


def test_the_functions_on_arrays_trim_labels_too_but_mind_case():
    assert core.nearest_label([0, 1, 3, 7], ["a", "a ", "A", " A"]).tolist() == list("AAaa")


@pytest.mark.parametrize(("low", "high"), [(9, 10), ("10", "9"), ("Z", "a")])
def test_a_tie_goes_to_the_label_that_sorts_first(low, high):
    own = 99 if isinstance(low, int) else "own"
    assert frames.silhouette(chain(x=[0, 0, 1, -1], region=[own, own, high, low]), **CHAIN)["sil_near"][0] == low


def test_labels_that_look_alike_are_pointed_out():
    with pytest.warns(UserWarning, match=r"different regions: “North”, “North.”\.$"):
        frames.silhouette(chain(region=["North", "North.", "South", "South"]), **CHAIN)


def test_labels_that_differ_in_case_or_width():
    values = ["north", "north ", "North", "south"]
    with pytest.raises(ValueError, match="“North”, “north”"):
        labels_of(values)
    with pytest.raises(ValueError, match="“North”, “Ｎorth”"):
        labels_of(["North", "Ｎorth"])
    assert labels_of(values, "merge") == ["north"] * 3 + ["south"]
    assert labels_of(values, "distinct") == ["north", "north", "North", "south"]


@pytest.mark.parametrize(
    ("labels", "no_data"),
    [([1, 1, 2, 2, -9999], ""), (["1", "1", "2", "2", "-9999"], ""), ([1, 1, 2, 2, 5], "5"), ([*"aabb", "NA"], "x;NA")],
)
def test_a_label_that_means_no_data_makes_no_region(labels, no_data, told):
    scored = frames.silhouette(frame_of(squares(5), x=[0, 1, 3, 7, 9], region=labels), **CHAIN, no_data=no_data)
    assert_close(scored["sil"], [*CHAIN_PATH, None])
    assert scored["sil_note"][4] == f"no label in region (“{labels[4]}”)"


def test_a_label_that_may_mean_no_data_is_kept_and_pointed_out():
    with pytest.warns(UserWarning, match="“NA” counts as a label"):
        assert frames.silhouette(chain(region=["NA", "NA", "EU", "EU"]), **CHAIN).attrs["count"] == 4
