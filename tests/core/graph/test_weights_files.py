import libpysal
import pandas as pd
import pytest
from in_frames import CHAIN, Page, chain
from made_up import CHAIN_PATH, assert_close

from geosilhouettes_plugin import frames

GAL = "0 4 my layer code\n30 2\n20 40\n10 1\n20\n40 1\n30\n20 2\n10 30\n"


def table(codes=(10, 20, 30, 40)):
    return pd.DataFrame({"x": [0, 1, 3, 7, 9], "region": list("aabbb")})[: len(codes)].assign(code=list(codes))


def with_file(tmp_path, name, text, codes=(10, 20, 30, 40), **options):
    (tmp_path / name).write_bytes(text.encode())
    return frames.path_silhouette(table(codes), **CHAIN, weights=tmp_path / name, id_field="code", **options)[
        "path_sil"
    ]


def by_libpysal(path):
    reader = libpysal.io.open(str(path))
    try:
        return {name: set(near) for name, near in reader.read().neighbors.items()}
    finally:
        reader.close()


@pytest.mark.filterwarnings("ignore:DBF")
@pytest.mark.parametrize("name", ["mexico.gal", "mexico.gwt"])
def test_a_written_file_is_read_by_libpysal_and_by_us(mexico, name, tmp_path):
    frames.neighbours(mexico.frame, contiguity="queen", id_field="CODE", weights_out=tmp_path / name)
    theirs = libpysal.weights.Queen.from_dataframe(mexico.frame, ids="CODE")
    assert by_libpysal(tmp_path / name) == {code: set(near) for code, near in theirs.neighbors.items()}
    by_file = frames.path_silhouette(*mexico.arguments, weights=tmp_path / name, id_field="CODE")
    assert_close(by_file["path_sil"], frames.path_silhouette(*mexico.arguments, contiguity="queen")["path_sil"])


@pytest.mark.parametrize("codes", [(10, 20, 30, 40), (10.0, 20.0, 30.0, 40.0), ("10", " 20", "30", "40")])
@pytest.mark.parametrize("text", [GAL, "\ufeff" + GAL.replace("\n", "\r\n"), GAL.replace("0 4 my layer code", "4")])
def test_gal_ids_match_in_any_order(text, codes, tmp_path):
    assert_close(with_file(tmp_path, "w.gal", text, codes), CHAIN_PATH)


def test_gwt_weights_directions_and_islands(tmp_path):
    gwt, codes = "0 5 layer code\n10 20 1\n20 30 2\n30 40 1\n\n", (10, 20, 30, 40, 50)
    assert_close(with_file(tmp_path, "w.gwt", gwt, codes), [*CHAIN_PATH, None])
    assert_close(with_file(tmp_path, "w.gwt", gwt, codes, link_weight="file"), [6 / 7, 5 / 6, 1 / 9, 9 / 17, None])
    assert_close(with_file(tmp_path, "w.gwt", gwt, codes, directed=True), [0.8, 0, None, None, None])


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
    with pytest.raises(ValueError, match=message):
        with_file(tmp_path, "w.gal", text, codes)


def test_a_report_on_a_table_with_a_weights_file(tmp_path):
    (tmp_path / "w.gal").write_text(GAL)
    options = {**CHAIN, "weights": tmp_path / "w.gal", "id_field": "code"}
    report = frames.report(table(), **options, permutations=19)
    assert_close(report.regions["bnd_sil"], [0.75, -0.375])
    assert "w.gal" in Page(report.report).text
    assert tmp_path.name not in report.report
    assert frames.borders(table(), **options, links=True)["focal"].tolist() == [20, 30]


def test_ids_with_spaces_cannot_go_into_a_file(tmp_path):
    with pytest.raises(ValueError, match="“a b”"):
        frames.neighbours(chain(code=["a b", "c", "d", "e"]), id_field="code", weights_out=tmp_path / "w.gal")
    assert not list(tmp_path.iterdir())
