"""The example models. They are built here so that their text is translated; resources/models holds copies."""

from __future__ import annotations

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterNumber,
)
from qgis.PyQt.QtCore import QPointF

from ..messages import tr
from . import parameters

given = QgsProcessingModelChildParameterSource.fromModelParameter
result = QgsProcessingModelChildParameterSource.fromChildOutput


def example_models() -> list[QgsProcessingModelAlgorithm]:
    """A model's name and its outputs' names are also their ids, so they stay the same in every language."""
    cluster = _ward_then(
        "Cluster, score and map",
        tr("Builds contiguous regions from the fields, then maps and reports how well they fit."),
        [QgsProcessingParameterNumber("REGIONS", tr("Number of regions"), defaultValue=5, minValue=2)],
        ("report", tr("Report on regions"), "LABEL"),
        {"OUTPUT": "scores", "REPORT": "report"},
    )
    choose = _ward_then(
        "Choose the number of regions",
        tr("Builds contiguous regions for a range of counts, then picks the best and maps how well it fits."),
        parameters.region_counts(),
        ("compare", tr("Compare regionalizations"), "LABELS"),
        {"OUTPUT": "comparison", "REPORT": "report", "BEST_PLAN": "best"},
    )
    return [cluster, choose]


def _ward_then(
    name: str,
    description: str,
    counts: list[parameters.Parameter],
    step: tuple[str, str, str],
    outputs: dict[str, str],
) -> QgsProcessingModelAlgorithm:
    """`step` is the second algorithm, its title and its parameter for the new label fields."""
    model = QgsProcessingModelAlgorithm(name, tr("Example models"), "examples")
    model.setHelpContent({"ALG_DESC": description, "SHORT_DESCRIPTION": description})
    fewest, most = counts[0].name(), counts[-1].name()
    inputs = [parameters.source(), parameters.fields(), *counts]
    for column, definition in enumerate(inputs):
        component = QgsProcessingModelParameter(definition.name())
        component.setPosition(QPointF(130 + 230 * column, 60))
        model.addModelParameter(definition, component)
    model.setParameterOrder([each.name() for each in inputs])

    sources = {"INPUT": given("INPUT"), "MIN_REGIONS": given(fewest), "MAX_REGIONS": given(most)}
    regions = {"OUTPUT": "candidates"} if fewest != most else {}
    model.addChildAlgorithm(_child("buildregions", tr("Build regions"), 180, sources, regions))
    algorithm, title, labels = step
    sources = {"INPUT": result("buildregions", "OUTPUT"), labels: result("buildregions", "LABELS")}
    model.addChildAlgorithm(_child(algorithm, title, 340, sources, outputs))
    model.updateDestinationParameters()
    return model


def _child(
    algorithm: str,
    title: str,
    top: int,
    sources: dict[str, QgsProcessingModelChildParameterSource],
    outputs: dict[str, str],
) -> QgsProcessingModelChildAlgorithm:
    child = QgsProcessingModelChildAlgorithm(f"geosilhouettes:{algorithm}")
    child.setChildId(algorithm)
    child.setDescription(title)
    child.setPosition(QPointF(360, top))
    for parameter, source in {**sources, "FIELDS": given("FIELDS")}.items():
        child.addParameterSources(parameter, [source])
    named = {}
    for row, (parameter, name) in enumerate(outputs.items(), 1):
        output = named[name] = QgsProcessingModelOutput(name, name)
        output.setChildId(algorithm)
        output.setChildOutputName(parameter)
        output.setPosition(QPointF(620, top + 55 * row))
    child.setModelOutputs(named)
    return child
