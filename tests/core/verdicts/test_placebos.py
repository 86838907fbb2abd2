import numpy as np
from made_up import country
from scipy.sparse import csr_matrix

from geosilhouettes_plugin.core.analysis.borders import Crossings
from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.verdicts.placebos import DEPTH, placebo_lines


def lines_of(graph, points, codes):
    inside = codes[graph.focal] == codes[graph.neighbour]
    links = csr_matrix((np.ones(inside.sum()), (graph.focal[inside], graph.neighbour[inside])), (graph.units,) * 2)
    return placebo_lines(links, points, Crossings.of(graph, codes))


def test_on_a_row_the_lines_are_the_links_behind_the_border():
    graph = Graph.from_pairs(9, np.arange(8), np.arange(1, 9))
    places = np.arange(9.0)
    lines = lines_of(graph, np.column_stack([places, 0 * places]), (places > 2).astype(int))
    assert [(each @ places**2).tolist() for each in lines] == [[3, -7], [1, -9], [0, -11], [0, -13]]


def test_the_lines_beside_a_straight_border_stay_straight():
    points, _, _, links = country(3000)
    graph = Graph.from_pairs(3000, *links.nonzero())
    short = np.linalg.norm(points[graph.focal] - points[graph.neighbour], axis=1) < 0.06
    graph = Graph.from_pairs(3000, graph.focal[short], graph.neighbour[short])
    for row in lines_of(graph, points, (points[:, 1] > 0.5).astype(int))[-1].toarray():
        heights = np.abs(points[:, 1] - 0.5)
        assert heights[row != 0].std() < 0.018


def test_a_dense_graph_with_many_borders_gets_fewer_lines():
    """Every region of one unit borders the large one, whose units are all linked."""
    first, second = np.triu_indices(100, 1)
    graph = Graph.from_pairs(200, np.append(first, np.arange(100)), np.append(second, np.arange(100, 200)))
    codes = np.maximum(np.arange(200) - 99, 0)
    assert len(lines_of(graph, np.random.default_rng(0).random((200, 2)), codes)) < DEPTH
