"""The measures: which distance each uses, and which regions are its candidates."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...measures import Measure
from ..arrays import Floats, Ints, distinct, pair_keys, spans
from ..distances.attribute.search import AttributeMeans
from ..distances.means import Nearest
from ..distances.metrics import Metric, TimesGround
from ..graph.graph import Graph
from ..progress import Progress
from ..units.ground import Places
from ..units.regions import Regions
from .scores import Scores, silhouette

if TYPE_CHECKING:
    from ..distances.paths.router import Router

# The values that are read at once to price links. A round figure, which bounds memory.
VALUES_PER_STEP = 2**18


def classic(metric: Metric, regions: Regions, progress: Progress) -> Scores:
    """Score each unit by attribute distance, against every other region."""
    return Scores(Measure.CLASSIC, AttributeMeans(metric, regions, progress).nearest())


# The path modules are imported on use: the other measures start sooner without SciPy's graph routines.


def path_router(metric: Metric, graph: Graph, directed: bool, progress: Progress) -> Router:
    """Build a router over the graph, where a link costs its weight times its attribute distance."""
    from ..distances.paths.routing import router_for

    costs = np.empty(len(graph.focal))
    for links in progress.each(spans(0, len(costs), VALUES_PER_STEP // metric.width)):
        costs[links] = graph.weight[links] * metric.paired(graph.focal[links], graph.neighbour[links])
    priced = replace(graph, weight=costs)
    if not directed:
        priced = priced.undirected()
    return router_for(priced, progress)


def path_costs(router: Router, progress: Progress) -> Floats:
    """Return the cost of the cheapest path from each unit (rows) to each unit (columns)."""
    from ..distances.paths.routing import all_pairs

    return all_pairs(router, progress)


def path(router: Router, regions: Regions, closest: bool, progress: Progress) -> Scores:
    """Score each unit by path cost, against every other region in reach.

    With `closest`, another region is as far as its closest unit.
    """
    from ..distances.paths.search import nearest_by_path

    return Scores(Measure.PATH, nearest_by_path(router, regions, closest, progress))


def complete_path(metric: Metric, places: Places, regions: Regions, closest: bool, progress: Progress) -> Scores:
    """Score each unit by attribute distance times centroid distance: the path measure without a graph.

    A unit with no place on the map reaches no other.
    """
    nearest = Nearest.blank(len(regions.codes))
    located = np.flatnonzero(places.located)
    # The labels of these regions are their numbers in `regions`.
    located_regions = Regions.numbered(regions.codes[located])
    if located_regions.count > 1:
        product = TimesGround(metric.take(located), places.take(located))
        among_located = AttributeMeans(product, located_regions, progress).nearest(closest)
        among_located.region = located_regions.label_of(among_located.region)
        nearest.put(located, among_located)
    return Scores(Measure.PATH, nearest)


@dataclass(frozen=True)
class Contacts:
    """Where units touch other regions: each pair of a unit and a region `across` the border, once and sorted.

    `own` is the unit's mean distance to its own region, and `other` that to the region across.
    """

    regions: Regions
    units: Ints
    across: Ints
    own: Floats
    other: Floats

    @cached_property
    def score(self) -> Floats:
        """The unit's score for each contact, with the region across as its only candidate."""
        return silhouette(self.own, self.other)

    def link_scores(self, focal: Ints, neighbour: Ints) -> Floats:
        """Return the score of each focal unit against its neighbour's region, which is 0 inside a region."""
        codes = self.regions.codes
        crossing = codes[focal] != codes[neighbour]
        contact_keys = pair_keys(self.units, self.across, self.regions.count)
        link_keys = pair_keys(focal[crossing], codes[neighbour[crossing]], self.regions.count)
        scores = np.zeros(len(focal))
        scores[crossing] = self.score[contact_keys.searchsorted(link_keys)]
        return scores


def touching(codes: Ints, count: int, focal: Ints, neighbour: Ints) -> tuple[Ints, Ints]:
    """Return each pair of a focal unit and another region that holds a neighbour of it, once and sorted.

    `codes` is each unit's region, and `count` the number of regions.
    """
    across = codes[neighbour]
    crossing = codes[focal] != across
    keys = distinct(pair_keys(focal[crossing], across[crossing], count))
    return np.divmod(keys, count)


def contacts(metric: Metric, regions: Regions, focal: Ints, neighbour: Ints, progress: Progress) -> Contacts:
    """Find where these links cross borders, and compute the focal units' mean distances to both sides."""
    units, across = touching(regions.codes, regions.count, focal, neighbour)
    attribute_means = AttributeMeans(metric, regions, progress)
    on_border = distinct(units)
    own = attribute_means.means(on_border, regions.codes[on_border])
    other = attribute_means.means(units, across)
    return Contacts(regions, units, across, own[on_border.searchsorted(units)], other)


def boundary(contacts: Contacts) -> Scores:
    """Score each unit by attribute distance, against the regions of its neighbours."""
    nearest = Nearest.blank(len(contacts.regions.codes))
    nearest.own[contacts.units] = contacts.own
    nearest.consider(contacts.units, contacts.across, contacts.other)
    return Scores(Measure.BOUNDARY, nearest)
