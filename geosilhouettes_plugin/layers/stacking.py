"""The order of a run's layers in the project, on a QGIS that has no sort key for them."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import Qgis, QgsProject

HAS_SORT_KEY = Qgis.QGIS_VERSION_INT >= 33200


def stack_once_loaded(project: QgsProject, layer_ids: Sequence[str]) -> None:
    """Wait until all these layers are in the project's layer tree, and then put each above those before it."""
    bridge = project.layerTreeRegistryBridge()

    def stack() -> None:
        nodes = [project.layerTreeRoot().findLayer(layer_id) for layer_id in layer_ids]
        if any(node is None for node in nodes):
            return
        bridge.addedLayersToLayerTree.disconnect(stack)
        group = nodes[0].parent()
        top = min(place for place, child in enumerate(group.children()) if child in nodes)
        for node in nodes:
            # The tree cannot move a node. The copy goes in first, or the project would drop the layer.
            group.insertChildNode(top, node.clone())
            node.parent().removeChildNode(node)

    bridge.addedLayersToLayerTree.connect(stack)
