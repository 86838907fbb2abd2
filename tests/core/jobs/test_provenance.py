import numpy as np
import pytest
from in_frames import Page, frame_of
from made_up import squares

from geosilhouettes_plugin import frames


@pytest.fixture(scope="module")
def built():
    x, y = np.random.default_rng(0).normal(size=(2, 144))
    return frames.build_regions(frame_of(squares(12, 12), x=x, y=y), "x", min_regions=4, max_regions=4)


def has_verdict(frame, fields, label):
    return bool(np.isfinite(frames.report(frame, fields, label, permutations=19).bnd_p))


def test_labels_get_no_verdict_on_the_fields_that_made_them(built):
    report = frames.report(built, ["x", "y"], "ward_4")
    assert np.isnan([report.sil_p, report.path_p, report.bnd_p]).all()
    assert report.borders[["p", "real"]].isna().all(axis=None)
    assert report.borders["step"].notna().all()
    assert "there is no verdict on “ward_4”" in Page(report.report).text
    assert "better than chance" not in Page(report.report).text
    assert frames.compare(report.output, "x", "ward_4").filter(regex="_(p|gain)$").isna().all(axis=None)


def test_they_get_one_on_other_fields(built):
    assert has_verdict(built, "y", "ward_4")


def test_without_a_record_the_name_and_the_values_tell(built):
    saved = built.copy()
    saved.attrs = {}
    assert not has_verdict(saved, "x", "ward_4")
    assert not has_verdict(saved.assign(ward_4=saved["ward_4"].astype(str)), "x", "ward_4")
    assert has_verdict(saved.assign(ward_2021=np.arange(144) ** 2 // 5000 + 1), "x", "ward_2021")
    assert has_verdict(saved.assign(ward_4=5 - saved["ward_4"]), "x", "ward_4")
    assert has_verdict(saved.assign(ward_4=saved["ward_4"].map("W{}".format)), "x", "ward_4")
