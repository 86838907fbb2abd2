"""The arguments of the esda-style functions, as units, regions, a metric and a graph."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..choices import METRICS
from ..limits import LARGEST_VALUE, SMALLEST_SPREAD
from .arrays import Floats, Ints, Objects
from .distances.metrics import Matrix, Metric, named_metric
from .graph.graph import Graph
from .graph.matrices import read_matrix
from .units.labels import read_labels
from .units.regions import NO_REGION
from .units.units import Units

ALIASES = {"cityblock": "manhattan", "l1": "manhattan", "l2": "euclidean"}
# esda's calls pass these. Under their names they need no N x N array and lose no digits.
SKLEARN_FUNCTIONS = {f"{name}_distances": name for name in ("euclidean", "manhattan", "cosine")}


class Arguments:
    def __init__(self, data: Any, labels: Any, metric: Any) -> None:
        ids = next((each.index for each in (data, labels) if hasattr(each, "loc")), None)
        labels = label_array(labels)
        if str(getattr(metric, "__module__", "")).startswith("sklearn."):
            metric = SKLEARN_FUNCTIONS.get(getattr(metric, "__name__", ""), metric)
        if isinstance(metric, str) and metric == "precomputed":
            metric = data
        uses_data = isinstance(metric, str) or callable(metric)
        values = _values(data, len(labels)) if uses_data else np.empty((len(labels), 0))
        ids = ids if ids is not None and len(ids) == len(labels) else range(len(labels))
        with_values = Units.of(values, list(map(str, range(values.shape[1]))), ids)
        self.units, self.regions = with_values.labelled(read_labels(labels, "labels"))
        self.metric = _metric(metric, self.units)

    def graph(self, weights: Any) -> Graph:
        return read_matrix(weights, self.units.ids).among(self.units.rows)

    def labels_per_row(self, regions: Ints) -> Objects:
        return self.regions.label_of(self.units.per_row(regions, NO_REGION))


def label_array(labels: Any) -> Objects:
    array = np.asarray(labels)
    if array.dtype.kind == "U" and not isinstance(labels, np.ndarray):
        # NumPy would turn the NaN in a list of text into the label "nan".
        array = np.asarray(labels, dtype=object)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise ValueError(f"labels must have shape (N,), not {array.shape}.")
    return array


def _values(data: Any, rows: int) -> Floats:
    if hasattr(data, "to_numpy"):
        data = data.to_numpy(dtype=float, na_value=np.nan)
    values = np.asarray(data, dtype=float)
    values = values[:, None] if values.ndim == 1 else values
    if values.ndim != 2 or len(values) != rows or not values.shape[1]:
        raise ValueError(f"data must have shape ({rows}, P), a row for each label, not {values.shape}.")
    return values


def _metric(metric: Any, units: Units) -> Metric:
    if callable(metric):
        return _matrix(metric(units.values), len(units), np.arange(len(units)))
    if not isinstance(metric, str):
        return _matrix(metric, len(units.ids), units.rows)
    name = ALIASES.get(metric, metric)
    if name not in METRICS:
        raise ValueError(f"Unknown metric {metric!r}. Use one of {', '.join(METRICS)}, or precomputed.")
    largest = max(units.values.max(), -units.values.min())
    if largest > LARGEST_VALUE or (0 < largest < SMALLEST_SPREAD and name != "cosine"):
        raise ValueError(f"data must reach between {SMALLEST_SPREAD:g} and {LARGEST_VALUE:g}. Scale it first.")
    return named_metric(units.values, name)


def _matrix(distances: Any, size: int, rows: Ints) -> Matrix:
    distances = np.asarray(distances.toarray() if hasattr(distances, "toarray") else distances, dtype=float)
    if distances.shape != (size, size):
        raise ValueError(f"The distances must have shape ({size}, {size}), not {distances.shape}.")
    used = distances if len(rows) == size else distances[np.ix_(rows, rows)]
    if not 0 <= used.min() <= used.max() < np.inf:
        raise ValueError("The distances must be finite and not negative.")
    return Matrix(distances, rows)
