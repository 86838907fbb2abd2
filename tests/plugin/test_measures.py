import brute_force
import geopandas
import numpy as np
import pytest
import shapely
from in_qgis import CHAIN, CHAIN_BOUNDARY, CHAIN_PATH, Log, chain, layer_of, run, scored, values
from made_up import assert_close, country, squares
from qgis.core import QgsProcessingException

from geosilhouettes_plugin.choices import METRICS, SCALINGS


def check(result, prefix, expected):
    layer, score = result["OUTPUT"], "sil" if prefix == "sil" else f"{prefix}_sil"
    assert_close(values(layer, score), expected.score)
    assert_close(values(layer, f"{prefix}_own"), expected.own)
    assert_close(values(layer, f"{prefix}_other"), expected.other)
    assert values(layer, f"{prefix}_near") == expected.nearest
    counted = expected.score[np.isfinite(expected.other)]
    assert_close(
        [result[key] for key in ("MEAN", "NEGATIVE_SHARE", "COUNT")],
        [counted.mean(), (counted < 0).mean(), len(counted)],
    )


@pytest.mark.parametrize(("metric", "scaling"), list(zip(METRICS, [*SCALINGS, "zscore"])))
def test_mexico_matches_brute_force(mexico, metric, scaling):
    frame = geopandas.read_file(mexico["layer"])
    distances = brute_force.distances(brute_force.scaled(frame[mexico["FIELDS"]].to_numpy(), scaling), metric)
    labels, links = frame[mexico["LABEL"]].tolist(), brute_force.contiguity(list(frame.geometry), rook=True)
    given = {**mexico, "METRIC": metric, "SCALING": scaling}
    check(run("silhouette", **given), "sil", brute_force.silhouettes(distances, labels))
    check(run("boundarysilhouette", **given), "bnd", brute_force.silhouettes(distances, labels, links))
    check(
        run("pathsilhouette", **given),
        "path",
        brute_force.silhouettes(brute_force.path_costs(distances, links), labels),
    )
    for keep_self in (False, True):
        expected = brute_force.silhouettes(distances, labels, keep_self=keep_self)
        layer = run("nearestlabel", **given, KEEP_SELF=keep_self)["OUTPUT"]
        assert values(layer, "near_label") == expected.nearest
        assert_close(values(layer, "near_dist"), expected.other)
        assert_close(values(layer, "sil"), expected.score)


@pytest.mark.parametrize("linkage", ["mean", "closest"])
@pytest.mark.parametrize("graph", ["knn", "directed", "distance", "complete"])
def test_path_options_on_points(graph, linkage):
    points, data, labels, _ = country(80, fields=1)
    layer = layer_of(shapely.points(points), "Point", x=data[:, 0].tolist(), region=labels.tolist())
    distances, apart, near = (
        brute_force.distances(data),
        brute_force.distances(points),
        brute_force.nearest_neighbours(points, 3),
    )
    parameters, costs = {
        "knn": ({"CONTIGUITY": "knn", "K": 3}, brute_force.path_costs(distances, near)),
        "directed": ({"CONTIGUITY": 2, "K": 3, "DIRECTED": True}, brute_force.path_costs(distances, near, True)),
        "distance": (
            {"CONTIGUITY": "distance", "DISTANCE": 0.13, "LINK_WEIGHT": "distance"},
            brute_force.path_costs(distances, apart * (apart <= 0.13)),
        ),
        "complete": ({"CONTIGUITY": "complete"}, distances * apart),
    }[graph]
    expected = brute_force.silhouettes(costs, labels.tolist(), closest=linkage == "closest")
    check(run("pathsilhouette", layer, **CHAIN, **parameters, LINKAGE=linkage), "path", expected)


@pytest.mark.parametrize(
    ("x", "label"), [(None, "a"), (float("nan"), "a"), (float("inf"), "b"), (99.0, None), (99.0, " ")]
)
def test_an_unusable_row_is_written_but_is_nobodys_neighbour(x, label):
    shapes = [*squares(4), shapely.box(0, 1, 4, 2)]
    layer, log = layer_of(shapes, x=[0.0, 1.0, 3.0, 7.0, x], region=[*"aabb", label]), Log()
    result = run("boundarysilhouette", layer, log, FIELDS="x", LABEL="region")["OUTPUT"]
    assert_close(values(result, "bnd_sil"), [*CHAIN_BOUNDARY, None])
    assert values(result, "bnd_own")[1] == pytest.approx(1 / np.std([0, 1, 3, 7]))
    assert values(result, "on_border") == [0, 1, 1, 0, None]
    assert values(result, "bnd_note")[4] == ("no label in region" if x == 99 else "no value in x")
    assert "1 row(s) are left out" in log.text


def test_special_cases_have_notes_and_counts():
    shapes = [*squares(5), shapely.box(9, 9, 10, 10), None]
    layer, log = layer_of(shapes, x=[1.0] * 7, region=list("aabbcaa")), Log()
    result = run("pathsilhouette", layer, log, **CHAIN)["OUTPUT"]
    assert values(result, "path_sil") == [0, 0, 0, 0, 0, None, None]
    assert values(result, "path_near") == [*"bbaaa", None, None]
    assert [note.split()[2] for note in values(result, "path_note")] == ["distances"] * 4 + ["unit"] + ["region"] * 2
    for line in (
        "2 unit(s): no other region",
        "Constant fields",
        "4 links, 3 part(s) and 2 island(s)",
        "1 unit(s) have no geometry",
    ):
        assert line in log.text


def test_no_border_at_all_gives_null_summaries():
    layer = layer_of([*squares(2), shapely.box(5, 5, 6, 6)], x=[1.0, 2.0, 3.0], region=list("aab"))
    result = run("boundarysilhouette", layer, **CHAIN)
    assert result["COUNT"] == 0
    assert not result["MEAN"]
    assert run("borders", layer, **CHAIN, LINKS="memory:")["OUTPUT"].featureCount() == 0


@pytest.mark.parametrize(
    ("kind", "template"),
    [
        ("PolygonZM", "POLYGON ZM(({0} 0 1 2,{1} 0 1 2,{1} 1 5 2,{0} 1 1 2,{0} 0 1 2))"),
        (
            "CurvePolygon",
            "CURVEPOLYGON(COMPOUNDCURVE(({0} 0,{1} 0),CIRCULARSTRING({1} 0,{1}.2 .5,{1} 1),"
            "({1} 1,{0} 1),CIRCULARSTRING({0} 1,{0}.2 .5,{0} 0)))",
        ),
        ("Polygon", "POLYGON(({0} 0,{1} 0,{1} 1,{0} 1))"),
        ("Polygon", "POLYGON(({0} 0,{1} 1,{1} 0,{0} 1,{0} 0))"),
        ("LineString", "LINESTRING({0} 0,{1} 0)"),
        ("MultiPoint", "MULTIPOINT(({0} 0),({0} 1))"),
    ],
    ids=["Z and M", "curves", "unclosed", "bow ties", "lines", "multipoints"],
)
def test_any_geometry_links_and_is_written_unchanged(kind, template):
    layer = layer_of([template.format(i, i + 1) for i in range(4)], kind, x=[0, 1, 3, 7], region=list("aabb"))
    result = run("pathsilhouette", layer, **CHAIN)["OUTPUT"]
    assert_close(values(result, "path_sil"), CHAIN_PATH)
    assert [each.geometry().asWkb() for each in result.getFeatures()] == [
        each.geometry().asWkb() for each in layer.getFeatures()
    ]


def test_a_table_serves_the_measures_that_need_no_map():
    table = layer_of([None] * 4, "None", x=[0, 1, 3, 7], region=list("aabb"))
    assert scored("nearestlabel", table, "near_label", **CHAIN) == list("bbaa")
    with pytest.raises(QgsProcessingException, match="no geometry"):
        run("pathsilhouette", table, **CHAIN)


def test_a_geographic_band_is_in_metres():
    layer = layer_of(shapely.points([(0, 60), (1, 60), (2, 60), (2, 61)]), "Point", "EPSG:4326", x=[0, 1, 3, 7])
    assert run("neighbours", layer, CONTIGUITY="distance", DISTANCE=60_000)["LINKS"] == 2


def test_projected_coordinates_under_a_geographic_crs_do_not_wrap():
    shapes = [shapely.box(x, 5000, x + 180, 5180) for x in range(0, 720, 180)]
    assert run("neighbours", layer_of(shapes, crs="EPSG:4326", x=[0, 1, 3, 7]))["LINKS"] == 3


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"FIELDS": ["x", "y"]}, "no field “y”"),
        ({"LABEL": "nope"}, "nope|LABEL"),
        ({"FIELDS": "region"}, "“region” holds “a”"),
        ({"LABEL": "same"}, "“same” has 1 distinct"),
        ({"LABEL": "x"}, "label of its own"),
        ({"FIELDS": "empty"}, "“empty” has no values"),
        ({"METRIC": "cosine"}, "two fields"),
        ({"CONTIGUITY": "bishop"}, "rook, queen, knn"),
        ({"CONTIGUITY": "distance"}, "needs DISTANCE"),
        ({"LINK_WEIGHT": "file"}, "needs a WEIGHTS file"),
    ],
)
def test_bad_input_gets_a_clear_error(parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("pathsilhouette", chain(same=[1] * 4, empty=[None] * 4), **CHAIN | parameters)


def test_an_empty_layer():
    layer = chain()
    layer.setSubsetString("x > 99")
    with pytest.raises(QgsProcessingException, match="no features"):
        run("silhouette", layer, **CHAIN)
