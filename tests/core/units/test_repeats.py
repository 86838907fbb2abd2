import pandas as pd
from in_frames import CHAIN, Page, chain

from geosilhouettes_plugin import frames


def test_a_layer_of_several_years_is_pointed_out_in_the_log_and_on_the_pages(told, tmp_path):
    panel = pd.concat([chain(year=year) for year in (2019, 2020, 2021)], ignore_index=True)
    frames.silhouette(panel, **CHAIN)
    assert "appear 3 times" in told()
    frames.compare(panel, "x", "region", permutations=0, report=tmp_path / "plans.html")
    for page in (frames.report(panel, **CHAIN, permutations=0).report, tmp_path / "plans.html"):
        assert "keep the rows where “year” is 2021" in Page(page).text.partition("Parameter")[0]


def test_a_few_duplicates_are_not(told):
    frames.silhouette(chain().iloc[[0, 1, 2, 3, 3]], **CHAIN)
    assert "appear" not in told()
