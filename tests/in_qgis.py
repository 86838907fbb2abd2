"""Making layers, running algorithms and reading their results, all in real QGIS."""

import processing
from made_up import squares
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsRenderContext,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt, QVariant

TYPES = {int: "integer", float: "double", str: "string(0)"}
CHAIN = {"FIELDS": "x", "LABEL": "region", "SCALING": "none"}
RIVERLAND = {"FIELDS": ["income", "age", "density"], "LABEL": "region"}


def layer_of(shapes, kind="Polygon", crs="EPSG:32630", types=None, **columns):
    """`shapes` are shapely geometries or WKT."""
    types = {
        name: TYPES.get(type(next((v for v in values if v is not None), 0.0))) for name, values in columns.items()
    } | (types or {})
    layer = QgsVectorLayer(f"{kind}?crs={crs}" + "".join(f"&field={n}:{types[n]}" for n in columns), "units", "memory")
    features = [QgsFeature(layer.fields()) for _ in shapes]
    for feature, shape, values in zip(features, shapes, zip(*columns.values())):
        feature.setAttributes(list(values))
        if shape is not None:
            feature.setGeometry(QgsGeometry.fromWkt(str(getattr(shape, "wkt", shape))))
    assert layer.dataProvider().addFeatures(features)[0]
    return layer


def chain(**columns):
    """Four squares in a row, in two regions."""
    return layer_of(squares(4), **{"x": [0.0, 1.0, 3.0, 7.0], "region": list("aabb"), **columns})


def save(layer, path, table=None, **options):
    settings = QgsVectorFileWriter.SaveVectorOptions()
    settings.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
    settings.layerName, settings.layerOptions = table or path.stem, [f"{k}={v}" for k, v in options.items()]
    settings.datasourceOptions = ["SPATIALITE=YES"] * (path.suffix == ".sqlite")
    if path.exists():
        settings.actionOnExistingFile = QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
    assert not QgsVectorFileWriter.writeAsVectorFormatV3(layer, str(path), layer.transformContext(), settings)[0]
    return str(path)


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__(False)
        self.text = self.phase = ""

    def setProgressText(self, text):
        self.phase = text

    def pushInfo(self, text):
        self.text += text + "\n"

    pushWarning = pushInfo


def cancelled_at(percent):
    feedback = Log()
    feedback.progressChanged.connect(
        lambda done: done >= percent and feedback.cancel(), Qt.ConnectionType.DirectConnection
    )
    return feedback


def cancelled_while_writing(steps):
    """Cancels once the bar has moved this many times in the last phase."""
    feedback, moves = Log(), []

    def moved(percent):
        moves.extend([percent] * (feedback.phase == "Writing"))
        if len(moves) == steps:
            feedback.cancel()

    feedback.progressChanged.connect(moved, Qt.ConnectionType.DirectConnection)
    return feedback


def named(path, table):
    return f"ogr:dbname='{path}' table=\"{table}\" (geom)"


def contents(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def grid(columns=50, rows=60):
    """Enough rows for several steps of writing."""
    units = range(columns * rows)
    return layer_of(squares(columns, rows), x=list(units), region=[unit % 2 for unit in units])


def run(algorithm, layer, feedback=None, **parameters):
    parameters = {"INPUT": layer, "OUTPUT": "TEMPORARY_OUTPUT", **parameters}
    return processing.run(f"geosilhouettes:{algorithm}", parameters, feedback=feedback)


def model_outputs(path, **files):
    """QGIS versions name a model's outputs differently."""
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(path))
    names = [each.name() for each in model.destinationParameterDefinitions()]
    return {next(name for name in names if name.endswith(end)): file for end, file in files.items()}


def opened(result):
    layer = result if isinstance(result, QgsVectorLayer) else QgsVectorLayer(str(result), "result")
    assert layer.isValid(), result
    return layer


def values(layer, field):
    layer = opened(layer)
    return [None if isinstance(each[field], QVariant) else each[field] for each in layer.getFeatures()]


def colours(layer):
    """The colour that the layer's renderer gives each feature. Each must get exactly one."""
    layer = opened(layer)
    renderer, context, found = layer.renderer().clone(), QgsRenderContext(), []
    renderer.startRender(context, layer.fields())
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        (symbol,) = renderer.symbolsForFeature(feature, context)
        found.append(symbol.symbolLayers()[-1].color().name())
    renderer.stopRender(context)
    return found


def hues(layer):
    """r, b or - for red, blue or grey."""
    channels = [(int(colour[1:3], 16), int(colour[5:], 16)) for colour in colours(layer)]
    return "".join("r" if red > blue else "b" if blue > red else "-" for red, blue in channels)
