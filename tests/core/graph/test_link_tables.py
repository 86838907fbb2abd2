import itertools

import numpy as np
import pandas as pd
import pytest
from in_frames import CHAIN, frame_of
from made_up import CHAIN_PATH, assert_close, moved, squares

from geosilhouettes_plugin import frames


def two_islands():
    shapes = [*squares(2), *moved(squares(2), 0, (5, 0))]
    return frame_of(shapes, x=[0, 1, 3, 7], region=list("aabb"), code=["01", "02", "03", "04"])


@pytest.mark.parametrize(("options", "ferry"), [({}, (1, 2)), ({"id_field": "code"}, (2, "03"))])
def test_a_ferry_added_to_the_neighbours(options, ferry):
    links = pd.concat(
        [frames.neighbours(two_islands(), **options), pd.DataFrame([ferry], columns=["focal", "neighbour"])]
    )
    assert_close(frames.path_silhouette(two_islands(), **CHAIN, **options, link_table=links)["path_sil"], CHAIN_PATH)


def test_travel_times_as_text():
    times = pd.DataFrame({"Focal": [0, 1, 2], "neighbor": [1, 2, 3], "weight": ["1", "2,0", "1"]})
    scored = frames.path_silhouette(two_islands(), **CHAIN, link_table=times, link_weight="file")
    assert_close(scored["path_sil"], [6 / 7, 5 / 6, 1 / 9, 9 / 17])


def test_a_full_matrix_suits_only_weighted_paths():
    frame = frame_of(squares(6), x=np.arange(6), region=list("aaabbb"))
    matrix = pd.DataFrame(itertools.product(range(6), range(6)), columns=["focal", "neighbour"]).assign(weight=2)
    scored = frames.path_silhouette(frame, **CHAIN, link_table=matrix, link_weight="file")
    assert_close(scored["path_own"], 2 * frames.silhouette(frame, **CHAIN)["sil_own"])
    for function, options in (
        (frames.path_silhouette, {}),
        (frames.borders, {}),
        (frames.report, {"link_weight": "file"}),
    ):
        with pytest.raises(ValueError, match="filter the table"):
            function(frame, **CHAIN, link_table=matrix, **options)


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ({"neighbour": [1, 9]}, {}, "feature 1 has “9” as its neighbour"),
        ({"neighbour": [1, None]}, {}, "feature 1 has “NULL”"),
        ({"to": [1, 2]}, {}, "no field “neighbour”"),
        ({"neighbour": [1, 2]}, {"link_weight": "file"}, "no field “weight”"),
        ({"neighbour": [1, 2], "weight": [1, None]}, {"link_weight": "file"}, "feature 1 has no weight"),
        ({"neighbour": [1, 2]}, {"weights": "w.gal"}, "not both"),
    ],
)
def test_a_table_that_does_not_fit(columns, options, message):
    with pytest.raises(ValueError, match=message):
        frames.path_silhouette(two_islands(), **CHAIN, link_table=pd.DataFrame({"focal": [0, 1], **columns}), **options)
