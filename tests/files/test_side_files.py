import pytest

from geosilhouettes_plugin.files import side_files


@pytest.mark.parametrize(
    ("existing", "target", "replaceable"),
    [
        ("a.shp a.shx a.dbf a.prj a.qix a.qml b.prj", "a.shp", "a.dbf a.prj a.qix a.shp a.shx"),
        ("T.SHP T.SHX T.DBF", "T.SHP", "T.DBF T.SHP T.SHX"),
        ("a.shx a.dbf", "a.shp", "a.dbf a.shx"),
        ("a.dbf", "a.shp", ""),
        ("a.xsd", "a.gml", ""),
        ("dem.asc dem.prj dem.csv dem.csvt", "dem.csv", "dem.csv dem.csvt"),
        ("a.shp a.shx a.dbf a.prj", "a.csv", ""),
        ("a.csv a.prj a.gpkg a.html", "a.csv", "a.csv a.prj"),
        ("a.csv a.csvt", "a.tsv", ""),
        ("a.b.shp a.prj a.b.prj", "a.b.shp", "a.b.prj a.b.shp"),
    ],
)
def test_a_dataset_replaces_only_its_earlier_self(existing, target, replaceable, tmp_path):
    for name in existing.split():
        (tmp_path / name).touch()
    assert [file.name for file in side_files.replaceable(tmp_path / target)] == replaceable.split()


def test_a_shapefile_keeps_its_spelling(tmp_path):
    assert side_files.as_spelled(tmp_path / "T.SHP").name == "T.shp"
    (tmp_path / "T.SHP").touch()
    assert side_files.as_spelled(tmp_path / "T.shp").name == "T.SHP"
