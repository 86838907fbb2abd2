"""Path costs from some sources to some targets, and their sums and minima over runs of targets."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from ...arrays import Floats, Ints, distinct


@dataclass(frozen=True)
class Costs:
    """The costs from some sources to some targets, where several targets may share a row.

    `table` has a column for each source. A target's costs are the row that `rows` names, plus its surcharge if there
    are any. The `bounds` of runs of targets are where each run starts, and then where the last one ends.
    """

    table: Floats
    rows: Ints
    surcharges: Floats | None = None

    def of(self, targets: Ints | slice = slice(None)) -> Floats:
        """Return a new matrix of the costs by target and source, for these targets or for all."""
        costs = self.table.take(self.rows[targets], axis=0)
        if self.surcharges is not None:
            costs += self.surcharges[targets, None]
        return costs

    def sums(self, bounds: Ints, weights: Floats) -> Floats:
        """Return the sum of the costs, each times its target's weight, by run of targets and source.

        A sum that includes a target out of reach is infinite, or NaN if that target weighs 0.
        """
        # Copies, since `sum_duplicates` works in place.
        summing = summing_matrix(self.rows.copy(), bounds.copy(), len(self.table), weights.copy())
        if self.surcharges is None:
            return summing @ self.table
        # Many targets share a row here, and each row then needs reading only once.
        summing.sum_duplicates()
        return summing @ self.table + np.add.reduceat(self.surcharges * weights, bounds[:-1])[:, None]

    def minima(self, bounds: Ints) -> Floats:
        """Return the least cost by run of targets and source."""
        lengths = np.diff(bounds)
        minima = np.empty((len(lengths), self.table.shape[1]))
        # Runs of one length go together, since reduceat is slow on rows.
        for length in distinct(lengths):
            runs = np.flatnonzero(lengths == length)
            targets = (bounds[runs] + np.arange(length)[:, None]).ravel()
            minima[runs] = self.of(targets).reshape(length, len(runs), -1).min(axis=0)
        return minima


def summing_matrix(rows: Ints, bounds: Ints, height: int, weights: Floats | None = None) -> csr_matrix:
    """Return a sparse matrix whose product with a table of this height sums each run of the table's `rows`.

    Each entry of `rows` counts with its entry of `weights`, or once.
    """
    if weights is None:
        weights = np.ones(len(rows))
    return csr_matrix((weights, rows, bounds), shape=(len(bounds) - 1, height))
