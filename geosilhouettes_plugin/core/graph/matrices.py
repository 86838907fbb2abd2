"""Links from a libpysal W or Graph, or a SciPy sparse matrix."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...messages import InputError, tr
from ..arrays import Ints
from .graph import Graph


def read_matrix(weights: Any, ids: Sequence[Any]) -> Graph:
    """The links between the rows with these ids. A stored 0 is no link."""
    matrix, count = getattr(weights, "sparse", weights), len(ids)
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
    real = (matrix.data > 0) & (focal != matrix.indices)
    focal, neighbour, weight = focal[real], matrix.indices[real].astype(np.intp), matrix.data[real]
    rows = matching_rows(weights, ids)
    if rows is None:
        return Graph(count, focal, neighbour, weight)
    return Graph.from_links(count, rows[focal], rows[neighbour], weight)


def own_ids(weights: Any) -> list[Any] | None:
    """A libpysal graph's ids in its own order, unless they are just 0 to n-1."""
    ids = getattr(weights, "unique_ids", getattr(weights, "id_order", None))
    return None if ids is None or are_row_numbers(ids) else list(ids)


def are_row_numbers(ids: Sequence[Any]) -> bool:
    return ids == range(len(ids)) if isinstance(ids, range) else list(ids) == list(range(len(ids)))


def matching_rows(weights: Any, ids: Sequence[Any]) -> Ints | None:
    """The row of each of the graph's units, where both have ids of their own and these are the same."""
    theirs = None if are_row_numbers(ids) else own_ids(weights)
    row_of = {name: row for row, name in enumerate(ids)} if theirs else {}
    if not theirs or row_of.keys() != set(theirs):
        return None
    return np.array([row_of[name] for name in theirs], dtype=np.intp)
