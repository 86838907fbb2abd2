"""The parameters that algorithms share, in groups. Each group is read into the settings of the same names."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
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
    QgsProcessingParameterString,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from .. import choices
from ..messages import tr
from ..settings import (
    BuildSettings,
    ChanceSettings,
    GraphSettings,
    Group,
    LabelSettings,
    PageSettings,
    PathSettings,
    SearchSettings,
    ValueSettings,
)
from .choice import Choice

SourceType = QgsProcessing.SourceType


@dataclass(frozen=True)
class ParameterGroup:
    settings: type[Group]
    parameters: Sequence[Parameter]

    def read(self, value_of: Callable[[str], Any]) -> Group:
        return self.settings(**{each.name().lower(): value_of(each.name()) for each in self.parameters})


def basic(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def advanced(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setFlags(parameter.flags() | Parameter.Flag.FlagAdvanced)
    return basic(parameter, help_text)


def number(group: type[Group], name: str, description: str) -> Parameter:
    """With the default and the limits of its setting."""
    setting = group.__dataclass_fields__[name.lower()]
    (least, most), whole = setting.metadata["range"], setting.metadata["whole"]
    kind = QgsProcessingParameterNumber.Type.Integer if whole else QgsProcessingParameterNumber.Type.Double
    parameter = QgsProcessingParameterNumber(name, description, kind, setting.default, setting.default is None, least)
    if most < math.inf:
        parameter.setMaximum(most)
    return parameter


def length(name: str, description: str) -> Parameter:
    parameter = number(GraphSettings, name, description)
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


def fields(optional: bool = False) -> Parameter:
    return basic(
        field("FIELDS", tr("Fields to compare units by"), allowMultiple=True, optional=optional),
        tr("Numbers, or numbers stored as text. A unit with a missing value is left out, but its row is written."),
    )


def values(with_metric: bool = True) -> ParameterGroup:
    scaling = basic(
        Choice("SCALING", tr("Scaling"), choices.SCALINGS),
        tr("Puts the fields on one scale: by mean and standard deviation, by range, by median and IQR, or not at all."),
    )
    metric = advanced(Choice("METRIC", tr("Metric"), choices.METRICS), tr("How the scaled fields make one distance."))
    categories = advanced(
        field("CATEGORIES", tr("Fields of classes"), allowMultiple=True, optional=True),
        tr(
            "Such as soil or land use. Two classes differ by 1, as in one scaled field. The other fields "
            "may then be empty."
        ),
    )
    weights = advanced(
        QgsProcessingParameterString("FIELD_WEIGHTS", tr("Field weights"), optional=True),
        tr("Such as income=2;age=0.5. A factor multiplies the scaled field, and the default is 1."),
    )
    no_data = advanced(
        QgsProcessingParameterString("NO_DATA", tr("Values that mean missing"), optional=True),
        tr(
            "Separated by semicolons, for fields and labels. Usual codes such as -9999 are guessed, "
            "unless this is none."
        ),
    )
    mark = advanced(
        Choice("DECIMAL_MARK", tr("Decimal mark of numbers stored as text"), choices.DECIMAL_MARKS),
        tr("With auto, a field such as 1.013 beside 98, which could be read either way, stops the run."),
    )
    case = advanced(
        Choice(
            "LABEL_CASE", tr("Labels that differ only in case, spacing or closing punctuation"), choices.LABEL_CASES
        ),
        tr("Stop and name them, merge them under the commonest spelling, or keep them distinct."),
    )
    return ParameterGroup(
        ValueSettings,
        [fields(optional=True), scaling, *[metric] * with_metric, categories, weights, no_data, mark, case],
    )


def label(chooser: Parameter | None = None) -> ParameterGroup:
    chooser = chooser or basic(
        field("LABEL", tr("Region label")), tr("Units with the same label form a region. Text is trimmed.")
    )
    return ParameterGroup(LabelSettings, [chooser])


def graph(contiguities: Sequence[str] = choices.CONTIGUITIES) -> ParameterGroup:
    weights_filter = "{} ({})".format(
        tr("Weights files"), " ".join(f"*{each} *{each.upper()}" for each in choices.READ_WEIGHTS_EXTENSIONS)
    )
    parameters = [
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
        advanced(
            number(GraphSettings, "K", tr("Neighbours for knn")), tr("All that tie with the last one are kept too.")
        ),
        advanced(
            length("DISTANCE", tr("Band for distance")),
            tr("In layer units, or in metres for a layer in longitude and latitude."),
        ),
        advanced(
            QgsProcessingParameterFile("WEIGHTS", tr("Weights file"), optional=True, fileFilter=weights_filter),
            tr("A .gal, .gwt or .kwt file, used instead of the contiguity. ArcGIS's .swm needs libpysal."),
        ),
        advanced(
            QgsProcessingParameterFeatureSource(
                "LINK_TABLE", tr("Table of links"), [SourceType.TypeVector], optional=True
            ),
            tr("Used instead of the contiguity: a row for each link, with focal, neighbour and optionally weight."),
        ),
        advanced(
            field("ID_FIELD", tr("Id field"), optional=True),
            tr(
                "The field that the ids in a weights file or a table of links refer to. It also names "
                "the units in links and reports."
            ),
        ),
        advanced(
            QgsProcessingParameterBoolean("CONNECT", tr("Join separate parts of the graph"), False),
            tr("Adds links across the shortest gaps, until islands and mainland are one."),
        ),
    ]
    return ParameterGroup(GraphSettings, parameters)


def path() -> ParameterGroup:
    parameters = [
        advanced(
            Choice("LINKAGE", tr("Path cost to another region"), choices.LINKAGES),
            tr("The mean over its units, or the cost to its closest unit."),
        ),
        advanced(
            Choice("LINK_WEIGHT", tr("Link weight"), choices.LINK_WEIGHTS),
            tr(
                "Multiplies a link's cost: by 1, by the distance between centroids, or by the weight in "
                "the file or table."
            ),
        ),
        advanced(
            QgsProcessingParameterBoolean("DIRECTED", tr("Follow links only in their own direction"), False),
            tr("For paths over knn neighbours or a weights file, whose links may be one-way."),
        ),
    ]
    return ParameterGroup(PathSettings, parameters)


def region_counts() -> list[Parameter]:
    return [
        basic(number(BuildSettings, "MIN_REGIONS", tr("Fewest regions")), tr("The first count of regions to build.")),
        basic(number(BuildSettings, "MAX_REGIONS", tr("Most regions")), tr("The last count of regions to build.")),
    ]


def search(without_minimum: str) -> ParameterGroup:
    parameters = [
        advanced(
            number(SearchSettings, "COMPACTNESS", tr("Compactness")),
            tr("The price on each link across a border. 0 ignores shape, and 2 or more gives rounder regions."),
        ),
        advanced(
            field("POPULATION", tr("Field for sizes"), optional=True),
            tr("A region's size is its sum of this field. Left empty, it is its count of units."),
        ),
        advanced(number(SearchSettings, "MIN_SIZE", tr("Smallest size")), without_minimum),
        advanced(number(SearchSettings, "MAX_SIZE", tr("Largest size")), tr("No region will be larger.")),
    ]
    return ParameterGroup(SearchSettings, parameters)


def seed() -> Parameter:
    return advanced(number(ChanceSettings, "SEED", tr("Random seed")), tr("The same seed gives the same result."))


def chance() -> ParameterGroup:
    draws = advanced(
        number(ChanceSettings, "PERMUTATIONS", tr("Draws of random regions")),
        tr("Left empty, it follows from the number of units. 0 skips the chance baseline."),
    )
    return ParameterGroup(ChanceSettings, [draws, seed()])


def sink(
    name: str, description: str, kind: Any = SourceType.TypeVectorAnyGeometry, by_default: bool = False
) -> Parameter:
    """Only OUTPUT is required."""
    required = name == "OUTPUT"
    return QgsProcessingParameterFeatureSink(name, description, kind, None, not required, required or by_default)


def regions() -> Parameter:
    return sink("REGIONS", tr("Regions"), by_default=True)


def title(show: Callable[[Parameter, str], Parameter] = basic) -> ParameterGroup:
    parameter = QgsProcessingParameterString("TITLE", tr("Title of the page"), optional=True)
    return ParameterGroup(PageSettings, [show(parameter, tr("Left empty, it names the layer."))])


def file(name: str, description: str, formats: str, extensions: Sequence[str], by_default: bool) -> Parameter:
    patterns = " ".join(f"*{extension}" for extension in extensions)
    return QgsProcessingParameterFileDestination(name, description, f"{formats} ({patterns})", None, True, by_default)


def page(description: str) -> Parameter:
    return file("REPORT", description, tr("HTML files"), choices.PAGE_EXTENSIONS, True)
