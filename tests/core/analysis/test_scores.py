import numpy as np
from made_up import assert_close

from geosilhouettes_plugin.core.analysis import measures
from geosilhouettes_plugin.core.distances.metrics import named_metric
from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.ground import Places
from geosilhouettes_plugin.core.units.regions import Regions

# A chain of two regions, and an island of the first.
METRIC = named_metric(np.array([[0.0], [1], [3], [7], [2]]), "euclidean")
CODES = np.array([0, 0, 1, 1, 0])
GRAPH = Graph.from_pairs(5, np.arange(3), np.arange(1, 4))
PLACES = Places(np.array([[0, 0], [1, 0], [2, 0], [3, 0], [np.nan, np.nan]]))

ALONE = "no other unit of its region to compare with"
OUT_OF_REACH = "no other region can be reached"
NO_PEOPLE_IN_REACH = "no other region with any population can be reached"
INSIDE = "no neighbour in another region"
NO_PEOPLE_ACROSS = "no neighbour in another region that has any population"


def all_measures(weights):
    """The classic, path, complete path and boundary scores."""
    regions = Regions.numbered(CODES, np.array(weights))
    progress = Progress()
    return (
        measures.classic(METRIC, regions, progress),
        measures.path(measures.path_router(METRIC, GRAPH, False, progress), regions, False, progress),
        measures.complete_path(METRIC, PLACES, regions, False, progress),
        measures.boundary(measures.contacts(METRIC, regions, GRAPH.focal, GRAPH.neighbour, progress)),
    )


def test_summaries_are_weighted_but_the_count_is_of_units():
    classic, path, complete, boundary = all_measures([1, 1, 3, 1, 0])
    chain_scores = np.array([0.75, 2 / 3, -0.375, 5 / 13])
    for scores in (classic, path):
        assert_close([scores.mean, scores.negative_share], [chain_scores @ [1, 1, 3, 1] / 6, 0.5])
    assert_close(complete.mean, complete.score[:4] @ [1, 1, 3, 1] / 6)
    assert_close([boundary.mean, boundary.negative_share], [(2 / 3 - 3 * 0.375) / 4, 0.75])
    assert [scores.count for scores in (classic, path, complete, boundary)] == [5, 4, 4, 2]


def test_notes_tell_a_region_of_weight_0_from_none():
    classic, path, complete, boundary = all_measures([1, 1, 0, 0, 1])
    assert classic.notes().tolist() == [NO_PEOPLE_IN_REACH, NO_PEOPLE_IN_REACH, ALONE, ALONE, NO_PEOPLE_IN_REACH]
    for scores in (path, complete):
        assert scores.notes().tolist() == [NO_PEOPLE_IN_REACH, NO_PEOPLE_IN_REACH, ALONE, ALONE, OUT_OF_REACH]
    assert boundary.notes().tolist() == [INSIDE, NO_PEOPLE_ACROSS, ALONE, INSIDE, INSIDE]


def test_no_summary_where_the_counted_units_weigh_0():
    for scores in all_measures([1, 1, 0, 0, 1]):
        assert scores.count > 0
        assert np.isnan([scores.mean, scores.negative_share]).all()


def test_weights_that_no_placed_unit_holds():
    _, path, complete, _ = all_measures([0, 0, 0, 0, 1])
    for scores in (path, complete):
        assert scores.notes().tolist() == [NO_PEOPLE_IN_REACH] * 4 + [OUT_OF_REACH]
