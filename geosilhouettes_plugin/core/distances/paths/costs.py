"""Path costs from some sources to some targets, and their sums and minima over runs of targets."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from ...arrays import Floats, Ints, distinct


@dataclass(frozen=True)
class Costs:
    """`table` has a column for each source. A target's costs are its row, plus its surcharge if there are any."""

    table: Floats
    rows: Ints
    surcharges: Floats | None = None

    def of(self, targets: Ints | slice = slice(None)) -> Floats:
        """A new matrix, with a row for each of these targets."""
        costs = self.table.take(self.rows[targets], axis=0)
        return costs if self.surcharges is None else np.add(costs, self.surcharges[targets, None], out=costs)

    def sums(self, bounds: Ints) -> Floats:
        summing = summing_matrix(self.rows.copy(), bounds.copy(), len(self.table))
        if self.surcharges is None:
            return summing @ self.table
        summing.sum_duplicates()
        return summing @ self.table + np.add.reduceat(self.surcharges, bounds[:-1])[:, None]

    def minima(self, bounds: Ints) -> Floats:
        """Runs of one length go together: reduceat is slow on rows."""
        lengths = np.diff(bounds)
        minima = np.empty((len(lengths), self.table.shape[1]))
        for length in distinct(lengths):
            runs = np.flatnonzero(lengths == length)
            targets = (bounds[runs] + np.arange(length)[:, None]).ravel()
            minima[runs] = self.of(targets).reshape(length, len(runs), -1).min(axis=0)
        return minima


def summing_matrix(rows: Ints, bounds: Ints, height: int) -> csr_matrix:
    """Times a matrix of this height, it sums each run of `rows`."""
    return csr_matrix((np.ones(len(rows)), rows, bounds), shape=(len(bounds) - 1, height))
