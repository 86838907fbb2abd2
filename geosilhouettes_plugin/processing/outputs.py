"""A run's outputs: checked first, written aside, and put in place together."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingDestinationParameter,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)

from ..core.jobs.job import Job
from ..core.progress import Phase
from ..core.tables import Table
from ..files.stage import require_extension
from ..layers.locations import InFile, Location, OnServer, file_of, require_apart
from ..layers.postgres import ServerError
from ..layers.read.features import LayerSource
from ..layers.read.origins import Origin
from ..layers.stacking import HAS_SORT_KEY, stack_once_loaded
from ..layers.style.looks import ByLabel, Look, Outlines
from ..layers.style.styles import style_for
from ..layers.style.styling import Styling
from ..layers.style.tips import Naming, tip_for
from ..layers.write.addresses import layer_destination
from ..layers.write.destinations import Destination, StagedFile, commit_together
from ..layers.write.output_layer import OutputLayer
from ..messages import InputError, tr
from ..report import page_of
from ..requirements import require
from .sources import open_layers
from .values import Values


@dataclass
class Output:
    destination: Destination
    title: str
    load_into: QgsProject | None = None
    content: OutputLayer | Callable[[Path], object] | None = None
    table: Table | None = None
    looks: Sequence[Look] = ()


@dataclass(frozen=True)
class WrittenLayer:
    """It waits for its styles, which only the main thread may set."""

    address: str
    locations: list[Location]
    styling: Styling

    def opened(self, context: QgsProcessingContext) -> QgsVectorLayer | None:
        """Some formats, such as SQL dumps, are not for opening."""
        # QGIS shares its connections to a file, and the old ones know nothing of a new layer.
        for layer in open_layers(context):
            if any(isinstance(each, InFile) and each.shares_file(file_of(layer)) for each in self.locations):
                layer.reload()
        return QgsProcessingUtils.mapLayerFromString(self.address, context)


def finish(layers: list[WrittenLayer], context: QgsProcessingContext) -> list[str]:
    """Style and stack them. Returns the warnings."""
    warnings, loading = [], []
    for written in layers:
        if (layer := written.opened(context)) is not None:
            warnings += written.styling.apply(layer)
            loading += [layer.id()] * context.willLoadLayerOnCompletion(written.address)
    if len(loading) > 1 and not HAS_SORT_KEY and context.project():
        stack_once_loaded(context.project(), loading)
    return warnings


class Outputs:
    """Those that the user asked for, by parameter name."""

    def __init__(self, values: Values, source: LayerSource, files_in_use: list[Path]) -> None:
        self._context, self._source = values.context, source
        definitions = values.algorithm.destinationParameterDefinitions()
        chosen = {definition.name(): _output(definition, values, files_in_use) for definition in definitions}
        self._chosen = {name: output for name, output in chosen.items() if output}

    def __contains__(self, name: str) -> bool:
        return name in self._chosen

    def check(self, origins: list[tuple[str, Origin]], weights: str | None) -> None:
        """Fail now, before the long work, if an output would do harm or cannot be made."""
        if "REPORT" in self:
            require("matplotlib")
        taken = self._read(origins) | ({"WEIGHTS": [InFile(Path(weights))]} if weights else {})
        for name, output in self._chosen.items():
            for other, locations in taken.items():
                require_apart(name, output.destination.locations, other, locations)
            taken[name] = output.destination.locations
            output.destination.check()

    def _read(self, origins: list[tuple[str, Origin]]) -> dict[str, list[Location]]:
        written = [location for output in self._chosen.values() for location in output.destination.locations]
        on_servers = any(isinstance(location, OnServer) for location in written)
        read: dict[str, list[Location]] = {}
        for name, origin in origins if written else ():
            try:
                read.setdefault(name, []).extend(origin.locations(on_servers))
            except ServerError as error:
                raise InputError(tr("{parameter} cannot be read: {reason}.", parameter=name, reason=error)) from None
        return read

    def layer(self, name: str, table: Table, looks: Sequence[Look] = ()) -> None:
        output = self._chosen[name]
        output.content, output.table, output.looks = OutputLayer(table, self._source), table, looks
        # Each layer is loaded above those that came before it.
        self._chosen[name] = self._chosen.pop(name)

    def regions(self, result: Any, *more: Look) -> None:
        """Outlines and names, which hide nothing of the layers below."""
        if "REGIONS" in self and (table := result.regions) is not None:
            self.layer("REGIONS", table, [Outlines("label", tr("Outlines and names")), *more, ByLabel("label")])

    def file(self, name: str, write: Callable[[Path], object]) -> None:
        self._chosen[name].content = write

    def page(self, result: Any) -> None:
        if "REPORT" in self:
            page = page_of(result)
            self.file("REPORT", lambda path: path.write_text(page, encoding="utf-8"))

    def deliver(self, job: Job) -> tuple[dict[str, str], list[WrittenLayer]]:
        """An output for which the job had nothing leaves its place as it was."""
        self._chosen = {name: output for name, output in self._chosen.items() if output.content is not None}
        outputs, progress = list(self._chosen.values()), job.progress
        stylings = {name: self._styling(output, job) for name, output in self._chosen.items()}
        steps = sum(len(output.content.steps) for output in outputs if isinstance(output.content, OutputLayer))
        progress.begin(Phase.WRITING, steps)
        for output in outputs:
            output.destination.write(output.content, progress)
        commit_together([output.destination for output in outputs], progress)
        layers = []
        for place, (name, output) in enumerate(self._chosen.items()):
            destination = output.destination
            for warning in destination.warnings:
                job.log.warn(warning)
            if styling := stylings[name]:
                layers.append(WrittenLayer(destination.result, destination.locations, styling))
            if output.load_into is not None:
                hint = QgsProcessingUtils.LayerHint.Vector
                details = QgsProcessingContext.LayerDetails(output.title, output.load_into, name, hint)
                details.layerSortKey = place
                self._context.addLayerToLoadOnCompletion(destination.result, details)
        return {name: output.destination.result for name, output in self._chosen.items()}, layers

    def _styling(self, output: Output, job: Job) -> Styling | None:
        layer, table = output.content, output.table
        if table is None or not isinstance(layer, OutputLayer):
            return None
        naming = Naming.of(job, self._source)
        styles = [(style_for(look, table), tip_for(look, table, naming)) for look in output.looks]
        return Styling(styles, layer.kept_fields, layer.new_fields, layer.count, self._source.typical_width())

    def discard(self) -> None:
        for output in self._chosen.values():
            output.destination.discard()


def _output(definition: QgsProcessingDestinationParameter, values: Values, files_in_use: list[Path]) -> Output | None:
    name, context = definition.name(), values.context
    value, title, project, encoding = values.given(name), definition.description(), None, "UTF-8"
    if isinstance(value, QgsProcessingOutputLayerDefinition):
        title, project = value.destinationName or title, value.destinationProject
        # The dialog may send "System", which on Windows cannot hold most scripts.
        chosen = value.createOptions.get("fileEncoding") or "System"
        encoding = encoding if chosen.lower() == "system" else chosen
        value = value.sink.valueAsString(context.expressionContext())[0]
    if not value and name != "OUTPUT":
        return None
    if isinstance(definition, QgsProcessingParameterFeatureSink):
        is_temporary = value in (None, "", "memory:", QgsProcessing.TEMPORARY_OUTPUT)
        address = f"memory:{title}" if is_temporary else str(value)
        return Output(layer_destination(address, context, encoding, files_in_use), title, project)
    path = Path(values.algorithm.parameterAsFileOutput({name: value}, name, context))
    require_extension(path, re.findall(r"\*(\.\w+)", definition.fileFilter()))
    return Output(StagedFile(path), title)
