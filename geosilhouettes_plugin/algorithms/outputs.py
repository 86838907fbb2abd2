"""A run's outputs: checked first, written aside, and put in place together."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingUtils,
    QgsProject,
)

from ..core.work import Work
from ..files.stage import cannot_write
from ..layers.locations import InFile, Location, OnServer, file_of
from ..layers.postgres import ServerError
from ..layers.style.styles import Style
from ..layers.style.styling import Dressing
from ..layers.write.addresses import layer_destination
from ..layers.write.destinations import Destination, StagedFile, commit_together
from ..layers.write.output_layer import Product
from ..messages import InputError, tr
from .sources import open_layers

if TYPE_CHECKING:
    from .run import Run


@dataclass
class Output:
    destination: Destination
    title: str
    load_into: QgsProject | None = None
    content: Product | Callable[[Path, Work], object] | None = None
    rows: int = 1000
    dressing: Dressing | None = None


@dataclass
class Outputs:
    run: Run
    chosen: dict[str, Output] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self.chosen

    def prepare(self) -> None:
        for definition in self.run.algorithm.destinationParameterDefinitions():
            if output := self._resolve(definition):
                self.chosen[definition.name()] = output
        taken = self._read()
        for name, output in self.chosen.items():
            for other, locations in taken.items():
                if any(mine.overlaps(theirs) for mine in output.destination.locations for theirs in locations):
                    raise InputError(
                        tr("{output} would overwrite {other}. Choose another file or layer.", output=name, other=other)
                    )
            taken[name] = output.destination.locations
            output.destination.check()

    def _read(self) -> dict[str, list[Location]]:
        run = self.run
        read: dict[str, list[Location]] = {}
        written = [location for output in self.chosen.values() for location in output.destination.locations]
        on_servers = any(isinstance(location, OnServer) for location in written)
        for name, origin in run.sources.origins if written else ():
            try:
                read.setdefault(name, []).extend(origin.locations(on_servers))
            except ServerError as error:
                raise InputError(tr("{parameter} cannot be read: {reason}.", parameter=name, reason=error)) from None
        if run.takes("WEIGHTS") and run.text("WEIGHTS"):
            read["WEIGHTS"] = [InFile(Path(run.text("WEIGHTS")))]
        return read

    def _resolve(self, definition: QgsProcessingParameterFeatureSink) -> Output | None:
        run, name = self.run, definition.name()
        value, title, project, encoding = run.given(name), definition.description(), None, "UTF-8"
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            title, project = value.destinationName or title, value.destinationProject
            # The dialog may send "System", which on Windows cannot hold most scripts.
            chosen = value.createOptions.get("fileEncoding") or "System"
            encoding = encoding if chosen.lower() == "system" else chosen
            value = value.sink.valueAsString(run.context.expressionContext())[0]
        if not value and name != "OUTPUT":
            return None
        if not isinstance(definition, QgsProcessingParameterFeatureSink):
            path = Path(run.algorithm.parameterAsFileOutput({name: value}, name, run.context))
            extensions = re.findall(r"\*(\.\w+)", definition.fileFilter())
            if path.suffix and path.suffix.lower() not in extensions:
                raise cannot_write(path, tr("its name must end in {extensions}", extensions=" / ".join(extensions)))
            return Output(StagedFile(path), title)
        text = "memory:" if value in (None, "", QgsProcessing.TEMPORARY_OUTPUT) else str(value)
        address = text + title * (text == "memory:")
        return Output(layer_destination(address, run.context, encoding, run.sources.in_use), title, project)

    def layer(self, name: str, product: Product, styles: Sequence[Style] = ()) -> None:
        output = self.chosen[name]
        new = dict(zip((each.field.name() for each in product.columns), product.new_fields()))
        output.dressing = Dressing(list(styles), new, product.count)
        output.content, output.rows = product, product.count

    def file(self, name: str, write: Callable[[Path, Work], object]) -> None:
        self.chosen[name].content = write

    def deliver(self) -> dict[str, str]:
        writing, committing = self.run.phase(tr("Writing"), 1).split(9, 1)
        outputs = list(self.chosen.values())
        for output, work in zip(outputs, writing.split(*(output.rows + 1 for output in outputs))):
            output.destination.write(output.content, work)
        commit_together([output.destination for output in outputs], committing)
        for warning in (warning for output in outputs for warning in output.destination.warnings):
            self.run.warn(warning)
        for name, output in self.chosen.items():
            if output.load_into is not None:
                details = QgsProcessingContext.LayerDetails(
                    output.title, output.load_into, name, QgsProcessingUtils.LayerHint.Vector
                )
                self.run.context.addLayerToLoadOnCompletion(output.destination.result, details)
        return {name: output.destination.result for name, output in self.chosen.items()}

    def close(self) -> list[Delivered]:
        """Remove the staging, and let go of the features and the context, which keep files open."""
        delivered = []
        for output in self.chosen.values():
            output.destination.discard()
            output.content = None
            if output.dressing:
                delivered.append(Delivered(output.destination.result, output.destination.locations, output.dressing))
        self.chosen.clear()
        return delivered


@dataclass(frozen=True)
class Delivered:
    """A written layer that waits for its style."""

    result: str
    locations: list[Location]
    dressing: Dressing

    def dress(self, context: QgsProcessingContext) -> list[str]:
        """Returns what could not be saved."""
        # QGIS shares its connections to a file, and the old ones know nothing of a new layer.
        for layer in open_layers(context):
            if any(isinstance(each, InFile) and each.shares_file(file_of(layer)) for each in self.locations):
                layer.reload()
        layer = QgsProcessingUtils.mapLayerFromString(self.result, context)
        # Some formats, such as SQL dumps, are not for opening.
        return [] if layer is None else self.dressing.apply(layer)
