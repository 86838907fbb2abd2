"""What users stored with an earlier release still opens, whole."""

import shutil

import pytest
from in_qgis import CHAIN, hues, layer_of, model_outputs, named, opened, run, save, values
from made_up import CHAIN_PATH, assert_close, squares
from qgis.core import Qgis, QgsRenderContext
from qgis.PyQt.QtXml import QDomDocument
from shapely import box

from geosilhouettes_plugin.folders import ROOT, SAMPLE
from geosilhouettes_plugin.layers.provenance import recorded_fields

BOUNDARY = [0, 0.75, -0.375, -0.5, 0, None]
CLASSIC = [0.8, 0.75, -0.375, -0.5, 0, None]


def assert_looks(layer, expected):
    if Qgis.QGIS_VERSION_INT < 34400 and layer.renderer().type() == "categorizedSymbol":
        pytest.skip("QGIS 3.44 wrote this style, and this QGIS cannot read its category for NULL")
    assert hues(layer) == expected


# For each layer of outputs.gpkg: its number of styles, and the hues that the default one gives its features.
LAYERS = {
    "format_1": {"report": (6, "rrbb--"), "regions": (5, "rb-"), "nearest": (2, "bbrbb-"), "built": (2, "rrbbb-")},
    "format_2": {
        "report": (6, "rrbb--"),
        "regions": (6, "---"),
        "nearest": (2, "bbrbb-"),
        "built": (2, "rrbbb-"),
        "improved": (2, "rrbbbb"),
        "neighbours": (1, "bbbbb"),
    },
}
only_format_2 = pytest.mark.parametrize("stored", ["format_2"], indirect=True)


@pytest.fixture(params=LAYERS)
def stored(request, tmp_path):
    """A copy of one format's folder, since opening a GeoPackage may write beside it."""
    return shutil.copytree(ROOT / "tests" / request.param, tmp_path / request.param)


@pytest.mark.parametrize(
    ("stored", "table"), [(folder, table) for folder in LAYERS for table in LAYERS[folder]], indirect=["stored"]
)
def test_a_geopackage_layer_opens_with_all_its_styles(stored, table):
    styles, looks = LAYERS[stored.name][table]
    layer = opened(f"{stored}/outputs.gpkg|layername={table}")
    count, style_ids = layer.listStylesInDatabase()[:2]
    assert count == styles
    other = opened(layer.source())
    for style_id in style_ids[:count]:
        document = QDomDocument()
        document.setContent(other.getStyleFromDatabase(style_id)[0])
        assert other.importNamedStyle(document)[0]
        # QGIS lists a whole expression among the fields that a renderer uses.
        used = {name for name in other.renderer().usedAttributes(QgsRenderContext()) if name.isidentifier()}
        assert used <= set(other.fields().names())
    assert_looks(layer, looks)


def test_the_lines_and_the_comparison_open(stored):
    borders, links, comparison = (
        opened(f"{stored}/outputs.gpkg|layername={table}") for table in ("borders", "links", "comparison")
    )
    assert values(borders, "kind") == ["b_leans", "a_leans"]
    assert_close(values(links, "sil"), BOUNDARY[1:5])
    styled_by = {"format_1": {"mean_a", "mean_b"}, "format_2": {"real", "step"}}[stored.name]
    assert styled_by <= borders.renderer().usedAttributes(QgsRenderContext())
    assert '"sil"' in links.renderer().dump()
    assert values(comparison, "regions") == [3]


def test_a_shapefile_opens_with_both_its_styles(stored):
    layer = opened(stored / "boundary.shp")
    assert_close(values(layer, "bnd_sil"), BOUNDARY)
    assert hues(layer) == "-rbb--"
    assert layer.loadNamedStyle(str(stored / "boundary_bnd_near.qml"))[1]
    # Release 1.1.0 colours only the units that score below 0.
    assert_looks(layer, {"format_1": "-brbb-", "format_2": "--rb--"}[stored.name])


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


@only_format_2
def test_a_csv_opens_with_its_types_crs_and_styles(stored):
    layer = opened(stored / "classic.csv")
    assert_close(values(layer, "sil"), CLASSIC)
    assert (layer.crs().authid(), hues(layer)) == ("EPSG:32630", "rrbb--")
    assert layer.loadNamedStyle(str(stored / "classic_sil_near.qml"))[1]
    assert layer.renderer().classAttribute().strip('"') == "sil_near"


@only_format_2
@pytest.mark.parametrize("name", ["links.gal", "links.gwt"])
def test_a_stored_weights_file_gives_its_links(stored, name):
    links = run("neighbours", f"{stored}/outputs.gpkg|layername=report", WEIGHTS=str(stored / name))["OUTPUT"]
    assert list(zip(values(links, "focal"), values(links, "neighbour"))) == [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)]


@only_format_2
def test_built_labels_still_name_the_fields_that_they_came_from(stored):
    layer = opened(f"{stored}/outputs.gpkg|layername=built")
    assert recorded_fields(layer.fields().field("ward_3").alias()) == ["x"]


def test_a_stored_geopackage_takes_a_new_result_and_keeps_the_rest(stored):
    path = stored / "outputs.gpkg"
    result = run("silhouette", f"{path}|layername=built", **CHAIN, OUTPUT=named(path, "nearest"))["OUTPUT"]
    assert_close(values(result, "sil"), CLASSIC)
    assert hues(result) == hues(f"{path}|layername=report") == "rrbb--"


@only_format_2
def test_the_stored_model_that_takes_regions_from_another_layer(stored, qgis_process, tmp_path):
    model = stored / "report_on_regions_from_another_layer.model3"
    units = save(layer_of(squares(4), x=[0.0, 1.0, 3.0, 7.0]), tmp_path / "units.gpkg")
    zones = save(layer_of([box(0, 0, 2.2, 1), box(2.2, 0, 4, 1)], zone=["a", "b"]), tmp_path / "zones.gpkg")
    outputs = model_outputs(model, scores="scores.gpkg", report="page.html")
    done = qgis_process(str(model), INPUT=units, ZONES=zones, FIELDS="x", LABEL="zone", **outputs)
    assert done.returncode == 0, done.stderr
    scores = dict(zip(values(tmp_path / "scores.gpkg", "x"), values(tmp_path / "scores.gpkg", "sil")))
    assert_close([scores[x] for x in (0, 1, 3, 7)], CHAIN_PATH)
