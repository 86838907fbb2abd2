"""Small seeded runs of `make calibrate`, each of which fails without one part of the border test."""

import numpy as np
import pytest
from in_frames import RIVERLAND, frame_of, riverland
from made_up import squares

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.verdicts.jumps import Jumps
from geosilhouettes_plugin.core.verdicts.null_model import NullModel
from tools.calibrate import borders, invented
from tools.calibrate.borders import verdicts_of

pytestmark = pytest.mark.usefixtures("quick")


def false_runs(subject, kind, trials=30):
    values = (kind(subject.ground, np.random.default_rng(seed)) for seed in range(trials))
    return np.mean([verdicts_of(subject.plan(each)).real.any() for each in values])


def found(subject, make_values, trials=6):
    plans = [subject.plan(make_values(np.random.default_rng(seed))) for seed in range(trials)]
    return np.mean([verdicts_of(plan).real for plan in plans])


@pytest.mark.parametrize("kind", ["diffused", "trend", "stretched 4", "stretched 20", "clipped", "rates", "valleys"])
def test_meaningless_data_seldom_has_a_real_border(counties, kind):
    assert false_runs(counties, invented.KINDS[kind]) <= 0.1


def test_noise_that_varies_from_unit_to_unit_makes_no_real_border(towns):
    assert false_runs(towns, invented.rates, 60) <= 0.05


def test_the_roughness_beside_a_border_leaves_out_its_step_unless_a_unit_is_alone(grid):
    codes = (grid.ground.points[:, 0] > 0.5).astype(int)
    codes[0] = 2
    values = invented.noise(grid.ground, np.random.default_rng(0), 1) + 10 * codes[:, None]
    model = NullModel(grid.layout, values[grid.layout.order], Progress())
    halves, lone = Jumps(model, grid.layout.graph, codes[grid.layout.order], model.series).beside.values[:, 0]
    assert halves < 1
    assert lone > 10


def test_rare_classes_seldom_have_a_real_border(grid):
    assert false_runs(grid, lambda ground, rng: (invented.diffused(ground, rng) > 1.6).astype(float), 50) <= 0.1


def test_one_odd_unit_makes_no_real_border():
    labels = np.arange(400) // 200
    labels[0] = 2
    rare = (np.arange(400) % 17 == 0).astype(float)
    frame = frame_of(squares(20, 20), x=rare, region=labels)
    assert not frames.borders(frame, "x", "region", origin="independent")["real"].any()


def test_planted_borders_are_found(counties):
    assert np.mean(borders.planted_found(counties, 8)) >= 0.6
    assert np.mean(borders.false_share(counties, 8)) <= 0.07


def test_small_steps_in_many_fields_add_up(grid):
    assert (
        found(grid, lambda rng: invented.noise(grid.ground, rng, 12) + invented.shifts(grid.codes, 12, 0.5, rng)) > 0.6
    )


def test_a_step_between_two_fields_that_agree_is_found(grid):
    def values(rng):
        shared = 3 * invented.noise(grid.ground, rng, 1)
        return shared + 0.3 * invented.noise(grid.ground, rng, 2) + invented.shifts(grid.codes, 2, 0.5, rng)

    assert found(grid, values) > 0.3


def test_a_step_in_one_field_of_twelve_is_found_and_named(counties):
    alone, among, named = np.nanmean(borders.one_field_found(counties, 8), axis=0)
    assert among >= 0.5 * alone >= 0.25
    assert named >= 0.9


def test_why_is_the_field_with_the_strongest_evidence_and_not_the_largest_jump(told):
    rng = np.random.default_rng(0)
    side = np.arange(400) // 200
    frame = frame_of(squares(20, 20), loud=rng.normal(0, 100, 400), quiet=rng.normal(side, 0.3), flat=1, region=side)
    border = frames.borders(frame, ["flat", "loud", "quiet"], "region", scaling="none", origin="independent").iloc[0]
    assert (border["finding"], border["why"]) == ("step", "quiet")


def test_a_category_is_one_field():
    rng = np.random.default_rng(0)
    side = np.arange(400) // 200
    crop = np.where(rng.random(400) < 0.8, side, rng.integers(5, size=400))
    frame = frame_of(squares(20, 20), x=rng.random(400), crop=crop, region=side)
    border = frames.borders(frame, "x", "region", categories="crop", origin="independent").iloc[0]
    assert (border["finding"], border["why"]) == ("step", "crop")


@pytest.mark.parametrize(("rows", "finding"), [(60, "none"), (3, "unsure")])
def test_only_a_long_border_shows_that_there_is_no_step(rows, finding):
    x = np.random.default_rng(1).standard_normal(10 * rows)
    frame = frame_of(squares(10, rows), x=x, region=np.arange(10 * rows) % 10 // 5)
    assert frames.borders(frame, "x", "region", origin="independent")["finding"].tolist() == [finding]


def test_a_step_of_one_standard_deviation_is_seldom_called_none(counties):
    without_step, with_step = np.nanmean(borders.called_none(counties, 10), axis=0)
    assert with_step <= 0.05
    assert without_step >= 0.1


def test_in_a_long_tail_a_step_of_one_standard_deviation_can_hide(told):
    column = np.arange(1200) % 40
    x = np.exp(np.random.default_rng(1).normal(5 * np.exp(-(((column - 9.5) / 6) ** 2)), 0.7))
    frame = frame_of(squares(40, 30), x=x, region=(column + 10) // 20)
    assert frames.borders(frame, "x", "region", origin="independent")["finding"].tolist() == ["unsure", "none"]


def test_riverland_has_six_steps_and_one_border_without():
    found = frames.borders(riverland(), **RIVERLAND, origin="independent").sort_values("step")
    assert found["finding"].tolist() == ["none"] + ["step"] * 6
    assert found[["label_a", "label_b"]].iloc[0].tolist() == ["East Vale", "West Vale"]
