import numpy as np
import pytest
from in_frames import Page, frame_of, listed
from made_up import assert_close, squares

from geosilhouettes_plugin import frames


def test_each_row_equals_that_plans_report(told, tmp_path):
    x, plans = np.random.default_rng(0).normal(size=36), {"rows": np.arange(36) // 12, "stripes": np.arange(36) % 2}
    plans["gappy"] = [None, *plans["rows"][1:]]
    frame = frame_of(squares(6, 6), x=x, **plans)
    table = frames.compare(frame, "x", list(plans), permutations=19, report=tmp_path / "c.html")
    assert told().count("The graph has") == 2
    shapes = [listed(table[name]) for name in ("field", "regions", "pieces", "smallest")]
    assert shapes == [list(plans), [3, 2, 3], [3, 6, 3], [12, 18, 11]]
    assert table["r2"][0] == pytest.approx(x.reshape(3, 12).mean(axis=1).var() / x.var())
    for row in table.itertuples():
        single = frames.report(frame, "x", row.field, permutations=19)
        assert_close([row.sil, row.path_sil, row.bnd_sil], [single.sil_mean, single.path_mean, single.bnd_mean])
        assert f"{row.path_sil - row.path_gain:.3f}{row.path_gain:.3f}" in Page(single.report).text
    assert "stripes" in Page(tmp_path / "c.html").text
    assert listed(frames.compare(frame, "x", "rows", permutations=0)["sil_gain"]) == [None]


def halves_and_quarters():
    """Data with a step between the halves alone."""
    row, column = np.divmod(np.arange(400), 20)
    x = np.random.default_rng(0).normal(size=400) + 3 * (column // 10)
    return frame_of(squares(20, 20), x=x, halves=column // 10, quarters=column // 10 * 2 + row // 10), row


def test_the_best_plan_is_chosen_on_the_units_that_every_plan_labels(told):
    frame, row = halves_and_quarters()
    frame["halves"] = frame["halves"].where((row >= 5) & (row < 15))
    assert frames.compare(frame, "x", ["quarters", "halves"], permutations=0).attrs["best"] == "halves"
    assert "chosen on the 200 units that all of them label" in told()


def test_plans_without_a_unit_in_common_are_refused():
    frame, row = halves_and_quarters()
    frame = frame.assign(halves=frame["halves"].where(row < 10), quarters=frame["quarters"].where(row >= 10))
    with pytest.raises(ValueError, match="no units in common"):
        frames.compare(frame, "x", ["quarters", "halves"], permutations=0)
