"""Checking the arguments of the functions on arrays, and turning them into units, regions, a metric and a graph."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..choices import METRICS
from ..limits import LARGEST_VALUE, SMALLEST_SPREAD
from .arrays import Floats, Ints, Objects
from .distances.metrics import Matrix, Metric, named_metric
from .graph.graph import Graph
from .graph.matrices import read_matrix
from .units.labels import is_missing, read_labels
from .units.regions import NO_REGION, Regions
from .units.units import Units

ALIASES = {"cityblock": "manhattan", "l1": "manhattan", "l2": "euclidean"}
# esda's calls pass these. Under their names they need no N x N array and lose no digits.
SKLEARN_FUNCTIONS = {
    "euclidean_distances": "euclidean",
    "manhattan_distances": "manhattan",
    "cosine_distances": "cosine",
}


class Arguments:
    """The `units`, `regions` and `metric` of one call. Rows without a value or a label are no units."""

    def __init__(self, data: Any, labels: Any, metric: Any, sample_weight: Any = None) -> None:
        row_labels = label_array(labels)
        row_count = len(row_labels)
        metric = _resolve_metric(metric, data)
        if isinstance(metric, str) or callable(metric):
            values = _read_values(data, row_count)
        else:
            # The distances are given, so `data` is not read.
            values = np.empty((row_count, 0))
        fields = [str(column) for column in range(values.shape[1])]
        with_values = Units.of(values, fields, _row_ids(data, labels, row_count))
        self.units, self.regions = with_values.labelled(read_labels(row_labels, "labels"))
        self.regions.require_scorable()
        if sample_weight is not None:
            weights = _read_weights(sample_weight, self.units)
            self.regions = Regions(self.regions.codes, self.regions.ranks, self.regions.labels, weights)
        self.metric = _build_metric(metric, self.units)

    def graph(self, matrix: Any) -> Graph:
        """Return the links between the units, from a libpysal graph or a sparse matrix over the rows."""
        return read_matrix(matrix, self.units.ids).among(self.units.rows)

    def labels_per_row(self, regions: Ints) -> Objects:
        """Turn a region for each unit into a label for each row, which is None where there is no region."""
        return self.regions.label_of(self.units.per_row(regions, NO_REGION))


def is_pandas(argument: Any) -> bool:
    """Tell whether this is a Series or a DataFrame, without importing pandas."""
    return hasattr(argument, "loc")


def label_array(labels: Any) -> Objects:
    """Return the labels as an array of shape (N,)."""
    array = np.asarray(labels)
    if array.dtype.kind == "U" and not isinstance(labels, np.ndarray):
        # NumPy would turn the NaN in a list of text into the label "nan".
        array = np.asarray(labels, dtype=object)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise ValueError(f"labels must have shape (N,), not {array.shape}.")
    return array


def _row_ids(data: Any, labels: Any, row_count: int) -> Sequence[Any]:
    """Return the pandas index of `data`, or else that of `labels`, or else the rows' numbers."""
    indexed = data if is_pandas(data) else labels
    if is_pandas(indexed) and len(indexed.index) == row_count:
        return indexed.index
    return range(row_count)


def _read_values(data: Any, row_count: int) -> Floats:
    """Return `data` as an array of shape (N, P), with NaN for what is missing."""
    if hasattr(data, "to_numpy"):
        data = data.to_numpy(dtype=float, na_value=np.nan)
    values = np.asarray(data, dtype=float)
    if values.ndim == 1:
        values = values[:, None]
    if values.ndim != 2 or len(values) != row_count or values.shape[1] == 0:
        raise ValueError(f"data must have shape ({row_count}, P), a row for each label, not {values.shape}.")
    return values


def _read_weights(sample_weight: Any, units: Units) -> Floats:
    """Return each unit's weight, from one for each row. A missing weight is 0."""
    row_count = len(units.ids)
    weights = _weights_as_floats(sample_weight)
    if weights.shape not in ((row_count,), (row_count, 1)):
        raise ValueError(f"sample_weight must have shape ({row_count},), a weight for each label, not {weights.shape}.")
    weights = weights.reshape(row_count)
    is_bad = (weights < 0) | (weights == np.inf)
    if is_bad.any():
        row = int(is_bad.argmax())
        raise ValueError(f"sample_weight must be finite and not negative, but is {weights[row]:g} at position {row}.")
    # `fmax` turns NaN into 0.
    weights = np.fmax(units.of_rows(weights), 0)
    if not weights.any():
        raise ValueError("sample_weight is 0 or missing in every usable row. Give some rows a weight above 0.")
    return weights


def _weights_as_floats(sample_weight: Any) -> Floats:
    """Return the weights as an array of floats, with NaN for None, pandas' NA and masked entries."""
    try:
        weights = np.asarray(sample_weight)
        if weights.dtype == object:
            cells = [np.nan if is_missing(cell) else cell for cell in weights.flat]
            weights = np.array(cells, dtype=float).reshape(weights.shape)
        weights = weights.astype(float, casting="same_kind", copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError("sample_weight must hold a number for each row.") from error
    if isinstance(sample_weight, np.ma.MaskedArray):
        return np.where(sample_weight.mask, np.nan, weights)
    return weights


def _resolve_metric(metric: Any, data: Any) -> Any:
    """Replace one of scikit-learn's functions by its name, and "precomputed" by the distances in `data`."""
    module = str(getattr(metric, "__module__", ""))
    if module.startswith("sklearn."):
        return SKLEARN_FUNCTIONS.get(getattr(metric, "__name__", ""), metric)
    if isinstance(metric, str) and metric == "precomputed":
        return data
    return metric


def _build_metric(metric: Any, units: Units) -> Metric:
    """Return the units' distances from a function of their values, a matrix over all rows, or a name."""
    if callable(metric):
        return _read_distances(metric(units.values), len(units), np.arange(len(units)))
    if not isinstance(metric, str):
        return _read_distances(metric, len(units.ids), units.rows)
    name = ALIASES.get(metric, metric)
    if name not in METRICS:
        raise ValueError(f"Unknown metric {metric!r}. Use one of {', '.join(METRICS)}, or precomputed.")
    largest = max(units.values.max(), -units.values.min())
    is_too_small = 0 < largest < SMALLEST_SPREAD and name != "cosine"
    if largest > LARGEST_VALUE or is_too_small:
        raise ValueError(f"data must reach between {SMALLEST_SPREAD:g} and {LARGEST_VALUE:g}. Scale it first.")
    return named_metric(units.values, name)


def _read_distances(distances: Any, row_count: int, rows: Ints) -> Matrix:
    """Return a square matrix as a metric between these of its rows. The other rows may hold anything."""
    if hasattr(distances, "toarray"):
        distances = distances.toarray()
    distances = np.asarray(distances, dtype=float)
    if distances.shape != (row_count, row_count):
        raise ValueError(f"The distances must have shape ({row_count}, {row_count}), not {distances.shape}.")
    used = distances if len(rows) == row_count else distances[np.ix_(rows, rows)]
    # NaN fails these comparisons too.
    if not 0 <= used.min() <= used.max() < np.inf:
        raise ValueError("The distances must be finite and not negative.")
    return Matrix(distances, rows)
