import re

import numpy as np
import pytest
import shapely
from in_frames import CHAIN, RIVERLAND, Page, chain, frame_of, riverland
from made_up import squares

from geosilhouettes_plugin import frames


def test_the_page_fetches_nothing(mexico):
    page = Page(frames.report(*mexico.arguments, permutations=39).report)
    assert "39 draws" in page.text
    assert page.addresses
    assert all(address.startswith(("data:", "#")) for address in page.addresses)


def test_real_regions_beat_chance_and_arbitrary_ones_do_not():
    report = frames.report(riverland(), **RIVERLAND, permutations=99)
    assert report.bnd_p == 0.01
    assert re.search(r"boundary mean, [\d.]+, is better than chance", Page(report.report).text)
    assert "6 of 7" in Page(report.report).text
    halves = frame_of(squares(12, 12), x=np.random.default_rng(0).normal(size=144), region=np.arange(144) // 72)
    report = frames.report(halves, **CHAIN, permutations=99)
    assert report.path_mean > 0.1
    assert re.search(r"path mean, [\d.]+, is no better than chance", Page(report.report).text)
    assert "No border is real" in Page(report.report).text


@pytest.mark.parametrize("draws", [0, 5])
def test_few_draws_give_no_verdict(draws):
    report = frames.report(chain(), **CHAIN, permutations=draws)
    assert np.isfinite(report.path_p) == bool(draws)
    assert "no verdict" in Page(report.report).text
    assert "better than chance" not in Page(report.report).text


@pytest.mark.parametrize("form", [list, shapely.centroid, shapely.boundary])
def test_labels_stay_text(form, told):
    labels = ["<script>alert(1)</script>", "$\\frac$ 北京 {0}"]
    frame = frame_of(form(squares(5)), x=[0, 1, 3, 7, None], region=[labels[0]] * 2 + [labels[1]] * 3)
    frame.attrs["name"] = "<marquee>"
    report = frames.report(frame, **CHAIN, permutations=19)
    page = Page(report.report)
    assert not {"script", "marquee"} & page.tags
    assert all(label in page.text for label in labels)
    assert "left out: no value in x. Their ids: “4”" in page.text
    assert report.regions.geometry.notna().all()


def test_the_page_stays_small_with_many_regions():
    frame = frame_of(squares(60, 50), x=np.random.default_rng(0).normal(size=3000), region=np.arange(3000) // 2)
    page = frames.report(frame, **CHAIN, permutations=0).report
    assert len(page) < 1_000_000
    assert len(Page(page).text.split()) < 2000
