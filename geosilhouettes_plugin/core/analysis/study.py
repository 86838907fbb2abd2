"""Units with their distances and links, and any regions on them.

Whatever is needed is built once, on first use. What does not depend on the labels is shared by all plans.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from ...measures import Measure
from ...messages import InputError, Log, tr
from ...settings import Settings, ValueSettings
from ..arrays import Floats, Ints, Objects
from ..distances.metrics import Fields, Metric, named_metric
from ..graph.graph import Graph
from ..graph.layout import Layout
from ..graph.links import Links, find_links
from ..progress import Phase, Progress
from ..units.clues import clues
from ..units.regions import Regions
from ..units.scaling import Scaled
from ..units.source import Source
from ..units.units import Units
from . import measures, narration
from .borders import Borders, Crossings, find_borders
from .scores import Scores

if TYPE_CHECKING:
    from ..distances.paths.router import Router


@dataclass
class Study:
    units: Units
    settings: Settings
    progress: Progress = field(default_factory=Progress)
    log: Log = field(default_factory=Log)
    source: Source | None = None

    def title(self, field: str) -> str:
        return self.source.title(field) if self.source else str(field)

    @cached_property
    def columns(self) -> Scaled:
        narration.constant_fields(self.log, self.units)
        chosen = self.settings[ValueSettings]
        return Scaled.of(self.units, chosen.scaling, chosen.field_weights)

    @property
    def scaled(self) -> Floats:
        return self.columns.values

    @cached_property
    def metric(self) -> Metric:
        return self.metric_of(self.scaled)

    def metric_of(self, scaled: Floats) -> Metric:
        name = self.settings[ValueSettings].metric
        return named_metric(scaled * self.columns.heights(name) if self.units.classes else scaled, name)

    @cached_property
    def links(self) -> Links:
        self.progress.begin(Phase.LINKING)
        links = find_links(self.units, self.settings, self.progress, self.source)
        narration.links(self.log, links, self.units.shapes, self.settings.graph)
        return links

    @property
    def graph(self) -> Graph:
        """With every link in both directions."""
        return self.links.graph.undirected()

    @cached_property
    def router(self) -> Router:
        graph = self.weighted_graph
        self.progress.begin(Phase.SCORING)
        return measures.path_router(self.metric, graph, self.settings.path.directed, self.progress)

    @cached_property
    def layout(self) -> Layout:
        tell_apart = partial(clues, self.units, self.source, self.settings.columns)
        return Layout.of(self.graph, self.units.shapes.places(self.progress), tell_apart)

    @property
    def weighted_graph(self) -> Graph:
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


class Plan:
    """One set of regions on a study's units. It `is_fitted` if it was built from the very fields that score it."""

    def __init__(self, study: Study, regions: Regions, is_fitted: bool = False, units: Units | None = None) -> None:
        self.study, self.regions, self.is_fitted = study, regions, is_fitted
        # Plans that share a study may each have their own reason for leaving a row out.
        self.units = study.units if units is None else units
        self._scores: dict[Measure, Scores] = {}

    def scores(self, measure: Measure) -> Scores:
        if measure not in self._scores:
            compute = {Measure.CLASSIC: self._classic, Measure.PATH: self._path, Measure.BOUNDARY: self._boundary}
            self._scores[measure] = compute[measure]()
        return self._scores[measure]

    def _classic(self) -> Scores:
        if isinstance(self.study.metric, Fields) and self.study.metric.name in ("euclidean", "chebyshev"):
            narration.long_scoring(self.study.log, self.regions)
        self.study.progress.begin(Phase.SCORING)
        return measures.classic(self.study.metric, self.regions, self.study.progress)

    def _path(self) -> Scores:
        study, closest = self.study, self.study.settings.path.closest
        narration.long_scoring(study.log, self.regions)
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
    def border_lines(self) -> tuple[Objects, Floats]:
        """Each border's line, and the length that its regions share."""
        from .drawing import border_lines

        study = self.study
        study.progress.begin(Phase.DRAWING)
        return border_lines(self.units.shapes, study.links, self.regions, self.crossings, study.progress)

    @cached_property
    def crossings(self) -> Crossings:
        return Crossings.of(self.study.graph, self.regions.codes)

    @cached_property
    def jumps(self) -> Floats:
        """For each border, the mean difference across its links in each scaled column."""
        return self.crossings.contrasts() @ self.study.scaled

    @cached_property
    def region_shapes(self) -> Objects:
        from .dissolving import region_shapes

        self.study.progress.begin(Phase.DRAWING)
        return region_shapes(self.units.shapes, self.regions, self.study.progress)

    @property
    def cut(self) -> int:
        """The number of links across borders."""
        return len(self.crossings.border)

    @cached_property
    def pieces(self) -> Ints:
        return self.study.graph.pieces(self.regions.codes)
