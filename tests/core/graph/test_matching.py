"""Four squares in a row and an island, whose ids run against the rows."""

import pytest
from in_frames import CHAIN, frame_of
from made_up import CHAIN_PATH, assert_close, squares

from geosilhouettes_plugin import frames

IDS = [5, 4, 3, 2, 1]


def gal(header, ids, island=True):
    entries = [(ids[i], [ids[j] for j in (i - 1, i + 1) if 0 <= j < 4 and i < 4]) for i in range(4 + island)]
    return header + "\n" + "".join(f"{name} {len(near)}\n{' '.join(map(str, near))}\n\n" for name, near in entries)


def gwt(header, ids):
    return header + "".join(f"\n{ids[i]} {ids[j]} 1" for i in range(4) for j in (i - 1, i, i + 1) if 0 <= j < 4)


def scores(tmp_path, name, text, ids=IDS, shapes=True, **options):
    (tmp_path / name).write_bytes(text.encode("cp1252"))
    geometry = [*squares(4), squares(9)[8]] if shapes else [None] * 5
    frame = frame_of(geometry, x=[0, 1, 3, 7, 5], region=list("aabbb"), id=ids)
    return frames.path_silhouette(frame, **CHAIN, weights=tmp_path / name, **options)["path_sil"]


FILES = {
    "spdep's row numbers": ("w.gal", gal("5", range(1, 6)), "row numbers"),
    "PySAL's row numbers": ("w.gal", gal("5", range(5)), "row numbers"),
    "spdep's gwt": ("w.gwt", gwt("0 5 unknown unknown", range(1, 6)), "row numbers"),
    "GeoDa's row order": ("w.gal", gal("0 5 layer ogc_fid", range(1, 6)), "row numbers"),
    "release 1.1.0's gwt": ("w.gwt", gwt("0 5 layer Unknown", range(1, 6)), "row numbers"),
    "a Windows header": ("w.gal", gal('0 5 "cadeia município" id', IDS), "those in “id”"),
    "an island left out, but counted": ("w.gal", gal("0 5 layer id", IDS, False), "does not list"),
    "an island left out": ("w.gal", gal("0 4 layer ID", IDS, False), "does not list"),
    "kernel weights": ("w.kwt", gwt("0 5 layer id", IDS), "those in “id”"),
}


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("id_field", ["id", None])
def test_a_file_gives_the_rook_graph(file, id_field, tmp_path, told):
    name, text, logged = FILES[file]
    assert_close(scores(tmp_path, name, text, id_field=id_field), [*CHAIN_PATH, None])
    assert logged in told()


@pytest.mark.parametrize(("name", "text"), [("w.gal", gal("5", IDS)), ("w.gwt", gwt("", IDS))])
def test_ids_win_where_they_link_more_shapes_that_touch(name, text, tmp_path, told):
    assert_close(scores(tmp_path, name, text, id_field="id"), [*CHAIN_PATH, None])
    assert "those in “id”. Another reading fits too" in told()
    with pytest.raises(ValueError, match="could be ids or row numbers"):
        scores(tmp_path, name, text, shapes=False, id_field="id")


@pytest.mark.parametrize(
    ("ids", "in_file"),
    [
        (["01001", "01003", "01005", "10001", "99"], [1001, 1003, 1005, 10001, 99]),
        (["New York", "St  Louis", "c", "d", "e"], ["New_York", "St_Louis", "c", "d", "e"]),
        ([100000, 2, 30, 40, 2**60 + 1], ["1e+05", "2.0", "030", 40, 2**60 + 1]),
        (["01", "1", "c", "d", "e"], ["01", "1", "c", "d", "e"]),
    ],
)
def test_ids_as_other_programs_spell_them(ids, in_file, tmp_path):
    assert_close(scores(tmp_path, "w.gal", gal("5", in_file), ids, id_field="id"), [*CHAIN_PATH, None])


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (
            gal("5", ["1", "b", "c", "d", "e"]),
            {"ids": ["01", "001", *"cde"], "id_field": "id"},
            "only in the file .“1”",
        ),
        ("0 2 layer id\n5 1\n4\n4 1\n5", {}, "3 only in the layer"),
        (gal("0 5 layer FIPS", IDS), {}, "“FIPS”, which the layer lacks"),
        (gal("5", range(11, 16)), {}, "not the numbers of the layer's 5 rows"),
        ("5\n1 2\n2\n2 1\n1", {}, "line 2 lists another number"),
    ],
)
def test_a_file_for_other_units_is_refused(text, options, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        scores(tmp_path, "w.gal", text, **options)


def test_a_file_from_release_1_that_names_feature_ids(tmp_path, told):
    assert_close(scores(tmp_path, "w.gal", gal("0 5 layer fid", range(5))), [*CHAIN_PATH, None])
