"""Checking the Python interface's arguments, and laying results out by the caller's rows."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..choices import METRICS
from .arrays import Bools, Floats, Ints, Objects
from .graph import Graph
from .metrics import LARGEST_VALUE, Matrix, Metric, named_metric
from .regions import encode
from .scores import NO_REGION

ALIASES = {"cityblock": "manhattan", "l1": "manhattan", "l2": "euclidean"}
# esda's calls pass these. Under their names they need no N x N array and lose no digits.
SKLEARN_FUNCTIONS = {f"{name}_distances": name for name in ("euclidean", "manhattan", "cosine")}


class Problem:
    """The usable rows, as units with a metric and regions."""

    def __init__(self, data: Any, labels: Any, metric: Any) -> None:
        labels = row_values(labels)
        self.rows = len(labels)
        if str(getattr(metric, "__module__", "")).startswith("sklearn."):
            metric = SKLEARN_FUNCTIONS.get(getattr(metric, "__name__", ""), metric)
        if isinstance(metric, str) and metric == "precomputed":
            data, metric = None, data
        usable = _labelled(labels)
        values = np.empty((self.rows, 0))
        if isinstance(metric, str) or callable(metric):
            values = self._values(data)
            if not np.isfinite(values).all():
                usable &= np.isfinite(values).all(axis=1)
        self.kept = np.flatnonzero(usable)
        if len(self.kept) < self.rows:
            values, labels = values[self.kept], labels[self.kept]
        try:
            self.names, self.regions = encode(labels)
        except TypeError as error:
            raise ValueError("labels mixes types that cannot be sorted together. Give them one type.") from error
        self.regions.require_scorable("labels")
        self.metric = self._metric(values, metric)

    def _values(self, data: Any) -> Floats:
        if hasattr(data, "to_numpy"):
            data = data.to_numpy(dtype=float, na_value=np.nan)
        values = np.asarray(data, dtype=float)
        values = values[:, None] if values.ndim == 1 else values
        if values.ndim != 2 or len(values) != self.rows or not values.shape[1]:
            raise ValueError(f"data must have shape ({self.rows}, P), a row for each label, not {values.shape}.")
        return values

    def _metric(self, values: Floats, metric: Any) -> Metric:
        if isinstance(metric, str):
            name = ALIASES.get(metric, metric)
            if name not in METRICS:
                raise ValueError(f"Unknown metric {metric!r}. Use one of {', '.join(METRICS)}.")
            if max(values.max(), -values.min()) > LARGEST_VALUE:
                raise ValueError(f"data has values beyond {LARGEST_VALUE:g}. Scale it first.")
            return named_metric(values, name)
        units = np.arange(len(values)) if callable(metric) else self.kept
        size = len(values) if callable(metric) else self.rows
        distances = metric(values) if callable(metric) else metric
        distances = np.asarray(distances.toarray() if hasattr(distances, "toarray") else distances, dtype=float)
        if distances.shape != (size, size):
            raise ValueError(f"The distances must have shape ({size}, {size}), not {distances.shape}.")
        used = distances if len(units) == size else distances[np.ix_(units, units)]
        if not 0 <= used.min() <= used.max() < np.inf:
            raise ValueError("The distances must be finite and not negative.")
        return Matrix(distances, units)

    def graph(self, weights: Any) -> Graph:
        matrix = getattr(weights, "sparse", weights)
        if not hasattr(matrix, "tocsr"):
            raise ValueError("W must be a libpysal W or Graph, or a SciPy sparse matrix.")
        if matrix.shape != (self.rows, self.rows):
            raise ValueError(f"W must have shape ({self.rows}, {self.rows}), not {matrix.shape}.")
        matrix = matrix.tocsr().astype(float, copy=True)
        matrix.sum_duplicates()
        if not (np.isfinite(matrix.data) & (matrix.data >= 0)).all():
            raise ValueError("The weights in W must be finite and not negative.")
        focal = np.repeat(np.arange(self.rows), np.diff(matrix.indptr))
        real = (matrix.data > 0) & (focal != matrix.indices)
        graph = Graph(self.rows, focal[real], matrix.indices[real].astype(np.intp), matrix.data[real])
        return graph.among(self.kept)

    def per_row(self, values: Objects, missing: Any = np.nan) -> Objects:
        if len(self.kept) == self.rows:
            return values
        result = np.full((self.rows, *values.shape[1:]), missing, dtype=values.dtype)
        result[self.kept] = values
        return result

    def labels_per_row(self, regions: Ints) -> Objects:
        regions = self.per_row(regions, NO_REGION)
        if (regions != NO_REGION).all():
            return self.names[regions]
        return np.fromiter([*self.names, None], dtype=object)[regions]


def row_values(labels: Any) -> Objects:
    # NumPy would turn the NaN in a list of text into the label "nan".
    array = np.asarray(labels)
    if array.dtype.kind == "U" and not isinstance(labels, np.ndarray):
        array = np.asarray(labels, dtype=object)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise ValueError(f"labels must have shape (N,), not {array.shape}.")
    return array


def _labelled(labels: Objects) -> Bools:
    if labels.dtype == object:
        missing = {label for label in set(labels.tolist()) if _is_missing(label)}
        return np.array([label not in missing for label in labels.tolist()], dtype=bool)
    if labels.dtype.kind == "U":
        return np.char.strip(labels) != ""
    return np.asarray(labels == labels)


def _is_missing(label: Any) -> bool:
    if isinstance(label, str):
        return not label.strip()
    # NaN differs from itself, and pandas' NA answers neither yes nor no.
    same = label == label
    return label is None or not isinstance(same, (bool, np.bool_)) or not same
