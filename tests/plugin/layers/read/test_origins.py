"""A run never replaces what it read, by whatever way it read it."""

import shutil
import sqlite3
from contextlib import closing
from urllib.parse import quote

import processing
import pytest
from in_qgis import CHAIN, chain, model_outputs, named, opened, run, save, values
from made_up import CHAIN_PATH, assert_close
from qgis.core import (
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)

from geosilhouettes_plugin.folders import ROOT


def vrt(path, source, layer="src", union=False):
    text = f'<OGRVRTLayer name="{layer}"><SrcDataSource relativeToVRT="1">{source}</SrcDataSource></OGRVRTLayer>'
    text = f'<OGRVRTUnionLayer name="all">{text}</OGRVRTUnionLayer>' if union else text
    path.write_text(f"<OGRVRTDataSource>{text}</OGRVRTDataSource>")
    return str(path)


def in_project(source):
    return QgsProject.instance().addMapLayer(QgsVectorLayer(str(source), "src"))


def joined(source):
    layer, join = chain(), QgsVectorLayerJoinInfo()
    join.setJoinLayer(in_project(source))
    join.setJoinFieldName("x")
    join.setTargetFieldName("x")
    assert layer.addJoin(join)
    return layer


def view(source):
    with closing(sqlite3.connect(source)) as database:
        database.executescript(
            """CREATE VIEW inner_view AS SELECT * FROM src; CREATE VIEW outer_view AS SELECT * FROM inner_view;
            INSERT INTO gpkg_contents (table_name, data_type) VALUES ('outer_view', 'attributes')"""
        )
    return f"{source}|layername=outer_view"


def virtual(address):
    return QgsVectorLayer(f"?{address}", "virtual", "virtual")


WAYS = {
    "vrt": lambda source: vrt(source.with_name("a.vrt"), source.name),
    "union vrt": lambda source: vrt(source.with_name("a.vrt"), source.name, union=True),
    "nested vrt": lambda source: vrt(source.with_name("b.vrt"), vrt(source.with_name("a.vrt"), source.name)),
    "virtual, embedded": lambda source: virtual(f"layer=ogr:{quote(str(source), safe='')}:src"),
    "virtual, by id": lambda source: virtual(f"layer_ref={in_project(source).id()}:src"),
    "virtual, by name": lambda source: in_project(source) and virtual("query=SELECT * FROM src"),
    "join": joined,
    "view": view,
    "query": lambda source: opened(f"{source}|subset=SELECT * FROM src"),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_table_that_is_read_indirectly(way, tmp_path):
    source = tmp_path / "src.gpkg"
    save(chain(), source)
    layer = WAYS[way](source)
    for output in (str(source), named(source, "SRC")):
        with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
            run("silhouette", layer, **CHAIN, OUTPUT=output)
    for _ in range(2):
        beside = run("silhouette", layer, **CHAIN, OUTPUT=named(source, "scores"))["OUTPUT"]
    assert_close(values(beside, "sil"), CHAIN_PATH)
    assert opened(f"{source}|layername=src").fields().names() == ["fid", "x", "region"]


def upper_case(folder):
    for file in list(folder.iterdir()):
        file.rename(file.with_suffix(file.suffix.upper()))
    return str(folder / "T.SHP")


def zipped(folder):
    return shutil.move(shutil.make_archive(f"{folder}-archive", "zip", folder), folder / "T.shp.zip")


def linked(folder):
    (folder / "link").symlink_to(folder)
    return folder / "link" / "T.shp"


@pytest.mark.parametrize(
    ("source", "output"),
    [
        (upper_case, "T.SHP"),
        (upper_case, "T.shp"),
        (linked, "T.shp"),
        (zipped, "T.shp.zip"),
        (lambda folder: f"/vsizip/{zipped(folder)}/T.shp", "T.shp.zip"),
        (lambda folder: folder / "T.dbf", "T.shp"),
        (lambda folder: f"{folder}|layername=T", "T.shp"),
        (lambda folder: vrt(folder / "a.vrt", "T.shp", "T"), "T.shp"),
        (lambda folder: vrt(folder / "a.vrt", ".", "T"), "T.shp"),
    ],
)
def test_a_shapefile_by_any_name(source, output, tmp_path):
    save(chain(), tmp_path / "T.shp")
    layer = opened(source(tmp_path))
    with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
        run("silhouette", layer, **CHAIN, OUTPUT=str(tmp_path / output))
    assert_close(
        values(run("silhouette", layer, **CHAIN, OUTPUT=str(tmp_path / "other.shp"))["OUTPUT"], "sil"), CHAIN_PATH
    )


def test_delimited_text(tmp_path):
    (tmp_path / "a b.csv").write_text("x,region\n0,a\n1,a\n3,b\n7,b\n")
    layer = QgsVectorLayer((tmp_path / "a b.csv").as_uri() + "?geomType=none", "text", "delimitedtext")
    with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
        run("silhouette", layer, **CHAIN, OUTPUT=str(tmp_path / "a b.csv"))


@pytest.mark.parametrize("selected", [False, True])
def test_a_models_last_step_spares_the_models_input(selected, tmp_path):
    model = ROOT / "resources" / "models" / "choose_the_number_of_regions.model3"
    source = given = save(chain(), tmp_path / "src.gpkg")
    if selected:
        layer = in_project(source)
        layer.selectAll()
        given = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    parameters = {"INPUT": given, "FIELDS": ["x"], "MIN_REGIONS": 2, "MAX_REGIONS": 3}
    parameters |= model_outputs(model, comparison=source, candidates="memory:")
    with pytest.raises(QgsProcessingException):
        processing.run("geosilhouettes:Choose the number of regions", parameters)
    assert values(source, "x") == [0, 1, 3, 7]
