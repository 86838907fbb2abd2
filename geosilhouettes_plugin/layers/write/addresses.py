"""From an output's address, as QGIS spells it, to its destination."""

from __future__ import annotations

import re
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsProcessingContext

from .destinations import Destination, MemoryLayer
from .tables import NewTable, PostgisTable
from .vector_files import VectorFile


def layer_destination(address: str, context: QgsProcessingContext, encoding: str, in_use: list[Path]) -> Destination:
    """`in_use` are the files that QGIS has open."""
    match = re.fullmatch(r"(\w{2,}):(?://)?(.*)", address, re.DOTALL)
    if not match:
        path, _, table = address.partition("|layername=")
        return VectorFile(Path(path), table or None, encoding, in_use)
    provider, uri = match[1], QgsDataSourceUri(match[2])
    if provider == "memory":
        return MemoryLayer(address, context)
    if provider in ("ogr", "spatialite"):
        return VectorFile(Path(uri.database()), uri.table() or None, encoding, in_use, provider == "spatialite")
    if provider in ("postgres", "postgis"):
        return PostgisTable(uri, context)
    return NewTable(provider, uri, context)
