"""What the server's catalogue says about a table."""

from __future__ import annotations

from dataclasses import dataclass

from ...postgres import Server, literal, quoted

# Each value is text, and "" stands for no and for none: QGIS's versions convert other types differently.
TABLE = """
    SELECT
        CASE WHEN relkind = 'r'
            AND NOT EXISTS (SELECT FROM pg_inherits WHERE pg_class.oid IN (inhrelid, inhparent))
            AND NOT EXISTS (
                SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e'
            )
        THEN 'yes' ELSE '' END,
        CASE WHEN relforcerowsecurity THEN 'yes' ELSE '' END,
        CASE WHEN relhastriggers OR relhasrules THEN 'yes' ELSE '' END,
        coalesce((SELECT conname::text FROM pg_constraint WHERE conrelid = pg_class.oid AND contype = 'p'), '')
    FROM pg_class WHERE oid = to_regclass({table})
"""
COLUMNS = """
    SELECT
        attname::text,
        format_type(atttypid, atttypmod),
        CASE WHEN EXISTS (
            SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype = 'p' AND attnum = ANY(conkey)
        ) THEN 'yes' ELSE '' END,
        coalesce(
            (SELECT relname::text FROM pg_class WHERE oid = pg_get_serial_sequence({table}, attname)::regclass), ''
        ),
        CASE WHEN atthasdef OR attidentity <> '' THEN 'yes' ELSE '' END,
        coalesce(col_description(attrelid, attnum), ''),
        CASE WHEN cardinality(attacl) > 0 THEN 'yes' ELSE '' END
    FROM pg_attribute WHERE attrelid = {table}::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum
"""
# NOT NULL, which PostgreSQL 18 lists as a constraint, is only a part of its column.
DEPENDENTS = """
    SELECT DISTINCT
        pg_describe_object(classid, objid, 0),
        CASE WHEN contype = 'p' OR classid = 'pg_attrdef'::regclass OR relkind = 'S' THEN 'yes' ELSE '' END
    FROM pg_depend
    JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
    LEFT JOIN pg_constraint ON classid = 'pg_constraint'::regclass AND pg_constraint.oid = objid
    LEFT JOIN pg_class ON classid = 'pg_class'::regclass AND pg_class.oid = objid
    WHERE refclassid = 'pg_class'::regclass AND refobjid = {table}::regclass AND attname = {column}
        AND contype IS DISTINCT FROM 'n'
    ORDER BY 1
"""
GRANTEES = """
    SELECT DISTINCT CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM pg_class, aclexplode(relacl) WHERE pg_class.oid = {table}::regclass AND grantee <> relowner
"""
RELATIONS = """
    SELECT coalesce(relname::text, '') FROM pg_namespace LEFT JOIN pg_class ON relnamespace = pg_namespace.oid
    WHERE nspname = {schema}
"""


@dataclass(frozen=True)
class ServerColumn:
    """A column. `sequence` names the one that numbers it, if any."""

    name: str
    type: str
    in_key: bool
    sequence: str
    has_default: bool
    comment: str
    has_grants: bool


@dataclass(frozen=True)
class ServerTable:
    """A table, or another relation. `is_ordinary` rules out views, partitions, heirs and an extension's tables."""

    schema: str
    name: str
    is_ordinary: bool
    forces_row_security: bool
    has_triggers_or_rules: bool
    key_constraint: str
    columns: dict[str, ServerColumn]

    @property
    def sql(self) -> str:
        """The table's name in a statement."""
        return quoted(self.schema, self.name)

    @property
    def key(self) -> list[ServerColumn]:
        """The columns of the primary key."""
        return [column for column in self.columns.values() if column.in_key]


def describe(server: Server, schema: str, name: str) -> ServerTable | None:
    """Look a table up, or return None where nothing has this name."""
    table = literal(quoted(schema, name))
    found = server.execute(TABLE.format(table=table))
    if not found:
        return None
    is_ordinary, forces_row_security, has_triggers_or_rules, key_constraint = found[0]
    columns = [_as_column(row) for row in server.execute(COLUMNS.format(table=table))]
    return ServerTable(
        schema,
        name,
        is_ordinary=bool(is_ordinary),
        forces_row_security=bool(forces_row_security),
        has_triggers_or_rules=bool(has_triggers_or_rules),
        key_constraint=key_constraint or "",
        columns={column.name: column for column in columns},
    )


def _as_column(row: list[str]) -> ServerColumn:
    name, sql_type, in_key, sequence, has_default, comment, has_grants = row
    return ServerColumn(
        name,
        sql_type,
        in_key=bool(in_key),
        sequence=sequence or "",
        has_default=bool(has_default),
        comment=comment or "",
        has_grants=bool(has_grants),
    )


def dependents(server: Server, table: ServerTable, column: str, but_numbering: bool) -> list[str]:
    """Name, in the server's words, the indexes, constraints, policies, views and the like that need a column.

    `but_numbering` leaves out the primary key, the default and the sequence.
    """
    rows = server.execute(DEPENDENTS.format(table=literal(table.sql), column=literal(column)))
    return [description for description, is_numbering in rows if not (but_numbering and is_numbering)]


def grantees(server: Server, schema: str, name: str) -> list[str]:
    """Return the roles besides its owner that have rights on a table, quoted for SQL."""
    return [row[0] for row in server.execute(GRANTEES.format(table=literal(quoted(schema, name))))]


def relations_in(server: Server, schema: str) -> list[str] | None:
    """Return the names of a schema's tables, views, indexes and sequences, or None where there is no such schema."""
    rows = server.execute(RELATIONS.format(schema=literal(schema)))
    if not rows:
        return None
    return [row[0] for row in rows if row[0]]
