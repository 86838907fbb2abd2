"""Saving a style with its layer, and never over the style of other data."""

from __future__ import annotations

import warnings
from pathlib import Path

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtXml import QDomDocument

from ...files import side_files
from ...files.stage import staged
from ...messages import InputError, tr
from ..datasets import GEOPACKAGE, SQLITE, open_dataset
from ..locations import file_of
from .styles import Style

# An attribute of a .qml's root: the name of the file that it was written for.
OWNER = "geosilhouettesFile"


def save_style(layer: QgsVectorLayer, style: Style, default: bool) -> str:
    """Returns a warning, if there is one."""
    path = file_of(layer)
    if path is None:
        return ""
    in_database = layer.storageType() == GEOPACKAGE or (layer.storageType() == SQLITE and "|" in layer.source())
    if in_database and path.suffix.lower() != ".zip":
        with warnings.catch_warnings():
            # Its successor exists only from 3.44.
            warnings.simplefilter("ignore", DeprecationWarning)
            problem = layer.saveStyleToDatabase(style.title, "", default, "")
        return tr("A style could not be saved: {problem}", problem=problem) if problem else ""
    try:
        return _save_beside(layer, path, "" if default else f"_{style.key}")
    except InputError as error:
        return tr("A style could not be saved: {problem}", problem=error)


def _save_beside(layer: QgsVectorLayer, path: Path, ending: str) -> str:
    usual, spare = (path.with_name(f"{stem}{ending}.qml") for stem in (Path(layer.styleURI()).stem, path.name))
    file = next((file for file in (usual, spare) if _is_free(file, path)), None)
    if file is None:
        raise side_files.taken(spare, path)
    document = QDomDocument()
    layer.exportNamedStyle(document)
    document.documentElement().setAttribute(OWNER, path.name)
    with staged(file) as aside:
        aside.write_bytes(document.toByteArray(2).data())
    if file == usual or ending:
        return ""
    return tr(
        "“{usual}” is the style of other data, so this layer's is saved as “{spare}”.",
        usual=usual.name,
        spare=file.name,
    )


def _is_free(file: Path, path: Path) -> bool:
    """Whether this .qml is for the layer at `path` alone. Even a new one would restyle any namesake."""
    if file.exists():
        document = QDomDocument()
        document.setContent(file.read_bytes())
        owner = document.documentElement().attribute(OWNER)
        if owner and (path.parent / owner).exists():
            return side_files.same_file(path.parent / owner, path)
    namesakes = side_files.other_data(file, path)
    return all(not file.exists() and _has_styles_inside(other) for other in namesakes)


def _has_styles_inside(path: Path) -> bool:
    dataset = open_dataset(path) if path.suffix.lower() == ".gpkg" else None
    return dataset is not None and dataset.GetLayerByName("layer_styles") is not None
