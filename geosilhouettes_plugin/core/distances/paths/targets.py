"""Reducing path costs to regions, over the units that each source can reach."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from ...arrays import Floats, Ints, distinct, offsets, pair_keys, ranges, run_starts
from ...units.regions import NO_REGION, Regions
from ..means import RegionSums
from .router import Router


@dataclass
class Reach:
    """From some sources (columns) to some `regions` (rows of `totals`), by way of their `units` (`rows` of `costs`)."""

    regions: Ints
    totals: RegionSums
    units: Ints
    rows: Ints
    costs: Floats

    def row_of(self, regions: Ints) -> Ints:
        """Each region's row of `totals`, or NO_REGION."""
        rows = np.minimum(self.regions.searchsorted(regions), len(self.regions) - 1)
        return np.where(self.regions[rows] == regions, rows, NO_REGION)


class Targets:
    """Regions cut into groups, each of which a unit reaches either whole or not at all.

    A group's key tells its part of the graph and its region. No unit reaches another part.
    """

    def __init__(self, router: Router, regions: Regions, closest: bool) -> None:
        self.router, self.regions, self.closest = router, regions, closest
        self.parts, mutual = router.graph.parts, router.graph.mutual_sets
        keys = self.keys(np.arange(len(mutual)), regions.codes)
        self.order = np.lexsort((mutual, keys))
        self.starts = np.union1d(run_starts(keys[self.order]), run_starts(mutual[self.order]))
        self.sizes = np.diff(self.starts, append=len(keys))
        self.group_keys = keys[self.order[self.starts]]

    def keys(self, units: Ints, regions: Ints) -> Ints:
        return pair_keys(self.parts[units], regions, self.regions.count)

    def groups(self, keys: Ints, span: int = 1) -> Ints:
        keys = distinct(keys)
        first = self.group_keys.searchsorted(keys)
        return ranges(first, self.group_keys.searchsorted(keys + span) - first)

    def in_parts_of(self, units: Ints) -> Ints:
        return self.groups(self.keys(units, np.zeros_like(units)), self.regions.count)

    def reach(self, sources: Ints, groups: Ints) -> Reach:
        regions = self.group_keys[groups] % self.regions.count
        order = np.argsort(regions, kind="stable")
        groups, regions = groups[order], regions[order]
        sizes = self.sizes[groups]
        units = self.order[ranges(self.starts[groups], sizes)]
        costs, rows = self.router.costs(sources, units)
        sums = summing_matrix(rows, offsets(sizes), len(costs)) @ costs
        reached = np.isfinite(sums)
        counts = reached * sizes[:, None]
        starts = run_starts(regions)
        bounds = np.append(starts, len(regions))
        if len(starts) < len(regions):
            merge = summing_matrix(np.arange(len(regions)), bounds, len(regions))
            sums, counts = merge @ np.where(reached, sums, 0.0), merge @ counts
        minima = _row_minima(costs, rows, offsets(sizes)[bounds]) if self.closest else None
        return Reach(regions[starts], RegionSums(sums, counts, minima), units, rows, costs)


def summing_matrix(rows: Ints, bounds: Ints, height: int) -> csr_matrix:
    """Times a matrix of this height, it sums each run of `rows`."""
    return csr_matrix((np.ones(len(rows)), rows, bounds), shape=(len(bounds) - 1, height))


def _row_minima(costs: Floats, rows: Ints, bounds: Ints) -> Floats:
    """The least of each run of `rows`. Runs of one length go together: reduceat is slow on rows."""
    lengths = np.diff(bounds)
    minima = np.empty((len(lengths), costs.shape[1]))
    for length in distinct(lengths):
        runs = np.flatnonzero(lengths == length)
        minima[runs] = costs[rows[bounds[runs] + np.arange(length)[:, None]]].min(axis=0)
    return minima
