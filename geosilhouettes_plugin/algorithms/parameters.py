"""Each parameter that several algorithms share, declared once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from .. import choices
from ..limits import MOST_PERMUTATIONS
from ..messages import tr
from .choice import Choice

SourceType = QgsProcessing.SourceType
LARGEST_INTEGER = 2**31 - 1


def basic(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def advanced(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setFlags(parameter.flags() | Parameter.Flag.FlagAdvanced)
    return basic(parameter, help_text)


def integer(name: str, description: str, default: int | None, least: int, most: int = LARGEST_INTEGER) -> Parameter:
    kind = QgsProcessingParameterNumber.Type.Integer
    return QgsProcessingParameterNumber(name, description, kind, default, default is None, least, most)


def length(name: str, description: str) -> Parameter:
    parameter = QgsProcessingParameterNumber(name, description, QgsProcessingParameterNumber.Type.Double, None, True, 0)
    # Enough for a tolerance in degrees.
    parameter.setMetadata({"widget_wrapper": {"decimals": 9}})
    return parameter


def field(name: str, description: str, **options: Any) -> Parameter:
    return QgsProcessingParameterField(name, description, parentLayerParameterName="INPUT", **options)


def source() -> Parameter:
    return basic(
        QgsProcessingParameterFeatureSource("INPUT", tr("Input layer"), [SourceType.TypeVector]),
        tr("Each feature is a unit. Selections, filters and unsaved edits are honoured."),
    )


def fields() -> Parameter:
    return basic(
        field("FIELDS", tr("Fields to compare units by"), allowMultiple=True),
        tr("Numbers, or numbers stored as text. A unit with a missing value is left out, but its row is written."),
    )


def scaling() -> Parameter:
    return basic(
        Choice("SCALING", tr("Scaling"), choices.SCALINGS),
        tr("Puts the fields on one scale: by mean and standard deviation, by range, by median and IQR, or not at all."),
    )


def metric_and_case() -> list[Parameter]:
    return [
        advanced(Choice("METRIC", tr("Metric"), choices.METRICS), tr("How the scaled fields make one distance.")),
        advanced(
            Choice("LABEL_CASE", tr("Labels that differ only in case"), choices.LABEL_CASES),
            tr("Stop and name them, merge them under the commonest spelling, or keep them distinct."),
        ),
    ]


def labelled_data(*more: Parameter, label: Parameter | None = None) -> list[Parameter]:
    label = label or basic(
        field("LABEL", tr("Region label")), tr("Units with the same label form a region. Text is trimmed.")
    )
    return [source(), fields(), label, *more, scaling(), *metric_and_case()]


def graph(contiguities: Sequence[str] = choices.CONTIGUITIES) -> list[Parameter]:
    weights_filter = tr("Weights files") + " (*.gal *.gwt *.GAL *.GWT)"
    return [
        basic(
            Choice("CONTIGUITY", tr("Contiguity"), contiguities),
            tr(
                "rook: shapes share a border. queen: they meet, if only at a corner. Points use their Voronoi "
                "cells. knn and distance use centroids, with K and DISTANCE under the advanced parameters."
            ),
        ),
        advanced(
            length("TOLERANCE", tr("Gap to close, in layer units")),
            tr("Shapes this close meet. Left empty, it is a ten-thousandth of a typical unit's size."),
        ),
        advanced(integer("K", tr("Neighbours for knn"), 6, 1), tr("All that tie with the last one are kept too.")),
        advanced(
            length("DISTANCE", tr("Band for distance")),
            tr("In layer units, or in metres for a layer in longitude and latitude."),
        ),
        advanced(
            QgsProcessingParameterFile("WEIGHTS", tr("Weights file"), optional=True, fileFilter=weights_filter),
            tr("A GeoDa or PySAL .gal or .gwt file, used instead of the contiguity. It needs libpysal."),
        ),
        advanced(
            field("ID_FIELD", tr("Id field"), optional=True),
            tr("The field that a weights file's ids refer to. It also names the units in links and reports."),
        ),
        advanced(
            QgsProcessingParameterBoolean("CONNECT", tr("Join separate parts of the graph"), False),
            tr("Adds links across the shortest gaps, until islands and mainland are one."),
        ),
    ]


def path() -> list[Parameter]:
    return [
        advanced(
            Choice("LINKAGE", tr("Path cost to another region"), choices.LINKAGES),
            tr("The mean over its units, or the cost to its closest unit."),
        ),
        advanced(
            Choice("LINK_WEIGHT", tr("Link weight"), choices.LINK_WEIGHTS),
            tr("Multiplies a link's cost: by 1, by the distance between centroids, or by the weights file's value."),
        ),
        advanced(
            QgsProcessingParameterBoolean("DIRECTED", tr("Follow links only in their own direction"), False),
            tr("For paths over knn neighbours or a weights file, whose links may be one-way."),
        ),
    ]


def region_counts() -> list[Parameter]:
    return [
        basic(integer("MIN_REGIONS", tr("Fewest regions"), 2, 2), tr("The first count of regions to build.")),
        basic(integer("MAX_REGIONS", tr("Most regions"), 10, 2), tr("The last count of regions to build.")),
    ]


def seed() -> Parameter:
    return advanced(integer("SEED", tr("Random seed"), 0, 0), tr("The same seed gives the same result."))


def chance() -> list[Parameter]:
    draws = advanced(
        integer("PERMUTATIONS", tr("Draws of random regions"), None, 0, MOST_PERMUTATIONS),
        tr("Left empty, it follows from the number of units. 0 skips the chance baseline."),
    )
    return [draws, seed()]


def sink(name: str, description: str, kind: Any = SourceType.TypeVectorAnyGeometry) -> Parameter:
    """Only OUTPUT is required."""
    required = name == "OUTPUT"
    return QgsProcessingParameterFeatureSink(name, description, kind, None, not required, required)


def page(description: str) -> Parameter:
    return QgsProcessingParameterFileDestination(
        "REPORT", description, tr("HTML files") + " (*.html *.htm)", None, True
    )
