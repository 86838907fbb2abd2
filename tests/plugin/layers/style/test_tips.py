import pytest
from in_frames import Page
from in_qgis import CHAIN, chain, layer_of, opened, run
from qgis.core import QgsExpression

NAMES = ["Ash", "Birch", "<Cedar>", "Deal"]


def tips(layer):
    layer, shown = opened(layer), []
    context = layer.createExpressionContext()
    for feature in layer.getFeatures():
        context.setFeature(feature)
        shown.append(QgsExpression.replaceExpressionText(layer.mapTipTemplate(), context).split("<br>"))
    return shown


@pytest.mark.parametrize("output", ["out.gpkg", "out.shp"])
def test_a_tip_gives_name_region_score_destination_and_reason(output, tmp_path):
    layer = chain(name_of_the_region=["<i>&", "<i>&", "b", "b"], title_of_the_unit=NAMES)
    layer.setFieldAlias(0, "Yield")
    given = CHAIN | {"LABEL": "name_of_the_region", "OUTPUT": str(tmp_path / output)}
    shown = tips(run("boundarysilhouette", layer, **given)["OUTPUT"])
    assert shown[2] == [
        "<b>&lt;Cedar></b>",
        "Region: b",
        "Boundary silhouette: -0.375",
        "Would fit better in: &lt;i>&amp;",
        "Why: Yield 3",
    ]
    assert shown[1][2:] == ["Boundary silhouette: 0.75", "Nearest label: b"]
    assert shown[0][-1] == "no neighbour in another region"


def test_the_layers_display_name_and_aliases_reach_the_tip_and_the_page(tmp_path):
    layer = chain(name=NAMES)
    layer.setDisplayExpression("upper(\"name\") || ' [5%]'")
    layer.setFieldAlias(0, "Yield")
    layer.setFieldAlias(1, "Zone")
    result = run("report", layer, **CHAIN, REPORT=str(tmp_path / "page.html"), TITLE="Harvest")
    assert tips(result["OUTPUT"])[0][0] == "<b>ASH [5%]</b>"
    text = Page(tmp_path / "page.html").text
    assert all(part in text for part in ("Harvest", "<CEDAR> [5%], in “b”", "Yield is highest in “b”", "“Zone” groups"))


def test_a_table_without_shapes_still_has_regions():
    table = layer_of([None] * 4, "None", x=[0, 1, 3, 7], region=list("aabb"))
    regions = run("silhouette", table, **CHAIN, REGIONS="memory:")["REGIONS"]
    assert [each["x"] for each in regions.getFeatures()] == [0.5, 5]
