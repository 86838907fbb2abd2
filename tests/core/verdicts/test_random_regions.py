import numpy as np
from made_up import country
from scipy.sparse.csgraph import shortest_path

from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.graph.layout import Layout
from geosilhouettes_plugin.core.units.ground import Places
from geosilhouettes_plugin.core.verdicts.random_regions import grown_from, random_regions


def test_every_unit_joins_a_seed_that_is_fewest_links_away():
    links, seeds = country(200)[3], np.array([150, 3, 77, 20])
    hops = shortest_path(links, indices=seeds)
    codes = grown_from(Graph.from_pairs(200, *links.nonzero()), seeds)
    assert (hops[codes, np.arange(200)] == hops.min(axis=0)).all()


def test_a_unit_that_reaches_no_seed_joins_the_nearest_on_the_map():
    line = np.column_stack([np.arange(30.0), np.zeros(30)])
    layout = Layout.of(Graph.from_pairs(30, np.arange(0), np.arange(0)), Places(line), lambda units: ())
    for seed in range(10):
        assert np.count_nonzero(np.diff(random_regions(layout, 4, np.random.default_rng(seed)))) == 3
