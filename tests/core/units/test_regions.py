import numpy as np
import pytest
from made_up import assert_close

from geosilhouettes_plugin.core.units.labels import Labels
from geosilhouettes_plugin.core.units.regions import Regions

NUMBERS = np.array([5, 2, 5, 9, 2])


@pytest.mark.parametrize("weights", [None, np.full(5, 0.1), np.full(5, 7), np.full(5, 1e308)])
def test_equal_weights_are_exactly_1(weights):
    regions = Regions.numbered(NUMBERS, weights)
    assert regions.weights.tolist() == [1.0] * 5
    assert regions.totals.tolist() == [2.0, 2.0, 1.0]


def test_means_are_weighted_but_sums_and_sizes_are_not():
    regions = Regions.numbered(NUMBERS, np.array([300, 100, 100, 0, 0]))
    assert_close(regions.weights, [3, 1, 1, 0, 0])
    assert_close(regions.totals, [1, 4, 0])
    assert regions.sizes.tolist() == [2, 2, 1]
    values = np.array([1.0, 2, 5, 7, 4])
    assert_close(regions.sums(values), [6, 6, 7])
    assert_close(regions.means(values), [2, 2, np.nan])
    assert_close(regions.means(np.column_stack([values, -values])), [[2, -2], [2, -2], [np.nan, np.nan]])
    assert_close(regions.means(values > 1), [1, 0.25, np.nan])


def test_a_unit_of_weight_0_needs_no_value():
    regions = Regions.numbered(np.array([0, 0]), np.array([1, 0]))
    assert regions.means(np.array([3, np.nan])).tolist() == [3]


def test_weights_survive_a_label_without_units():
    ranks = np.array([0, 2, 2])
    regions = Regions.of(ranks, Labels("", np.array([10, 20, 30]), ranks), np.array([4, 1, 1]))
    assert_close(regions.totals, [2, 1])
