"""A run never replaces what it read, by whatever way it read it."""

import gzip
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import processing
import pytest
from in_qgis import CHAIN, chain, contents, model_outputs, named, opened, run, save, values
from made_up import CHAIN_PATH, assert_close
from osgeo import gdal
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


def xml(source, layer="", before="", attributes="", encoding="utf-8"):
    """A VRT beside `source` that reads it, in the given spelling."""
    layer = layer or f'<SrcDataSource relativeToVRT="1">{source.name}</SrcDataSource>'
    text = f'{before}<OGRVRTDataSource><OGRVRTLayer name="src" {attributes}>{layer}</OGRVRTLayer></OGRVRTDataSource>'
    source.with_name("a.vrt").write_text(text, encoding=encoding)
    return str(source.with_name("a.vrt"))


def lower_case(source):
    path = source.with_name("a.vrt")
    xml(source)
    path.write_text(path.read_text().lower().replace("ogrvrtdatasource", "OGRVRTDataSource"))
    return str(path)


def vrt_text(source):
    return Path(vrt(source.with_name("a.vrt"), source)).read_text()


def zipped_vrt(source, address):
    with zipfile.ZipFile(source.with_name("a.zip"), "w") as archive:
        archive.writestr("a.vrt", vrt_text(source))
    return opened(address.format(source.with_name("a.zip")))


def gzipped_vrt(source):
    source.with_name("a.vrt.gz").write_bytes(gzip.compress(vrt_text(source).encode()))
    return str(source.with_name("a.vrt.gz"))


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
    "vrt, relativetoVRT": lambda source: xml(source, '<SrcDataSource relativetoVRT="yes">src.gpkg</SrcDataSource>'),
    "vrt in lower case": lower_case,
    "vrt after a blank line": lambda source: xml(source, before='\n<?xml version="1.0"?>'),
    "vrt with -- in a comment": lambda source: xml(source, before="<!-- a -- b -->"),
    "vrt in Latin-1": lambda source: xml(source, before="<!-- año -->", encoding="latin-1"),
    "vrt, source as attribute": lambda source: xml(source, " ", attributes=f'SrcDataSource="{source}"'),
    "vrt, inline": lambda source: opened(vrt_text(source)),
    "vrt in a zip": lambda source: zipped_vrt(source, "/vsizip/{}/a.vrt"),
    "vrt in a zip, in braces": lambda source: zipped_vrt(source, "/vsizip/{{{}}}/a.vrt"),
    "vrt as a zip": lambda source: zipped_vrt(source, "{}"),
    "vrt, gzipped": gzipped_vrt,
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


def test_a_vrt_leaves_a_namesake_of_its_source_free(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.chdir(tmp_path)
    layer = xml(Path(save(chain(), tmp_path / "data" / "src.gpkg")))
    for _ in range(2):
        assert_close(
            values(run("silhouette", layer, **CHAIN, OUTPUT=f"{tmp_path}/src.gpkg")["OUTPUT"], "sil"), CHAIN_PATH
        )


def test_a_vrts_broken_and_circular_layers_stop_nothing(tmp_path):
    save(chain(), tmp_path / "src.gpkg")
    layers = "".join(
        f'<OGRVRTLayer name="{name}"><SrcDataSource relativeToVRT="1">{file}</SrcDataSource></OGRVRTLayer>'
        for name, file in (("src", "src.gpkg"), ("gone", "gone.shp"), ("circle", "./a.vrt"), ("too", "././a.vrt"))
    )
    (tmp_path / "a.vrt").write_text(f"<OGRVRTDataSource>{layers}</OGRVRTDataSource>")
    for _ in range(2):
        result = run("silhouette", f"{tmp_path}/a.vrt|layername=src", **CHAIN, OUTPUT=str(tmp_path / "out.gpkg"))
    assert_close(values(result["OUTPUT"], "sil"), CHAIN_PATH)


@pytest.mark.parametrize("in_vrt", [True, False])
def test_a_file_that_sql_joins(in_vrt, tmp_path):
    keys, source = (save(chain(), tmp_path / name) for name in ("keys.geojson", "src.geojson"))
    sql = f"SELECT src.x AS x, src.region AS region FROM keys JOIN '{source}'.src ON keys.x = src.x"
    layer = opened(f"{keys}|subset={sql}")
    if in_vrt:
        layer = xml(Path(source), f"<SrcDataSource>{keys}</SrcDataSource><SrcSQL>{sql}</SrcSQL>")
    with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
        run("silhouette", layer, **CHAIN, OUTPUT=source)


def test_a_table_named_in_gdals_own_way(tmp_path):
    source = save(chain(), tmp_path / "src.gpkg")
    with pytest.raises(QgsProcessingException, match="overwrite INPUT"):
        run("silhouette", opened(f"GPKG:{source}:src"), **CHAIN, OUTPUT=source)


def attached(source):
    other = save(chain(), source.with_name("other.gpkg"))
    option = f"""<OpenOptions><OOI key="PRELUDE_STATEMENTS">ATTACH '{source}' AS far</OOI></OpenOptions>"""
    return xml(source, f"<SrcDataSource>{other}</SrcDataSource>{option}<SrcSQL>SELECT x, region FROM far.src</SrcSQL>")


def pipeline(source):
    if not gdal.GetDriverByName("GDALG"):
        pytest.skip("this GDAL has no stored pipelines")
    path = source.with_name("a.gdalg.json")
    path.write_text(f'{{"type": "gdal_streamed_alg", "command_line": "gdal vector pipeline ! read {source}"}}')
    return opened(path)


def part_of_a_file(source):
    source.write_text("x,region\n0,a\n1,a\n3,b\n7,b\n")
    return opened(f"/vsisubfile/0_{source.stat().st_size},{source}")


@pytest.mark.parametrize(("way", "name"), [(attached, "src.gpkg"), (pipeline, "src.gpkg"), (part_of_a_file, "src.csv")])
def test_a_layer_that_cannot_be_traced_replaces_no_file(way, name, tmp_path):
    source = Path(save(chain(), tmp_path / name))
    layer = way(source)
    before = contents(tmp_path)[name]
    with pytest.raises(QgsProcessingException, match=f"might overwrite INPUT: “{name}” exists"):
        run("silhouette", layer, **CHAIN, OUTPUT=str(source))
    assert contents(tmp_path)[name] == before
    assert_close(
        values(run("silhouette", layer, **CHAIN, OUTPUT=str(tmp_path / "new.gpkg"))["OUTPUT"], "sil"), CHAIN_PATH
    )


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
