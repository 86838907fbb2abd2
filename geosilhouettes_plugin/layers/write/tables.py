"""Tables on a database server."""

from __future__ import annotations

import contextlib
import re
import secrets
import time
from collections.abc import Iterator

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingContext,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerExporter,
    QgsWkbTypes,
)

from ...core.progress import Progress
from ...core.tables import clipped, free_name
from ...files.stage import ABANDONED_AFTER_SECONDS, cannot_write
from ...messages import InputError, listing, tr
from ..locations import OnServer
from ..postgres import LONGEST_NAME, Server, ServerError, quoted
from . import formats
from .destinations import Destination, fill_and_close
from .output_layer import OutputLayer

SYSTEM_COLUMNS = ("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid")
STAGED_NAME = re.compile(r"geosilhouettes_staged_(\d+)_[0-9a-f]{8}")
RELATIONS = """
    SELECT nspname::text, relname::text FROM pg_namespace LEFT JOIN pg_class ON relnamespace = pg_namespace.oid
"""
# A table that another session is using gets a refusal, not an endless wait.
IMPATIENT = "SET LOCAL lock_timeout = '5s'"


class DatabaseTable(Destination):
    def __init__(self, provider: str, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__()
        self.provider, self.uri, self.context = provider, uri, context
        self.name = uri.table()

    def _fill(self, table: str, layer: OutputLayer, progress: Progress) -> None:
        names = layer.names()
        key = self.uri.keyColumn().strip('"') or "id"
        if layer.find(key) >= 0 and not layer.is_key(layer.find(key)):
            self.uri.setKeyColumn(free_name(key, names))
        spatial = layer.wkb_type != QgsWkbTypes.Type.NoGeometry
        self.uri.setGeometryColumn(free_name(self.uri.geometryColumn() or "geom", names) if spatial else "")
        fields = formats.fields_for(layer, "")
        exporter = QgsVectorLayerExporter(self._address(table), self.provider, fields, layer.wkb_type, layer.crs)
        try:
            fill_and_close(exporter, layer, self.name, progress)
        except InputError as error:
            # QGIS may quote the address, with its password.
            raise InputError(str(error).replace(self.uri.password() or "\0", "…")) from None

    def _address(self, table: str) -> str:
        uri = QgsDataSourceUri(self.uri)
        uri.setTable(table)
        return str(uri.uri(False))

    def _open(self) -> None:
        # By its address, QGIS would open the table anew each time, without the style.
        layer = QgsVectorLayer(self._address(self.name), self.name, self.provider)
        self.context.temporaryLayerStore().addMapLayer(layer)
        self.result = layer.id()


class PostgisTable(DatabaseTable):
    """Filled under another name, and swapped in by one transaction."""

    def __init__(self, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__("postgres", uri, context)
        self.name = clipped(self.name, LONGEST_NAME)
        self.staged = f"geosilhouettes_staged_{int(time.time())}_{secrets.token_hex(4)}"
        with self._explaining():
            self.server = Server(uri)
            self.schema = clipped(uri.schema() or self.server.default_schema, LONGEST_NAME)
            self.neighbours = [table for schema, table in self.server.execute(RELATIONS) if schema == self.schema]
            if not self.neighbours:
                raise cannot_write(self.name, tr("there is no schema “{schema}”", schema=self.schema))
            uri.setSchema(self.schema)
            self.locations = [OnServer(self.server.database, self.schema, self.name)]
            if self.name in self.neighbours:
                # Its partitions would go with it.
                self.locations += self.server.tables_behind(quoted(self.schema, self.name))

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except ServerError as error:
            raise cannot_write(self.name, error) from None

    @property
    def can_undo(self) -> bool:
        return False

    def check(self) -> None:
        """Rehearse the swap, which shows missing rights and views that depend on the table."""
        with self._explaining():
            self.server.execute(f"CREATE TABLE {quoted(self.schema, self.staged)} ()", *self._swap(), "ROLLBACK")
        for match in filter(None, (STAGED_NAME.fullmatch(table or "") for table in self.neighbours)):
            if time.time() - int(match[1]) > ABANDONED_AFTER_SECONDS:
                self._drop(match[0])

    def write(self, content: OutputLayer, progress: Progress) -> None:
        if renamed := content.fit_names(LONGEST_NAME, SYSTEM_COLUMNS):
            self.warnings.append(
                tr(
                    "PostgreSQL cannot take the field names {old}. They are written as {new}.",
                    old=listing(renamed),
                    new=listing(renamed.values()),
                )
            )
        self._fill(self.staged, content, progress)

    def commit(self, progress: Progress) -> None:
        progress.check()
        with self._explaining():
            self.server.execute(*self._swap())
        self._open()

    def discard(self) -> None:
        self._drop(self.staged)

    def _swap(self) -> list[str]:
        return [
            IMPATIENT,
            f"DROP TABLE IF EXISTS {quoted(self.schema, self.name)}",
            f"ALTER TABLE {quoted(self.schema, self.staged)} RENAME TO {quoted(self.name)}",
        ]

    def _drop(self, table: str) -> None:
        with contextlib.suppress(ServerError):
            self.server.execute(IMPATIENT, f"DROP TABLE IF EXISTS {quoted(self.schema, table)}")


class NewTable(DatabaseTable):
    """On other servers QGIS offers no swap in one step, so a table is only ever added."""

    def __init__(self, provider: str, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__(provider, uri, context)
        self.unfinished = False
        metadata = QgsProviderRegistry.instance().providerMetadata(provider)
        if metadata is None:
            raise cannot_write(self.name, tr("QGIS has no provider “{provider}”", provider=provider))
        try:
            self.connection = metadata.createConnection(uri.uri(False), {})
        except QgsProviderConnectionException:
            raise cannot_write(self.name, tr("“{provider}” is not a database", provider=provider)) from None

    def check(self) -> None:
        try:
            tables = [table.tableName().casefold() for table in self.connection.tables(self.uri.schema())]
        except QgsProviderConnectionException:
            raise cannot_write(self.name, tr("the database does not answer, or refuses the login")) from None
        if self.name.casefold() in tables:
            raise cannot_write(self.name, tr("it exists, and only PostGIS tables can be replaced safely"))

    def write(self, content: OutputLayer, progress: Progress) -> None:
        self.check()
        self.unfinished = True
        self._fill(self.name, content, progress)

    def commit(self, progress: Progress) -> None:
        self._open()
        self.unfinished = False

    def undo(self) -> None:
        self.unfinished = True

    def discard(self) -> None:
        if self.unfinished:
            with contextlib.suppress(QgsProviderConnectionException):
                self.connection.dropVectorTable(self.uri.schema(), self.name)
