from datetime import date

import pytest
from made_up import assert_close

from geosilhouettes_plugin.core.units.numbers import read_numbers
from geosilhouettes_plugin.messages import InputError


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        ([" 1.5 ", "\u00a02", "", None, "-1e3", "+4", "−2"], [1.5, 2, None, None, -1000, 4, -2]),
        (["1,5", "2", "1,234"], [1.5, 2, 1.234]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1234,567"], [1234.567]),
        (["1.234", "2.500"], [1.234, 2.5]),
        (["1,234.5", "1,000", "7"], [1234.5, 1000, 7]),
        (["1.234,5", "1.000", "7"], [1234.5, 1000, 7]),
        (["1,234,567", "1,000"], [1234567, 1000]),
        (["1 234,5", "1\u202f000"], [1234.5, 1000]),
        (["NaN", "1"], [None, 1]),
    ],
)
def test_numbers_stored_as_text(texts, numbers):
    assert_close(read_numbers(texts, "x", range(9)), numbers)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["12", "1,234", "5,678"], r"“1,234” \(feature 1\), where the comma"),
        (["1.5", "2.5", "1,5"], r"“1,5” \(feature 2\), which is not"),
        (["1,5", "2,5", "n/a"], r"“n/a” \(feature 2\)"),
        (["1.234", "5,5"], "which is not"),
        (["1_000"], "which is not"),
        ([date(2020, 1, 2)], "2020-01-02"),
        ([-1.797e308, 1.0], "too large"),
    ],
)
def test_unreadable_numbers_are_named(texts, message):
    with pytest.raises(InputError, match=message):
        read_numbers(texts, "x", range(9))
