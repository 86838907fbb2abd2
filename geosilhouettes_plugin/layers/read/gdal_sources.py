"""The files and tables that GDAL reads for an address: through VRTs, archives, folders, views and queries."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from osgeo import gdal
from qgis.core import QgsDataSourceUri

from ...files import side_files
from ..datasets import DATABASES, driver_of, open_dataset, sqlite_tables
from ..locations import InFile, Location, UnknownFiles
from ..postgres import Server, quoted
from .vrt import GdalSource, UnreadableVrtError, vrt_sources

POSTGRES = re.compile(r"PG:|postgresql://", re.IGNORECASE)
# The web, cloud storage, memory, other servers and inline GeoJSON. No output file can be one of these.
NOT_ON_DISK = re.compile(
    r"\b(https?|ftp)://|/vsi(mem|curl|s3|gs|az|adls|oss|swift|hdfs|webhdfs)(_streaming)?[/?]"
    r"|^(MySQL|MSSQL|OCI|HANA):|^\s*\{",
    re.IGNORECASE,
)
# GDAL's ways to lead up to a path: CSV:a.txt, /vsizip/a.zip/a.shp, /vsizip/{a.zip}/a.shp.
PREFIXES = re.compile(r"^(\w{2,}:|/vsi\w+/\{?)+")
# GDAL's SQL joins another dataset as 'other.csv'.table.
OTHER_DATASET = re.compile(r"""(['"])((?:(?!\1).)+)\1\s*\.\s*("[^"]+"|'[^']+'|\w+)""")
# SQLite's and SpatiaLite's ways to read other files, which GDAL does not list.
READS_OTHER_FILES = re.compile(
    r"\bATTACH\s+(DATABASE\b|['\"])|\bUSING\s+Virtual(Shape|DBF|Text|XL|GeoJSON|OGR)\b|\bogr_datasource_load_layers\b",
    re.IGNORECASE,
)
VRT = "OGR_VRT"
RASTER_VRT = "VRT"
# A stored GDAL command, whose inputs GDAL does not list.
PIPELINE = "GDALG"


def locations_read(source: GdalSource, on_servers: bool, followed: frozenset[str] = frozenset()) -> Iterator[Location]:
    """Yield every place that GDAL reads for this source.

    A server is asked only if `on_servers`. `followed` holds the VRTs that led here, which may form a circle.
    """
    if POSTGRES.match(source.address):
        if on_servers:
            yield from _tables_on_server(source)
        return
    if not source.address or os.path.realpath(source.address) in followed:
        return
    yield from _read_by_sql(source.sql, on_servers)
    driver = driver_of(source.address)
    path = _on_disk(source.address)
    if driver == VRT:
        if path is not None:
            yield InFile(path)
        yield from _behind_vrt(source.address, on_servers, followed)
    elif driver == PIPELINE:
        yield UnknownFiles()
    elif path is None:
        if not NOT_ON_DISK.search(source.address):
            yield from _listed_by_gdal(source.address)
    elif driver_of(path) in DATABASES:
        yield from _tables_in_database(path, source)
    elif path.is_dir():
        yield from _files_in_folder(path, source)
    else:
        yield from _files_of_dataset(path, source.address)


def raster_files(address: str, followed: frozenset[str] = frozenset()) -> Iterator[Location]:
    """Yield the files that GDAL reads for a raster, through any depth of VRTs."""
    with suppress(RuntimeError):
        dataset = gdal.OpenEx(address, gdal.OF_RASTER)
        for name in (dataset and dataset.GetFileList()) or ():
            path = _on_disk(name)
            if path is not None:
                yield InFile(path)
            if name != address and name not in followed and driver_of(name) == RASTER_VRT:
                yield from raster_files(name, followed | {address})


def _on_disk(address: str) -> Path | None:
    """Return the file or folder that an address leads to, or the archive that holds it."""
    name = PREFIXES.sub("", address)
    if "{" in address.removesuffix(name):
        name = name.partition("}")[0]
    path = Path(name)
    try:
        if path.name and path.exists():
            return path
        return next((parent for parent in path.parents if parent.is_file()), None)
    except OSError:  # a web address or inline data, too long to be a name
        return None


def _behind_vrt(address: str, on_servers: bool, followed: frozenset[str]) -> Iterator[Location]:
    try:
        sources = vrt_sources(address)
    except UnreadableVrtError:
        yield UnknownFiles()
        return
    for source in sources:
        yield from locations_read(source, on_servers, followed | {os.path.realpath(address)})


def _read_by_sql(sql: str, on_servers: bool) -> Iterator[Location]:
    """Yield the other datasets that a statement reads."""
    if READS_OTHER_FILES.search(sql):
        yield UnknownFiles()
    for _, address, table in OTHER_DATASET.findall(sql):
        # Most such names are only a table's, before one of its fields.
        if POSTGRES.match(address) or _on_disk(address) is not None:
            yield from locations_read(GdalSource(address, table.strip("'\"")), on_servers)


def _listed_by_gdal(address: str) -> Iterator[Location]:
    """Yield the files that GDAL says it reads. What it cannot open reads none."""
    dataset = open_dataset(address)
    if dataset is None:
        return
    paths = [_on_disk(name) for name in dataset.GetFileList() or ()]
    if not paths:
        yield UnknownFiles()
    for path in paths:
        yield UnknownFiles() if path is None else InFile(path)


def _files_of_dataset(path: Path, address: str) -> Iterator[Location]:
    for file in side_files.dataset(path):
        yield InFile(file)
    if path.parent.suffix.lower() == ".gdb":  # one table of a geodatabase, which is replaced as a whole
        yield InFile(path.parent)
    # Opening a large text file takes as long as reading it, so GDAL is asked only about the rarer formats.
    if not side_files.is_known_format(path):
        yield from _listed_by_gdal(address)


def _files_in_folder(folder: Path, source: GdalSource) -> Iterator[Location]:
    yield InFile(folder)
    for file in folder.iterdir():
        if isinstance(source.table, int) or _mentions(f"{source.table} {source.sql}", file.stem):
            yield InFile(file)


def _tables_in_database(path: Path, source: GdalSource) -> Iterator[Location]:
    """Yield the source's table, those that its SQL names, and those under the views among them."""
    dataset = open_dataset(path)
    if dataset is None:
        yield InFile(path)
        return
    table = source.table
    if isinstance(table, int):
        table = dataset.GetLayer(table).GetName()
    definitions = {name.casefold(): sql for name, sql in sqlite_tables(dataset).items()}
    read = {table.casefold()}
    while True:
        sql = " ".join([source.sql, *(definitions.get(name, "") for name in read)])
        mentioned = {name for name in definitions if _mentions(sql, name)}
        if mentioned <= read:
            break
        read |= mentioned
    if READS_OTHER_FILES.search(sql):
        yield UnknownFiles()
    for name in read:
        yield InFile(path, name)


def _mentions(sql: str, name: str) -> bool:
    """Tell whether the SQL may name this table. A column of the same name counts too, which errs on the safe side."""
    # Between quotes, a quote in the name is doubled.
    spellings = (name, name.replace('"', '""'), name.replace("'", "''"))
    return any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", sql, re.IGNORECASE) for each in spellings)


def _tables_on_server(source: GdalSource) -> Iterator[Location]:
    server = Server(_connection_of(source.address))
    if source.sql.lstrip().upper().startswith(("SELECT", "WITH")):
        yield from server.tables_behind(f"({source.sql})")
    else:
        name = str(source.table).partition("(")[0]  # GDAL writes schema.table(geometry)
        yield from server.tables_behind(quoted(*name.split(".", 1)))


def _connection_of(address: str) -> QgsDataSourceUri:
    """Turn PG:dbname=gis or postgresql://host/gis into QGIS's form."""
    address = re.sub("^PG:", "", address, flags=re.IGNORECASE)
    if not POSTGRES.match(address):
        return QgsDataSourceUri(address)
    url = urlsplit(address)
    given = {"host": url.hostname, "port": url.port, "dbname": url.path[1:], "user": url.username}
    settings = {key: unquote(str(value or "")) for key, value in given.items()}
    settings["password"] = unquote(url.password or "")
    settings.update(parse_qsl(url.query))
    uri = QgsDataSourceUri()
    if "service" in settings:
        uri.setConnection(settings["service"], settings["dbname"], settings["user"], settings["password"])
    else:
        uri.setConnection(
            settings["host"], settings["port"], settings["dbname"], settings["user"], settings["password"]
        )
    return uri
