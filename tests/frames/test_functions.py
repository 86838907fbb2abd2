import doctest
import subprocess
import sys

import pandas as pd
import pytest
from in_frames import CHAIN, Page, chain, listed
from made_up import CHAIN_PATH, assert_close

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.folders import ROOT


def test_the_docstrings_examples():
    result = doctest.testmod(frames.functions, extraglobs={"squares": chain()})
    assert (result.failed, result.attempted) == (0, len(frames.__all__) - 1)


@pytest.mark.parametrize(
    "index",
    [list("wxyz"), [5, 5, 2, 2], pd.MultiIndex.from_product([["a", "b"], [1, 2]])],
    ids=["text", "repeats", "levels"],
)
def test_the_callers_index_stays_and_its_frame_is_unchanged(index):
    frame = chain(path_sil=list("wxyz"))
    frame.index = index
    before, scored = frame.copy(), frames.path_silhouette(frame, **CHAIN)
    pd.testing.assert_frame_equal(frame, before)
    pd.testing.assert_frame_equal(scored[frame.columns], before)
    assert_close(scored["path_sil_2"], CHAIN_PATH)
    assert frames.neighbours(frame)["focal"].tolist() == frame.index[:3].tolist()


@pytest.mark.parametrize(
    "labels",
    [
        pd.array([2**60, 2**60, 2**60 + 1, 2**60 + 1]),
        pd.array(["a", "a", "b", "b"], dtype="string"),
        pd.Categorical(["a", "a", "b", "b"]),
        pd.to_datetime(["2020-01-02"] * 2 + ["1999-05-06"] * 2, utc=True),
        [True, True, False, False],
        [0.5, 0.5, 1.0, 1.0],
    ],
    ids=["Int64", "string", "category", "dates", "bool", "float"],
)
def test_labels_and_values_of_any_type(labels, told):
    frame = chain(region=labels, x=pd.array([0, 1, 3, None], dtype="Int64"))
    nearest = frames.nearest_label(frame, **CHAIN)["near_label"]
    assert listed(nearest) == [labels[2], labels[2], labels[0], None]
    assert nearest.dtype.kind == frame["region"].dtype.kind


def test_an_unknown_option_is_named():
    with pytest.raises(TypeError, match=r"'contiguity'.*scaling"):
        frames.silhouette(chain(), **CHAIN, contiguity="queen")


def test_a_notebook_shows_the_page_and_a_file_holds_it(tmp_path):
    report = frames.report(chain(), **CHAIN, permutations=0, report=tmp_path / "a.html")
    assert (tmp_path / "a.html").read_text("utf-8") == report.report
    assert Page(report._repr_html_()).tags == {"iframe"}
    with pytest.raises(ValueError, match="must end in"):
        report.save(tmp_path / "a.pdf")


def test_frames_import_neither_qgis_nor_the_optional_packages():
    code = "import sys, geosilhouettes_plugin.frames; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "geopandas" in loaded
    assert not {"qgis", "PyQt5", "sklearn", "libpysal", "matplotlib"} & set(loaded)
