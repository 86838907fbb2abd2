import pandas as pd
import pytest
from in_frames import chain, frame_of, listed
from made_up import moved, squares
from sklearn.cluster import AgglomerativeClustering

from geosilhouettes_plugin import frames


def test_ward_regions_are_scikit_learns_on_our_graph(mexico):
    built = frames.build_regions(mexico.frame, mexico.fields, min_regions=3, max_regions=6)
    assert built.attrs["labels"] == ["ward_3", "ward_4", "ward_5", "ward_6"]
    for count in range(3, 7):
        theirs = AgglomerativeClustering(count, connectivity=mexico.links).fit_predict(mexico.scaled)
        ours = built[f"ward_{count}"]
        assert len(set(zip(ours, theirs))) == len(set(ours)) == count


def test_ward_says_how_it_joined_separate_parts(told):
    frame = frame_of([*squares(3), *moved(squares(2), 0, (5, 0)), None], x=[0, 0, 9, 9, 9, 9], ward_2=[0] * 6)
    built = frames.build_regions(frame, "x", max_regions=2)
    assert built.attrs["labels"] == ["ward_2_2"]
    assert listed(built["ward_2_2"]) == [2, 2, 1, 1, 1, None]
    assert "1 link(s) were added across the shortest gaps" in told()


def test_kmeans_needs_no_map(told):
    built = frames.build_regions(pd.DataFrame({"x": [0, 9, 1, None, 8, 9]}), "x", method="kmeans", max_regions=3)
    assert listed(built["kmeans_2"]) == [2, 1, 2, None, 1, 1]


@pytest.mark.parametrize(("counts", "message"), [((3, 2), "at least MIN_REGIONS"), ((2, 4), "4 usable units")])
def test_impossible_counts(counts, message):
    with pytest.raises(ValueError, match=message):
        frames.build_regions(chain(), "x", min_regions=counts[0], max_regions=counts[1])
