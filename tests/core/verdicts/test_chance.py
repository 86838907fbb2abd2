import numpy as np
import pytest

from geosilhouettes_plugin.core.verdicts.chance import Chance, default_draws, spread_by_count, spread_by_trial


def test_what_the_surrogates_earn_too_is_no_gain():
    on_data, on_surrogate = [0.9, 0.1, 0.5, 0.6, 0.2], [0.4, 0, 0, 0, 0.2]
    chance = Chance.of(0.8, np.array([on_data, on_surrogate]))
    assert (chance.p_value, chance.gain, chance.expected) == pytest.approx((3 / 5, 0.2, 0.6))
    assert np.isnan(Chance(0.5).p_value)


def test_draws_that_counted_more_units_are_spread():
    means = np.array([[0.15, -0.1, 0.1], [0, 0, 0]])
    assert Chance.of(0, means, spread_by_count(np.array([40, 10, 10]))).p_value == 1 / 3
    assert Chance.of(0, means, spread_by_count(np.array([10, 40, 40]))).p_value == 2 / 3


@pytest.mark.parametrize(("own", "spread"), [(0.5, 1), (1, 1), (3, 3)])
def test_a_plan_whose_mean_strays_further_than_the_draws_spreads_them(own, spread):
    dice = np.random.default_rng(0)
    means = dice.normal(0, 10, (5000, 1)) + dice.normal(0, [own, 1, 1, 1], (5000, 4))
    assert spread_by_trial(means) == pytest.approx(spread, rel=0.05)


def test_every_layer_gets_at_least_99_draws():
    assert [default_draws(units) for units in (418, 3085, 32_844, 5_000_000)] == [999, 199, 99, 99]
