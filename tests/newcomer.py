"""Run inside the QGIS desktop: installs the zip, follows the tutorial, and writes down what it sees."""

import json
import os
import traceback
from pathlib import Path

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QEventLoop, QTimer
from qgis.PyQt.QtWidgets import QLabel


def through_dialog(algorithm, **parameters):
    import processing

    dialog, loop = processing.createAlgorithmDialog(f"geosilhouettes:{algorithm}", parameters), QEventLoop()
    before = set(QgsProject.instance().mapLayers())
    dialog.show()
    dialog.runButton().click()
    while not dialog.wasExecuted():
        QTimer.singleShot(50, loop.quit)
        loop.exec()
    added = [each for key, each in QgsProject.instance().mapLayers().items() if key not in before]
    layer = max(added, key=lambda each: each.featureCount())
    seen = {
        "labels": [label.text() for label in dialog.findChildren(QLabel)],
        "stack": [node.name() for node in QgsProject.instance().layerTreeRoot().findLayers() if node.layer() in added],
        "layer": layer.name(),
        "style": layer.styleManager().currentStyle(),
        "renderer": layer.renderer().type(),
    }
    dialog.close()
    return layer, seen


def follow_the_tutorial():
    try:
        import pyplugin_installer

        pyplugin_installer.instance().installFromZipFile(os.environ["PLUGIN_ZIP"])
        riverland, sample = through_dialog("sample")
        given = {"INPUT": riverland, "FIELDS": ["income", "age", "density"], "LABEL": "region"}
        seen = {name: through_dialog(name, **given)[1] for name in ("silhouette", "borders", "report")}
        seen["improve"] = through_dialog("improve", **given, MAX_MOVES=3)[1]
        people = {"INPUT": riverland, "POPULATION": "population"}
        seen["mostregions"] = through_dialog("mostregions", **people, MIN_SIZE=500_000)[1]
        seen["rebalance"] = through_dialog("rebalance", **people, LABEL="region", BALANCE=20)[1]
        Path("seen.json").write_text(json.dumps({"sample": sample, **seen}))
    except Exception:
        traceback.print_exc()
    os._exit(0)


QTimer.singleShot(0, follow_the_tutorial)
