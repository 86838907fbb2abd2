import pytest
from in_qgis import layer_of, opened, run, save, values
from made_up import squares
from qgis.core import QgsProcessingException
from qgis.PyQt.QtCore import QSize

from tools.pictures import draw_map


def row():
    return layer_of(squares(5), x=[0.0, 0.0, 9.0, 9.0, 9.0], region=[1, 1, 1, 2, 2], name=[*"vwxy", None])


@pytest.mark.parametrize(
    ("locked", "label"),
    [(None, 2), ("NAME = 'x' -- the middle", 1), ("name = 'v'", 2), ("x(centroid($geometry)) > 2", 1)],
)
def test_an_expression_locks_units(locked, label):
    result = run("improve", row(), FIELDS="x", LABEL="region", LOCKED=locked)
    assert values(result["OUTPUT"], "new_label") == [1, 1, label, 2, 2]
    assert result["MOVED"] == label - 1


@pytest.mark.parametrize(
    ("locked", "message"),
    [("x >", "LOCKED cannot"), ("nme = 'x'", "no field “nme”"), ("to_int(name)", "LOCKED cannot")],
)
def test_a_bad_expression_stops_the_run(locked, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("improve", row(), FIELDS="x", LABEL="region", LOCKED=locked)


def test_in_a_stock_qgis_the_moved_unit_opens_in_its_new_regions_full_colour(qgis_process, tmp_path):
    save(row(), tmp_path / "row.gpkg")
    given = {"INPUT": "row.gpkg", "FIELDS": "x", "LABEL": "region", "OUTPUT": "out.gpkg", "REGIONS": "regions.gpkg"}
    done = qgis_process("geosilhouettes:improve", ("sklearn", "libpysal", "pandas"), **given)
    assert done.returncode == 0, done.stderr
    assert values(tmp_path / "regions.gpkg", "size") == [2, 3]
    layers = [opened(tmp_path / name) for name in ("regions.gpkg", "out.gpkg", "row.gpkg")]
    picture = draw_map(layers, QSize(500, 100))
    assert [picture.pixelColor(x, 50).name() for x in (150, 250, 350)] == ["#f8e7bf", "#56b4e9", "#d4ecf9"]
