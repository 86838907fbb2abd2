"""Every file and table that reading a layer reads: through joins, virtual layers, VRTs, views and queries."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsMapLayer, QgsProviderRegistry, QgsVectorLayer, QgsVirtualLayerDefinition
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtXml import QDomDocument

from ...files import side_files
from ..datasets import GEOPACKAGE, SQLITE, driver_of, open_dataset, sqlite_tables
from ..locations import InFile, Location
from ..postgres import Server, quoted

# GDAL's ways to lead up to a path: CSV:a.txt, /vsizip/a.zip/a.shp.
GDAL_PREFIXES = re.compile(r"^(\w{2,}:|/vsi\w+/)+")


@dataclass(frozen=True)
class Origin:
    """A layer's address as plain text, which may leave the main thread."""

    provider: str
    source: str

    def locations(self, on_servers: bool) -> Iterator[Location]:
        """In files, or else on servers: a server is asked only when an output goes to one."""
        if self.provider == "postgres":
            return _on_server(QgsDataSourceUri(self.source)) if on_servers else iter(())
        if self.provider == "spatialite":
            uri = QgsDataSourceUri(self.source)
            return _through_gdal(uri.database(), uri.table(), f"{uri.table()} {uri.sql()}", on_servers, set())
        parts = QgsProviderRegistry.instance().decodeUri(self.provider, self.source)
        table = parts.get("layerName") or parts.get("layerId") or 0
        return _through_gdal(parts.get("path") or "", table, parts.get("subset") or "", on_servers, set())


def origins(layer: QgsMapLayer, known: dict[str, QgsMapLayer]) -> list[Origin]:
    """The layer's own and those of the layers that it draws on. `known` holds the project's, by id."""
    found, waiting, seen = [], [layer], set()
    while waiting:
        layer = waiting.pop()
        if layer is None or layer.id() in seen:
            continue
        seen.add(layer.id())
        found.append(Origin(layer.providerType(), layer.source()))
        waiting += [known.get(each.layerId()) for each in layer.dependencies()]
        if isinstance(layer, QgsVectorLayer):
            waiting += [join.joinLayer() for join in layer.vectorJoins()]
        if layer.providerType() == "virtual":
            for part in QgsVirtualLayerDefinition.fromUrl(QUrl.fromEncoded(layer.source().encode())).sourceLayers():
                if part.isReferenced():
                    waiting.append(known.get(part.reference()))
                else:
                    found.append(Origin(part.provider(), part.source()))
    return found


def _on_server(uri: QgsDataSourceUri) -> Iterator[Location]:
    is_query = uri.table().startswith("(")
    source = uri.table() if is_query else quoted(uri.schema(), uri.table())
    yield from Server(uri).tables_behind(source, uri.sql(), "source_" if is_query else uri.table())


def _through_gdal(address: str, table: str | int, sql: str, on_servers: bool, seen: set[Path]) -> Iterator[Location]:
    """`table` is a layer's name or number, and `sql` any text that may name more tables."""
    if address.upper().startswith("PG:"):
        if on_servers:
            server = Server(QgsDataSourceUri(address[3:]))
            is_query = sql.lstrip().upper().startswith(("SELECT", "WITH"))
            yield from server.tables_behind(f"({sql})" if is_query else quoted(*str(table).split("(")[0].split(".", 1)))
        return
    path = _file_in(address)
    if path is None or path in seen:
        return
    driver = driver_of(path)
    if driver == "OGR_VRT":
        yield InFile(path)
        for source, name, statement in _vrt_sources(path):
            yield from _through_gdal(source, name, statement, on_servers, seen | {path})
    elif driver in (GEOPACKAGE, SQLITE):
        yield from (InFile(path, name) for name in _tables_read(path, table, sql))
    elif path.is_dir():
        yield InFile(path)
        inside = [file for file in path.iterdir() if not isinstance(table, str) or _names(f"{table} {sql}", file.stem)]
        yield from map(InFile, inside)
    else:
        yield from map(InFile, side_files.dataset(path))


def _file_in(address: str) -> Path | None:
    """The file or folder on disk, or the archive that holds it."""
    path = Path(GDAL_PREFIXES.sub("", address))
    try:
        return path if path.name and path.exists() else next(filter(Path.is_file, path.parents), None)
    except OSError:  # a web address or inline data, too long to be a name
        return None


def _vrt_sources(path: Path) -> Iterator[tuple[str, str, str]]:
    """The address, layer and SQL of each source. GDAL's own list of files misses those of a union."""
    document = QDomDocument()
    document.setContent(path.read_bytes())
    layers = document.elementsByTagName("OGRVRTLayer")
    for layer in (layers.at(number).toElement() for number in range(layers.count())):
        source = layer.firstChildElement("SrcDataSource")
        address = source.text().strip()
        if source.attribute("relativeToVRT", "0").lower() not in ("0", "no", "false", "off"):
            address = str(path.parent / GDAL_PREFIXES.sub("", address))
        name = layer.firstChildElement("SrcLayer").text() or layer.attribute("name")
        yield address, name, layer.firstChildElement("SrcSQL").text()


def _tables_read(path: Path, table: str | int, sql: str) -> set[str | None]:
    """None stands for all of them, where the file cannot be looked into."""
    dataset = open_dataset(path)
    if dataset is None:
        return {None}
    if isinstance(table, int):
        table = dataset.GetLayer(table).GetName()
    definitions = {name.casefold(): definition for name, definition in sqlite_tables(dataset).items()}
    read = {table.casefold()}
    while True:
        text = " ".join([sql, *(definitions.get(name, "") for name in read)])
        more = {name for name in definitions if _names(text, name)} - read
        if not more:
            return {*read}
        read |= more


def _names(sql: str, name: str) -> bool:
    """A column of the same name counts too, which errs on the safe side."""
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sql, re.IGNORECASE))
