import numpy as np
import pytest

from geosilhouettes_plugin.core.verdicts.transforms import normal_scores, tamed

NORMAL = np.random.default_rng(0).standard_normal((2000, 1))


@pytest.mark.parametrize("transform", [normal_scores, tamed])
def test_a_long_tail_is_drawn_in_and_a_constant_is_zero(transform):
    scores = transform(np.hstack([np.exp(2 * NORMAL), np.full(NORMAL.shape, 7.0)]))
    assert np.corrcoef(scores[:, 0], NORMAL[:, 0])[0, 1] > 0.99
    assert (scores[:, 0].mean(), scores[:, 0].std()) == pytest.approx((0, 1))
    assert not scores[:, 1].any()


def test_taming_keeps_the_gap_that_a_step_leaves():
    scores = np.sort(tamed(NORMAL + 12 * (np.arange(2000)[:, None] % 2))[:, 0])
    assert scores[1000] - scores[999] > 0.4


def test_taming_opens_no_gap_beside_a_large_tie():
    assert np.diff(np.unique(tamed(np.maximum(NORMAL, 0))))[0] < 0.02
