"""Path silhouettes, from few of the costs between units.

Units are taken in compact blocks. A first visit computes exact costs to their own regions and to the likely nearest
ones. A second serves the few units for which some other region's lower bound is not above the best exact mean so far.
"""

from __future__ import annotations

from functools import partial

import numpy as np

from ...arrays import Ints, even_spans, pair_keys, run_starts
from ...progress import Progress
from ...units.regions import Regions
from ..means import MARGIN, Nearest
from .blocks import compact_blocks
from .router import Router
from .shortlists import MOST_SUMS, Shortlists
from .targets import Targets

# The numbers below are round figures, which affect only speed.

# A region that this share of a block may need is not worth a second visit.
POPULAR = 0.5
# From this size, a region is worth blocks of its own, and second visits of its own.
LARGE_REGION = 8_000
# A large region joins the first visit only if more than this share of the block has its lowest ceiling there.
FAVOURED = 1 / 3
# The units of a large region with the same likeliest nearest region get blocks of their own from this many.
FEWEST_IN_A_BLOCK = 100
# Up to this many units, bounds cost more than they save.
FEW_UNITS = 750


def nearest_by_path(router: Router, regions: Regions, closest: bool, progress: Progress) -> Nearest:
    """Find each unit's nearest region in reach. With `closest`, a region is as far as its closest unit."""
    search = _Search(Targets(router, regions, closest), progress)
    if router.graph.units <= FEW_UNITS or len(router.landmarks) == 0:
        blocks = compact_blocks(router, regions.order, router.block_size)
        progress.map(search.visit_all_regions, blocks, router.frees_lock)
    else:
        shortlists = Shortlists(search.targets, progress)
        blocks = _blocks(router, regions, shortlists.likeliest())
        progress.map(partial(search.visit_shortlisted_regions, shortlists), blocks, router.frees_lock)
    return search.nearest


class _Search:
    """Fills in `nearest`, a block of units at a time. Threads may take different blocks."""

    def __init__(self, targets: Targets, progress: Progress) -> None:
        self.targets = targets
        self.nearest = Nearest.blank(targets.router.graph.units)
        self._regions = targets.regions
        self._progress = progress

    def visit_all_regions(self, block: Ints) -> None:
        """Settle these units from their costs to every region in their parts of the graph."""
        self._visit(block, self.targets.groups_in_parts_of(block), is_first=True)

    def visit_shortlisted_regions(self, shortlists: Shortlists, block: Ints) -> None:
        """Settle these units from their costs to the regions that the shortlists' bounds do not rule out."""
        if np.isinf(shortlists.round_trip[block]).any():
            # The bounds hold only where a unit and its landmark reach each other.
            self.visit_all_regions(block)
            return
        bounds = shortlists.bounds(block)
        keys = bounds.keys
        if len(keys) == 0:
            # These units reach no weight at all, so they have neither mean.
            return
        is_possible = bounds.floors <= bounds.ceilings.min(axis=0) * MARGIN
        # Each unit votes for the key with its lowest ceiling.
        votes = np.bincount(bounds.ceilings.argmin(axis=0), minlength=len(keys))
        is_large = self._regions.sizes[keys % self._regions.count] >= LARGE_REGION
        is_favoured = votes > FAVOURED * len(block)
        is_popular = (is_possible.mean(axis=1) >= POPULAR) | (votes > 0)
        own_keys = self.targets.keys(block, self._regions.codes[block])
        goes_first = np.where(is_large, is_favoured, is_popular) | np.isin(keys, own_keys)
        self._visit(block, self.targets.groups(np.append(keys[goes_first], own_keys)), is_first=True)

        # Each large region that is left gets a visit, the likeliest first. The small ones share the last.
        large_rows = np.flatnonzero(is_large & ~goes_first)
        later_visits = [np.array([row]) for row in large_rows[np.argsort(-votes[large_rows])]]
        later_visits.append(np.flatnonzero(~is_large & ~goes_first))
        for rows in later_visits:
            is_ruled_out = bounds.floors[rows] > self.nearest.other[block] * MARGIN
            is_open = is_possible[rows] & ~is_ruled_out
            if is_open.any():
                groups = self.targets.groups(keys[rows][is_open.any(axis=1)])
                self._visit(block[is_open.any(axis=0)], groups, is_first=False)

    def _visit(self, block: Ints, groups: Ints, is_first: bool) -> None:
        """Compute the exact means from these units to the regions of these groups, and keep the nearest.

        A unit's first visit also sets its `own`, so it must include all groups of its own key.
        """
        for part in even_spans(0, len(block), MOST_SUMS // len(groups)):
            units = block[part]
            reach = self.targets.reach(units, groups, lambda *_: self._progress.check())
            homes = reach.row_of(self._regions.codes[units])
            if is_first:
                self.nearest.own[units] = reach.by_region.own(homes, reach.fellow_weights)
            self.nearest.consider_all(units, reach.regions, reach.by_region.others(homes))


def _blocks(router: Router, regions: Regions, likeliest: Ints) -> list[Ints]:
    """Group all units into compact blocks.

    In a large region, a block holds units with one likeliest nearest region, so that it needs just those two.
    """
    # Units may share a block if they are of one kind. Adding 1 brings NO_REGION to 0.
    by_likeliest = pair_keys(regions.codes, likeliest + 1, regions.count + 1)
    by_region_alone = pair_keys(regions.codes, np.zeros_like(likeliest), regions.count + 1)
    _, positions, counts = np.unique(by_likeliest, return_inverse=True, return_counts=True)
    kinds = np.where(counts[positions] >= FEWEST_IN_A_BLOCK, by_likeliest, by_region_alone)
    # The units of all small regions are of one kind.
    kinds[regions.sizes[regions.codes] < LARGE_REGION] = -1

    order = regions.order[np.argsort(kinds[regions.order], kind="stable")]
    blocks = []
    for units in np.split(order, run_starts(kinds[order])[1:]):
        blocks += compact_blocks(router, units, router.block_size)
    return blocks
