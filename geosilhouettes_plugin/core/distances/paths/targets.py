"""Reducing path costs to regions, over the units that each source can reach."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints, batches, distinct, offsets, pair_keys, ranges, run_starts
from ...units.regions import NO_REGION, Regions
from ..means import RegionSums
from .blocks import compact_blocks
from .costs import Costs, summing_matrix
from .router import Router


@dataclass
class Reach:
    """From some sources (columns) to some `regions` (rows of `totals`)."""

    regions: Ints
    totals: RegionSums

    def row_of(self, regions: Ints) -> Ints:
        """Each region's row of `totals`, or NO_REGION."""
        rows = np.minimum(self.regions.searchsorted(regions), len(self.regions) - 1)
        return np.where(self.regions[rows] == regions, rows, NO_REGION)


class Targets:
    """Regions cut into groups of a bounded size, each of which a unit reaches either whole or not at all.

    A group's key tells its part of the graph and its region. No unit reaches another part.
    """

    def __init__(self, router: Router, regions: Regions, closest: bool) -> None:
        self.router, self.regions, self.closest = router, regions, closest
        self.parts, mutual = router.graph.parts, router.graph.mutual_sets
        keys, pieces = self.keys(np.arange(len(mutual)), regions.codes), np.zeros(len(mutual), dtype=np.intp)
        for region in np.flatnonzero(regions.sizes > router.most_targets).tolist():
            members = regions.order[regions.span(region)]
            for number, piece in enumerate(compact_blocks(router, members, 2 * router.most_targets // 3)):
                pieces[piece] = number
        self.order = np.lexsort((pieces, mutual, keys))
        self.starts = distinct(np.concatenate([run_starts(each[self.order]) for each in (keys, mutual, pieces)]))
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

    def reach(self, sources: Ints, groups: Ints, on_costs: Callable[[Ints, Costs], object]) -> Reach:
        """`on_costs` sees each batch of units, with their costs."""
        regions = self.group_keys[groups] % self.regions.count
        order = np.argsort(regions, kind="stable")
        groups, regions = groups[order], regions[order]
        sizes, costs_to = self.sizes[groups], self.router.leaving(sources)
        sums = np.empty((len(groups), len(sources)))
        minima: Floats = np.empty(sums.shape if self.closest else 0)
        for part in batches(sizes, self.router.most_targets):
            units, bounds = self.order[ranges(self.starts[groups[part]], sizes[part])], offsets(sizes[part])
            costs = costs_to(units)
            on_costs(units, costs)
            sums[part] = costs.sums(bounds)
            if self.closest:
                minima[part] = costs.minima(bounds)
        reached = np.isfinite(sums)
        counts, starts = reached * sizes[:, None], run_starts(regions)
        if len(starts) < len(regions):
            rows, bounds = np.arange(len(regions)), np.append(starts, len(regions))
            merge = summing_matrix(rows, bounds, len(regions))
            sums, counts = merge @ np.where(reached, sums, 0.0), merge @ counts
            minima = Costs(minima, rows).minima(bounds) if self.closest else minima
        return Reach(regions[starts], RegionSums(sums, counts, minima if self.closest else None))
