"""A PostGIS table as a destination."""

from __future__ import annotations

import contextlib
import re
import secrets
import time
from collections.abc import Iterator

from qgis.core import QgsDataSourceUri, QgsProcessingContext

from ....core.progress import Progress
from ....core.tables import clipped, free_name
from ....files.stage import ABANDONED_AFTER_SECONDS, cannot_write
from ....messages import listing, tr
from ...locations import OnServer
from ...postgres import LONGEST_NAME, Server, ServerError, quoted
from ..output_layer import OutputLayer
from ..tables import DatabaseTable
from . import catalogue
from .catalogue import ServerTable
from .refill import refill_statements

SYSTEM_COLUMNS = ("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid")
STAGED_PREFIX = "geosilhouettes_staged_"
# The digits are the time at which the table was made.
STAGED_NAME = re.compile(STAGED_PREFIX + r"(\d+)_[0-9a-f]{8}")
# A table that another session is using gets a refusal, not an endless wait.
LOCK_TIMEOUT = "SET LOCAL lock_timeout = '5s'"


class PostgisTable(DatabaseTable):
    """The result is written to a staged table. One transaction then renames that, or refills the existing table."""

    def __init__(self, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__("postgres", uri, context)
        self.name = clipped(self.name, LONGEST_NAME)
        self.staged = f"{STAGED_PREFIX}{int(time.time())}_{secrets.token_hex(4)}"
        with self._explaining():
            self.server = Server(uri)
            self.schema = clipped(uri.schema() or self.server.default_schema, LONGEST_NAME)
            uri.setSchema(self.schema)
            self.locations = [OnServer(self.server.database, self.schema, self.name)]
            if self.name in self._relations():
                # Its rows may lie in other tables, such as partitions.
                self.locations += self.server.tables_behind(quoted(self.schema, self.name))

    @property
    def can_undo(self) -> bool:
        return False

    def check(self) -> None:
        """Rehearse the writing, which shows missing rights, locks, and other tables that refer to these rows."""
        with self._explaining():
            rehearsal = [LOCK_TIMEOUT, f"CREATE TABLE {quoted(self.schema, self.staged)} ()"]
            existing = self._existing()
            if existing is not None:
                rehearsal.append(f"TRUNCATE {existing.sql}")
                rehearsal.append(f"ALTER TABLE {existing.sql} ADD COLUMN {quoted(self.staged)} integer")
            self.server.execute(*rehearsal, "ROLLBACK")
            self._drop_abandoned()

    def write(self, content: OutputLayer, progress: Progress) -> None:
        renamed = content.fit_names(LONGEST_NAME, SYSTEM_COLUMNS)
        if renamed:
            self.warnings.append(
                tr(
                    "PostgreSQL cannot take the field names {old}. They are written as {new}.",
                    old=listing(renamed),
                    new=listing(renamed.values()),
                )
            )
        self._create_and_fill(self.staged, content, progress)
        with self._explaining():
            # A refusal must come before any of the run's outputs is put in place.
            self._commit_statements()

    def _before_rows(self) -> None:
        """Take the schema's default grants off the staged table, if its rows are meant for an existing table."""
        with self._explaining():
            roles = catalogue.grantees(self.server, self.schema, self.staged)
            if roles and self._existing() is not None:
                self.server.execute(f"REVOKE ALL ON {quoted(self.schema, self.staged)} FROM {', '.join(roles)}")

    def commit(self, progress: Progress) -> None:
        progress.check()
        with self._explaining():
            self.server.execute(LOCK_TIMEOUT, *self._commit_statements())
        self._open_result()

    def discard(self) -> None:
        self._drop(self.staged)

    def _commit_statements(self) -> list[str]:
        result = catalogue.describe(self.server, self.schema, self.staged)
        if result is None:
            raise cannot_write(self.name, tr("another session dropped the table in which it was being prepared"))
        existing = self._existing()
        if existing is None:
            return [*self._name_key_after_table(result), f"ALTER TABLE {result.sql} RENAME TO {quoted(self.name)}"]
        return [*self._name_key_after_table(existing), *refill_statements(self.server, existing, result)]

    def _name_key_after_table(self, table: ServerTable) -> list[str]:
        """Return the statements that rename a key's index and sequence, where they are named after a staged table."""
        taken = self._relations()
        statements = []
        if table.key_constraint.startswith(STAGED_PREFIX):
            name = self._derived_name("_pkey", taken)
            taken.append(name)
            statements.append(
                f"ALTER TABLE {table.sql} RENAME CONSTRAINT {quoted(table.key_constraint)} TO {quoted(name)}"
            )
        for column in table.key:
            if column.sequence.startswith(STAGED_PREFIX):
                name = self._derived_name(f"_{column.name}_seq", taken)
                statements.append(f"ALTER SEQUENCE {quoted(self.schema, column.sequence)} RENAME TO {quoted(name)}")
        return statements

    def _derived_name(self, ending: str, taken: list[str]) -> str:
        room = max(LONGEST_NAME - len(ending.encode()), 0)
        return free_name(clipped(self.name, room) + ending, [*taken, self.name], LONGEST_NAME)

    def _existing(self) -> ServerTable | None:
        """Return the table that the result will replace, if there is one."""
        table = catalogue.describe(self.server, self.schema, self.name)
        if table is not None and not table.is_ordinary:
            raise cannot_write(
                self.name, tr("it is not a plain table: views, partitions and inherited tables are not replaced")
            )
        return table

    def _relations(self) -> list[str]:
        relations = catalogue.relations_in(self.server, self.schema)
        if relations is None:
            raise cannot_write(self.name, tr("there is no schema “{schema}”", schema=self.schema))
        return relations

    def _drop_abandoned(self) -> None:
        """Drop the staged tables that killed runs left in this schema."""
        for name in self._relations():
            match = STAGED_NAME.fullmatch(name)
            if match and time.time() - int(match[1]) > ABANDONED_AFTER_SECONDS:
                self._drop(name)

    def _drop(self, table: str) -> None:
        with contextlib.suppress(ServerError):
            self.server.execute(LOCK_TIMEOUT, f"DROP TABLE IF EXISTS {quoted(self.schema, table)}")

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        """Turn the server's refusals into a message for the user."""
        try:
            yield
        except ServerError as error:
            raise cannot_write(self.name, error) from None
