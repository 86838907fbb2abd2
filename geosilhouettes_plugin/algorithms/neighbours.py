"""The neighbour graph, as lines and as a weights file."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterFileDestination

from ..messages import InputError, listing, tr
from . import parameters
from .base import Algorithm

if TYPE_CHECKING:
    from .run import Run


class Neighbours(Algorithm):
    NAME = "neighbours"

    def displayName(self) -> str:
        return tr("Neighbours")

    def shortDescription(self) -> str:
        return tr("Draws the neighbour graph that the spatial measures use.")

    def shortHelpString(self) -> str:
        return tr(
            "Draws a line between each two neighbours, and can save the graph for GeoDa or PySAL.\n"
            "Look for missing lines between shapes that should touch: a larger gap to close mends those. "
            "An island has no line at all. Path scores never cross from one part of the graph to another."
        )

    def parameters(self) -> list[parameters.Parameter]:
        formats = tr("GAL files") + " (*.gal);;" + tr("GWT files") + " (*.gwt)"
        return [
            parameters.source(),
            *parameters.graph(),
            parameters.sink("OUTPUT", self.displayName(), parameters.SourceType.TypeVectorLine),
            QgsProcessingParameterFileDestination("WEIGHTS_OUT", tr("Weights file"), formats, None, True, False),
        ]

    def numbers(self) -> dict[str, str]:
        return {"LINKS": tr("Links"), "PARTS": tr("Separate parts"), "ISLANDS": tr("Islands")}

    def compute(self, run: Run) -> dict[str, Any]:
        from ..core.drawing import lines, link_ends
        from ..core.neighbours.weights_files import write_weights
        from ..layers.style.styles import plain_lines
        from ..layers.write.output_layer import new_layer
        from .inputs import Inputs

        inputs = Inputs(run, 0.1)
        ids = inputs.ids or list(map(str, inputs.table.ids))
        if "WEIGHTS_OUT" in run.outputs and (spaced := [name for name in ids if len(name.split()) > 1]):
            raise InputError(
                tr(
                    "A weights file cannot hold ids with spaces, such as {ids}. Choose another ID_FIELD.",
                    ids=listing(spaced),
                )
            )
        shapes, found = inputs.neighbourhood(inputs.usable_rows(inputs.left_out()), 0.2)
        graph = found.graph.undirected()
        pairs = graph.pairs()
        ends = link_ends(shapes.centroids(run.phase(tr("Drawing"), 0.05)), shapes.globe, *pairs)
        product = new_layer(inputs.link_columns(*pairs), lambda rows: lines(ends[rows]), "LineString", inputs.table.crs)
        run.outputs.layer("OUTPUT", product, [plain_lines(tr("Links"))])
        if "WEIGHTS_OUT" in run.outputs:
            id_name = "fid" if inputs.id_field is None else inputs.name(inputs.id_field)
            run.outputs.file(
                "WEIGHTS_OUT",
                lambda path, work: write_weights(path, graph, ids, inputs.table.name, id_name, work),
            )
        return {"LINKS": found.link_count, "PARTS": graph.part_count, "ISLANDS": graph.island_count}
