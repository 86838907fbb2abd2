"""Every row and value reaches the output, and a failed run harms nothing."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from in_qgis import (
    CHAIN,
    RIVERLAND,
    Log,
    cancelled_at,
    cancelled_while_writing,
    chain,
    contents,
    grid,
    hues,
    layer_of,
    named,
    opened,
    run,
    save,
    values,
)
from made_up import CHAIN_PATH, assert_close, squares
from osgeo import gdal
from qgis.core import (
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from geosilhouettes_plugin.folders import SAMPLE


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "csv", "sqlite"])
def test_every_row_and_value_survives_twice(suffix, tmp_path):
    if suffix == "fgb" and int(gdal.VersionInfo()) < 3_07_00_00:
        with pytest.raises(QgsProcessingException, match="did not keep every row"):
            run(
                "silhouette",
                layer_of([None] * 4, x=[0, 1, 3, 7], region=list("aabb")),
                **CHAIN,
                OUTPUT=str(tmp_path / "a.fgb"),
            )
        pytest.skip("this GDAL drops FlatGeobuf rows without geometry, so the run is refused")
    columns = {
        "x": [0.0, 1.0, 3.0, 7.0, None],
        "FID": [7, 7, None, 1, 1],
        "geom": list("vwxyz"),
        "region": [*"ññ北北", None],
        "path_near_by_road": ["a,b", 'say "c"', "d", "e", "f"],
        "id": [5, 5, 4, 3, 2],
    }
    source = layer_of([*squares(4), None], **columns)
    first = run("pathsilhouette", source, **CHAIN, OUTPUT=str(tmp_path / f"first.{suffix}"))["OUTPUT"]
    second = opened(run("pathsilhouette", first, **CHAIN, OUTPUT=str(tmp_path / f"second.{suffix}"))["OUTPUT"])

    def read(name):
        name = next(
            each for each in second.fields().names() if each.lower() == name.lower()[: 10 if suffix == "shp" else 99]
        )
        return [None if value in (None, "") else str(value).removesuffix(".0") for value in values(second, name)]

    for name, written in columns.items():
        assert read(name) == [None if value is None else str(value).removesuffix(".0") for value in written]
    assert_close(read("path_sil"), [*CHAIN_PATH, None])
    assert_close(read("path_sil_2"), [*CHAIN_PATH, None])
    assert [each.geometry().area() for each in second.getFeatures()][:4] == [1] * 4
    assert hues(second) == "rrbr-"


@pytest.mark.parametrize("output", ["memory:", "out.gpkg"])
def test_field_types_survive(output, tmp_path):
    moment = QDateTime(QDate(2020, 1, 2), QTime(3, 4, 5), Qt.TimeSpec.UTC)
    columns = {
        "big": [2**62] * 4,
        "flag": [True, False, None, True],
        "moment": [moment] * 4,
        "blob": [QByteArray(b"\0a")] * 4,
    }
    layer = chain(**columns, types={"big": "long", "flag": "boolean", "moment": "datetime", "blob": "binary"})
    result = run("silhouette", layer, **CHAIN, OUTPUT=output if ":" in output else str(tmp_path / output))["OUTPUT"]
    assert {name: values(result, name) for name in columns} == columns


def test_a_layers_own_key_is_kept(tmp_path):
    source = save(layer_of(squares(4), fid=[3, 10, 11, 40], x=[0, 1, 3, 7], region=list("aabb")), tmp_path / "in.gpkg")
    result = opened(run("silhouette", source, **CHAIN, OUTPUT=str(tmp_path / "out.gpkg"))["OUTPUT"])
    assert [each.id() for each in result.getFeatures()] == [3, 10, 11, 40]
    assert result.fields().names()[:4] == ["fid", "x", "region", "sil"]


def test_single_and_multipart_in_one_source(tmp_path):
    shapes, source = [*squares(3), squares(4)[3] | squares(9)[8]], tmp_path / "in.geojson"
    features = [
        {"type": "Feature", "geometry": shape.__geo_interface__, "properties": {"x": x, "region": region}}
        for shape, x, region in zip(shapes, [0, 1, 3, 7], "aabb")
    ]
    source.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    assert_close(
        values(run("pathsilhouette", str(source), **CHAIN, OUTPUT=str(tmp_path / "o.fgb"))["OUTPUT"], "path_sil"),
        CHAIN_PATH,
    )


def test_text_too_long_for_a_shapefile_is_refused(tmp_path):
    with pytest.raises(QgsProcessingException, match="“story” has text longer"):
        run("silhouette", chain(story=["é" * 200] * 4), **CHAIN, OUTPUT=str(tmp_path / "out.shp"))
    assert not contents(tmp_path)


def test_selection_filter_and_unsaved_edits(tmp_path):
    layer = opened(save(layer_of(squares(6), x=[0, 1, 99, 5, 5, 5], region=list("aabbbb")), tmp_path / "in.gpkg"))
    QgsProject.instance().addMapLayer(layer)
    layer.setSubsetString("fid != 4")
    layer.startEditing()
    layer.changeAttributeValue(3, layer.fields().indexOf("x"), 3)
    layer.deleteFeature(5)
    added = QgsFeature(layer.fields())
    added.setAttributes(["Autogenerate", 7, "b"])
    added.setGeometry(QgsGeometry.fromWkt(squares(4)[3].wkt))
    layer.addFeature(added)
    layer.selectByExpression("x != 5")
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    result = run("pathsilhouette", selected, **CHAIN, OUTPUT=str(tmp_path / "out.gpkg"))["OUTPUT"]
    layer.rollBack()
    assert dict(zip(values(result, "x"), values(result, "path_sil"))) == pytest.approx(
        dict(zip([0, 1, 3, 7], CHAIN_PATH))
    )


def test_a_second_layer_in_the_inputs_geopackage(tmp_path):
    path = tmp_path / "data.gpkg"
    save(chain(FID=[1] * 4), path, "units", FID="key")
    for algorithm in ("silhouette", "pathsilhouette"):
        result = run(algorithm, f"{path}|layername=units", **CHAIN, OUTPUT=named(path, "scores"))["OUTPUT"]
    assert_close(values(result, "path_sil"), CHAIN_PATH)
    assert values(result, "FID") == values(f"{path}|layername=units", "FID") == [1] * 4
    assert sorted(opened(result).listStylesInDatabase()[2]) == ["Nearest label (path)", "Path silhouette"]
    assert hues(result) == "rrbr"


def test_a_second_layer_beside_an_input_that_was_not_named(tmp_path):
    path = save(chain(), tmp_path / "data.gpkg", "units")
    assert hues(run("silhouette", path, **CHAIN, OUTPUT=named(path, "scores"))["OUTPUT"]) == "rrbr"
    assert values(f"{path}|layername=units", "x") == [0, 1, 3, 7]


@pytest.mark.parametrize("name", ['O\'Brien "北" 100%.gpkg', "UPPER.GPKG", "two.dots.shp", "UPPER.SHP", "bare"])
def test_any_file_name(name, tmp_path):
    for algorithm in ("silhouette", "boundarysilhouette"):
        result = run(algorithm, chain(), **CHAIN, OUTPUT=str(tmp_path / name))["OUTPUT"]
    assert hues(result) == "-rb-"


def test_a_spatialite_table(tmp_path):
    path = save(chain(), tmp_path / "data.sqlite", "units")
    result = run("pathsilhouette", chain(), **CHAIN, OUTPUT=f"spatialite://dbname='{path}' table=\"scores\" (geom)")
    assert_close(values(result["OUTPUT"], "path_sil"), CHAIN_PATH)


def test_lists_and_maps_survive(tmp_path):
    rows = [
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [x, 0]},
            "properties": {"x": x, "region": r, "tags": ["p", r], "more": {"k": x}},
        }
        for x, r in zip([0, 1, 3, 7], "aabb")
    ]
    (tmp_path / "in.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": rows}))
    for name in ("out.gpkg", "out.geojson", "out.csv", "out.fgb"):
        result = run("silhouette", str(tmp_path / "in.geojson"), **CHAIN, OUTPUT=str(tmp_path / name))["OUTPUT"]
        assert [re.findall(r"\w+", str(values(result, field)[3]))[-2:] for field in ("tags", "more")] == [
            ["p", "b"],
            ["k", "7"],
        ]


def test_a_shapefile_keeps_very_small_and_very_large_numbers(tmp_path):
    numbers = [1.25e-18, -123456789012.125, 0.1, 3e20]
    result = run("silhouette", chain(size=numbers), **CHAIN, OUTPUT=str(tmp_path / "out.shp"))["OUTPUT"]
    assert values(result, "size") == pytest.approx(numbers, rel=1e-15, abs=0)


def test_two_outputs_in_one_new_geopackage(tmp_path):
    path = tmp_path / "both.gpkg"
    result = run("borders", chain(), **CHAIN, OUTPUT=named(path, "borders"), LINKS=named(path, "links"))
    assert (values(result["OUTPUT"], "kind"), values(result["LINKS"], "sil")) == (["b_leans"], [0.75, -0.375])


@pytest.mark.parametrize("name", ["out.gpkg", "out.shp"])
def test_rewriting_a_file_that_the_project_has_open(name, tmp_path):
    path = run("silhouette", chain(), **CHAIN, OUTPUT=str(tmp_path / name))["OUTPUT"]
    loaded = QgsProject.instance().addMapLayer(opened(path))
    assert hues(loaded) == "rrbr"
    run("boundarysilhouette", chain(), **CHAIN, OUTPUT=path)
    assert hues(loaded) == hues(path) == "-rb-"


@pytest.mark.parametrize(
    ("source", "output", "message"),
    [
        ("{0}/a.shp", "{0}/./a.shp", "would overwrite INPUT"),
        ("{0}/a.shp", "{0}/a.dbf", "part of a shapefile"),
        ("{0}/two.gpkg|layername=one", "{0}/two.gpkg", "would overwrite INPUT"),
        ("{0}/two.gpkg|layername=one", named("{0}/two.gpkg", "ONE"), "would overwrite INPUT"),
        ("{0}/two.gpkg", named("{0}/two.gpkg", "one"), "would overwrite INPUT"),
        ("{0}/a.shp", "{0}/two.gpkg", "holds other layers .“one”.*ogr:dbname="),
        ("{0}/a.shp", "{0}/missing/out.gpkg", "cannot be written"),
        ("{0}/a.shp", "{0}/out.nonsense", "not that of a vector format"),
    ],
)
def test_a_harmful_or_impossible_output_is_refused_first(source, output, message, tmp_path):
    save(chain(), tmp_path / "a.shp")
    save(chain(), tmp_path / "two.gpkg", "one")
    save(chain(), tmp_path / "two.gpkg", "two")
    before, log = contents(tmp_path), Log()
    with pytest.raises(QgsProcessingException, match=message):
        run("silhouette", source.format(tmp_path), log, **CHAIN, OUTPUT=output.format(tmp_path))
    assert "units in" not in log.text
    assert {name: data for name, data in contents(tmp_path).items() if name in before} == before


def test_two_outputs_cannot_share_a_file(tmp_path):
    with pytest.raises(QgsProcessingException, match="LINKS would overwrite OUTPUT"):
        run("borders", chain(), **CHAIN, OUTPUT=str(tmp_path / "a.gpkg"), LINKS=str(tmp_path / "a.gpkg"))
    assert not contents(tmp_path)


@pytest.mark.parametrize("percent", [1, 15, 50, 80, 90])
def test_a_cancel_leaves_earlier_outputs_as_they_were(percent, tmp_path):
    outputs = {"OUTPUT": "a.gpkg", "REGIONS": "b.shp", "REPORT": "c.html"}
    outputs = {name: str(tmp_path / file) for name, file in outputs.items()}
    run("report", chain(), **CHAIN, **outputs, PERMUTATIONS=0)
    before = contents(tmp_path)
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run("report", str(SAMPLE), cancelled_at(percent), **RIVERLAND, **outputs, PERMUTATIONS=19)
    assert contents(tmp_path) == before


def test_a_cancel_while_copying_into_a_geopackage_rolls_back(tmp_path):
    output = named(tmp_path / "data.gpkg", "scores")
    earlier = run("pathsilhouette", chain(), **CHAIN, OUTPUT=output)["OUTPUT"]

    def dump():
        with closing(sqlite3.connect(tmp_path / "data.gpkg")) as database:
            return list(database.iterdump())

    before = dump()
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run("silhouette", grid(), cancelled_while_writing(4), **CHAIN, OUTPUT=output)
    assert dump() == before
    assert_close(values(QgsVectorLayer(earlier), "path_sil"), CHAIN_PATH)
    assert hues(earlier) == "rrbr"


@pytest.mark.parametrize("output", ["memory:", "out.gpkg", "out.shp"])
def test_the_inputs_aliases_stay_without_a_warning(output, tmp_path):
    layer, log = chain(), Log()
    remark = QgsField(layer.fields().field("x"))
    remark.setName("remark")
    remark.setComment("A comment")
    layer.dataProvider().addAttributes([remark])
    layer.updateFields()
    layer.setFieldAlias(0, "Yield")
    result = run("silhouette", layer, log, **CHAIN, OUTPUT=output if ":" in output else str(tmp_path / output))
    assert opened(result["OUTPUT"]).fields().field("x").alias() == "Yield"
    assert "scratch layers" not in log.text
