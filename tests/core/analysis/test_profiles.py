from in_frames import chain

from geosilhouettes_plugin import frames


def test_regions_hold_means_in_own_units_and_the_commonest_class():
    frame = chain(units=[1, 3, 10, 30], units_2=[2, 2, 4, 6], soil=["sand", "clay", "peat", "peat"])
    regions = frames.report(frame, ["x", "units", "units_2"], "region", categories=["soil"], permutations=0).regions
    assert regions[["x", "units", "units_3", "units_2", "soil"]].to_numpy().tolist() == [
        [0.5, 2, 2, 2, "clay"],
        [5, 2, 20, 5, "peat"],
    ]
