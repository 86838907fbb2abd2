"""Against a PostGIS server that the test starts, on a socket in a temporary folder."""

import contextlib
import glob
import os
import shutil
import subprocess
import tempfile
import time

import psycopg2
import pytest
from in_qgis import CHAIN, Log, cancelled_while_writing, chain, grid, hues, run, values
from made_up import CHAIN_PATH, assert_close
from qgis.core import QgsDataSourceUri, QgsProcessingException, QgsVectorLayer
from qgis.PyQt.QtCore import QDate, Qt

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


def sql(server, statement):
    with contextlib.closing(psycopg2.connect(server)) as connection, connection, connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


def tables(server):
    return set(sql(server, "SELECT schemaname, tablename FROM pg_tables"))


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_a_cancel_leaves_the_table_as_it_was(server, steps):
    run("pathsilhouette", chain(), **CHAIN, OUTPUT=destination(server, "earlier"))
    before = tables(server)
    for table in ("earlier", "short"):
        with pytest.raises(QgsProcessingException, match="Cancelled"):
            run("silhouette", grid(), cancelled_while_writing(steps), **CHAIN, OUTPUT=destination(server, table))
    assert_close(values(stored(server, "earlier"), "path_sil"), CHAIN_PATH)
    assert tables(server) == before


def test_a_rerun_replaces_the_table_and_its_key_still_counts(server):
    for algorithm in ("silhouette", "pathsilhouette"):
        run(algorithm, chain(), **CHAIN, OUTPUT=destination(server, "O'Twice"))
    assert_close(values(stored(server, "O'Twice"), "path_sil"), CHAIN_PATH)
    assert sql(server, """INSERT INTO "O'Twice" (x) VALUES (1) RETURNING id""") == [(5,)]
    assert not [table for _, table in tables(server) if "staged" in table]


def test_names_that_postgresql_cannot_take_keep_their_values(server):
    long, log = "é" * 32, Log()
    layer = chain(xmin=[1, 2, 3, 4], **{f"{long}a": list("abcd"), f"{long}b": list("wxyz")})
    assert hues(run("pathsilhouette", layer, log, **CHAIN, OUTPUT=destination(server, "names"))["OUTPUT"]) == "rrbr"
    table = stored(server, "names")
    written = [values(table, name) for name in ("xmin_2", "é" * 31, "é" * 30 + "_2")]
    assert written == [[1, 2, 3, 4], list("abcd"), list("wxyz")]
    assert "written as “xmin_2”" in log.text


def test_a_value_that_the_server_refuses_leaves_the_table_as_it_was(server):
    run("pathsilhouette", chain(), **CHAIN, OUTPUT=destination(server, "refused"))
    before = tables(server)
    layer = chain(day=[QDate(-9000, 1, 1)] * 4, types={"day": "date"})
    with pytest.raises(QgsProcessingException, match="cannot be written") as error:
        run("silhouette", layer, **CHAIN, OUTPUT=destination(server, "refused"))
    assert "hunter2" not in str(error.value)
    assert_close(values(stored(server, "refused"), "path_sil"), CHAIN_PATH)
    assert tables(server) == before


@pytest.fixture(scope="module")
def alice(server, tmp_path_factory):
    """A user with a schema of her own, whose table t is also read by a view and a function."""
    run("silhouette", chain(), **CHAIN, OUTPUT=destination(server, "seed"))
    sql(server, "CREATE USER alice; CREATE SCHEMA AUTHORIZATION alice; GRANT SELECT ON seed TO alice")
    login = server.replace("'tester'", "'alice'")
    sql(
        login,
        """CREATE TABLE t AS SELECT id, geom, x, region FROM seed; ALTER TABLE t ADD PRIMARY KEY (id);
        CREATE TABLE viewed AS TABLE t; CREATE VIEW v AS TABLE viewed;
        CREATE FUNCTION f() RETURNS SETOF viewed LANGUAGE plpgsql AS 'BEGIN RETURN QUERY TABLE t; END';
        CREATE TABLE whole (LIKE t) PARTITION BY RANGE (id); CREATE TABLE part PARTITION OF whole DEFAULT;
        INSERT INTO whole TABLE t;
        CREATE TABLE referred_to (id int PRIMARY KEY); CREATE TABLE notes (id int REFERENCES referred_to)""",
    )
    services = tmp_path_factory.mktemp("service") / "pg_service.conf"
    services.write_text("[gis]\n" + login.replace("'", "").replace(" ", "\n") + "\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PGSERVICEFILE", str(services))
        yield login


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ('{0} table="alice"."t"', '{0} table="t"'),
        ('{0} table="t"', '{0} table="alice"."t"'),
        ('service=gis table="alice"."t"', '{0} table="alice"."t"'),
        ('{0} table="alice"."t"', 'service=gis table="t"'),
        ('{0} table="(SELECT * FROM t WHERE x < 99)"', '{0} table="alice"."t"'),
        ('{0} table="(SELECT * FROM f())"', '{0} table="t"'),
        ('{0} table="alice"."v"', '{0} table="viewed"'),
        ('{0} table="alice"."part"', '{0} table="whole"'),
    ],
)
def test_the_input_is_never_replaced_under_another_name(alice, source, output):
    layer = QgsVectorLayer(f"key='id' {source.format(alice)} (geom)", "input", "postgres")
    with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
        run("silhouette", layer, **CHAIN, OUTPUT=f"postgis:{output.format(alice)} (geom)")
    assert values(layer, "x") == [0, 1, 3, 7]


@pytest.mark.parametrize("address", ["PG:service=gis", "postgresql:///postgres?host={host}&amp;user=alice"])
def test_the_table_behind_a_vrt_is_never_replaced(alice, address, tmp_path):
    source = address.format(host=QgsDataSourceUri(alice).host())
    layer = f'<OGRVRTLayer name="alice.t"><SrcDataSource>{source}</SrcDataSource></OGRVRTLayer>'
    (tmp_path / "a.vrt").write_text(f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>")
    with pytest.raises(QgsProcessingException, match="would overwrite INPUT"):
        run("silhouette", str(tmp_path / "a.vrt"), **CHAIN, OUTPUT=f'postgis:{alice} table="t" (geom)')


def test_a_table_of_the_same_name_in_another_schema_is_written(alice, server):
    layer = QgsVectorLayer(f'{alice} table="public"."seed" (geom) sql=seed.x < 99', "input", "postgres")
    for _ in range(2):
        run("pathsilhouette", layer, **CHAIN, OUTPUT=f'postgis:{alice} table="seed" (geom)')
    assert_close([row[0] for row in sql(server, "SELECT path_sil FROM alice.seed ORDER BY id")], CHAIN_PATH)
    assert "path_sil" not in stored(server, "seed").fields().names()


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('"public"."new"', "permission denied"),
        ('"public"."seed"', "permission denied"),
        ('"v"', "not a plain table"),
        ('"whole"', "not a plain table"),
        ('"part"', "not a plain table"),
        ('"public"."spatial_ref_sys"', "not a plain table"),
        ('"referred_to"', "foreign key"),
    ],
)
def test_a_table_that_cannot_be_replaced_is_refused_first(alice, table, message):
    log = Log()
    with pytest.raises(QgsProcessingException, match=message):
        run("silhouette", chain(), log, **CHAIN, OUTPUT=f"postgis:{alice} table={table} (geom)")
    assert "units in" not in log.text


def test_a_killed_runs_table_is_dropped_once_it_is_old(server):
    old, recent = (f"geosilhouettes_staged_{int(time.time()) - age}_0123abcd" for age in (200_000, 60))
    sql(server, f"CREATE TABLE {old} (); CREATE TABLE {recent} ()")
    run("silhouette", chain(), **CHAIN, OUTPUT=destination(server, "later"))
    assert {table for _, table in tables(server) if "staged" in table} == {recent}
    sql(server, f"DROP TABLE {recent}")


def test_a_table_without_geometry(server):
    result = run("compare", chain(), FIELDS="x", LABELS="region", PERMUTATIONS=0, OUTPUT=destination(server, "plans"))
    assert values(result["OUTPUT"], "regions") == [2]


def test_a_missing_schema_is_refused_first(server):
    with pytest.raises(QgsProcessingException, match="no schema “nowhere”"):
        run("silhouette", chain(), **CHAIN, OUTPUT=destination(server, "t", schema="nowhere"))


def write(server, table, algorithm="silhouette", layer=None, feedback=None, schema="public"):
    return run(algorithm, layer or chain(), feedback, **CHAIN, OUTPUT=destination(server, table, schema=schema))


def definition(server, table):
    """All that the server knows of a table but for its rows, as pg_dump writes it."""
    program = sorted(glob.glob("/usr/lib/postgresql/*/bin/pg_dump"))[-1]
    command = [program, "--schema-only", "--table", table, "--dbname", server]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return {line.rstrip(",") for line in lines if not line.startswith("\\")}


@pytest.fixture(scope="module")
def guarded(server):
    """A schema whose new tables anyone may read, and in it a table of Olga's that not everyone may."""
    sql(server, "CREATE USER olga; CREATE ROLE reader; CREATE ROLE clerk; CREATE ROLE stranger")
    sql(server, "CREATE SCHEMA guarded; GRANT ALL ON SCHEMA guarded TO PUBLIC")
    write(server, "scores", schema="guarded")
    sql(
        server,
        """SET search_path = guarded; ALTER TABLE scores OWNER TO olga;
        GRANT SELECT ON scores TO reader WITH GRANT OPTION; GRANT SELECT (region), UPDATE (x) ON scores TO clerk;
        ALTER TABLE scores ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
        ALTER TABLE scores ADD CHECK (x >= 0), SET (fillfactor = 70);
        CREATE POLICY only_a ON scores USING (region = 'a');
        CREATE FUNCTION accept() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END';
        CREATE TRIGGER watch BEFORE INSERT ON scores FOR EACH ROW EXECUTE FUNCTION accept();
        CREATE CONSTRAINT TRIGGER late AFTER INSERT ON scores INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION accept();
        CREATE INDEX by_place ON scores USING gist (geom); CREATE VIEW regions AS SELECT region FROM scores;
        COMMENT ON TABLE scores IS 'Private'; COMMENT ON COLUMN scores.x IS 'Yield';
        ALTER DEFAULT PRIVILEGES FOR ROLE tester, olga IN SCHEMA guarded GRANT SELECT ON TABLES TO stranger, PUBLIC""",
    )
    return "guarded.scores"


@pytest.mark.parametrize("user", ["tester", "olga"])
def test_a_replaced_table_keeps_all_but_its_rows(server, guarded, user):
    login, before = server.replace("'tester'", f"'{user}'"), definition(server, guarded)
    write(login, "scores", "pathsilhouette", chain(x=[0.0, 2.0, 6.0, 14.0]), schema="guarded")
    assert sql(server, f"SELECT x FROM {guarded} ORDER BY id") == [(0,), (2,), (6,), (14,)]
    assert_close([row[0] for row in sql(server, f"SELECT path_sil FROM {guarded} ORDER BY id")], CHAIN_PATH)
    changed = definition(server, guarded) ^ before
    assert changed
    assert all(line.split()[0].startswith(("sil", "path_")) for line in changed)
    assert sql(server, f"SELECT has_any_column_privilege('stranger', '{guarded}', 'SELECT')") == [(False,)]
    assert sql(server, "SELECT count(*) FROM guarded.regions") == [(4,)]
    write(login, "scores", schema="guarded")
    assert definition(server, guarded) == before


def test_a_staged_table_is_hidden_only_if_it_is_for_an_existing_one(server, guarded):
    readable = """SELECT has_table_privilege('stranger', oid, 'SELECT') FROM pg_class
        WHERE relname LIKE 'geosilhouettes_staged%' AND relkind = 'r'"""
    seen, feedback = set(), Log()
    feedback.progressChanged.connect(lambda _: seen.update(sql(server, readable)), Qt.ConnectionType.DirectConnection)
    write(server, "scores", feedback=feedback, schema="guarded")
    assert seen == {(False,)}
    write(server, "open", schema="guarded")
    assert sql(server, "SELECT has_table_privilege('stranger', 'guarded.open', 'SELECT')") == [(True,)]


SKIPPING = """CREATE OR REPLACE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER skip BEFORE INSERT ON lossy FOR EACH ROW WHEN (NEW.x > 1) EXECUTE FUNCTION skip()"""


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        ("CREATE INDEX by_score ON lossy (sil)", "columns “sil”, and lose “index by_score”"),
        ("ALTER TABLE lossy ADD CONSTRAINT bounded CHECK (sil <= 1)", "constraint bounded"),
        ("CREATE POLICY good ON lossy USING (sil > 0)", "policy good"),
        ("CREATE VIEW best AS SELECT max(sil) FROM lossy", "view best"),
        ("GRANT SELECT (sil) ON lossy TO PUBLIC", "grants on sil"),
        ("COMMENT ON COLUMN lossy.sil IS 'Fit'", "comment on sil"),
        ("ALTER TABLE lossy ADD checked boolean DEFAULT false", "default value for column checked"),
        ("ALTER TABLE lossy ADD CONSTRAINT small CHECK (x < 5) NOT VALID", 'violates check constraint "small"'),
        ("CREATE TABLE heir () INHERITS (lossy)", "not a plain table"),
        (SKIPPING, "triggers or rules would change"),
    ],
)
def test_a_replacement_that_would_lose_something_is_refused(server, addition, message):
    sql(server, "DROP TABLE IF EXISTS lossy CASCADE")
    write(server, "lossy")
    sql(server, addition)
    before = definition(server, "lossy"), sql(server, "TABLE lossy"), tables(server)
    with pytest.raises(QgsProcessingException, match=message):
        write(server, "lossy", "pathsilhouette")
    assert (definition(server, "lossy"), sql(server, "TABLE lossy"), tables(server)) == before


def test_a_table_follows_each_results_key_types_and_geometry(server):
    table = "It's 100% \\ $$ {odd}"
    write(server, table, layer=chain(id=[4, 3, 2, 1]))
    for columns, key, following in [
        ({"id": [7, 7, None, 1], "region": [1, 1, 2, 2]}, "id_2", 5),
        ({"id": [40, 30, 20, 10], "geom": list("wxyz")}, "id", None),
        ({"found": list("abcd")}, "id", 5),
    ]:
        result = write(server, table, layer=chain(**columns))["OUTPUT"]
        assert {name: values(result, name) for name in columns} == columns
        assert [each.geometry().area() for each in result.getFeatures()] == [1] * 4
        if following:  # an input's own key gets no sequence
            assert sql(server, f'INSERT INTO "{table}" (x) VALUES (1) RETURNING {key}') == [(following,)]
    result = run("compare", chain(), FIELDS="x", LABELS="region", PERMUTATIONS=0, OUTPUT=destination(server, table))
    assert (values(result["OUTPUT"], "regions"), result["OUTPUT"].isSpatial()) == ([2], False)


def test_a_users_own_key_stays(server):
    sql(server, "CREATE TABLE keyed (x float8 PRIMARY KEY)")
    assert_close(values(write(server, "keyed")["OUTPUT"], "sil"), CHAIN_PATH)
    assert "    ADD CONSTRAINT keyed_pkey PRIMARY KEY (x);" in definition(server, "keyed")


def test_the_keys_index_and_sequence_are_named_after_the_table(server):
    staged = "geosilhouettes_staged_1_0123abcd"
    sql(server, f"CREATE TABLE {staged} (id serial PRIMARY KEY); ALTER TABLE {staged} RENAME TO former")
    sql(server, "CREATE TABLE clash_pkey ()")
    for table in ("named", "named", "former", "clash", "n" * 63):
        write(server, table)
    names = {name for (name,) in sql(server, "SELECT relname FROM pg_class")}
    assert {"named_pkey", "named_id_seq", "former_pkey", "former_id_seq", "clash_pkey_2", "n" * 58 + "_pkey"} <= names
    assert not [name for name in names if "staged" in name]
