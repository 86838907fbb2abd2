"""Saving a style with its layer, and never over the style of other data."""

from __future__ import annotations

import warnings
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsVectorLayer
from qgis.PyQt.QtXml import QDomDocument

from ...files import side_files
from ...files.stage import explaining, staged
from ...messages import InputError, tr
from ..datasets import GEOPACKAGE, SQLITE, STYLES_TABLE, open_dataset
from ..locations import file_of
from .styles import Style

# An attribute of a .qml's root: the name of the file that it was written for.
OWNER = "geosilhouettesFile"


def save_style(layer: QgsVectorLayer, style: Style, default: bool) -> str:
    """Save the layer's present style in its file or beside it, and return a warning or "".

    The `default` style is the one with which QGIS opens the layer.
    """
    path = file_of(layer)
    if path is None:
        return ""
    if _keeps_styles_inside(layer, path):
        problem = _save_inside(layer, style.title, default)
        return tr("A style could not be saved: {problem}", problem=problem) if problem else ""
    try:
        return _save_beside(layer, path, "" if default else f"_{style.key}")
    except InputError as error:
        return tr("A style could not be saved: {problem}", problem=error)


def _keeps_styles_inside(layer: QgsVectorLayer, path: Path) -> bool:
    if path.suffix.lower() == ".zip":
        return False
    is_named_table = "|" in layer.source()
    return layer.storageType() == GEOPACKAGE or (layer.storageType() == SQLITE and is_named_table)


def _save_inside(layer: QgsVectorLayer, title: str, default: bool) -> str:
    """Save a style in the layer's database, and return QGIS's error or ""."""
    # QGIS declares 30 characters for a style's name. GDAL stores a longer one whole, but warns about it.
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        with warnings.catch_warnings():
            # Its successor exists only from 3.44.
            warnings.simplefilter("ignore", DeprecationWarning)
            return str(layer.saveStyleToDatabase(title, "", default, "") or "")
    finally:
        gdal.PopErrorHandler()


def _save_beside(layer: QgsVectorLayer, path: Path, ending: str) -> str:
    """Save a style as a .qml file whose name has this ending, and return a warning or ""."""
    usual = path.with_name(f"{Path(layer.styleURI()).stem}{ending}.qml")
    spare = path.with_name(f"{path.name}{ending}.qml")
    with explaining(usual):
        if _is_free(usual, path):
            file = usual
        elif _is_free(spare, path):
            file = spare
        else:
            raise side_files.belongs_to_other_data(spare, path)
    document = QDomDocument()
    layer.exportNamedStyle(document)
    document.documentElement().setAttribute(OWNER, path.name)
    with staged(file) as aside:
        aside.write_bytes(document.toByteArray(2).data())  # indented by 2
    # QGIS loads only the default style by its name, so only there does the spare name matter.
    if file == usual or ending:
        return ""
    return tr(
        "“{usual}” is the style of other data, so this layer's is saved as “{spare}”.",
        usual=usual.name,
        spare=file.name,
    )


def _is_free(qml: Path, path: Path) -> bool:
    """Tell whether this .qml would be for the layer at `path` alone."""
    namesakes = side_files.other_data(qml, path)
    if not qml.exists():
        # Even a new one would restyle any namesake that has no styles of its own.
        return all(_has_styles_inside(other) for other in namesakes)
    owner = _owner_of(qml)
    if owner and (path.parent / owner).exists():
        return side_files.same_file(path.parent / owner, path)
    return not namesakes


def _owner_of(qml: Path) -> str:
    """Return the name of the file that this plugin wrote a .qml for, or "" for any other .qml."""
    document = QDomDocument()
    document.setContent(qml.read_bytes())
    return str(document.documentElement().attribute(OWNER))


def _has_styles_inside(path: Path) -> bool:
    if path.suffix.lower() != ".gpkg":
        return False
    dataset = open_dataset(path)
    return dataset is not None and dataset.GetLayerByName(STYLES_TABLE) is not None
