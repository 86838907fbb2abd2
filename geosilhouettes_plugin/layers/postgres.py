"""Asking a PostgreSQL server. Only it knows what a name, a service or a query refers to."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsDataSourceUri, QgsProviderConnectionException, QgsProviderRegistry

from ..messages import tr
from .locations import OnServer

LONGEST_NAME = 63  # bytes
IDENTITY = "SELECT extract(epoch FROM pg_postmaster_start_time())::text || current_database(), current_schema()::text"
LOCKED_TABLES = """
    SELECT nspname::text, relname::text FROM pg_locks
    JOIN pg_class ON pg_class.oid = relation JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE pid = pg_backend_pid() AND nspname <> 'pg_catalog'
"""


class ServerError(Exception):
    """Its text holds no password."""


def quoted(*names: str) -> str:
    return ".".join('"' + name.replace('"', '""') + '"' for name in names if name)


class Server:
    def __init__(self, uri: QgsDataSourceUri) -> None:
        self._password = uri.password()
        try:
            metadata = QgsProviderRegistry.instance().providerMetadata("postgres")
            self._connection = metadata.createConnection(uri.uri(False), {})
            ((self.database, schema),) = self._connection.executeSql(IDENTITY)
        except QgsProviderConnectionException:
            raise ServerError(tr("the database does not answer, or refuses the login")) from None
        self.default_schema = schema or ""

    def execute(self, *statements: str) -> list[list[Any]]:
        """The last statement's rows. Sent together, the statements are one transaction."""
        try:
            return list(self._connection.executeSql(";\n".join(statements)))
        except QgsProviderConnectionException as error:
            raise ServerError(self.without_password(str(error).rpartition("ERROR:")[2].strip(" ]\n"))) from None

    def without_password(self, text: str) -> str:
        return text.replace(self._password, "…") if self._password else text

    def tables_behind(self, source: str, condition: str = "", alias: str = "source_") -> list[OnServer]:
        """What reading from `source` locks: so also the tables under views, partitions and functions."""
        # The source and the condition are the layer's own SQL, which QGIS runs as they are.
        reading = f"SELECT FROM {source} AS {quoted(alias)} WHERE {condition or 'true'}\nLIMIT 1"  # nosec B608
        return [OnServer(self.database, schema, table) for schema, table in self.execute(reading, LOCKED_TABLES)]
