"""Asking a PostgreSQL server. Only it knows what a name, a service or a query refers to."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsDataSourceUri, QgsProviderConnectionException, QgsProviderRegistry

from ..messages import tr
from .locations import OnServer

LONGEST_NAME = 63  # bytes
# The server's start time tells it from other servers, under whatever name it is reached.
IDENTITY = "SELECT extract(epoch FROM pg_postmaster_start_time())::text || current_database(), current_schema()::text"
LOCKED_TABLES = """
    SELECT nspname::text, relname::text FROM pg_locks
    JOIN pg_class ON pg_class.oid = relation JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE pid = pg_backend_pid() AND nspname <> 'pg_catalog'
"""


class ServerError(Exception):
    """The server refused a connection or a statement. The text holds no password."""


def quoted(*names: str) -> str:
    """Return a name for SQL, such as "schema"."table". Empty parts are left out."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names if name)


def literal(text: str) -> str:
    """Return text as an SQL string, which reads the same under any of the server's settings."""
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"


def without_password(text: str, uri: QgsDataSourceUri) -> str:
    """Blank out the password in a message. QGIS may quote a whole address."""
    if not uri.password():
        return text
    return text.replace(uri.password(), "…")


class Server:
    """A connection to one database. Raises ServerError where none can be made."""

    def __init__(self, uri: QgsDataSourceUri) -> None:
        self._uri = QgsDataSourceUri(uri)
        try:
            metadata = QgsProviderRegistry.instance().providerMetadata("postgres")
            self._connection = metadata.createConnection(uri.uri(False), {})
            self.database, schema = self._connection.executeSql(IDENTITY)[0]
        except QgsProviderConnectionException:
            raise ServerError(tr("the database does not answer, or refuses the login")) from None
        self.default_schema = schema or ""

    def execute(self, *statements: str) -> list[list[Any]]:
        """Run the statements as one transaction, and return the last one's rows."""
        try:
            return list(self._connection.executeSql(";\n".join(statements)))
        except QgsProviderConnectionException as error:
            # QGIS puts the whole SQL before the server's own words.
            reason = str(error).rpartition("ERROR:")[2].strip(" ]\n")
            raise ServerError(without_password(reason, self._uri)) from None

    def tables_behind(self, source: str, condition: str = "", alias: str = "source_") -> list[OnServer]:
        """Return the tables that reading from `source` locks: also those under views, partitions and functions."""
        # The source and the condition are the layer's own SQL, which QGIS runs as they are.
        reading = f"SELECT FROM {source} AS {quoted(alias)} WHERE {condition or 'true'}\nLIMIT 1"  # nosec B608
        return [OnServer(self.database, schema, table) for schema, table in self.execute(reading, LOCKED_TABLES)]
