"""Links from a libpysal W or Graph, or a SciPy sparse matrix."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...messages import InputError, tr
from ..arrays import Ints
from .graph import Graph


def read_matrix(weights: Any, ids: Sequence[Any]) -> Graph:
    """Return the links between the rows with these ids. A stored 0 is no link."""
    count = len(ids)
    # libpysal keeps its matrix in `sparse`.
    matrix = getattr(weights, "sparse", weights)
    if not hasattr(matrix, "tocsr"):
        raise InputError(tr("The weights must be a libpysal W or Graph, or a SciPy sparse matrix."))
    if matrix.shape != (count, count):
        raise InputError(
            tr("The weights must have the shape {wanted}, not {shape}.", wanted=(count, count), shape=matrix.shape)
        )
    matrix = matrix.tocsr().astype(float, copy=True)
    matrix.sum_duplicates()
    if not (np.isfinite(matrix.data) & (matrix.data >= 0)).all():
        raise InputError(tr("The weights must be finite and not negative."))

    focal = np.repeat(np.arange(count), np.diff(matrix.indptr))
    is_link = (matrix.data > 0) & (focal != matrix.indices)
    focal = focal[is_link]
    neighbour = matrix.indices[is_link].astype(np.intp)
    weight = matrix.data[is_link]
    rows = matching_rows(weights, ids)
    if rows is None:
        return Graph(count, focal, neighbour, weight)
    return Graph.from_links(count, rows[focal], rows[neighbour], weight)


def own_ids(weights: Any) -> list[Any] | None:
    """Return a libpysal graph's ids in its own order, or None if it has none or they are just 0 to n-1."""
    # A Graph has `unique_ids`, a W has `id_order`, and a matrix has neither.
    ids = getattr(weights, "unique_ids", None)
    if ids is None:
        ids = getattr(weights, "id_order", None)
    if ids is None or are_row_numbers(ids):
        return None
    return list(ids)


def are_row_numbers(ids: Sequence[Any]) -> bool:
    """Return whether the ids are 0 to n-1, in order."""
    row_numbers = range(len(ids))
    if isinstance(ids, range):
        return ids == row_numbers
    return list(ids) == list(row_numbers)


def matching_rows(weights: Any, ids: Sequence[Any]) -> Ints | None:
    """Return the row of each of the graph's units, or None unless both have ids of their own and these are the same."""
    if are_row_numbers(ids):
        return None
    graph_ids = own_ids(weights)
    if not graph_ids:
        return None
    row_of = {name: row for row, name in enumerate(ids)}
    if row_of.keys() != set(graph_ids):
        return None
    return np.array([row_of[name] for name in graph_ids], dtype=np.intp)
