"""What users stored with an earlier release still opens, whole."""

import shutil

import pytest
from in_qgis import hues, model_outputs, opened, run, values
from made_up import assert_close
from qgis.core import Qgis

from geosilhouettes_plugin.folders import ROOT, SAMPLE

BOUNDARY = [0, 0.75, -0.375, -0.5, 0, None]


def assert_looks(layer, expected):
    if Qgis.QGIS_VERSION_INT < 34400 and layer.renderer().type() == "categorizedSymbol":
        pytest.skip("QGIS 3.44 wrote this style, and this QGIS cannot read its category for NULL")
    assert hues(layer) == expected


@pytest.fixture
def stored(tmp_path):
    """A copy, since opening a GeoPackage may write beside it."""
    return shutil.copytree(ROOT / "tests" / "format_1", tmp_path / "stored")


@pytest.mark.parametrize(
    ("table", "styles", "looks"),
    [("report", 6, "rrbb--"), ("regions", 5, "rb-"), ("nearest", 2, "bbrbb-"), ("built", 2, "rrbbb-")],
)
def test_a_geopackage_layer_opens_with_all_its_styles(stored, table, styles, looks):
    layer = opened(f"{stored}/outputs.gpkg|layername={table}")
    assert layer.listStylesInDatabase()[0] == styles
    assert_looks(layer, looks)


def test_the_lines_and_the_comparison_open(stored):
    borders, links, comparison = (
        opened(f"{stored}/outputs.gpkg|layername={table}") for table in ("borders", "links", "comparison")
    )
    assert values(borders, "kind") == ["b_leans", "a_leans"]
    assert_close(values(links, "sil"), BOUNDARY[1:5])
    assert {'"mean_a"', '"mean_b"'} <= set(borders.renderer().dump().split())
    assert '"sil"' in links.renderer().dump()
    assert values(comparison, "regions") == [3]


def test_a_shapefile_opens_with_both_its_styles(stored):
    layer = opened(stored / "boundary.shp")
    assert_close(values(layer, "bnd_sil"), BOUNDARY)
    assert hues(layer) == "-rbb--"
    assert layer.loadNamedStyle(str(stored / "boundary_bnd_near.qml"))[1]
    assert_looks(layer, "-brbb-")


@pytest.mark.parametrize("source", ["boundary.shp", "outputs.gpkg|layername=report"])
def test_a_stored_output_serves_as_input(stored, source):
    result = run("boundarysilhouette", f"{stored}/{source}", FIELDS="x", LABEL="region", SCALING="none")["OUTPUT"]
    assert_close(values(result, "bnd_sil_2"), BOUNDARY)


def test_a_stored_output_is_replaced_with_its_style(stored):
    source, output = f"{stored}/outputs.gpkg|layername=built", str(stored / "boundary.shp")
    run("silhouette", source, FIELDS="x", LABEL="region", OUTPUT=output)
    assert hues(output) == "rrbb--"


def test_the_stored_model_that_clusters_scores_and_maps(stored, qgis_process, tmp_path):
    model = stored / "cluster_score_and_map.model3"
    outputs = model_outputs(model, scores="scores.gpkg", report="page.html")
    done = qgis_process(str(model), INPUT=SAMPLE, FIELDS="income;age;density", REGIONS=4, **outputs)
    assert done.returncode == 0, done.stderr
    scores = tmp_path / "scores.gpkg"
    assert set(values(scores, "ward_4")) == {1, 2, 3, 4}
    assert hues(scores) == "".join("rb"[score < 0] for score in values(scores, "sil"))
    assert "ward_4" in (tmp_path / "page.html").read_text()


def test_the_stored_model_that_chooses_the_number_of_regions(stored, qgis_process, tmp_path):
    model = stored / "choose_the_number_of_regions.model3"
    outputs = model_outputs(model, comparison="table.csv", report="page.html", candidates="candidates.gpkg")
    done = qgis_process(str(model), INPUT=SAMPLE, FIELDS="income;age", MIN_REGIONS=2, MAX_REGIONS=3, **outputs)
    assert done.returncode == 0, done.stderr
    assert values(tmp_path / "table.csv", "field") == ["ward_2", "ward_3"]
    assert set(values(tmp_path / "candidates.gpkg", "ward_3")) == {1, 2, 3}
    assert "ward_3" in (tmp_path / "page.html").read_text()
