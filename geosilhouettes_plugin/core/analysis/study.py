"""Units with their distances and links, and any regions on them.

Whatever is needed is built once, on first use. What does not depend on the labels is shared by all plans.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from ...job_kinds import JobKind
from ...measures import Measure
from ...messages import InputError, Log, tr
from ...settings import Settings
from ..arrays import Bools, Floats, Ints, Objects, squared_lengths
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
from .profiles import Profile
from .scores import Scores

if TYPE_CHECKING:
    from ..distances.paths.router import Router


@dataclass
class Study:
    """Some units, with all that does not depend on their labels: scaled values, distances and links."""

    units: Units
    kind: JobKind
    settings: Settings
    progress: Progress = field(default_factory=Progress)
    log: Log = field(default_factory=Log)
    source: Source | None = None

    def title(self, field: str) -> str:
        """Return the name that a reader knows the field by. That of newly built labels is their own."""
        if self.source is None or field not in self.source.field_names:
            return str(field)
        return self.source.title(field)

    @property
    def has_graph(self) -> bool:
        return self.kind.uses_graph and not self.settings.links_are_complete and self.settings.method != "kmeans"

    @cached_property
    def columns(self) -> Scaled:
        narration.constant_fields(self.log, self.units)
        return Scaled.of(self.units, self.settings.scaling, self.settings.field_factors)

    @property
    def scaled(self) -> Floats:
        return self.columns.values

    @cached_property
    def metric(self) -> Metric:
        return self.metric_of(self.scaled)

    def metric_of(self, scaled: Floats) -> Metric:
        """Make the chosen metric on these scaled values, which may be a surrogate's."""
        name = self.settings.metric
        if self.units.classes:
            scaled = scaled * self.columns.heights(name)
        return named_metric(scaled, name)

    @cached_property
    def links(self) -> Links:
        self.progress.begin(Phase.LINKING)
        links = find_links(self.units, self.kind, self.settings, self.progress, self.source)
        narration.links(self.log, links, self.units.shapes, self.settings)
        return links

    @property
    def graph(self) -> Graph:
        """The graph with every link in both directions."""
        return self.links.graph.undirected()

    @property
    def weighted_graph(self) -> Graph:
        """The graph with the weights that LINK_WEIGHT asks for. Its links may be one-way."""
        graph = self.links.graph
        if self.settings.link_weight == "file":
            return graph
        if self.settings.link_weight == "binary":
            return replace(graph, weight=np.ones(len(graph.focal)))
        self.units.shapes.require_some()
        lengths = self.units.shapes.places(self.progress).apart(graph.focal, graph.neighbour)
        if np.isnan(lengths).any():
            raise InputError(
                tr("The weights file links units that have no geometry, so LINK_WEIGHT=distance cannot be used.")
            )
        return replace(graph, weight=lengths)

    @cached_property
    def router(self) -> Router:
        graph = self.weighted_graph
        self.progress.begin(Phase.SCORING)
        return measures.path_router(self.metric, graph, self.settings.directed, self.progress)

    @cached_property
    def layout(self) -> Layout:
        tell_apart = partial(clues, self.units, self.source, self.settings.columns)
        return Layout.of(self.graph, self.units.shapes.places(self.progress), tell_apart)


class Plan:
    """One set of regions on a study's units.

    Plans that share a study have the same units, but each may have its own reasons for leaving the other rows out.
    Then it is given its own `units`. If some rows have a label but lack a value, it is given the `whole` plan too.
    """

    def __init__(self, study: Study, regions: Regions, units: Units | None = None, whole: Plan | None = None) -> None:
        self.study = study
        self.regions = regions
        self.units = study.units if units is None else units
        self._whole = whole
        self._scores: dict[Measure, Scores] = {}

    @property
    def field(self) -> str:
        """The field that its labels come from."""
        return self.regions.labels.field

    @property
    def whole(self) -> Plan:
        """The plan on all rows that have a label. Those that lack a value get no score, but are still places."""
        return self if self._whole is None else self._whole

    @cached_property
    def is_scored(self) -> Bools:
        """Which regions of the whole plan are among this one's."""
        return np.isin(self.whole.regions.ranks, self.regions.ranks)

    @cached_property
    def has_values(self) -> Bools:
        """Which units of the whole plan are among this one's."""
        return np.isin(self.whole.units.rows, self.units.rows)

    @cached_property
    def sizes(self) -> Floats:
        """Each region's sum of weights, in the population's own terms."""
        return self.regions.sums(self.units.weights)

    def scores(self, measure: Measure) -> Scores:
        """Compute a measure, or return it if that is done."""
        if measure not in self._scores:
            compute = {Measure.CLASSIC: self._classic, Measure.PATH: self._path, Measure.BOUNDARY: self._boundary}
            self._scores[measure] = compute[measure]()
        return self._scores[measure]

    def _classic(self) -> Scores:
        study = self.study
        # The other metrics have sums that take linear time.
        if isinstance(study.metric, Fields) and study.metric.name in ("euclidean", "chebyshev"):
            narration.long_scoring(study.log, self.regions)
        study.progress.begin(Phase.SCORING)
        return measures.classic(study.metric, self.regions, study.progress)

    def _path(self) -> Scores:
        study = self.study
        closest = study.settings.linkage == "closest"
        narration.long_scoring(study.log, self.regions)
        if not study.settings.links_are_complete:
            return measures.path(study.router, self.regions, closest, study.progress)
        study.log.info(tr("No graph is used: distance is attribute distance times centroid distance."))
        study.progress.begin(Phase.SCORING)
        study.units.shapes.require_some()
        places = study.units.shapes.places(study.progress)
        return measures.complete_path(study.metric, places, self.regions, closest, study.progress)

    def _boundary(self) -> Scores:
        return measures.boundary(self.contacts)

    @cached_property
    def contacts(self) -> measures.Contacts:
        study = self.study
        graph = study.graph
        study.progress.begin(Phase.SCORING)
        return measures.contacts(study.metric, self.regions, graph.focal, graph.neighbour, study.progress)

    @cached_property
    def profile(self) -> Profile:
        return Profile(self.units, self.study.columns, self.regions)

    @cached_property
    def borders(self) -> Borders:
        return find_borders(self.contacts)

    @cached_property
    def border_lines(self) -> tuple[Objects, Floats]:
        """Each border's line, and the length that its regions share."""
        from .drawing import border_lines

        study = self.study
        study.progress.begin(Phase.DRAWING)
        return border_lines(study.units.shapes, study.links, self.regions, self.crossings, study.progress)

    @cached_property
    def crossings(self) -> Crossings:
        return Crossings.of(self.study.graph, self.regions.codes)

    @cached_property
    def jumps(self) -> Floats:
        """For each border, the mean difference across its links in each scaled column."""
        return self.crossings.contrasts() @ self.study.scaled

    @property
    def steps(self) -> Floats:
        """For each border, the length of its jump in all the scaled columns together."""
        return np.sqrt(squared_lengths(self.jumps))

    @cached_property
    def region_shapes(self) -> Objects:
        from .dissolving import region_shapes

        self.study.progress.begin(Phase.DRAWING)
        return region_shapes(self.study.units.shapes, self.regions, self.study.progress)

    @property
    def cut(self) -> int:
        """The number of links across borders."""
        return len(self.crossings.border)

    @cached_property
    def pieces(self) -> Ints:
        """The number of connected pieces of each region."""
        return self.study.graph.pieces(self.regions.codes)
