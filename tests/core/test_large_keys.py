"""Layers whose pairs of units or regions outnumber a 32-bit integer, NumPy 1's default on Windows."""

import brute_force
import numpy as np
import pytest
import shapely
from in_frames import links_of
from made_up import assert_close, country
from scipy.sparse import csr_matrix, triu
from scipy.sparse.csgraph import dijkstra

from geosilhouettes_plugin import core
from geosilhouettes_plugin.core.analysis import measures
from geosilhouettes_plugin.core.analysis.borders import find_borders
from geosilhouettes_plugin.core.analysis.scores import Scores
from geosilhouettes_plugin.core.analysis.summaries import commonest_nearest
from geosilhouettes_plugin.core.distances.means import Nearest
from geosilhouettes_plugin.core.distances.metrics import named_metric
from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.graph.outlines import Outlines
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.regions import Regions
from geosilhouettes_plugin.core.units.shapes import Shapes
from geosilhouettes_plugin.measures import Measure

UNITS = 100_000


def assert_paths_of_some_units(values, labels, links, scores, directed):
    focal, neighbour = links.nonzero()
    costs = csr_matrix((np.linalg.norm(values[focal] - values[neighbour], axis=1), (focal, neighbour)), links.shape)
    for unit in np.flatnonzero(np.isfinite(scores))[:: len(scores) // 10]:
        row = dijkstra(costs, directed, unit)
        others = np.isfinite(row) & (np.arange(len(row)) != unit)
        means = {label: row[others & (labels == label)].mean() for label in set(labels[others])}
        own = means.pop(labels[unit], np.nan)
        assert_close(scores[unit], brute_force.score_of(own, min(means.values())))
    assert np.isfinite(scores).mean() > 0.9


@pytest.mark.large
def test_paths():
    _, values, labels, links = country(UNITS, regions=300)
    assert_paths_of_some_units(values, labels, links, core.path_silhouette(values, labels, links), False)


@pytest.mark.large
def test_one_way_paths_with_a_row_left_out():
    _, values, labels, links = country(UNITS // 2, regions=300)
    one_way = triu(links).tocsr()
    one_way.data[np.arange(one_way.nnz) % 10 > 0] = 0
    links = links - one_way
    values[0] = np.nan
    scores = core.path_silhouette(values, labels, links, directed=True)
    assert_paths_of_some_units(values[1:], labels[1:], links[1:, 1:], scores[1:], True)


def test_a_one_way_chain_is_made_two_way():
    units = np.arange(UNITS, dtype=np.int32)
    first, second = Graph.from_links(UNITS, units[1:], units[:-1]).among(units[1:]).pairs()
    assert (first.tolist(), second.tolist()) == (units[:-2].tolist(), units[1:-1].tolist())


def test_borders_and_nearest_labels_of_many_regions():
    units = np.arange(UNITS, dtype=np.int32)
    regions = Regions.numbered(units // 2)
    regions.codes = regions.codes.astype(np.int32)
    focal, neighbour = np.append(units[1:], units[:-1]), np.append(units[:-1], units[1:])
    contacts = measures.contacts(named_metric(units[:, None] * 1.0, "euclidean"), regions, focal, neighbour, Progress())
    borders = find_borders(contacts)
    assert [borders.a.region.tolist(), borders.b.region.tolist()] == [
        list(range(UNITS // 2 - 1)),
        list(range(1, UNITS // 2)),
    ]
    assert_close(contacts.link_scores(units[1:-1:2], units[2::2]), [1 / 3] * (UNITS // 2 - 1))
    following = (regions.codes + 1) % regions.count
    nearest = commonest_nearest(regions, Scores(Measure.CLASSIC, Nearest(np.ones(UNITS), np.ones(UNITS), following)))
    assert nearest.tolist() == following[::2].tolist()


@pytest.mark.large
@pytest.mark.parametrize("form", [np.asarray, shapely.centroid], ids=["squares", "points"])
@pytest.mark.parametrize(("contiguity", "links"), [("rook", 2 * 249 * 250), ("queen", 2 * 249 * (250 + 249))])
def test_contiguity_of_a_grid(form, contiguity, links):
    x, y = np.divmod(np.arange(250**2), 250)
    assert links_of(form(shapely.box(x, y, x + 1, y + 1)), contiguity).count == links


def test_shared_edges_of_a_row_of_squares():
    x = np.arange(UNITS // 2, dtype=np.int32)
    outlines = Outlines(Shapes(shapely.box(x, 0, x + 1, 1)), Progress())
    assert outlines.share_border(x[:-1], x[1:], 0, Progress()).all()
    assert not outlines.share_border(x[:-2], x[2:], 0, Progress()).any()
