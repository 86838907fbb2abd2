"""From a run's layer and parameters to the core's arrays, regions and graph."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..core.arrays import Floats, Ints, Objects
from ..core.graph import Graph
from ..core.metrics import Metric, named_metric
from ..core.neighbours.build import GraphSettings, Neighbourhood, build
from ..core.neighbours.shapes import Shapes
from ..core.neighbours.weights_files import read_weights
from ..core.regions import encode
from ..core.scaling import constant_fields, scale
from ..core.study import PathSettings, Study
from ..layers.read.features import Table
from ..layers.read.labels import as_ids, as_labels, numeric_id
from ..layers.read.numbers import as_numbers
from ..layers.score_columns import Plan, count_notes
from ..layers.write.output_layer import LONG, Column, column
from ..limits import MOST_FIELDS
from ..messages import InputError, listing, tr
from .run import Run


class Inputs:
    """Everything that can be checked without the features is checked before they are read."""

    def __init__(self, run: Run, share: float = 0.2) -> None:
        self.run = run
        if run.sources.features is None:
            raise InputError(tr("The input layer cannot be opened."))
        self.table = table = Table(run.sources.features, run.check_cancel)
        for definition in run.algorithm.parameterDefinitions():
            if definition.type() == "enum":
                run.choice(definition.name())
        self.fields, self.label_fields = self._indexes("FIELDS"), self._indexes("LABELS")
        if run.takes("LABEL"):
            self.label_fields = [table.index(run.text("LABEL"))]
        if run.takes("METRIC"):
            named_metric(np.zeros((1, len(self.fields))), run.choice("METRIC"))
        self.weights = ""
        self.id_field: int | None = None
        self.ids: list[str] | None = None
        if run.takes("CONTIGUITY"):
            self._check_graph_settings()

        reading, converting = run.phase(tr("Reading the layer"), share).split(4, 1)
        # A GeoPackage's key is looked at when the output is written.
        keys = [index for index in (self.id_field, table.fields.lookupField("fid")) if index is not None and index >= 0]
        table.read(reading, [*self.fields, *self.label_fields, *keys], shapes=run.takes("CONTIGUITY"))
        if self.id_field is not None:
            self.ids = as_ids(table.column(self.id_field), table.fields[self.id_field])
        self.values = np.empty((len(self.table.ids), len(self.fields)))
        for number, index in enumerate(converting.each(self.fields)):
            self.values[:, number] = as_numbers(table.column(index), self.name(index), self.table.ids)
        self._file_graph: Graph | None = None

    def name(self, index: int) -> str:
        return str(self.table.fields[index].name())

    def _indexes(self, parameter: str) -> list[int]:
        names = self.run.field_names(parameter) if self.run.takes(parameter) else []
        if len(names) > MOST_FIELDS:
            raise InputError(
                tr("Choose at most {limit:,} fields for {parameter}.", limit=MOST_FIELDS, parameter=parameter)
            )
        return list(dict.fromkeys(map(self.table.index, names)))

    def _check_graph_settings(self) -> None:
        run = self.run
        self.weights = run.text("WEIGHTS")
        self.id_field = self.table.index(run.text("ID_FIELD")) if run.text("ID_FIELD") else None
        self.graph_settings = GraphSettings(
            run.choice("CONTIGUITY"),
            run.number("TOLERANCE"),
            run.integer("K"),
            run.number("DISTANCE"),
            run.flag("CONNECT"),
        )
        self.path_settings = PathSettings()
        if run.takes("LINKAGE"):
            self.path_settings = PathSettings(
                run.choice("LINKAGE") == "closest", run.choice("LINK_WEIGHT"), run.flag("DIRECTED")
            )
        if self.weights and self.id_field is None:
            raise InputError(tr("A weights file needs ID_FIELD: choose the field that its ids refer to."))
        if not self.weights and self.path_settings.link_weight == "file":
            raise InputError(tr("LINK_WEIGHT=file needs a WEIGHTS file. Give one, or choose another link weight."))
        if not self.weights and self.graph_settings.contiguity == "distance" and self.graph_settings.distance is None:
            raise InputError(tr("The distance contiguity needs DISTANCE, which is under the advanced parameters."))

    def left_out(self) -> Objects:
        """Why each row cannot be a unit, going by its values: None where it can."""
        reasons = np.full(len(self.values), None)
        for number, index in reversed(list(enumerate(self.fields))):
            missing = ~np.isfinite(self.values[:, number])
            if missing.all():
                raise InputError(tr("Field “{field}” has no values. Choose another.", field=self.name(index)))
            reasons[missing] = tr("no value in {field}", field=self.name(index))
        return reasons

    def usable_rows(self, left_out: Objects) -> Ints:
        for reason, count in count_notes(left_out).items():
            self.run.warn(tr("{count} row(s) are left out: {reason}.", count=count, reason=reason))
        return np.flatnonzero(~left_out.astype(bool))

    def plan(self, number: int = 0) -> Plan:
        index = self.label_fields[number]
        labels = as_labels(self.table.column(index), self.table.fields[index], self.run.choice("LABEL_CASE"))
        if alike := labels.look_alikes():
            self.run.warn(
                tr("These labels look alike, but count as different regions: {labels}.", labels=listing(alike, 8))
            )
        left_out = self.left_out()
        left_out[(labels.ranks < 0) & ~left_out.astype(bool)] = tr("no label in {field}", field=self.name(index))
        rows = self.usable_rows(left_out)
        ranks, regions = encode(labels.ranks[rows])
        regions.require_scorable(self.name(index))
        self.run.info(tr("{units} units in {regions} regions.", units=len(rows), regions=regions.count))
        return Plan(labels, rows, left_out, ranks, regions)

    def scaled(self, rows: Ints) -> Floats:
        return scale(self.values[rows], self.run.choice("SCALING"))

    def constant_note(self, rows: Ints) -> list[str]:
        constant = [self.name(index) for index, same in zip(self.fields, constant_fields(self.values[rows])) if same]
        if not constant:
            return []
        return [tr("Constant fields add nothing to distances: {fields}.", fields=listing(constant, 30))]

    def warn_of_constants(self, rows: Ints) -> None:
        for note in self.constant_note(rows):
            self.run.warn(note)

    def metric(self, rows: Ints) -> Metric:
        self.warn_of_constants(rows)
        return named_metric(self.scaled(rows), self.run.choice("METRIC"))

    def shapes(self, rows: Ints) -> Shapes:
        shapes = Shapes(np.fromiter(self.table.shapes, dtype=object)[rows], self.table.globe())
        reach = np.abs(shapes.bounds[shapes.present]).max(axis=0, initial=0)
        if shapes.globe and (reach > shapes.globe.full_turn * np.array([1.5, 0.251, 1.5, 0.251])).any():
            shapes.globe = None
            self.run.warn(
                tr("The CRS is geographic, but the coordinates are not degrees. Lengths are taken in layer units.")
            )
        return shapes

    def neighbourhood(self, rows: Ints, share: float, connect: bool = False) -> tuple[Shapes, Neighbourhood]:
        building, shapes = self.run.phase(tr("Finding neighbours"), share), self.shapes(rows)
        if self.weights and self.ids and self._file_graph is None:
            as_id = numeric_id if self.table.fields[self.id_field].isNumeric() else str
            self._file_graph = read_weights(Path(self.weights), list(map(as_id, self.ids)), as_id, building.part(0, 0))
        from_file = self._file_graph.among(rows) if self._file_graph else None
        settings = replace(self.graph_settings, connect=connect or self.graph_settings.connect)
        found = build(shapes, settings, from_file, building)
        for fact in found.facts:
            self.run.info(fact)
        for warning in found.warnings:
            self.run.warn(warning)
        return shapes, found

    def study(self, rows: Ints, share: float) -> Study:
        return Study(self.metric(rows), *self.neighbourhood(rows, share), self.path_settings)

    def link_columns(self, focal: Ints, neighbour: Ints) -> list[Column]:
        """The two rows of each link, by ID_FIELD or else by feature id."""
        kind, ids = LONG, self.table.ids
        if self.id_field is not None:
            kind, ids = self.table.fields[self.id_field], self.table.column(self.id_field)
        named = np.fromiter(ids, dtype=object)
        return [
            column("focal", tr("From unit"), kind, named[focal]),
            column("neighbour", tr("To unit"), kind, named[neighbour]),
        ]
