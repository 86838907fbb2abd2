"""No bound, lock or piece is ever broken, on awkward graphs."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from in_frames import frame_of, links_of
from made_up import moved, squares

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.regionalize.nodes import Nodes
from geosilhouettes_plugin.core.regionalize.problem import Problem
from geosilhouettes_plugin.core.regionalize.wholeness import can_all_leave, can_leave

SHAPES = {
    "grid": lambda dice: squares(8, 7),
    "holes": lambda dice: [square for square in squares(9, 8) if dice.random() > 0.2],
    "islands": lambda dice: [*squares(6, 6), *moved(squares(3, 3), 0, (9, 0)), *moved(squares(1), 0, (0, 9))],
    "hub": lambda dice: [shapely.box(0, -1, 25, 0), *squares(25, 2)],
    "points": lambda dice: list(shapely.points(dice.random((60, 2)))),
}
SEEDS = st.integers(0, 10_000)
few = settings(max_examples=6)
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def layer(kind, seed):
    dice = np.random.default_rng(seed)
    shapes = SHAPES[kind](dice)
    x, y = dice.standard_normal((2, len(shapes)))
    x[dice.random(len(x)) < 0.08] = np.nan
    east = shapely.bounds(shapes)[:, 0]
    region = (4 * (east - east.min()) / (np.ptp(east) + 1e-9)).astype(int)
    region[dice.integers(len(x), size=3)] = 0
    people = dice.integers(1, 10, len(x))
    return frame_of(shapes, x=x, y=y.round(), region=region, people=people, stays=dice.random(len(x)) < 0.2)


@pytest.mark.parametrize("kind", SHAPES)
@few
@given(SEEDS, st.sampled_from([1, 4, 60]), st.sampled_from([0, 1]), st.sampled_from([5, 40]))
def test_improving(kind, seed, budget, compactness, change):
    frame = layer(kind, seed)
    options = {"max_moves": budget, "compactness": compactness, "size_change": change}
    out = frames.improve(frame, ["x", "y"], "region", population="people", locked="stays", **options)
    old, new = out["region"].to_numpy(), out["new_label"].to_numpy(dtype=int)
    assert np.array_equal(out["moved"] == 1, old != new)
    assert out.attrs["moved"] == (old != new).sum() <= budget
    assert not (old != new)[frame["stays"] | frame["x"].isna()].any()
    assert set(new) == set(old)
    graph = links_of(list(frame.geometry), "rook").graph
    assert (graph.pieces(new) <= graph.pieces(old)).all()
    before, after = np.bincount(old, frame["people"]), np.bincount(new, frame["people"])
    assert (np.abs(after - before) <= before * change / 100 + 1e-6).all()
    assert compactness or out.attrs["r2_after"] >= out.attrs["r2_before"]


@pytest.mark.parametrize("kind", SHAPES)
@settings(max_examples=2)
@given(SEEDS)
def test_building(kind, seed):
    frame = layer(kind, seed)
    usable = frame[frame["x"].notna()]
    mean = usable["people"].sum() / 3.5
    bounds = {"population": "people", "min_size": 0.5 * mean, "max_size": 1.6 * mean}
    built = frames.build_regions(frame, ["x", "y"], min_regions=3, max_regions=4, **bounds)
    graph = links_of(list(usable.geometry), "rook", connect=True).graph
    for count in (3, 4):
        assert np.array_equal(built[f"ward_{count}"].isna(), frame["x"].isna())
        codes = built[f"ward_{count}"].dropna().to_numpy(dtype=int) - 1
        sizes = np.bincount(codes, usable["people"])
        assert graph.pieces(codes).tolist() == [1] * count
        assert 0.5 * mean <= sizes.min() <= sizes.max() <= 1.6 * mean


@given(SEEDS)
def test_who_can_leave_agrees_with_counting_pieces(seed):
    dice = np.random.default_rng(seed)
    graph, codes = Graph.from_pairs(20, *dice.integers(20, size=(2, 45))), np.arange(20) % 2
    nodes = Nodes.of(Problem(graph, np.ones((20, 1)), np.ones(20), np.ones((20, 1)), 1))
    for node in np.flatnonzero(nodes.degrees):
        without = np.where(np.arange(20) == node, 2, codes)
        expected = graph.pieces(without)[codes[node]] <= graph.pieces(codes)[codes[node]]
        assert can_leave(graph, codes, node) == expected == can_all_leave(nodes, codes, np.array([node]))[0]
