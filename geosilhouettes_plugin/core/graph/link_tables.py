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
MATRIX_SHARE = 0.9


def read_link_table(table: Source, ids: Sequence[Any], weighted: bool) -> Graph:
    """The links between the rows with these ids. The table's weights are read only if `weighted`."""
    row_of = RowsById(ids)
    focal, neighbour = _rows(table, ["focal"], row_of), _rows(table, ["neighbour", "neighbor"], row_of)
    return Graph.from_links(len(ids), focal, neighbour, _weights(table) if weighted else None)


def is_full_matrix(graph: Graph) -> bool:
    listed = int((np.diff(graph.undirected().starts) > 0).sum())
    return listed >= FEWEST_FOR_A_MATRIX and len(graph.undirected().focal) > MATRIX_SHARE * listed * (listed - 1)


def _field(table: Source, spellings: list[str]) -> str:
    for name in table.field_names:
        if str(name).strip().lower() in spellings:
            return name
    raise InputError(
        tr(
            "LINK_TABLE has no field “{field}”. Its fields are {fields}. Rename one.",
            field=spellings[0],
            fields=listing(table.field_names, 30),
        )
    )


def _rows(table: Source, spellings: list[str], row_of: RowsById) -> Ints:
    field = _field(table, spellings)
    names = list(table.column(field))
    known = {name: row_of(name) for name in set(names)}
    rows = np.array(list(map(known.__getitem__, names)), dtype=np.intp)
    for link in np.flatnonzero(rows < 0)[:1]:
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
    field = _field(table, ["weight"])
    weights = read_numbers(table.column(field), field, table.ids, NoData(guessing=False)).values
    for link in np.flatnonzero(~(np.isfinite(weights) & (weights >= 0)))[:1]:
        raise InputError(
            tr("In LINK_TABLE, feature {id} has no weight of 0 or more. Give it one, or remove it.", id=table.ids[link])
        )
    return weights
