import brute_force
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from made_up import assert_close

from geosilhouettes_plugin.choices import SCALINGS
from geosilhouettes_plugin.core.units.scaling import scale

FEW_VALUES = arrays(float, st.tuples(st.integers(3, 14), st.just(2)), elements=st.sampled_from([-2, 0, 0.1, 1, 3, 7]))


@given(FEW_VALUES, st.sampled_from(SCALINGS), st.sampled_from([0, 1e9]))
def test_scaling_matches_its_formula(values, scaling, offset):
    assert_close(scale(values + offset, scaling), brute_force.scaled(values + offset, scaling))
