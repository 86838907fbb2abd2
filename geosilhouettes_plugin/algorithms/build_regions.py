"""Candidate regions to compare."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputString

from ..choices import METHODS
from ..limits import MOST_CANDIDATES
from ..messages import InputError, tr
from . import parameters
from .base import Algorithm
from .choice import Choice

if TYPE_CHECKING:
    from ..core.arrays import Ints
    from .inputs import Inputs
    from .run import Run


MOST_STYLES = 12


class BuildRegions(Algorithm):
    NAME = "buildregions"
    NEEDS = ("sklearn",)

    def displayName(self) -> str:
        return tr("Build regions")

    def shortDescription(self) -> str:
        return tr("Makes candidate regions from the data, for a range of counts.")

    def shortHelpString(self) -> str:
        return tr(
            "Adds a label field for each number of regions, such as ward_5, ready for “Compare "
            "regionalizations”. It needs scikit-learn.\n"
            "ward merges similar neighbours, so its regions are contiguous. Separate parts of the graph are "
            "first joined across their shortest gaps. kmeans ignores the map, so its clusters are scattered.\n"
            "The map shows the largest count, and the others are under Styles. Region 1 is the largest."
        )

    def parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.source(),
            parameters.fields(),
            parameters.basic(Choice("METHOD", tr("Method"), METHODS), tr("ward is contiguous; kmeans is not.")),
            *parameters.region_counts(),
            *parameters.graph(),
            parameters.scaling(),
            parameters.seed(),
            parameters.sink("OUTPUT", tr("Candidate regions")),
        ]

    def initAlgorithm(self, configuration: Any = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputString("LABELS", tr("Names of the label fields")))

    def compute(self, run: Run) -> dict[str, Any]:
        import numpy as np

        from ..core.clustering import kmeans
        from ..layers.style.styles import by_label
        from ..layers.write.output_layer import INTEGER, column, extended
        from .inputs import Inputs

        method, counts = (
            run.choice("METHOD"),
            range(run.integer("MIN_REGIONS"), run.integer("MAX_REGIONS") + 1),
        )
        if not 0 < len(counts) <= MOST_CANDIDATES:
            raise InputError(
                tr(
                    "MAX_REGIONS must be at least MIN_REGIONS, and less than {limit} above it.",
                    limit=MOST_CANDIDATES,
                )
            )
        inputs = Inputs(run, 0.05)
        rows = inputs.usable_rows(inputs.left_out())
        _require_enough(rows, counts)
        inputs.warn_of_constants(rows)
        if method == "ward":
            rows, found = _ward(run, inputs, rows, counts)
        else:
            found = kmeans(inputs.scaled(rows), counts, run.integer("SEED"), run.phase(tr("Clustering"), 0.9))
        columns, looks = [], []
        for count, labels in zip(counts, found):
            name, title, per_row = f"{method}_{count}", f"{method} {count}", np.full(len(inputs.values), None)
            per_row[rows] = labels
            columns.append(column(name, title, INTEGER, per_row))
            looks.append(by_label(name, title, range(1, count + 1)))
            if labels.max() < count:
                run.warn(
                    tr(
                        "{field} has only {count} regions: too few rows differ.",
                        field=name,
                        count=labels.max(),
                    )
                )
        product = extended(inputs.table, columns)
        run.outputs.layer("OUTPUT", product, looks[::-1][:MOST_STYLES])
        return {"LABELS": ";".join(field.name() for field in product.new_fields())}


def _require_enough(rows: Ints, counts: range) -> None:
    if counts[-1] >= len(rows):
        raise InputError(tr("There are {units} usable units. MAX_REGIONS must be less than that.", units=len(rows)))


def _ward(run: Run, inputs: Inputs, rows: Ints, counts: range) -> tuple[Ints, list[Ints]]:
    """The rows that could be linked, and their regions."""
    import numpy as np

    from ..core.clustering import ward

    graph = inputs.neighbourhood(rows, 0.1, connect=True)[1].graph
    linked = np.flatnonzero(graph.parts == np.bincount(graph.parts).argmax())
    if len(linked) < len(rows):
        run.warn(
            tr(
                "{count} unit(s) cannot be linked to the others, and get no region.",
                count=len(rows) - len(linked),
            )
        )
    _require_enough(linked, counts)
    values = inputs.scaled(rows)[linked]
    return rows[linked], ward(values, graph.among(linked), counts, run.phase(tr("Clustering"), 0.85))
