import libpysal
import pytest
from in_qgis import CHAIN, CHAIN_PATH, chain, layer_of, run, scored, values
from made_up import assert_close, squares
from qgis.core import QgsProcessingException

GAL = "0 4 my layer code\n30 2\n20 40\n10 1\n20\n40 1\n30\n20 2\n10 30\n"


def with_file(tmp_path, name, text, codes=(10, 20, 30, 40), **parameters):
    (tmp_path / name).write_bytes(text.encode())
    table = layer_of(
        [None] * len(codes), "None", x=[0, 1, 3, 7, 9][: len(codes)], region=list("aabbb"), code=list(codes)
    )
    return scored(
        "pathsilhouette", table, "path_sil", **CHAIN, WEIGHTS=str(tmp_path / name), ID_FIELD="code", **parameters
    )


def test_a_line_for_each_link():
    result = run("neighbours", layer_of([*squares(2, 2), squares(9)[8]], code=list("abcde")), ID_FIELD="code")
    assert (result["LINKS"], result["PARTS"], result["ISLANDS"]) == (4, 2, 1)
    assert list(map("".join, zip(values(result["OUTPUT"], "focal"), values(result["OUTPUT"], "neighbour")))) == [
        "ab",
        "ac",
        "bd",
        "cd",
    ]
    assert [each.geometry().length() for each in result["OUTPUT"].getFeatures()] == [1] * 4


def test_a_written_gal_is_read_by_libpysal_and_by_us(mexico, tmp_path):
    gal = str(tmp_path / "mexico.gal")
    run("neighbours", mexico["layer"], CONTIGUITY="queen", ID_FIELD="CODE", WEIGHTS_OUT=gal)
    theirs = libpysal.weights.Queen.from_shapefile(mexico["layer"], idVariable="CODE")
    assert {k: set(v) for k, v in libpysal.io.open(gal).read().neighbors.items()} == {
        k: set(v) for k, v in theirs.neighbors.items()
    }
    by_file = scored("pathsilhouette", field="path_sil", **mexico, WEIGHTS=gal, ID_FIELD="CODE")
    assert_close(by_file, scored("pathsilhouette", field="path_sil", **mexico, CONTIGUITY="queen"))


@pytest.mark.parametrize("codes", [(10, 20, 30, 40), (10.0, 20.0, 30.0, 40.0), ("10", " 20", "30", "40")])
@pytest.mark.parametrize("text", [GAL, "\ufeff" + GAL.replace("\n", "\r\n"), GAL.replace("0 4 my layer code", "4")])
def test_gal_ids_match_in_any_order(text, codes, tmp_path):
    assert_close(with_file(tmp_path, "w.gal", text, codes), CHAIN_PATH)


def test_gwt_weights_directions_and_islands(tmp_path):
    gwt, codes = "0 5 layer code\n10 20 1\n20 30 2\n30 40 1\n\n", (10, 20, 30, 40, 50)
    assert_close(with_file(tmp_path, "w.gwt", gwt, codes), [*CHAIN_PATH, None])
    assert_close(with_file(tmp_path, "w.gwt", gwt, codes, LINK_WEIGHT="file"), [6 / 7, 5 / 6, 1 / 9, 9 / 17, None])
    assert_close(with_file(tmp_path, "w.gwt", gwt, codes, DIRECTED=True), [0.8, 0, None, None, None])


@pytest.mark.parametrize(
    ("text", "codes", "message"),
    [
        (GAL, (10, 20, 30, 41), "only in the file .“40”.*only in the layer .“41”"),
        (GAL, (10, 20, 30, 30), "repeated values: “30”"),
        (GAL.replace("10 30\n", "10 77\n"), (10, 20, 30, 40), "77"),
        ("not weights", (10, 20, 30, 40), "cannot be read"),
        ("", (10, 20, 30, 40), "cannot be read"),
    ],
)
def test_a_file_that_does_not_fit(text, codes, message, tmp_path):
    with pytest.raises(QgsProcessingException, match=message):
        with_file(tmp_path, "w.gal", text, codes)


def test_a_report_on_a_table_with_a_weights_file(tmp_path):
    (tmp_path / "w.gal").write_text(GAL)
    table = layer_of([None] * 4, "None", x=[0, 1, 3, 7], region=list("aabb"), code=[10, 20, 30, 40])
    given = {**CHAIN, "WEIGHTS": str(tmp_path / "w.gal"), "ID_FIELD": "code"}
    result = run("report", table, **given, PERMUTATIONS=19, REGIONS="memory:", REPORT=str(tmp_path / "r.html"))
    assert_close(values(result["REGIONS"], "bnd_sil"), [0.75, -0.375])
    assert "Against chance" in (tmp_path / "r.html").read_text()
    assert values(run("borders", table, **given, LINKS="memory:")["LINKS"], "focal") == [20, 30]


def test_ids_with_spaces_cannot_go_into_a_gal(tmp_path):
    with pytest.raises(QgsProcessingException, match="“a b”"):
        run("neighbours", chain(code=["a b", "c", "d", "e"]), ID_FIELD="code", WEIGHTS_OUT=str(tmp_path / "w.gal"))


def test_a_written_gwt_is_one(tmp_path):
    gwt = str(tmp_path / "w.gwt")
    run("neighbours", chain(code=list("wxyz")), ID_FIELD="code", WEIGHTS_OUT=gwt)
    with pytest.warns(RuntimeWarning, match="DBF"):
        assert libpysal.io.open(gwt).read().neighbors == {"w": ["x"], "x": ["w", "y"], "y": ["x", "z"], "z": ["y"]}
