import brute_force
import numpy as np
import pytest
import shapely
from in_frames import CHAIN, frame_of
from made_up import assert_close, moved

from geosilhouettes_plugin import frames


def test_both_sides_of_each_border_match_brute_force(mexico):
    labels, distances = mexico.labels, brute_force.distances(mexico.scaled)
    crossing = [(i, j) for i, j in np.argwhere(mexico.links) if labels[i] != labels[j]]
    rows = frames.borders(*mexico.arguments).to_dict("records")
    assert {(row["label_a"], row["label_b"]) for row in rows} == {tuple(sorted(labels[[i, j]])) for i, j in crossing}
    for row in rows:
        for side, across in ("ab", "ba"):
            home, other = row[f"label_{side}"], row[f"label_{across}"]
            units = {i for i, j in crossing if (labels[i], labels[j]) == (home, other)}
            scores = np.array([brute_force.link_score(distances, labels, unit, other) for unit in units])
            figures = [row[f"{name}_{side}"] for name in ("n", "mean", "median", "neg")]
            assert_close(figures, [len(scores), scores.mean(), np.median(scores), (scores < 0).mean()])
        sides = [(i, j) for i, j in crossing if (labels[i], labels[j]) == (row["label_a"], row["label_b"])]
        jump = np.mean([mexico.scaled[i] - mexico.scaled[j] for i, j in sides], axis=0)
        assert row["step"] == pytest.approx(np.linalg.norm(jump))
        kinds = {(0, 0): "both_fit", (1, 0): "a_leans", (0, 1): "b_leans", (1, 1): "both_lean"}
        assert row["kind"] == kinds[row["mean_a"] < 0, row["mean_b"] < 0]
    links = frames.borders(*mexico.arguments, links=True).set_index(["focal", "neighbour"])["sil"].to_dict()
    assert links == pytest.approx(
        {(i, j): brute_force.link_score(distances, labels, i, labels[j]) for i, j in crossing}
    )


@pytest.mark.parametrize("contiguity", ["queen", "knn"])
def test_lengths_with_t_junctions_corners_and_duplicates(contiguity):
    boxes = [(0, 0, 2, 3), (0, 0, 2, 3), (2, 0.5, 3, 1.5), (2, 1.5, 3, 3), (3, 3, 4, 4)]
    shapes = moved([shapely.box(*each) for each in boxes], 0.3, (5e5, 5e6), 6)
    frame = frame_of(shapes, x=[1, 2, 3, 4, 5], region=list("aabbc"))
    borders = frames.borders(frame, **CHAIN, contiguity=contiguity).set_index(["label_a", "label_b"])
    assert borders["length"]["a", "b"] == pytest.approx(2.5, abs=1e-4) == borders.length["a", "b"]
    assert borders["length"]["b", "c"] == 0 < borders.length["b", "c"]


def test_regions_that_meet_only_in_one_place_have_a_border_without_a_line():
    borders = frames.borders(frame_of(shapely.points([[1, 1]] * 4), x=[0, 1, 3, 7], region=list("aabb")), **CHAIN)
    assert borders.geometry.tolist() == [None]


@pytest.mark.parametrize("wests", [(0, 1, 2, 3), (178, 179, -180, -179)])
def test_a_geographic_border_is_measured_in_metres(wests):
    frame = frame_of([shapely.box(x, 0, x + 1, 1) for x in wests], 4326, x=[0, 1, 3, 7], region=list("aabb"))
    assert frames.borders(frame, **CHAIN)["length"].tolist() == [pytest.approx(110_574.4, rel=1e-6)]
