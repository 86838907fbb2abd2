"""Links from a table with a row for each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...messages import InputError, listing, tr
from ..arrays import Floats, Ints
from ..units.ids import RowsById
from ..units.labels import as_text
from ..units.no_data import NoData
from ..units.numbers import read_numbers
from ..units.source import Source
from .graph import Graph

# A map's units cannot all meet once there are this many.
FEWEST_FOR_A_MATRIX = 5
# A table that links more than this share of all pairs is a full matrix. A round figure.
MATRIX_SHARE = 0.9
# An error names at most this many fields.
MOST_FIELDS_NAMED = 30


def read_link_table(table: Source, ids: Sequence[Any], weighted: bool) -> Graph:
    """Return the links between the rows with these ids. The table's weights are read only if `weighted`."""
    row_of = RowsById(ids)
    focal = _unit_rows(table, ["focal"], row_of)
    neighbour = _unit_rows(table, ["neighbour", "neighbor"], row_of)
    weight = _weights(table) if weighted else None
    return Graph.from_links(len(ids), focal, neighbour, weight)


def is_full_matrix(graph: Graph) -> bool:
    """Return whether nearly every unit that has a link is linked to every other, as in a table of travel times."""
    graph = graph.undirected()
    linked_units = int((np.diff(graph.starts) > 0).sum())
    if linked_units < FEWEST_FOR_A_MATRIX:
        return False
    return len(graph.focal) > MATRIX_SHARE * linked_units * (linked_units - 1)


def _field(table: Source, spellings: list[str]) -> str:
    """Return the table's field that has one of these spellings, in any case."""
    for name in table.field_names:
        if str(name).strip().lower() in spellings:
            return name
    raise InputError(
        tr(
            "LINK_TABLE has no field “{field}”. Its fields are {fields}. Rename one.",
            field=spellings[0],
            fields=listing(table.field_names, MOST_FIELDS_NAMED),
        )
    )


def _unit_rows(table: Source, spellings: list[str], row_of: RowsById) -> Ints:
    """Return the layer's row for each id in one of the table's fields."""
    field = _field(table, spellings)
    names = list(table.column(field))
    row_of_name = {name: row_of(name) for name in set(names)}
    rows = np.array([row_of_name[name] for name in names], dtype=np.intp)
    is_unknown = rows < 0
    if is_unknown.any():
        link = int(is_unknown.argmax())
        raise InputError(
            tr(
                "In LINK_TABLE, feature {id} has “{value}” as its {field}, which is no unit's id. Correct it, or "
                "choose the ID_FIELD and the features that the table was made for.",
                id=table.ids[link],
                value=as_text(names[link]) or "NULL",
                field=field,
            )
        )
    return rows


def _weights(table: Source) -> Floats:
    """Return the weight of each link. Every link must have one of 0 or more."""
    field = _field(table, ["weight"])
    weights = read_numbers(table.column(field), field, table.ids, NoData(guessing=False)).values
    is_usable = np.isfinite(weights) & (weights >= 0)
    if not is_usable.all():
        link = int(is_usable.argmin())
        raise InputError(
            tr("In LINK_TABLE, feature {id} has no weight of 0 or more. Give it one, or remove it.", id=table.ids[link])
        )
    return weights
