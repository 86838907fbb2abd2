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


def classic(metric: Metric, regions: Regions, progress: Progress) -> Scores:
    return Scores(Measure.CLASSIC, AttributeMeans(metric, regions, progress).nearest())


# The path modules are imported on use: the other measures start sooner without SciPy's graph routines.


def path_router(metric: Metric, graph: Graph, directed: bool, progress: Progress) -> Router:
    """Over the graph, with each link's weight multiplied by its attribute distance."""
    from ..distances.paths.hierarchy import router_for

    costs = np.empty(len(graph.focal))
    for links in progress.each(spans(0, len(costs), 2**18 // metric.width)):
        costs[links] = graph.weight[links] * metric.paired(graph.focal[links], graph.neighbour[links])
    priced = replace(graph, weight=costs)
    return router_for(priced if directed else priced.undirected(), progress)


def path(router: Router, regions: Regions, closest: bool, progress: Progress) -> Scores:
    from ..distances.paths.search import nearest_by_path

    return Scores(Measure.PATH, nearest_by_path(router, regions, closest, progress))


def complete_path(metric: Metric, places: Places, regions: Regions, closest: bool, progress: Progress) -> Scores:
    """The path measure without a graph. A unit with no place on the map reaches no other."""
    nearest, located = Nearest.blank(len(regions.codes)), np.flatnonzero(places.located)
    placed = Regions.numbered(regions.codes[located])
    if placed.count > 1:
        product = TimesGround(metric.take(located), places.take(located))
        among_placed = AttributeMeans(product, placed, progress).nearest(closest)
        among_placed.region = placed.label_of(among_placed.region)
        nearest.put(located, among_placed)
    return Scores(Measure.PATH, nearest)


@dataclass(frozen=True)
class Contacts:
    """Each (unit, other region that holds a neighbour of it) once and in order, with the unit's two means."""

    regions: Regions
    units: Ints
    across: Ints
    own: Floats
    other: Floats

    @cached_property
    def score(self) -> Floats:
        return silhouette(self.own, self.other)

    def link_scores(self, focal: Ints, neighbour: Ints) -> Floats:
        """The score of each focal unit against its neighbour's region; 0 inside a region."""
        codes, count = self.regions.codes, self.regions.count
        crossing = codes[focal] != codes[neighbour]
        wanted = pair_keys(focal[crossing], codes[neighbour[crossing]], count)
        scores = np.zeros(len(focal))
        scores[crossing] = self.score[pair_keys(self.units, self.across, count).searchsorted(wanted)]
        return scores


def touching(codes: Ints, count: int, focal: Ints, neighbour: Ints) -> tuple[Ints, Ints]:
    """Each (focal unit, other region that holds a neighbour of it) once and in order."""
    theirs = codes[neighbour]
    crossing = codes[focal] != theirs
    return np.divmod(distinct(pair_keys(focal[crossing], theirs[crossing], count)), count)


def contacts(metric: Metric, regions: Regions, focal: Ints, neighbour: Ints, progress: Progress) -> Contacts:
    units, across = touching(regions.codes, regions.count, focal, neighbour)
    on_border, means = distinct(units), AttributeMeans(metric, regions, progress)
    own = means.means(on_border, regions.codes[on_border])
    return Contacts(regions, units, across, own[on_border.searchsorted(units)], means.means(units, across))


def boundary(contacts: Contacts) -> Scores:
    nearest = Nearest.blank(len(contacts.regions.codes))
    nearest.own[contacts.units] = contacts.own
    nearest.consider(contacts.units, contacts.across, contacts.other)
    return Scores(Measure.BOUNDARY, nearest)
