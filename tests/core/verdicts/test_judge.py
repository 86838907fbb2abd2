"""A small seeded run of `make calibrate`, and the verdicts where they should be false."""

import numpy as np
import pandas as pd
import pytest
import shapely
from in_frames import RIVERLAND, frame_of, riverland
from made_up import assert_close, country, squares

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.measures import Measure
from tools.calibrate.invented import UNRELATED
from tools.calibrate.trials import LONG_BORDER, Subject


@pytest.fixture(scope="module")
def even_blocks():
    """Sixteen equal squares, which beat random regions by their shape alone."""
    row, column = np.divmod(np.arange(24 * 24), 24)
    return Subject(frame_of(squares(24, 24), region=row // 6 * 4 + column // 6), "region")


def test_data_that_knows_nothing_of_the_regions_seldom_gets_a_verdict(even_blocks):
    trials = [even_blocks.trial(kind, seed, 39) for kind in UNRELATED for seed in range(8)]
    rates = [np.mean([trial.better[measure] for trial in trials]) for measure in Measure]
    assert max(rates) <= 0.15
    assert np.mean(rates) <= 0.07
    assert 0.005 < np.mean([trial.border_p < 0.05 for trial in trials]) <= 0.08
    assert np.mean([trial.real.any() for trial in trials]) <= 0.1


def test_planted_regions_and_their_borders_are_found():
    points, _, labels, _ = country(900, regions=12)
    subject = Subject(frame_of(shapely.points(points), region=labels), "region")
    trials = [subject.trial("planted", seed, 39) for seed in range(10)]
    assert np.mean([trial.better[Measure.BOUNDARY] for trial in trials]) >= 0.9
    assert np.hstack([trial.real[trial.links >= LONG_BORDER] for trial in trials]).mean() >= 0.6


@pytest.mark.parametrize("seed", range(3))
def test_riverland_has_six_real_borders_and_one_that_is_not(seed):
    borders = frames.borders(riverland(), **RIVERLAND, seed=seed).sort_values("step")
    assert borders["real"].tolist() == [0] + [1] * 6
    assert borders[["label_a", "label_b"]].iloc[0].tolist() == ["East Vale", "West Vale"]


def test_one_odd_unit_makes_no_real_border():
    labels, rare = np.arange(400) // 200, np.zeros(400)
    labels[0], rare[::17] = 2, 1
    assert not frames.borders(frame_of(squares(20, 20), x=rare, region=labels), "x", "region")["real"].any()


def test_verdicts_follow_the_seed_but_not_the_row_order():
    points, values, labels, _ = country(150, fields=2)
    frame = frame_of(shapely.points(points), x=values[:, 0], y=values[:, 1].round(), region=labels)

    def verdicts(rows, seed):
        gains = frames.compare(rows, ["x", "y"], "region", permutations=19, seed=seed).filter(regex="_(gain|p)$")
        return np.append(gains, frames.borders(rows, ["x", "y"], "region", seed=seed)["p"])

    assert_close(verdicts(frame.sample(frac=1, random_state=0), 0), verdicts(frame, 0))
    assert not np.allclose(verdicts(frame, 1), verdicts(frame, 0))


@pytest.mark.parametrize(
    "shapes",
    [squares(6), [shapely.Point(0, 0)] * 6, [*squares(2), *squares(12)[4::2]], [*squares(5), None]],
    ids=["a row", "one place", "islands", "no geometry"],
)
@pytest.mark.parametrize("x", [[1] * 6, [0, 0, 0, 0, 0, 1], [0, 1, 3, 7, 2, 9]], ids=["constant", "tied", "varied"])
def test_tiny_and_odd_layers_get_no_false_verdict(shapes, x, told):
    report = frames.report(
        frame_of(shapes, x=x, twin=x, region=list("abbbcc")), ["x", "twin"], "region", permutations=39
    )
    assert report.borders["p"].between(0.01, 1).all()
    assert len(set(x)) > 1 or pd.Series([report.sil_p, report.path_p, report.bnd_p]).dropna().eq(1).all()
