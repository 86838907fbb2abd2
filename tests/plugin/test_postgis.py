"""Against a PostGIS server that the test starts, on a socket in a temporary folder."""

import glob
import os
import shutil
import subprocess
import tempfile

import pytest
from in_qgis import CHAIN, CHAIN_PATH, Log, chain, hues, layer_of, run, values
from made_up import assert_close, squares
from qgis.core import QgsProcessingException, QgsVectorLayer
from qgis.PyQt.QtCore import Qt

pytestmark = pytest.mark.postgis


@pytest.fixture(scope="module")
def server():
    extensions = sorted(glob.glob("/usr/share/postgresql/*/extension/postgis.control"))
    assert extensions, "PostGIS is not installed: make test-postgis installs it"
    programs = f"/usr/lib/postgresql/{extensions[-1].split('/')[4]}/bin"
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)

        def call(program, *arguments):
            environment = {"LC_ALL": "C.UTF-8"}
            subprocess.run([f"{programs}/{program}", *arguments], user=user, cwd=folder, env=environment, check=True)

        call("initdb", "-D", "data", "-U", "tester", "-A", "trust")
        call("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", f"-k {folder} -c listen_addresses=", "start")
        try:
            call("psql", "-h", folder, "-U", "tester", "postgres", "-c", "CREATE EXTENSION postgis")
            yield f"dbname='postgres' host={folder} user='tester' password='hunter2'"
        finally:
            call("pg_ctl", "-D", "data", "-m", "immediate", "stop")


def destination(server, table, key="key='id'", schema="public"):
    return f'postgis:{server} {key} table="{schema}"."{table}" (geom)'


def stored(server, table, geometry="geom"):
    return QgsVectorLayer(f'{server} table="public"."{table}" ({geometry})', table, "postgres")


@pytest.mark.parametrize("key", ["key='id'", ""])
def test_a_table_takes_every_row_and_serves_as_input(server, key, tmp_path):
    layer = chain(id=[7, 7, None, 1], geom=list("wxyz"), region=list("ññ北北"))
    assert hues(run("pathsilhouette", layer, **CHAIN, OUTPUT=destination(server, "first", key))["OUTPUT"]) == "rrbr"
    table = stored(server, "first", "geom_2")
    assert (values(table, "id"), values(table, "geom")) == ([7, 7, None, 1], list("wxyz"))
    assert_close(values(table, "path_sil"), CHAIN_PATH)
    page = tmp_path / "r.html"
    again = run("report", table, **CHAIN, OUTPUT=str(tmp_path / "again.gpkg"), REPORT=str(page), PERMUTATIONS=0)
    assert_close(values(again["OUTPUT"], "path_sil_2"), CHAIN_PATH)
    assert "hunter2" not in page.read_text()
    with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
        run("silhouette", table, **CHAIN, OUTPUT=destination(server, "first"))


def test_an_error_leaves_the_table_as_it_was(server):
    run("pathsilhouette", chain(), **CHAIN, OUTPUT=destination(server, "kept"))
    with pytest.raises(QgsProcessingException, match="two or more"):
        run("pathsilhouette", chain(region=["a"] * 4), **CHAIN, OUTPUT=destination(server, "kept"))
    assert_close(values(stored(server, "kept"), "path_sil"), CHAIN_PATH)


def test_a_cancel_while_writing_leaves_no_short_table(server):
    feedback = Log()
    feedback.progressChanged.connect(lambda done: done >= 97 and feedback.cancel(), Qt.ConnectionType.DirectConnection)
    layer = layer_of(squares(50, 60), x=list(range(3000)), region=[row % 2 for row in range(3000)])
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run("silhouette", layer, feedback, **CHAIN, OUTPUT=destination(server, "short"))
    assert not stored(server, "short").isValid()


def test_a_table_without_geometry(server):
    result = run("compare", chain(), FIELDS="x", LABELS="region", PERMUTATIONS=0, OUTPUT=destination(server, "plans"))
    assert values(result["OUTPUT"], "regions") == [2]


def test_a_missing_schema_is_refused_first(server):
    with pytest.raises(QgsProcessingException, match="no schema “nowhere”"):
        run("silhouette", chain(), **CHAIN, OUTPUT=destination(server, "t", schema="nowhere"))
