"""Units with their distances and graph, and the measures of any regions on them.

Whatever does not depend on the labels is built once, on first use, and then shared.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ..messages import InputError, tr
from . import measures
from .arrays import Floats
from .graph import Graph
from .metrics import Metric
from .neighbours.build import Neighbourhood, require_geometry
from .neighbours.shapes import Shapes
from .regions import Regions
from .scores import Scores
from .work import Work

if TYPE_CHECKING:
    from .paths.router import Router


@dataclass(frozen=True)
class PathSettings:
    closest: bool = False
    link_weight: str = "binary"
    directed: bool = False


@dataclass
class Study:
    metric: Metric
    shapes: Shapes
    neighbourhood: Neighbourhood
    path_settings: PathSettings = PathSettings()
    _router: Router | None = None

    @property
    def graph(self) -> Graph:
        return self.neighbourhood.graph.undirected()

    def contacts(self, regions: Regions, work: Work) -> measures.Contacts:
        return measures.contacts(self.metric, regions, self.graph.focal, self.graph.neighbour, work)

    # The path modules are imported on use: the other measures start sooner without them.

    def router(self, work: Work) -> Router:
        from .paths.hierarchy import router_for

        if self._router is None:
            pricing, building = work.split(1, 9)
            costs = measures.link_costs(self.metric, self._weighted(pricing), self.path_settings.directed, pricing)
            self._router = router_for(costs, building)
        return self._router

    def path(self, regions: Regions, work: Work) -> Scores:
        from .paths.search import path

        building, searching = work.split(0.15 if self._router is None else 0, 1)
        return path(self.router(building), regions, self.path_settings.closest, searching)

    def chance_means(self, counts: list[int], draws: int, seed: int, work: Work) -> Floats:
        """Mean scores of random regions, by count of regions, measure and draw."""
        from .baseline import Baseline, random_regions

        places = self.shapes.places(work.part(0, 0))
        baseline = Baseline(self.metric, self.graph, self.router(work.part(0, 0)), self.path_settings.closest)
        return baseline.mean_scores(lambda count: random_regions(self.graph, places, count, seed), counts, draws, work)

    def _weighted(self, work: Work) -> Graph:
        graph = self.neighbourhood.graph
        if self.path_settings.link_weight == "file":
            return graph
        if self.path_settings.link_weight == "binary":
            return replace(graph, weight=np.ones(len(graph.focal)))
        require_geometry(self.shapes)
        lengths = self.shapes.places(work).apart(graph.focal, graph.neighbour)
        if np.isnan(lengths).any():
            raise InputError(
                tr("The weights file links units that have no geometry, so LINK_WEIGHT=distance cannot be used.")
            )
        return replace(graph, weight=lengths)
