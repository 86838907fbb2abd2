"""The measures: which distance each uses, and which regions are its candidates."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Floats, Ints, distinct, pair_keys, spans
from .attribute import search
from .graph import Graph
from .ground import Places
from .metrics import Metric, TimesGround
from .regions import Regions, encode
from .scores import Scores, silhouette
from .work import Work


def classic(metric: Metric, regions: Regions, work: Work) -> Scores:
    kernel = search.kernel_for(metric, regions)
    return search.search(kernel, work).take(kernel.positions)


def complete_path(metric: Metric, places: Places, regions: Regions, closest: bool, work: Work) -> Scores:
    """The path measure without a graph. A unit with no place on the map reaches no other."""
    scores, located = Scores.blank(len(regions.codes)), np.flatnonzero(places.located)
    present, placed = encode(regions.codes[located])
    if placed.count > 1:
        product = TimesGround(metric.take(located), places.take(located))
        kernel = search.kernel_for(product, placed)
        found = search.search_all(kernel, True, work) if closest else search.search(kernel, work)
        found.nearest = present[found.nearest]
        scores.put(located, found.take(kernel.positions))
    return scores


@dataclass
class Contacts:
    """Each (unit, other region that holds a neighbour of it) once, with the unit's two means."""

    regions: Regions
    units: Ints
    across: Ints
    own: Floats
    other: Floats

    @property
    def score(self) -> Floats:
        return silhouette(self.own, self.other)

    def link_scores(self, focal: Ints, neighbour: Ints) -> Floats:
        """The score of each focal unit against its neighbour's region; 0 inside a region."""
        codes, count = self.regions.codes, self.regions.count
        keys = pair_keys(self.units, self.across, count)
        order = np.argsort(keys)
        crossing = codes[focal] != codes[neighbour]
        wanted = pair_keys(focal[crossing], codes[neighbour[crossing]], count)
        scores = np.zeros(len(focal))
        scores[crossing] = self.score[order[np.searchsorted(keys[order], wanted)]]
        return scores


def contacts(metric: Metric, regions: Regions, focal: Ints, neighbour: Ints, work: Work) -> Contacts:
    kernel = search.kernel_for(metric, regions)
    theirs = regions.codes[neighbour]
    crossing = regions.codes[focal] != theirs
    keys = distinct(pair_keys(kernel.positions[focal[crossing]], theirs[crossing], regions.count))
    units, across = np.divmod(keys, regions.count)
    border = distinct(units)
    own_work, other_work = work.split(1, 1)
    own = search.own(kernel, border, own_work)[np.searchsorted(border, units)]
    other = search.means(kernel, units, across, other_work)
    return Contacts(regions, regions.order[units], across, own, other)


def boundary(contacts: Contacts) -> Scores:
    scores = Scores.blank(len(contacts.regions.codes))
    scores.own[contacts.units] = contacts.own
    scores.challenge(contacts.units, contacts.across, contacts.other)
    scores.on_border = scores.counted
    return scores


def link_costs(metric: Metric, graph: Graph, directed: bool, work: Work) -> Graph:
    """The graph with each link's weight multiplied by its attribute distance."""
    costs = np.empty(len(graph.focal))
    for links in work.each(spans(0, len(costs), 2**18 // metric.width)):
        costs[links] = graph.weight[links] * metric.paired(graph.focal[links], graph.neighbour[links])
    priced = replace(graph, weight=costs)
    return priced if directed else priced.undirected()
