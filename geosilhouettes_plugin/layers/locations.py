"""Where a layer lives, in a form that tells whether two are the same."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import QgsDataSourceUri, QgsProviderRegistry, QgsVectorLayer


@dataclass(frozen=True)
class Location:
    """A file, a table in a file, or a table on a server. No table means the whole file."""

    path: Path | None = None
    table: str | None = None
    server: tuple[str, ...] | None = None

    def overlaps(self, other: Location) -> bool:
        tables = {each.casefold() for each in (self.table, other.table) if each}
        return len(tables) < 2 and (self.same_file(other) or (bool(self.server) and self.server == other.server))

    def same_file(self, other: Location) -> bool:
        if not self.path or not other.path:
            return False
        # A .dbf is the table of the shapefile beside it.
        mine, theirs = (p.with_suffix(".shp") if p.suffix == ".dbf" else p for p in (self.path, other.path))
        return mine.samefile(theirs) if mine.exists() and theirs.exists() else mine.resolve() == theirs.resolve()


def _decoded(layer: QgsVectorLayer) -> dict[str, Any]:
    return dict(QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()))


def file_of(layer: QgsVectorLayer) -> Location:
    path = _decoded(layer).get("path")
    return Location(Path(path) if path else None)


def of_layer(layer: QgsVectorLayer) -> Location:
    parts, path = _decoded(layer), file_of(layer).path
    if path is None:
        return of_uri(layer.providerType(), QgsDataSourceUri(layer.source()))
    table = parts.get("layerName") or None
    if not table and path.suffix.lower() == ".gpkg":
        layers = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(path))
        table = next((each.name() for each in layers if each.layerNumber() == (parts.get("layerId") or 0)), None)
    return Location(path, table)


def of_uri(provider: str, uri: QgsDataSourceUri) -> Location:
    if provider in ("ogr", "spatialite"):
        return Location(Path(uri.database()), uri.table() or Path(uri.database()).stem)
    if not uri.table():
        return Location()
    # Host and port are left out: one server has many names, and a wrong refusal harms nothing.
    return Location(None, uri.table(), (provider, uri.database() or uri.service(), uri.schema() or "public"))


def split_provider(destination: str) -> tuple[str, str]:
    """The provider that a destination starts with ("" for a path), and the rest."""
    match = re.fullmatch(r"(\w{2,}):(?://)?(.*)", destination, re.DOTALL)
    if not match:
        return "", destination
    return "postgres" if match[1] == "postgis" else match[1], match[2]
