"""Reducing path costs to regions, over the units that each source can reach."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints, batches, distinct, offsets, pair_keys, ranges, run_starts
from ...units.regions import NO_REGION, Regions
from ..means import RegionSums
from ..weights import RunWeights
from .blocks import compact_blocks
from .costs import Costs, summing_matrix
from .router import Router

# A round figure: a region with too many targets is cut into blocks of about this share of the most. It leaves room
# for blocks that come out oversize.
PIECE_SHARE = 2 / 3


@dataclass
class Reach:
    """The weighted sums of costs from some sources (columns) to some `regions` (rows), which ascend.

    `fellow_weights` is the weight of the other units of its own region that each source reaches. It holds only if all
    groups of the source's key were asked for.
    """

    regions: Ints
    by_region: RegionSums
    fellow_weights: Floats

    def row_of(self, regions: Ints) -> Ints:
        """Return the row of each of these regions, or NO_REGION where it has none."""
        rows = np.minimum(self.regions.searchsorted(regions), len(self.regions) - 1)
        return np.where(self.regions[rows] == regions, rows, NO_REGION)


class Targets:
    """The regions, cut into *groups* of a bounded size, each of which a unit reaches either whole or not at all.

    A *key* stands for the units of one region in one part of the graph, and has one or more groups. No unit reaches
    another part. `order` lists the units by key and group, and `starts`, `sizes` and `group_keys` describe the groups.
    `weights` follows `order`, with a run for each group.
    """

    def __init__(self, router: Router, regions: Regions, closest: bool) -> None:
        self.router = router
        self.regions = regions
        self.closest = closest
        self._parts = router.graph.parts
        keys = self.keys(np.arange(router.graph.units), regions.codes)
        mutual_sets = router.graph.mutual_sets
        pieces = self._pieces()
        self.order = np.lexsort((pieces, mutual_sets, keys))
        # A group ends wherever one of the three changes.
        changes = [run_starts(column[self.order]) for column in (keys, mutual_sets, pieces)]
        self.starts = distinct(np.concatenate(changes))
        self.sizes = np.diff(self.starts, append=len(keys))
        self.group_keys = keys[self.order[self.starts]]
        self.weights = RunWeights(regions.weights[self.order], np.append(self.starts, len(keys)))
        self._group_of = np.empty(len(keys), dtype=np.intp)
        self._group_of[self.order] = np.repeat(np.arange(len(self.starts)), self.sizes)
        self._fellows_in_group = np.empty(len(keys))
        self._fellows_in_group[self.order] = self.weights.of_fellows

    def _pieces(self) -> Ints:
        """Cut the regions that have more units than the router takes at once. Return each unit's piece, or 0."""
        most = self.router.most_targets
        pieces = np.zeros(self.router.graph.units, dtype=np.intp)
        for region in np.flatnonzero(self.regions.sizes > most).tolist():
            members = self.regions.order[self.regions.span(region)]
            for number, piece in enumerate(compact_blocks(self.router, members, int(PIECE_SHARE * most))):
                pieces[piece] = number
        return pieces

    def keys(self, units: Ints, regions: Ints) -> Ints:
        """Return the key of each region in the part of the graph that holds the unit beside it."""
        return pair_keys(self._parts[units], regions, self.regions.count)

    def groups(self, keys: Ints) -> Ints:
        """Return the groups of these keys, ascending and each once."""
        keys = distinct(keys)
        return self._groups_between(keys, keys + 1)

    def groups_in_parts_of(self, units: Ints) -> Ints:
        """Return all groups in the parts of the graph that hold these units, ascending and each once."""
        first_keys = distinct(self.keys(units, np.zeros_like(units)))
        return self._groups_between(first_keys, first_keys + self.regions.count)

    def _groups_between(self, first_keys: Ints, end_keys: Ints) -> Ints:
        starts = self.group_keys.searchsorted(first_keys)
        return ranges(starts, self.group_keys.searchsorted(end_keys) - starts)

    def reach(self, sources: Ints, groups: Ints, on_costs: Callable[[Ints, Costs], object]) -> Reach:
        """Sum the weighted costs from each source to those of these groups that it reaches, by region.

        `on_costs` is called with each batch of target units and the costs to them.
        """
        regions = self.group_keys[groups] % self.regions.count
        order = np.argsort(regions, kind="stable")
        groups = groups[order]
        regions = regions[order]
        sums, minima = self._reduce_to_groups(sources, groups, on_costs)
        is_reached = np.isfinite(sums)
        weights = is_reached * self.weights.totals[groups, None]
        fellow_weights = self._fellow_weights(sources, groups, regions, weights)

        starts = run_starts(regions)
        if len(starts) < len(groups):
            # Some region has several groups.
            rows = np.arange(len(groups))
            bounds = np.append(starts, len(groups))
            merging = summing_matrix(rows, bounds, len(groups))
            sums = merging @ np.where(is_reached, sums, 0.0)
            weights = merging @ weights
            if minima is not None:
                minima = Costs(minima, rows).minima(bounds)
        return Reach(regions[starts], RegionSums(sums, weights, minima), fellow_weights)

    def _fellow_weights(self, sources: Ints, groups: Ints, regions: Ints, weights: Floats) -> Floats:
        """Return the weight of the other units of its region that each source reaches.

        `weights` has what is reached by group and source, and `regions` each group's region, ascending. The source's
        own weight is never subtracted, since it may be so large that no digit of the rest would be left.
        """
        homes = self.regions.codes[sources]
        first_rows = regions.searchsorted(homes)
        row_counts = regions.searchsorted(homes, "right") - first_rows
        rows = ranges(first_rows, row_counts)
        columns = np.repeat(np.arange(len(sources)), row_counts)
        is_own_group = groups[rows] == self._group_of[sources][columns]
        in_other_groups = np.where(is_own_group, 0.0, weights[rows, columns])
        return self._fellows_in_group[sources] + np.bincount(columns, in_other_groups, len(sources))

    def _reduce_to_groups(
        self, sources: Ints, groups: Ints, on_costs: Callable[[Ints, Costs], object]
    ) -> tuple[Floats, Floats | None]:
        """Return the weighted sum of the costs by group and source, and with `closest` also the least cost."""
        costs_to = self.router.leaving(sources)
        sizes = self.sizes[groups]
        sums = np.empty((len(groups), len(sources)))
        minima = np.empty_like(sums) if self.closest else None
        for batch in batches(sizes, self.router.most_targets):
            positions = ranges(self.starts[groups[batch]], sizes[batch])
            units = self.order[positions]
            bounds = offsets(sizes[batch])
            costs = costs_to(units)
            on_costs(units, costs)
            sums[batch] = costs.sums(bounds, self.weights.of_units[positions])
            if minima is not None:
                minima[batch] = costs.minima(bounds)
        return sums, minima
