"""A run's outputs: checked first, written aside, and put in place together."""

from __future__ import annotations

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
from ..layers.destinations import Destination, PlainFile, layer_destination
from ..layers.dressing import Dressing
from ..layers.locations import Location, file_of
from ..layers.products import Product
from ..layers.staging import cannot_write
from ..layers.styles import Style
from ..messages import InputError, tr
from .sources import open_layers

if TYPE_CHECKING:
    from .run import Run


@dataclass
class Output:
    destination: Destination
    title: str
    load_into: QgsProject | None = None
    write: Callable[[Work], object] | None = None
    rows: int = 1000
    dressing: Dressing | None = None


@dataclass
class Outputs:
    run: Run
    chosen: dict[str, Output] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self.chosen

    def prepare(self) -> None:
        run = self.run
        taken = {"INPUT": run.sources.location}
        if run.takes("WEIGHTS") and run.text("WEIGHTS"):
            taken["WEIGHTS"] = Location(Path(run.text("WEIGHTS")))
        for definition in run.algorithm.destinationParameterDefinitions():
            name, output = definition.name(), self._resolve(definition)
            if output is None:
                continue
            for other, location in taken.items():
                if output.destination.location.overlaps(location):
                    raise InputError(
                        tr(
                            "{output} would overwrite {other}. Choose another file or layer.",
                            output=name,
                            other=other,
                        )
                    )
            taken[name], self.chosen[name] = output.destination.location, output
            output.destination.prepare(run.sources.in_use)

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
            return Output(
                PlainFile(run.algorithm.parameterAsFileOutput({name: value}, name, run.context), run.context),
                title,
            )
        text = "memory:" if value in (None, "", QgsProcessing.TEMPORARY_OUTPUT) else str(value)
        return Output(layer_destination(text + title * (text == "memory:"), run.context, encoding), title, project)

    def layer(self, name: str, product: Product, styles: Sequence[Style] = ()) -> None:
        output = self.chosen[name]
        new = dict(zip((each.field.name() for each in product.columns), product.new_fields()))
        output.dressing = Dressing(list(styles), new, product.count, self.run.sources.location)
        output.write, output.rows = lambda work: output.destination.write(product, work), product.count

    def file(self, name: str, write: Callable[[Path, Work], object]) -> None:
        destination = self.chosen[name].destination
        if isinstance(destination, PlainFile):
            self.chosen[name].write = lambda work: write(destination.staged, work)

    def deliver(self) -> dict[str, str]:
        writing, committing = self.run.phase(tr("Writing"), 1).split(9, 1)
        outputs = sorted(self.chosen.values(), key=lambda output: output.destination.commit_order)
        for output, work in zip(outputs, writing.split(*(output.rows + 1 for output in outputs))):
            try:
                if output.write:
                    output.write(work)
            except OSError as error:
                raise cannot_write(output.destination.text, error.strerror) from error
        committing.check()
        changed = False
        for output in outputs:
            # Once one output is in place, a cancel would leave the set half new and half old.
            output.destination.commit(Work() if changed else committing)
            changed = changed or output.destination.location != Location()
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
            output.write = None
            if output.dressing:
                delivered.append(Delivered(output.destination.result, output.destination.location, output.dressing))
        self.chosen.clear()
        return delivered


@dataclass(frozen=True)
class Delivered:
    """A written layer that waits for its style."""

    result: str
    location: Location
    dressing: Dressing

    def dress(self, context: QgsProcessingContext) -> list[str]:
        """Returns what could not be saved."""
        # QGIS shares its connections to a file, and the old ones know nothing of a new layer.
        for layer in open_layers(context):
            if self.location.same_file(file_of(layer)):
                layer.reload()
        layer = QgsProcessingUtils.mapLayerFromString(self.result, context)
        return [tr("the layer cannot be opened")] if layer is None else self.dressing.apply(layer)
