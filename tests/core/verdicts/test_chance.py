import numpy as np
import pytest

from geosilhouettes_plugin.core.verdicts.chance import Chance, default_draws


def test_what_the_surrogates_earn_too_is_no_gain():
    on_data, on_surrogate = [0.9, 0.1, 0.5, 0.6, 0.2], [0.4, 0, 0, 0, 0.2]
    chance = Chance.of(0.8, np.array([on_data, on_surrogate]), None)
    assert (chance.p_value, chance.gain, chance.expected) == pytest.approx((3 / 5, 0.2, 0.6))
    assert np.isnan(Chance(0.5).p_value)


def test_draws_that_counted_more_units_are_spread():
    means = np.array([[0.15, -0.1, 0.1], [0, 0, 0]])
    assert Chance.of(0, means, np.array([40, 10, 10])).p_value == 1 / 3
    assert Chance.of(0, means, np.array([10, 40, 40])).p_value == 2 / 3


def test_every_layer_gets_at_least_99_draws():
    assert [default_draws(units) for units in (418, 3085, 32_844, 5_000_000)] == [999, 199, 99, 99]
