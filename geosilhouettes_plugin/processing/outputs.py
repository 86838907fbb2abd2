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
)

from ..core.progress import Phase, Progress
from ..core.tables import Table
from ..files.stage import require_extension
from ..layers.locations import InFile, Location, OnServer, file_of
from ..layers.postgres import ServerError
from ..layers.read.features import LayerSource
from ..layers.read.origins import Origin
from ..layers.style.looks import Look
from ..layers.style.styles import style_for
from ..layers.style.styling import Styling
from ..layers.write.addresses import layer_destination
from ..layers.write.destinations import Destination, StagedFile, commit_together
from ..layers.write.output_layer import OutputLayer
from ..messages import InputError, Log, tr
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
    styling: Styling | None = None


@dataclass(frozen=True)
class WrittenLayer:
    """It waits for its styles, which only the main thread may set."""

    address: str
    locations: list[Location]
    styling: Styling

    def apply_styles(self, context: QgsProcessingContext) -> list[str]:
        """Returns the warnings."""
        # QGIS shares its connections to a file, and the old ones know nothing of a new layer.
        for layer in open_layers(context):
            if any(isinstance(each, InFile) and each.shares_file(file_of(layer)) for each in self.locations):
                layer.reload()
        layer = QgsProcessingUtils.mapLayerFromString(self.address, context)
        # Some formats, such as SQL dumps, are not for opening.
        return [] if layer is None else self.styling.apply(layer)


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
                if any(mine.overlaps(theirs) for mine in output.destination.locations for theirs in locations):
                    raise InputError(
                        tr("{output} would overwrite {other}. Choose another file or layer.", output=name, other=other)
                    )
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
        output.content = layer = OutputLayer(table, self._source)
        output.styling = Styling([style_for(look, table) for look in looks], layer.new_fields, layer.count)

    def file(self, name: str, write: Callable[[Path], object]) -> None:
        self._chosen[name].content = write

    def page(self, result: Any) -> None:
        if "REPORT" in self:
            page = page_of(result)
            self.file("REPORT", lambda path: path.write_text(page, encoding="utf-8"))

    def deliver(self, progress: Progress, log: Log) -> tuple[dict[str, str], list[WrittenLayer]]:
        """An output for which the job had nothing leaves its place as it was."""
        self._chosen = {name: output for name, output in self._chosen.items() if output.content is not None}
        outputs = list(self._chosen.values())
        steps = sum(len(output.content.steps) for output in outputs if isinstance(output.content, OutputLayer))
        progress.begin(Phase.WRITING, steps)
        for output in outputs:
            output.destination.write(output.content, progress)
        commit_together([output.destination for output in outputs], progress)
        layers = []
        for name, output in self._chosen.items():
            destination = output.destination
            for warning in destination.warnings:
                log.warn(warning)
            if output.styling:
                layers.append(WrittenLayer(destination.result, destination.locations, output.styling))
            if output.load_into is not None:
                hint = QgsProcessingUtils.LayerHint.Vector
                details = QgsProcessingContext.LayerDetails(output.title, output.load_into, name, hint)
                self._context.addLayerToLoadOnCompletion(destination.result, details)
        return {name: output.destination.result for name, output in self._chosen.items()}, layers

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
