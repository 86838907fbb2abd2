"""A layer to learn on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..folders import SAMPLE
from ..messages import tr
from . import parameters
from .base import Algorithm

if TYPE_CHECKING:
    from .run import Run


class Sample(Algorithm):
    NAME = "sample"

    def displayName(self) -> str:
        return tr("Sample layer")

    def shortDescription(self) -> str:
        return tr("A made-up country to try the algorithms on.")

    def shortHelpString(self) -> str:
        return tr(
            "Adds Riverland: 300 made-up districts in five regions, with the fields income, age and density. "
            "Three districts sit in the wrong region, and one border is false.\n"
            "To find them, run “Classic silhouette” and then “Borders” with those three fields and the label "
            "region."
        )

    def parameters(self) -> list[parameters.Parameter]:
        return [parameters.sink("OUTPUT", "Riverland", parameters.SourceType.TypeVectorPolygon)]

    def compute(self, run: Run) -> dict[str, Any]:
        from qgis.core import QgsProcessingFeatureSource, QgsVectorLayer

        from ..layers.read.features import Table
        from ..layers.style.styles import by_label
        from ..layers.write.output_layer import extended

        layer = QgsVectorLayer(str(SAMPLE), "Riverland", "ogr")
        table = Table(QgsProcessingFeatureSource(layer, run.context), run.check_cancel)
        table.read(run.phase(tr("Reading the layer"), 0.5))
        regions = sorted(set(table.column(table.index("region"))))
        run.outputs.layer("OUTPUT", extended(table, []), [by_label("region", tr("Region"), regions)])
        return {}
