import numpy as np
import pandas as pd
import pytest
from in_frames import frame_of, listed
from made_up import squares

from geosilhouettes_plugin import frames


@pytest.mark.parametrize(("score", "prefix"), [(frames.silhouette, "sil"), (frames.boundary_silhouette, "bnd")])
def test_why_is_the_field_with_the_largest_pull(score, prefix):
    dice = np.random.default_rng(0)
    columns = {"x": dice.normal(size=80), "y": dice.exponential(size=80), "soil": dice.choice(list("abc"), 80)}
    frame = frame_of(squares(10, 8), **columns, region=dice.integers(4, size=80))
    scored = score(frame, ["x", "y"], "region", categories=["soil"], field_weights={"y": 2})
    scaled = {name: (frame[[name]] - frame[name].mean()) / frame[name].std(ddof=0) for name in "xy"}
    scaled = {"x": scaled["x"], "y": 2 * scaled["y"], "soil": pd.get_dummies(frame["soil"]) * np.sqrt(0.5)}
    expected = [None] * 80
    for unit in np.flatnonzero(scored["sil" if prefix == "sil" else "bnd_sil"] < 0):
        home, near = frame["region"] == frame["region"][unit], frame["region"] == scored[f"{prefix}_near"][unit]
        pulls = {
            name: ((x.loc[unit] - x[home].drop(unit).mean()) ** 2 - (x.loc[unit] - x[near].mean()) ** 2).sum()
            for name, x in scaled.items()
        }
        expected[unit] = max(pulls, key=pulls.get) if max(pulls.values()) > 0 else None
    assert listed(scored[f"{prefix}_why"]) == expected
    assert set(expected) == {None, "x", "y", "soil"}


def test_equal_means_give_no_field():
    frame = frame_of(squares(5), x=np.array([-9, 9, 0, -1, 1]) * 0.1 + 0.7, region=list("aaabb"))
    scored = frames.silhouette(frame, ["x"], "region")
    assert scored["sil"][2] < 0
    assert listed(scored["sil_why"])[2] is None
