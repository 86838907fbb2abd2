import libpysal.graph
import numpy as np
import pandas as pd
import pytest
from made_up import assert_close

from geosilhouettes_plugin import core, frames

FORMS = {"W": lambda weights: weights, "Graph": libpysal.graph.Graph.from_W}


@pytest.fixture(scope="module")
def states(mexico):
    frame = mexico.frame.set_index("CODE")
    return frame, libpysal.weights.Rook.from_dataframe(frame, ids=list(frame.index))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("function", [core.path_silhouette, core.boundary_silhouette])
def test_a_frame_that_was_shuffled_after_its_graph_was_built(mexico, states, form, function):
    frame, weights = states
    expected = pd.Series(function(frame[mexico.fields].to_numpy(), mexico.labels, weights.sparse), frame.index)
    shuffled = frame.sample(frac=1, random_state=0)
    data, labels = shuffled[mexico.fields], shuffled[mexico.label]
    for arguments in ((data, labels), (data.to_numpy(), labels), (data, labels.to_numpy())):
        assert_close(function(*arguments, FORMS[form](weights)), expected[shuffled.index])


@pytest.mark.parametrize(("ids", "index"), [([0, 1, 2, 3], [3, 1, 2, 0]), ([1, 0, 3, 2], [0, 1, 2, 3])])
def test_ids_that_may_be_mere_row_numbers_are_not_matched(ids, index):
    near = {ids[i]: [ids[j] for j in (i - 1, i + 1) if 0 <= j < 4] for i in range(4)}
    data = pd.DataFrame({"x": [0, 1, 3, 7]}, index)
    scores = core.boundary_silhouette(data, list("aabb"), libpysal.weights.W(near, id_order=ids))
    assert_close(scores, [0, 0.75, -0.375, 0])


@pytest.mark.parametrize("form", FORMS)
def test_frames_match_a_graph_by_index_or_by_field(mexico, states, form):
    frame, weights = states
    expected = frames.path_silhouette(frame, mexico.fields, mexico.label)["path_sil"]
    shuffled, options = frame.sample(frac=1, random_state=0), {"weights": FORMS[form](weights)}
    for given, more in ((shuffled, {}), (shuffled.reset_index(), {"id_field": "CODE"})):
        scored = frames.path_silhouette(given, mexico.fields, mexico.label, **options, **more)
        assert_close(scored["path_sil"], expected[shuffled.index])
    with pytest.raises(ValueError, match="ids are not those of the rows"):
        frames.path_silhouette(shuffled.set_index(np.arange(1, 33)), mexico.fields, mexico.label, **options)
