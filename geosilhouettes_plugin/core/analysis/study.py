"""Units with their distances and links, and any regions on them.

Whatever is needed is built once, on first use. What does not depend on the labels is shared by all plans.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...measures import Measure
from ...messages import InputError, Log, tr
from ...settings import ChanceSettings, Settings, ValueSettings
from ..arrays import Floats, Ints
from ..distances.metrics import Metric, named_metric
from ..graph.graph import Graph
from ..graph.links import Links, find_links
from ..progress import Phase, Progress
from ..units.regions import Regions
from ..units.scaling import scale
from ..units.units import Units
from . import measures, narration
from .borders import Borders, find_borders
from .chance import Chance, default_draws
from .scores import Scores

if TYPE_CHECKING:
    from ..distances.paths.router import Router


@dataclass
class Study:
    units: Units
    settings: Settings
    progress: Progress = field(default_factory=Progress)
    log: Log = field(default_factory=Log)

    @cached_property
    def scaled(self) -> Floats:
        narration.constant_fields(self.log, self.units)
        return scale(self.units.values, self.settings[ValueSettings].scaling)

    @cached_property
    def metric(self) -> Metric:
        return named_metric(self.scaled, self.settings[ValueSettings].metric)

    @cached_property
    def links(self) -> Links:
        self.progress.begin(Phase.LINKING)
        links = find_links(self.units, self.settings.graph, self.progress)
        narration.links(self.log, links, self.units.shapes, self.settings.graph)
        return links

    @property
    def graph(self) -> Graph:
        """With every link in both directions."""
        return self.links.graph.undirected()

    @cached_property
    def router(self) -> Router:
        graph = self._weighted()
        self.progress.begin(Phase.SCORING)
        return measures.path_router(self.metric, graph, self.settings.path.directed, self.progress)

    def _weighted(self) -> Graph:
        graph, link_weight = self.links.graph, self.settings.path.link_weight
        if link_weight == "file":
            return graph
        if link_weight == "binary":
            return replace(graph, weight=np.ones(len(graph.focal)))
        self.units.shapes.require_some()
        lengths = self.units.shapes.places(self.progress).apart(graph.focal, graph.neighbour)
        if np.isnan(lengths).any():
            raise InputError(
                tr("The weights file links units that have no geometry, so LINK_WEIGHT=distance cannot be used.")
            )
        return replace(graph, weight=lengths)

    def chances(self, plans: list[Plan]) -> list[dict[Measure, Chance]]:
        """Plans with the same number of regions share their draws."""
        from .draws import Baseline
        from .random_regions import random_regions

        settings = self.settings[ChanceSettings]
        draws = default_draws(len(self.units)) if settings.permutations is None else settings.permutations
        self.log.info(tr("Draws of random regions for the chance baseline: {count}.", count=draws))
        places = self.units.shapes.places(self.progress)
        means = Baseline(self.metric, self.graph, self.router, self.settings.path.closest).mean_scores(
            lambda count: random_regions(self.graph, places, count, settings.seed),
            sorted({plan.regions.count for plan in plans}),
            draws,
            self.progress,
        )
        return [
            {measure: Chance(plan.scores(measure).mean, means[plan.regions.count][measure]) for measure in Measure}
            for plan in plans
        ]


class Plan:
    """One set of regions on a study's units."""

    def __init__(self, study: Study, regions: Regions) -> None:
        self.study, self.regions, self.units = study, regions, study.units
        self._scores: dict[Measure, Scores] = {}

    def scores(self, measure: Measure) -> Scores:
        if measure not in self._scores:
            compute = {Measure.CLASSIC: self._classic, Measure.PATH: self._path, Measure.BOUNDARY: self._boundary}
            self._scores[measure] = compute[measure]()
        return self._scores[measure]

    def _classic(self) -> Scores:
        self.study.progress.begin(Phase.SCORING)
        return measures.classic(self.study.metric, self.regions, self.study.progress)

    def _path(self) -> Scores:
        study, closest = self.study, self.study.settings.path.closest
        if not study.settings.graph.is_complete:
            return measures.path(study.router, self.regions, closest, study.progress)
        study.log.info(tr("No graph is used: distance is attribute distance times centroid distance."))
        study.progress.begin(Phase.SCORING)
        self.units.shapes.require_some()
        places = self.units.shapes.places(study.progress)
        return measures.complete_path(study.metric, places, self.regions, closest, study.progress)

    def _boundary(self) -> Scores:
        return measures.boundary(self.contacts)

    @cached_property
    def contacts(self) -> measures.Contacts:
        study, graph = self.study, self.study.graph
        study.progress.begin(Phase.SCORING)
        return measures.contacts(study.metric, self.regions, graph.focal, graph.neighbour, study.progress)

    @cached_property
    def borders(self) -> Borders:
        return find_borders(self.contacts)

    @cached_property
    def pieces(self) -> Ints:
        return self.study.graph.pieces(self.regions.codes)
