"""Borders, the report, comparing and building regions."""

import re
from html.parser import HTMLParser

import brute_force
import geopandas
import numpy as np
import pytest
import shapely
from in_qgis import CHAIN, RIVERLAND, Log, chain, layer_of, run, scored, values
from made_up import assert_close, moved, squares
from qgis.core import QgsProcessingException
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import AgglomerativeClustering

from geosilhouettes_plugin.folders import SAMPLE


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def states(mexico):
    frame = geopandas.read_file(mexico["layer"])
    data = brute_force.scaled(frame[mexico["FIELDS"]].to_numpy())
    return data, frame[mexico["LABEL"]].to_numpy(), brute_force.contiguity(list(frame.geometry), rook=True)


def test_both_sides_of_each_border_match_brute_force(mexico, states):
    data, labels, links = states
    distances, result = brute_force.distances(data), run("borders", **mexico, LINKS="memory:")
    crossing = [(i, j) for i, j in np.argwhere(links) if labels[i] != labels[j]]
    rows = list(result["OUTPUT"].getFeatures())
    assert {(row["label_a"], row["label_b"]) for row in rows} == {tuple(sorted(labels[[i, j]])) for i, j in crossing}
    for row in rows:
        for side, across in ("ab", "ba"):
            units = {i for i, j in crossing if (labels[i], labels[j]) == (row[f"label_{side}"], row[f"label_{across}"])}
            scores = np.array(
                [brute_force.link_score(distances, labels, unit, row[f"label_{across}"]) for unit in units]
            )
            found = [row[f"{name}_{side}"] for name in ("n", "mean", "median", "neg")]
            assert_close(found, [len(scores), scores.mean(), np.median(scores), (scores < 0).mean()])
        kinds = {(0, 0): "both_fit", (1, 0): "a_leans", (0, 1): "b_leans", (1, 1): "both_lean"}
        assert row["kind"] == kinds[row["mean_a"] < 0, row["mean_b"] < 0]
    written = {(row["focal"], row["neighbour"]): row["sil"] for row in result["LINKS"].getFeatures()}
    assert written == pytest.approx(
        {(i, j): brute_force.link_score(distances, labels, i, labels[j]) for i, j in crossing}
    )


@pytest.mark.parametrize("contiguity", ["queen", "knn"])
def test_border_lengths_with_t_junctions_corners_and_duplicates(contiguity):
    boxes = [(0, 0, 2, 3), (0, 0, 2, 3), (2, 0.5, 3, 1.5), (2, 1.5, 3, 3), (3, 3, 4, 4)]
    layer = layer_of(
        moved([shapely.box(*each) for each in boxes], 0.3, (5e5, 5e6), 6), x=[1, 2, 3, 4, 5], region=list("aabbc")
    )
    rows = {
        row["label_a"] + row["label_b"]: row
        for row in run("borders", layer, **CHAIN, CONTIGUITY=contiguity)["OUTPUT"].getFeatures()
    }
    assert rows["ab"]["length"] == pytest.approx(2.5, abs=1e-4) == rows["ab"].geometry().length()
    assert rows["bc"]["length"] == 0
    assert rows["bc"].hasGeometry()


@pytest.mark.parametrize("wests", [(0, 1, 2, 3), (178, 179, -180, -179)])
def test_a_geographic_border_is_measured_in_metres(wests):
    layer = layer_of([shapely.box(x, 0, x + 1, 1) for x in wests], crs="EPSG:4326", x=[0, 1, 3, 7], region=list("aabb"))
    assert scored("borders", layer, "length", **CHAIN) == [pytest.approx(110_574.4, rel=1e-6)]


def test_report_agrees_with_the_single_measures(mexico, states, tmp_path):
    result = run("report", **mexico, REGIONS="memory:", REPORT=str(tmp_path / "r.html"), PERMUTATIONS=39)
    _, labels, links = states
    for algorithm, field, prefix in (
        ("silhouette", "sil", "SIL"),
        ("pathsilhouette", "path_sil", "PATH"),
        ("boundarysilhouette", "bnd_sil", "BND"),
    ):
        single = run(algorithm, **mexico)
        assert_close(values(result["OUTPUT"], field), values(single["OUTPUT"], field))
        assert result[f"{prefix}_MEAN"] == pytest.approx(single["MEAN"])
        assert round(result[f"{prefix}_P"] * 40, 9) in range(1, 41)
    units = {name: np.array(values(result["OUTPUT"], name)) for name in ("sil", "sil_near", "bnd_sil", "on_border")}
    areas = np.array([each.geometry().area() for each in result["OUTPUT"].getFeatures()])
    assert values(result["REGIONS"], "label") == sorted(set(labels))
    for row in result["REGIONS"].getFeatures():
        inside = labels == row["label"]
        expected = [inside.sum(), connected_components(links[inside][:, inside])[0], units["sil"][inside].mean()]
        expected += [(units["sil"][inside] < 0).mean(), units["bnd_sil"][inside & (units["on_border"] == 1)].mean()]
        assert_close([row[name] for name in ("units", "pieces", "sil", "neg", "bnd_sil")], expected)
        assert row["near_label"] == np.bincount(units["sil_near"][inside].astype(int)).argmax()
        assert row.geometry().area() == pytest.approx(areas[inside].sum())
    page = Page(tmp_path / "r.html")
    assert "39 draws" in page.text
    assert page.addresses
    assert all(address.startswith(("data:", "#")) for address in page.addresses)


def test_real_regions_beat_chance_and_arbitrary_ones_do_not(tmp_path):
    page = tmp_path / "r.html"
    assert run("report", str(SAMPLE), **RIVERLAND, PERMUTATIONS=99, REPORT=str(page))["BND_P"] == 0.01
    assert re.search(r"boundary mean, [\d.]+, is better than chance", Page(page).text)
    noise = np.random.default_rng(0).normal(size=144).tolist()
    halves = layer_of(squares(12, 12), x=noise, region=[row // 72 for row in range(144)])
    result = run("report", halves, **CHAIN, PERMUTATIONS=99, REPORT=str(page))
    assert result["PATH_MEAN"] > 0.1
    assert re.search(r"path mean, [\d.]+, is no better than chance", Page(page).text)


@pytest.mark.parametrize("draws", [0, 5])
def test_few_draws_give_no_verdict(draws, tmp_path):
    result = run("report", chain(), **CHAIN, PERMUTATIONS=draws, REPORT=str(tmp_path / "r.html"))
    assert bool(result["PATH_P"]) == bool(draws)
    assert "no verdict" in Page(tmp_path / "r.html").text
    assert "better than chance" not in Page(tmp_path / "r.html").text


@pytest.mark.parametrize(
    ("kind", "form"), [("Polygon", list), ("Point", shapely.centroid), ("LineString", shapely.boundary)]
)
def test_labels_stay_text_on_the_page(kind, form, tmp_path):
    labels = ["<script>alert(1)</script>", "$\\frac$ 北京 {0}"]
    layer = layer_of(form(squares(5)), kind, x=[0, 1, 3, 7, None], region=[labels[0]] * 2 + [labels[1]] * 3)
    layer.setName("<marquee>")
    result = run("report", layer, **CHAIN, PERMUTATIONS=19, REGIONS="memory:", REPORT=str(tmp_path / "r.html"))
    page = Page(tmp_path / "r.html")
    assert not {"script", "marquee"} & page.tags
    assert all(label in page.text for label in labels)
    assert "1 row(s) are left out: no value in x. Their ids: “5”" in page.text
    assert all(each.hasGeometry() for each in result["REGIONS"].getFeatures())


def test_the_page_stays_small_with_many_regions(tmp_path):
    noise = np.random.default_rng(0).normal(size=3000).tolist()
    layer = layer_of(squares(60, 50), x=noise, region=[row // 2 for row in range(3000)])
    run("report", layer, **CHAIN, PERMUTATIONS=0, REPORT=str(tmp_path / "r.html"))
    assert (tmp_path / "r.html").stat().st_size < 1_000_000
    assert len(Page(tmp_path / "r.html").text.split()) < 2000


def test_each_row_of_a_comparison_equals_that_plans_report(tmp_path):
    random = np.random.default_rng(0)
    x, plans = (
        random.normal(size=36),
        {"rows": [row // 12 for row in range(36)], "stripes": [row % 2 for row in range(36)]},
    )
    plans["gappy"] = [None, *plans["rows"][1:]]
    layer, log = layer_of(squares(6, 6), x=x.tolist(), **plans), Log()
    table = run(
        "compare", layer, log, FIELDS="x", LABELS=list(plans), PERMUTATIONS=19, REPORT=str(tmp_path / "c.html")
    )["OUTPUT"]
    assert log.text.count("The graph has") == 2
    assert [values(table, name) for name in ("field", "regions", "pieces", "smallest")] == [
        list(plans),
        [3, 2, 3],
        [3, 6, 3],
        [12, 18, 11],
    ]
    assert values(table, "r2")[0] == pytest.approx(x.reshape(3, 12).mean(axis=1).var() / x.var())
    for row in table.getFeatures():
        single = run("report", layer, FIELDS="x", LABEL=row["field"], PERMUTATIONS=19, REPORT=str(tmp_path / "r.html"))
        assert_close(
            [row["sil"], row["path_sil"], row["bnd_sil"]], [single[f"{each}_MEAN"] for each in ("SIL", "PATH", "BND")]
        )
        assert f"{row['path_sil'] - row['path_gain']:.3f}{row['path_gain']:.3f}" in Page(tmp_path / "r.html").text
    assert "stripes" in Page(tmp_path / "c.html").text
    assert scored("compare", layer, "sil_gain", FIELDS="x", LABELS="rows", PERMUTATIONS=0) == [None]


def test_ward_regions_are_scikit_learns_on_our_graph(mexico, states):
    data, _, links = states
    result = run("buildregions", mexico["layer"], FIELDS=mexico["FIELDS"], MIN_REGIONS=3, MAX_REGIONS=6)
    assert result["LABELS"] == "ward_3;ward_4;ward_5;ward_6"
    for count in range(3, 7):
        theirs = AgglomerativeClustering(count, connectivity=links).fit_predict(data)
        ours = values(result["OUTPUT"], f"ward_{count}")
        assert len(set(zip(ours, theirs))) == len(set(ours)) == count


def test_ward_says_how_it_joined_separate_parts():
    layer, log = (
        layer_of([*squares(3), *moved(squares(2), 0, (5, 0)), None], x=[0, 0, 9, 9, 9, 9], ward_2=[0] * 6),
        Log(),
    )
    result = run("buildregions", layer, log, FIELDS="x", MAX_REGIONS=2)
    assert values(result["OUTPUT"], result["LABELS"]) == [2, 2, 1, 1, 1, None]
    assert "1 link(s) were added across the shortest gaps" in log.text


def test_kmeans_needs_no_map():
    table = layer_of([None] * 6, "None", x=[0, 9, 1, None, 8, 9])
    assert scored("buildregions", table, "kmeans_2", FIELDS="x", METHOD="kmeans", MAX_REGIONS=3) == [
        2,
        1,
        2,
        None,
        1,
        1,
    ]


@pytest.mark.parametrize(("counts", "message"), [((3, 2), "at least MIN_REGIONS"), ((2, 4), "4 usable units")])
def test_impossible_counts(counts, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("buildregions", chain(), FIELDS="x", MIN_REGIONS=counts[0], MAX_REGIONS=counts[1])
