"""A run replaces only the file or layer that was named, and only with a whole result."""

import csv
import os
import resource
import shutil
import sqlite3
import zipfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest
from in_qgis import (
    CHAIN,
    Log,
    cancelled_while_writing,
    chain,
    colours,
    contents,
    grid,
    hues,
    named,
    opened,
    run,
    save,
    values,
)
from made_up import CHAIN_PATH, assert_close
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsProject, QgsVectorFileWriter

from geosilhouettes_plugin import messages

WGS84 = QgsCoordinateReferenceSystem("EPSG:4326").toWkt()


def write(path, layer=None, feedback=None, algorithm="silhouette"):
    return run(algorithm, layer or chain(), feedback, **CHAIN, OUTPUT=str(path))["OUTPUT"]


def assert_refused_first(path, message):
    before, log = contents(path.parent), Log()
    with pytest.raises(QgsProcessingException, match=message):
        write(path, feedback=log)
    assert "units in" not in log.text
    assert contents(path.parent) == before


@pytest.mark.parametrize(
    "name", ["a.json", "a.gpkg.zip", "a.shp.zip", "a.shz", "1 a.gdb", "a.db", "a-b.sqlite", "a.tsv", "a.tab", "a.gml"]
)
def test_a_format_is_written_twice_under_the_name_given(name, tmp_path):
    if name.endswith("gdb") and not QgsVectorFileWriter.driverForExtension("gdb"):
        pytest.skip("this QGIS writes no file geodatabase")
    write(tmp_path / name, algorithm="boundarysilhouette")
    assert write(tmp_path / name) == str(tmp_path / name)
    assert_close(values(tmp_path / name, "sil"), CHAIN_PATH)
    assert hues(tmp_path / name) == "rrbr"


def test_an_sql_dump(tmp_path):
    assert Path(write(tmp_path / "a.sql")).read_text().count("INSERT INTO") == 4


def test_an_upper_case_shapefile_is_replaced_not_doubled(tmp_path):
    save(chain(), tmp_path / "T.shp")
    names = {file.rename(file.with_suffix(file.suffix.upper())).name for file in list(tmp_path.iterdir())}
    assert hues(write(tmp_path / "T.SHP")) == "rrbr"
    assert set(contents(tmp_path)) == {*names, "T.qml", "T_sil_near.qml"}


@pytest.mark.parametrize("with_layer", [True, False])
def test_a_project_stored_in_the_geopackage_stays(with_layer, tmp_path):
    path = save(chain(), tmp_path / "w.gpkg")
    project, address = QgsProject(), f"geopackage:{path}?projectName=mine"
    project.setTitle("Mine")
    assert project.write(address)
    if not with_layer:
        with closing(sqlite3.connect(path)) as database:
            database.executescript("DROP TABLE w; DELETE FROM gpkg_geometry_columns; DELETE FROM gpkg_contents")
    with suppress(QgsProcessingException):  # without a layer, GDAL may list the projects' table as one
        assert hues(write(path)) == "rrbr"
    assert not with_layer or "sil" in opened(path).fields().names()
    project.clear()
    assert project.read(address)
    assert project.title() == "Mine"


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_with_other_sheets_is_refused(suffix, tmp_path):
    path = tmp_path / f"a rather long name [for a sheet] of a workbook.{suffix}"
    for _ in range(2):
        assert_close(values(write(path), "sil"), CHAIN_PATH)
    save(chain(), path, "budget")
    assert_refused_first(path, "“budget”")


def test_an_archive_with_other_files_is_refused(tmp_path):
    with zipfile.ZipFile(write(tmp_path / "a.shp.zip"), "a") as archive:
        archive.writestr("licence.txt", "Open")
    assert_refused_first(tmp_path / "a.shp.zip", "“licence.txt”")


def test_a_folder_that_is_no_geodatabase_is_refused(tmp_path):
    (tmp_path / "a.gdb").mkdir()
    (tmp_path / "a.gdb" / "notes.txt").touch()
    assert_refused_first(tmp_path / "a.gdb", "cannot be written")


def test_a_table_of_the_shapefiles_name_is_not_taken_as_its_part(tmp_path):
    save(chain(), tmp_path / "a.shp")
    for suffix in ("shp", "shx"):
        (tmp_path / f"a.{suffix}").unlink()
    assert_refused_first(tmp_path / "a.shp", "“a.dbf”, which belongs to other data")


def test_a_geopackage_that_another_program_is_writing_is_refused_first(tmp_path, monkeypatch):
    monkeypatch.setenv("SQLITE_BUSY_TIMEOUT", "50")
    path, log = save(chain(), tmp_path / "a.gpkg"), Log()
    with closing(sqlite3.connect(path)) as database:
        database.execute("BEGIN IMMEDIATE")
        with pytest.raises(QgsProcessingException, match="locked"):
            write(named(path, "scores"), feedback=log)
    assert "units in" not in log.text


@pytest.mark.parametrize("style", [None, "<qgis/>"])
def test_the_style_of_other_data_is_neither_replaced_nor_made(style, tmp_path):
    save(chain(), tmp_path / "roads.shp")
    if style:
        (tmp_path / "roads.qml").write_text(style)
    before, log = contents(tmp_path), Log()
    layer = opened(write(tmp_path / "roads.geojson", feedback=log))
    assert contents(tmp_path).get("roads.qml") == before.get("roads.qml")
    assert "saved as “roads.geojson.qml”" in log.text
    assert layer.loadNamedStyle(str(tmp_path / "roads.geojson.qml"))[1]
    assert hues(layer) == "rrbr"


def test_a_style_stays_with_the_output_that_it_was_written_for(tmp_path):
    for name in ("a.gpkg", "a.shp", "a.geojson"):
        write(tmp_path / name)
    write(tmp_path / "a.shp", algorithm="boundarysilhouette")
    write(tmp_path / "a.geojson")
    assert (hues(tmp_path / "a.gpkg"), hues(tmp_path / "a.shp")) == ("rrbr", "-rb-")


def test_the_crs_of_other_data_is_never_replaced(tmp_path):
    (tmp_path / "dem.asc").write_text("ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n5\n")
    (tmp_path / "dem.prj").write_text(WGS84)
    log = Log()
    assert_close(values(write(tmp_path / "dem.csv", feedback=log), "sil"), CHAIN_PATH)
    assert "without its CRS" in log.text
    with pytest.raises(QgsProcessingException, match=r"“dem\.prj”, which belongs to other data"):
        write(tmp_path / "dem.shp")
    assert (tmp_path / "dem.prj").read_text() == WGS84
    assert not (tmp_path / "dem.shp").exists()


def test_a_shapefile_and_a_csv_share_one_crs(tmp_path):
    for name in ("a.csv", "a.shp", "a.shp", "a.csv"):
        assert opened(write(tmp_path / name)).crs().authid() == "EPSG:32630"


@contextmanager
def files_of_at_most(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("short_by", [1, 30, 3000])
@pytest.mark.parametrize("name", ["a.shp", "a.csv", "a.geojson", "a.fgb", "a.gpkg", "a.sql", "a.gml"])
def test_a_cut_file_never_replaces_a_whole_one(name, short_by, tmp_path):
    layer = grid(40, 30)
    write(tmp_path / name, layer)
    if name.endswith("gpkg"):  # without the styles, which are added afterwards
        with closing(sqlite3.connect(tmp_path / name)) as database:
            database.executescript("DROP TABLE layer_styles; VACUUM")
        short_by += 20_000
    before = contents(tmp_path)
    limit = max(map(len, before.values())) - short_by
    with files_of_at_most(limit), pytest.raises(QgsProcessingException, match="cannot be written"):
        write(tmp_path / name, layer)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["a.gpkg", "a.shp", "a.csv"])
def test_a_cancel_closes_the_staged_files(name, tmp_path):
    with pytest.raises(QgsProcessingException, match="Cancelled") as error:
        write(tmp_path / name, grid(), cancelled_while_writing(1))
    assert error.traceback
    assert not [file for file in Path("/proc/self/fd").iterdir() if str(tmp_path) in os.path.realpath(file)]


def test_a_later_outputs_failure_takes_the_first_one_back(tmp_path):
    outputs = {"OUTPUT": str(tmp_path / "a.csv"), "LINKS": str(tmp_path / "b.shp")}
    (tmp_path / "a.csv").write_text("earlier")
    feedback = Log()
    feedback.progressChanged.connect(lambda done: done > 20 and (tmp_path / "b.dbf").touch())
    with pytest.raises(QgsProcessingException, match="belongs to other data"):
        run("borders", chain(), feedback, **CHAIN, **outputs)
    assert contents(tmp_path) == {"a.csv": b"earlier", "b.dbf": b""}


def test_text_that_a_spreadsheet_would_run_stays_text(tmp_path):
    risky, plain = ["=1+1", "@SUM(1)", "-2+3", " +cmd|x"], ["-5", "+1.5e3", "-", "a=b"]
    layer, log = chain(region=["=a", "=a", "b", "b"], risky=risky, plain=plain, number=[-1.0] * 4), Log()
    layer.dataProvider().renameAttributes({4: "=n"})
    layer.updateFields()
    path = write(tmp_path / "a.csv", layer, log, "nearestlabel")
    with open(path, newline="") as file:
        columns = {name: cells for name, *cells in zip(*csv.reader(file))}
    assert (columns["risky"], columns["plain"]) == ([f"'{text}" for text in risky], plain)
    assert (columns["near_label"], columns["'=n"]) == (["b", "b", "'=a", "'=a"], ["-1"] * 4)
    assert "apostrophe: 9." in log.text
    assert colours(path) == ["#56b4e9"] * 2 + ["#e69f00"] * 2
    assert values(layer, "risky") == risky


def test_text_that_gdal_would_store_as_a_formula_stays_text(tmp_path):
    with zipfile.ZipFile(write(tmp_path / "a.ods", chain(risky=["of:=1+1"] * 4))) as archive:
        assert b"formula" not in archive.read("content.xml")


@pytest.mark.parametrize(("algorithm", "output"), [("neighbours", "WEIGHTS_OUT"), ("report", "REPORT")])
def test_a_file_is_not_given_another_formats_name(algorithm, output, tmp_path):
    with pytest.raises(QgsProcessingException, match="must end in"):
        run(algorithm, chain(), **CHAIN, **{output: str(tmp_path / "a.swm")})


def crash_while_writing(path, journal):
    """Leave the working files of a database that lost its writer, as they are on disk at that moment."""
    live = path.parent / "live" / path.name
    live.parent.mkdir()
    save(grid(20, 15), live.with_suffix(".gpkg"), path.stem)
    live.with_suffix(".gpkg").rename(live)
    with closing(sqlite3.connect(live, isolation_level=None)) as database:
        database.executescript(f"PRAGMA journal_mode = {journal}; PRAGMA cache_size = 1; BEGIN")
        database.execute(f"DELETE FROM {path.stem} WHERE fid > 100")
        database.execute("CREATE TABLE filler AS SELECT zeroblob(100000)")
        if journal == "WAL":
            database.execute("COMMIT")
        for file in live.parent.glob(f"{live.name}-*"):
            shutil.copy(file, path.parent)
    shutil.rmtree(live.parent)


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize(("name", "table"), [("a.gpkg", None), ("a.gpkg", "scores"), ("a.db", None)])
@pytest.mark.parametrize("emptied", [False, True])
def test_a_crashed_databases_journal_never_reaches_a_new_one(journal, name, table, emptied, tmp_path):
    path = tmp_path / name
    crash_while_writing(path, journal)
    assert contents(tmp_path)
    if emptied:
        path.touch()
    assert_close(values(write(named(path, table) if table else path), "sil"), CHAIN_PATH)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize(
    "name", ["layer_styles.gpkg", "Layer_Styles.gpkg", "gpkg_scores.gpkg", "(1).gpkg", "geometry_columns.sqlite"]
)
def test_a_file_named_like_a_reserved_table(name, tmp_path):
    for algorithm in ("boundarysilhouette", "silhouette"):
        result = write(tmp_path / name, algorithm=algorithm)
    assert_close(values(result, "sil"), CHAIN_PATH)
    assert hues(result) == "rrbr"


@pytest.mark.parametrize("table", ["layer_styles", "LAYER_STYLES", "qgis_projects", "gpkg_contents"])
def test_a_reserved_table_is_refused_first(table, tmp_path):
    path, log = write(tmp_path / "a.gpkg"), Log()
    with pytest.raises(QgsProcessingException, match="reserves that name"):
        write(named(path, table), feedback=log)
    assert "units in" not in log.text
    assert hues(f"{path}|layername=a") == "rrbr"


def test_several_results_in_a_geopackage_whose_aliases_must_all_differ(tmp_path):
    path = tmp_path / "old.gpkg"
    gdal.VectorTranslate(str(path), save(chain(), tmp_path / "units.gpkg"), datasetCreationOptions=["VERSION=1.2"])
    with closing(sqlite3.connect(path)) as database:
        database.execute(
            """CREATE TABLE gpkg_data_columns (table_name TEXT NOT NULL, column_name TEXT NOT NULL, name TEXT UNIQUE,
            title TEXT, description TEXT, mime_type TEXT, constraint_name TEXT,
            PRIMARY KEY (table_name, column_name))"""
        )
    for table in ("first", "second", "first", "second"):
        layer = opened(write(named(path, table)))
        assert_close(values(layer, "sil"), CHAIN_PATH)
        assert layer.fields().field("sil").alias() == "Classic silhouette"


@pytest.mark.parametrize(
    ("length", "suffix"), [(247, ".gpkg"), (250, ".shp"), (255, ".shp"), (250, ".csv"), (255, ".geojson")]
)
def test_a_long_name_is_written_with_the_styles_that_fit(length, suffix, tmp_path):
    path, log = tmp_path / ("n" * (length - len(suffix)) + suffix), Log()
    for _ in range(2):
        assert_close(values(write(path, feedback=log), "sil"), CHAIN_PATH)
    assert hues(path) == "rrbr"
    assert ("A style could not be saved" in log.text) == (suffix != ".gpkg")


@pytest.mark.parametrize("name", ["n" * 245 + ".gpkg", "n" * 251 + ".csv", "é" * 200 + ".shp", "n" * 300 + ".gpkg"])
def test_a_name_that_is_too_long_is_refused_first(name, tmp_path):
    source, log = save(chain(), tmp_path / "a.shp"), Log()
    QgsProject.instance().addMapLayer(opened(source))
    before = contents(tmp_path)
    with pytest.raises(QgsProcessingException, match="cannot be written: File name too long"):
        write(tmp_path / name, source, log)
    assert "units in" not in log.text
    assert contents(tmp_path) == before


def test_a_long_style_name_is_saved_whole_and_quietly(tmp_path, capfd):
    # Translated titles are this long.
    title = "Etiqueta más próxima (frontera)"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(messages, "_translate", lambda text: title if text.startswith("Nearest label (") else text)
        layer = opened(write(tmp_path / "a.gpkg"))
    assert title in layer.listStylesInDatabase()[2]
    assert "styleName" not in capfd.readouterr().err
