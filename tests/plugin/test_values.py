import pytest
from in_qgis import CHAIN, CHAIN_PATH, Log, chain, colours, run, scored, values
from made_up import assert_close
from qgis.core import QgsProcessingException
from qgis.PyQt.QtCore import QDate

from geosilhouettes_plugin.layers.read.numbers import as_numbers
from geosilhouettes_plugin.messages import InputError


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        ([" 1.5 ", "\u00a02", "", None, "-1e3", "+4", "−2"], [1.5, 2, None, None, -1000, 4, -2]),
        (["1,5", "2", "1,234"], [1.5, 2, 1.234]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1234,567"], [1234.567]),
        (["1.234", "2.500"], [1.234, 2.5]),
        (["1,234.5", "1,000", "7"], [1234.5, 1000, 7]),
        (["1.234,5", "1.000", "7"], [1234.5, 1000, 7]),
        (["1,234,567", "1,000"], [1234567, 1000]),
        (["1 234,5", "1\u202f000"], [1234.5, 1000]),
        (["NaN", "1"], [None, 1]),
    ],
)
def test_numbers_stored_as_text(texts, numbers):
    assert_close(as_numbers(texts, "x", range(9)), numbers)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["12", "1,234", "5,678"], r"“1,234” \(feature 1\), where the comma"),
        (["1.5", "2.5", "1,5"], r"“1,5” \(feature 2\), which is not"),
        (["1,5", "2,5", "n/a"], r"“n/a” \(feature 2\)"),
        (["1.234", "5,5"], "which is not"),
        (["1_000"], "which is not"),
        ([QDate(2020, 1, 2)], "2020/01/02"),
        ([-1.797e308, 1.0], "too large"),
    ],
)
def test_unreadable_numbers_are_named(texts, message):
    with pytest.raises(InputError, match=message):
        as_numbers(texts, "x", range(9))


def test_a_text_field_scores_as_its_numbers():
    assert_close(scored("pathsilhouette", chain(x=["0", " 0,5", "1,5 ", "3,5"]), "path_sil", **CHAIN), CHAIN_PATH)


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("integer", 0, -1),
        ("long", 2**60, 2**60 + 1),
        ("double", 0.1, 1e-7),
        ("boolean", True, False),
        ("date", QDate(2020, 1, 2), QDate(1999, 5, 6)),
        ("string(0)", "北京", 'O\'Brien "&" [% 1 %]'),
    ],
)
def test_a_nearest_label_has_the_type_of_the_label(kind, first, second):
    layer = chain(region=[first, first, second, second], types={"region": kind})
    result = run("nearestlabel", layer, **CHAIN)["OUTPUT"]
    assert values(result, "near_label") == [second, second, first, first]
    assert result.fields().field("near_label").type() == layer.fields().field("region").type()
    assert set(colours(result)) == {"#e69f00", "#56b4e9"}


@pytest.mark.parametrize(("low", "high"), [(9, 10), ("10", "9"), ("Z", "a")])
def test_a_tie_goes_to_the_label_that_sorts_first(low, high):
    own = 99 if isinstance(low, int) else "own"
    assert scored("silhouette", chain(x=[0, 0, 1, -1], region=[own, own, high, low]), "sil_near", **CHAIN)[0] == low


def test_labels_are_trimmed_and_accents_composed():
    layer = chain(region=["é", " e\u0301\t", "b\u00a0", "b"])
    assert scored("silhouette", layer, "sil_near", **CHAIN) == list("bbéé")


def test_labels_that_look_alike_are_pointed_out():
    log = Log()
    run("silhouette", chain(region=["North", "North.", "South", "South\u200b"]), log, **CHAIN)
    assert "different regions: “North”, “North.”." in log.text
    with pytest.raises(QgsProcessingException, match="“North”, “Ｎorth”"):
        run("silhouette", chain(region=["North", "Ｎorth", "South", "South"]), **CHAIN)


def test_a_csv_with_a_title_line(tmp_path):
    (tmp_path / "a.csv").write_text("Survey,,\nname,x,region\nA,1,a\n")
    with pytest.raises(QgsProcessingException, match="lines above its column names"):
        run("silhouette", str(tmp_path / "a.csv"), **CHAIN)


def test_labels_that_differ_in_case():
    layer = chain(region=["north", "north", "North", "south"])
    with pytest.raises(QgsProcessingException, match="“North”, “north”"):
        run("silhouette", layer, **CHAIN)
    assert scored("silhouette", layer, "sil_near", **CHAIN, LABEL_CASE="merge") == ["south"] * 3 + ["north"]
    assert scored("silhouette", layer, "sil_near", **CHAIN, LABEL_CASE="distinct") == [
        "North",
        "North",
        "north",
        "North",
    ]
