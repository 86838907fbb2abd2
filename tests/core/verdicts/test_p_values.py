import numpy as np
import pytest

from geosilhouettes_plugin.core.verdicts.p_values import combined, discoveries


def test_discoveries_reach_up_to_the_last_p_value_that_passes():
    p = np.array([0.9, 0.03, 0.029, 0.028, 0.2])
    assert discoveries(p).tolist() == [False, True, True, True, False]
    assert combined(p) == pytest.approx(0.05)


def test_the_combined_p_value_is_significant_just_where_something_is_discovered():
    for p in np.random.default_rng(0).random((200, 6)) ** 2:
        assert (combined(p) <= 0.05) == discoveries(p).any()
