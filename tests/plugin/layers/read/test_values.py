import pytest
from in_qgis import CHAIN, chain, colours, run, values
from qgis.core import Qgis, QgsProcessingException
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime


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


@pytest.mark.parametrize("output", ["memory:", "out.gpkg", "out.geojson", "out.shp", "out.csv"])
@pytest.mark.parametrize(
    ("kind", "label"),
    [
        ("time", lambda n: QTime(3, n, 5)),
        ("time", lambda n: QTime(3, 4, 5, 100 * n)),
        ("date", lambda n: QDate(2020, 1, n)),
        ("datetime", lambda n: QDateTime(QDate(2020, 1, 2), QTime(3, n, 5), Qt.TimeSpec.UTC)),
        ("datetime", lambda n: QDateTime(QDate(2020, 1, 2), QTime(3, n, 5))),
        ("boolean", lambda n: n > 1),
    ],
    ids=["time", "milliseconds", "date", "UTC", "local", "boolean"],
)
def test_labels_get_their_colours_however_the_format_stores_them(kind, label, output, tmp_path):
    layer = chain(region=[label(n) for n in (1, 1, 2, 2)], types={"region": kind})
    result = run("nearestlabel", layer, **CHAIN, OUTPUT=output if ":" in output else str(tmp_path / output))
    if Qgis.QGIS_VERSION_INT < 32400 and kind == "time" and len(set(map(str, values(result["OUTPUT"], "region")))) == 1:
        pytest.skip("this QGIS drops the milliseconds of a time in a file")
    assert colours(result["OUTPUT"]) == ["#56b4e9"] * 2 + ["#e69f00"] * 2


def test_a_date_is_no_number():
    with pytest.raises(QgsProcessingException, match="2020-01-02"):
        run("silhouette", chain(x=[QDate(2020, 1, 2)] * 4, types={"x": "date"}), **CHAIN)
