"""Files that hold several things, and what else is in one besides an output's own layer."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from qgis.core import QgsProviderRegistry
from qgis.PyQt.QtXml import QDomDocument

from ...files import side_files
from ..datasets import DATABASES, GEOPACKAGE, STYLES_TABLE, open_dataset, sqlite_tables
from .formats import FOLDERS, FileFormat

# The tables that only describe or index a database's layers.
BOOKKEEPING = re.compile(rf"(gpkg|rtree|sqlite)_.*|{STYLES_TABLE}")
# The member and the XML element in which a workbook lists its sheets. GDAL passes over those with only a picture.
SHEET_LISTS = {"XLSX": ("xl/workbook.xml", "sheet"), "ODS": ("content.xml", "table")}


def other_layers(path: Path, file_format: FileFormat, own_layer: str) -> list[str]:
    """Return the layers, sheets or zipped files that replacing this file would lose."""
    driver = file_format.driver
    if file_format.zipped and zipfile.is_zipfile(path):
        return _others_in_archive(path, file_format, own_layer)
    if driver in SHEET_LISTS and zipfile.is_zipfile(path):
        return _without(_sheets(path, driver), [own_layer])
    layers = _layers(path)
    if len(layers) == 1 and driver not in (*DATABASES, *FOLDERS):
        # A format for one layer may call it anything.
        return []
    return _without(layers, [own_layer])


def other_tables(dataset: Any, own_layer: str) -> list[str]:
    """Return a database's other tables, also those that are no layers, such as that of stored QGIS projects."""
    tables = _without(sqlite_tables(dataset), [own_layer])
    return [table for table in tables if not BOOKKEEPING.fullmatch(table)]


def _others_in_archive(path: Path, file_format: FileFormat, own_layer: str) -> list[str]:
    main_file = Path(file_format.written_name(path))
    side_names = [main_file.with_suffix(suffix).name for suffix in side_files.side_suffixes(main_file.suffix)]
    with zipfile.ZipFile(path) as archive:
        others = _without(archive.namelist(), [main_file.name, *side_names])
    if file_format.driver == GEOPACKAGE:
        dataset = open_dataset(f"/vsizip/{{{path}}}/{main_file}")
        if dataset is not None:
            others += other_tables(dataset, own_layer)
    return others


def _layers(path: Path) -> list[str]:
    """Return the names of a file's tables and rasters."""
    names = []
    for provider in ("ogr", "gdal"):
        metadata = QgsProviderRegistry.instance().providerMetadata(provider)
        names += [layer.name() for layer in metadata.querySublayers(str(path))]
    return _without(dict.fromkeys(names), [STYLES_TABLE])


def _sheets(path: Path, driver: str) -> list[str]:
    member, element = SHEET_LISTS[driver]
    document = QDomDocument()
    with zipfile.ZipFile(path) as archive:
        if member in archive.namelist():
            document.setContent(archive.read(member), True)  # with namespaces
    sheets = document.elementsByTagName(element)
    return [sheets.at(number).toElement().attribute("name") for number in range(sheets.count())]


def _without(names: Iterable[str], unwanted: Iterable[str]) -> list[str]:
    """Return the names that are not among the unwanted, in any case."""
    folded = {name.casefold() for name in unwanted}
    return [name for name in names if name.casefold() not in folded]
