"""From an output's address, as QGIS spells it, to its destination."""

from __future__ import annotations

import re
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsProcessingContext

from .destinations import Destination, MemoryLayer
from .postgis.table import PostgisTable
from .tables import NewTable
from .vector_files import VectorFile

# A provider's name has two letters or more. One letter is a Windows drive.
WITH_PROVIDER = re.compile(r"(?P<provider>\w{2,}):(?://)?(?P<uri>.*)", re.DOTALL)


def layer_destination(address: str, context: QgsProcessingContext, encoding: str, in_use: list[Path]) -> Destination:
    """Return the destination that an address names. `in_use` are the files that QGIS has open."""
    match = WITH_PROVIDER.fullmatch(address)
    if not match:
        path, _, table = address.partition("|layername=")
        return VectorFile(Path(path), table or None, encoding, in_use)
    provider = match["provider"]
    uri = QgsDataSourceUri(match["uri"])
    if provider == "memory":
        return MemoryLayer(address, context)
    if provider in ("ogr", "spatialite"):
        spatialite = provider == "spatialite"
        return VectorFile(Path(uri.database()), uri.table() or None, encoding, in_use, spatialite)
    if provider in ("postgres", "postgis"):
        return PostgisTable(uri, context)
    return NewTable(provider, uri, context)
