"""Path silhouettes, from few of the costs between units.

Units are taken in compact blocks. A first visit computes exact costs to their own regions and to the likely nearest
ones. A second serves the few units for which some other region's lower bound is not above the best exact mean so far.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Ints, even_spans, pair_keys, run_starts
from ...progress import Progress
from ...units.regions import Regions
from ..means import MARGIN, Nearest
from .blocks import compact_blocks
from .router import Router
from .shortlists import MOST_SUMS, Shortlists
from .targets import Targets

# A region that this share of a block may need is not worth a second visit.
POPULAR = 0.5
# From this size, a region is worth blocks of its own, and second visits of its own.
LARGE_REGION = 8_000
FEWEST_IN_A_BLOCK = 100
# Up to here, bounds cost more than they save.
FEW_UNITS = 750


def nearest_by_path(router: Router, regions: Regions, closest: bool, progress: Progress) -> Nearest:
    targets = Targets(router, regions, closest)
    nearest = Nearest.blank(router.graph.units)

    def visit(units: Ints, groups: Ints, first_visit: bool) -> None:
        for part in even_spans(0, len(units), MOST_SUMS // len(groups)):
            these = units[part]
            reach = targets.reach(these, groups, lambda *_: progress.check())
            homes = reach.row_of(regions.codes[these])
            if first_visit:
                nearest.own[these] = reach.totals.own(homes)
            nearest.consider_all(these, reach.regions, reach.totals.others(homes))

    if router.graph.units <= FEW_UNITS or not len(router.landmarks):
        everyone = compact_blocks(router, regions.order, router.block_size)
        progress.map(lambda block: visit(block, targets.in_parts_of(block), True), everyone, router.frees_lock)
        return nearest
    shortlists = Shortlists(targets, progress)

    def search_block(block: Ints) -> None:
        if np.isinf(shortlists.round_trip[block]).any():
            visit(block, targets.in_parts_of(block), True)
            return
        keys, floors, ceilings = shortlists.bounds(block)
        is_large = regions.sizes[keys % regions.count] >= LARGE_REGION
        possible = floors <= ceilings.min(axis=0) * MARGIN
        favoured = np.bincount(ceilings.argmin(axis=0), minlength=len(keys))
        likely = np.where(is_large, 3 * favoured > len(block), (possible.mean(axis=1) >= POPULAR) | (favoured > 0))
        own = targets.keys(block, regions.codes[block])
        likely |= np.isin(keys, own)
        visit(block, targets.groups(np.append(keys[likely], own)), True)
        large = np.flatnonzero(is_large & ~likely)
        for rows in (*large[np.argsort(-favoured[large])][:, None], np.flatnonzero(~is_large & ~likely)):
            waiting = possible[rows] & ~(floors[rows] > nearest.other[block] * MARGIN)
            if waiting.any():
                visit(block[waiting.any(axis=0)], targets.groups(keys[rows][waiting.any(axis=1)]), False)

    progress.map(search_block, _blocks(router, regions, shortlists.likeliest()), router.frees_lock)
    return nearest


def _blocks(router: Router, regions: Regions, likeliest: Ints) -> list[Ints]:
    """In a large region, a block holds units with one likeliest nearest region, so that it needs just those two."""
    kinds = pair_keys(regions.codes, likeliest + 1, regions.count + 1)
    _, kind, counts = np.unique(kinds, return_inverse=True, return_counts=True)
    kinds = np.where(counts[kind] >= FEWEST_IN_A_BLOCK, kinds, pair_keys(regions.codes, 0 * kind, regions.count + 1))
    kinds[regions.sizes[regions.codes] < LARGE_REGION] = -1
    order = regions.order[np.argsort(kinds[regions.order], kind="stable")]
    alike = np.split(order, run_starts(kinds[order])[1:])
    return [block for units in alike for block in compact_blocks(router, units, router.block_size)]
