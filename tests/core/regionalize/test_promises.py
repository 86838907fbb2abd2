"""No bound, lock or piece is ever broken, on awkward graphs."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from in_frames import frame_of, links_of
from made_up import moved, squares

from geosilhouettes_plugin import frames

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
