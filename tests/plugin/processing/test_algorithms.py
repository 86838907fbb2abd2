"""The algorithms give the tables of `frames`, whose own tests hold them to the definitions."""

import numpy as np
import pandas as pd
import pytest
import shapely
from in_qgis import CHAIN, Log, chain, layer_of, opened, run, values
from made_up import CHAIN_PATH, assert_close, squares
from qgis.core import QgsFeature, QgsProcessingException
from qgis.PyQt.QtCore import QVariant

from geosilhouettes_plugin import frames

LABELLED = {"FIELDS": ["PCGDP1940", "income", "PCGDP2000"], "LABEL": "region", "LABEL_CASE": "merge"}
PLANS = {"FIELDS": LABELLED["FIELDS"], "LABELS": ["HANSON03", "INEGI"]}
RULES = {"LIMITS": "PCGDP1940>=9000", "AVOID_SPLITS": "INEGI", "KEEP_NEAREST": True}
CASES = [
    ("silhouette", frames.silhouette, {**LABELLED, "SCALING": "robust", "METRIC": "manhattan"}),
    ("pathsilhouette", frames.path_silhouette, {**LABELLED, "CONTIGUITY": "knn", "K": 3, "DIRECTED": True}),
    ("pathsilhouette", frames.path_silhouette, {**LABELLED, "LINK_WEIGHT": "distance", "LINKAGE": "closest"}),
    ("pathsilhouette", frames.path_silhouette, {**LABELLED, "CONTIGUITY": "complete"}),
    ("boundarysilhouette", frames.boundary_silhouette, {**LABELLED, "CONTIGUITY": "queen", "TOLERANCE": 0.01}),
    ("nearestlabel", frames.nearest_label, {**LABELLED, "KEEP_SELF": True}),
    ("neighbours", frames.neighbours, {"CONTIGUITY": "distance", "DISTANCE": 2e5, "CONNECT": True, "ID_FIELD": "CODE"}),
    (
        "silhouette",
        frames.silhouette,
        {**LABELLED, "CATEGORIES": "INEGI", "FIELD_WEIGHTS": "INEGI=2", "NO_DATA": "zone 1"},
    ),
    ("silhouette", frames.silhouette, {"FIELDS": [], "LABEL": "HANSON03", "CATEGORIES": ["INEGI"]}),
    ("borders", frames.borders, LABELLED),
    ("borders", frames.borders, {**LABELLED, "POPULATION": "PCGDP2000", "SCALING": "rank", "ORIGIN": "fitted"}),
    ("buildregions", frames.build_regions, {"POPULATION": "PCGDP2000", "BALANCE": 10, "MAX_REGIONS": 3, **RULES}),
    ("compare", frames.compare, {**PLANS, "PERMUTATIONS": 19, "SEED": 3}),
    ("buildzones", frames.build_zones, {"FIELDS": LABELLED["FIELDS"], "ZONES": 3, "MIN_PATCH": 3}),
    ("mostregions", frames.most_regions, {"FIELDS": LABELLED["FIELDS"], "MIN_SIZE": 4}),
    ("rebalance", frames.rebalance, {"LABEL": "HANSON03", "POPULATION": "PCGDP2000", "BALANCE": 40}),
    ("improve", frames.improve, {**LABELLED, "MAX_MOVES": 4, "POPULATION": "PCGDP1940", "SIZE_CHANGE": 50}),
    ("buildregions", frames.build_regions, {"FIELDS": LABELLED["FIELDS"], "MIN_REGIONS": 3, "MAX_REGIONS": 4}),
]


@pytest.fixture(scope="module")
def dirty(mexico, tmp_path_factory):
    """Mexico in longitude and latitude, with numbers as text, untidy labels and gaps: as a frame and a file."""
    frame = mexico.frame[["CODE", "PCGDP1940", "PCGDP2000", "HANSON03", "INEGI", "geometry"]].set_crs(
        4326, allow_override=True
    )
    frame["income"] = [f"{value / 7:.2f}".replace(".", ",") for value in mexico.frame["PCGDP1970"]]
    frame["region"] = [
        f"{'zZ'[row % 5 == 0]}one {label:g}" + " " * (row % 2) for row, label in enumerate(mexico.labels)
    ]
    frame.loc[3, "income"], frame.loc[9, "region"] = "", None
    path = tmp_path_factory.mktemp("dirty") / "mexico.gpkg"
    frame.to_file(path)
    return frame, str(path)


def assert_same_table(layer, frame):
    layer = opened(layer)
    names = [name for name in layer.fields().names() if name != "fid"]
    assert names == [name for name in frame if name != "geometry"]
    for name in names:
        expected = [None if pd.isna(value) else value for value in frame[name]]
        if frame[name].dtype == float:
            assert_close(values(layer, name), expected)
        else:
            assert values(layer, name) == expected
    if "geometry" in frame:
        shapes = shapely.from_wkb([each.geometry().asWkb().data() or None for each in layer.getFeatures()])
        assert np.array_equal(shapely.get_coordinates(shapes), shapely.get_coordinates(frame.geometry.to_numpy()))


def in_lower_case(parameters):
    return {name.lower(): value for name, value in parameters.items()}


@pytest.mark.parametrize(("algorithm", "function", "parameters"), CASES, ids=[case[0] for case in CASES])
def test_an_algorithm_and_its_function_give_equal_tables(dirty, algorithm, function, parameters, told):
    result, frame = run(algorithm, dirty[1], **parameters), function(dirty[0], **in_lower_case(parameters))
    assert_same_table(result.pop("OUTPUT"), frame)
    frame.attrs.pop("made_from", None)
    numbers = {name: ";".join(value) if isinstance(value, list) else value for name, value in frame.attrs.items()}
    returned = {name: None if isinstance(value, QVariant) else value for name, value in in_lower_case(result).items()}
    assert returned == pytest.approx({name: None if pd.isna(value) else value for name, value in numbers.items()})


def test_the_reports_outputs_and_the_links_are_equal_too(dirty, told):
    parameters = {**LABELLED, "PERMUTATIONS": 19, "ID_FIELD": "CODE", "POPULATION": "PCGDP2000"}
    parameters["ORIGIN"] = "independent"
    result = run("report", dirty[1], **parameters, REGIONS="memory:")
    report = frames.report(dirty[0], **in_lower_case(parameters))
    assert_same_table(result.pop("OUTPUT"), report.output)
    assert_same_table(result.pop("REGIONS"), report.regions)
    assert result == pytest.approx({name: getattr(report, name.lower()) for name in result})
    links = frames.borders(dirty[0], **in_lower_case(LABELLED), id_field="CODE", links=True)
    assert_same_table(run("borders", dirty[1], **LABELLED, ID_FIELD="CODE", LINKS="memory:")["LINKS"], links)


def test_links_name_features_by_their_ids():
    assert values(run("neighbours", chain())["OUTPUT"], "focal") == [1, 2, 3]


def test_a_ferry_added_to_the_neighbours_layer(tmp_path):
    shapes = [shapely.box(x, 0, x + 1, 1) for x in (0, 1, 5, 6)]
    islands = layer_of(shapes, x=[0, 1, 3, 7], region=list("aabb"))
    links = opened(run("neighbours", islands, OUTPUT=str(tmp_path / "links.gpkg"))["OUTPUT"])
    ferry = QgsFeature(links.fields())
    ferry["focal"], ferry["neighbour"] = 2, 3
    links.startEditing()
    links.addFeature(ferry)
    assert_close(values(run("pathsilhouette", islands, **CHAIN, LINK_TABLE=links)["OUTPUT"], "path_sil"), CHAIN_PATH)
    with pytest.raises(QgsProcessingException, match="would overwrite LINK_TABLE"):
        run("neighbours", islands, LINK_TABLE=links, OUTPUT=str(tmp_path / "links.gpkg"))
    links.rollBack()


def test_a_layer_of_several_years_is_pointed_out():
    layer, log = (
        layer_of(squares(4) * 2, x=list(range(8)), region=list("aabb") * 2, year=[1990] * 4 + [2000] * 4),
        Log(),
    )
    run("silhouette", layer, log, **CHAIN)
    assert "keep the rows where “year” is 2000" in log.text


def test_a_missing_number_is_null():
    layer = layer_of([shapely.box(x, 0, x + 1, 1) for x in (0, 1, 5)], x=[1.0, 2.0, 3.0], region=list("aab"))
    result = run("boundarysilhouette", layer, **CHAIN)
    assert result["COUNT"] == 0
    assert not result["MEAN"]
    assert run("borders", layer, **CHAIN, LINKS="memory:")["OUTPUT"].featureCount() == 0


def test_a_choice_by_index_and_a_field_in_another_case():
    result = run("pathsilhouette", chain(), FIELDS="X", LABEL="Region", CONTIGUITY=1)
    assert_close(values(result["OUTPUT"], "path_sil"), CHAIN_PATH)


def test_a_table_with_a_weights_file(tmp_path):
    run("neighbours", chain(code=list("wxyz")), ID_FIELD="code", WEIGHTS_OUT=str(tmp_path / "w.gwt"))
    table = layer_of([None] * 4, "None", x=[0, 1, 3, 7], region=list("aabb"), code=list("wxyz"))
    given = {"WEIGHTS": str(tmp_path / "w.gwt"), "ID_FIELD": "code", "REGIONS": "memory:"}
    result = run("report", table, **CHAIN, **given, REPORT=str(tmp_path / "r.html"), PERMUTATIONS=19)
    assert_close(values(result["REGIONS"], "bnd_sil"), [0.75, -0.375])
    with pytest.raises(QgsProcessingException, match="would overwrite WEIGHTS"):
        run("neighbours", table, **given, WEIGHTS_OUT=given["WEIGHTS"])


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"FIELDS": ["x", "y"]}, "no field “y”"),
        ({"LABEL": "nope"}, "nope|LABEL"),
        ({"FIELDS": "region"}, "“region” holds “a”"),
        ({"CONTIGUITY": "bishop"}, "rook, queen, knn"),
    ],
)
def test_bad_input_gets_a_clear_error(parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("pathsilhouette", chain(), **CHAIN | parameters)


def test_the_best_plans_notes_name_its_own_field():
    column = [unit % 10 for unit in range(60)]
    layer = layer_of(
        squares(10, 6),
        x=[each // 5 * 9.0 + unit % 7 for unit, each in enumerate(column)],
        stripes=[None, *(each % 2 for each in column[1:])],
        halves=[None, *(each // 5 for each in column[1:])],
    )
    result = run("compare", layer, FIELDS="x", LABELS=["stripes", "halves"], PERMUTATIONS=0, BEST_PLAN="memory:")
    assert result["BEST"] == "halves"
    assert values(result["BEST_PLAN"], "sil_note")[0] == "no label in halves"
