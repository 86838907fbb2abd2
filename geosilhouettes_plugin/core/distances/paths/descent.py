"""Carrying a block's path costs down a hierarchy to the targets.

Paths from a compact block soon merge. Every path out of it passes a source on its *rim*, and what is the best link into
a node for that source is so for the whole path. So a rough sweep from the rim alone shows which links can matter, as
arc flags do (Lauther 2004). A node that is left with one link needs no row: it is that link's head plus a surcharge.

The rough sweep only chooses links, and keeps every one that is within its rounding error of the best. The costs come
from an exact sweep over those.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...arrays import Bools, Floats, Ints, Numbers
from .costs import Costs
from .hierarchy import Closure
from .sweeps import WORD, Stage, SweepLinks, buffer_for, buffering_for, chosen_links, stage_numbers, staged, sweep

ROUGH = np.float32
# A rough cost is rounded once in each stage. This many more cover its conversion and the comparison.
EXTRA_ROUNDINGS = 3


class Descent:
    """The sweep down the closure of some targets. Every table here has a column for each source.

    `to_core` has the costs to the closure's first rows. `to_peaks` has those of climbing to the rows in `peaks`.
    """

    def __init__(self, closure: Closure, to_core: Floats, peaks: Ints, to_peaks: Floats) -> None:
        self._stages = closure.stages
        self._height = len(closure.nodes)
        self._to_core = to_core
        self._peaks = peaks
        self._to_peaks = to_peaks

    def costs(self, target_rows: Ints) -> Costs:
        """Return the costs to these rows, from a sweep over every link."""
        table, _ = self._sweep(self._stages, self._to_core, self._to_peaks, slack=0)
        return Costs(table, target_rows)

    def merged_costs(self, target_rows: Ints, rim: Ints, scale: float) -> Costs:
        """Return the costs to these rows, from a sweep over the links that the sources in the columns `rim` use.

        `scale` brings the costs into the range of the rough numbers.
        """
        links = chosen_links(self._stages, self._used_links(rim, scale))
        has_one_link = np.bincount(links.later, minlength=self._height) == 1
        has_one_link[self._peaks] = False
        roots, surcharges = _follow_single_links(links, has_one_link)

        # A peak has one more link, to a *seed*: an extra node that holds the costs of climbing to it.
        seeds = self._height + np.arange(len(self._peaks))
        kept = ~has_one_link[links.later]
        earlier = links.earlier[kept]
        merged = SweepLinks(
            later=np.append(links.later[kept], self._peaks),
            earlier=np.append(roots[earlier], seeds),
            costs=np.append(links.costs[kept] + surcharges[earlier], np.zeros(len(seeds))),
        )

        # The new table has the core's rows, then the seeds', and then those that the sweep fills.
        core_rows, source_count = self._to_core.shape
        given_rows = core_rows + len(seeds)
        row_of = np.append(np.arange(self._height), np.arange(core_rows, given_rows))
        stages = staged(merged, stage_numbers(self._stages, self._height), row_of, given_rows)
        height = stages[-1].span.stop if stages else given_rows
        table = np.empty((height, source_count))
        table[:core_rows] = self._to_core
        table[core_rows:given_rows] = self._to_peaks
        sweep(table, stages)
        return Costs(table, row_of[roots[target_rows]], surcharges[target_rows])

    def _used_links(self, rim: Ints, scale: float) -> list[Bools]:
        """Return, for each stage, which links may be the best for a source on the rim, whatever was rounded."""
        # The columns are repeated to fill whole words. Column 0 is added so that there is one, even without a rim.
        columns = np.resize(np.append(rim, 0), (len(rim) // WORD + 1) * WORD)
        stages = [replace(stage, costs=_rough(stage.costs, scale)) for stage in self._stages]
        to_core = _rough(self._to_core[:, columns], scale)
        to_peaks = _rough(self._to_peaks[:, columns], scale)
        # Both of two costs that are compared may be off.
        slack = 2 * (len(stages) + EXTRA_ROUNDINGS) * float(np.finfo(ROUGH).eps)
        _, used = self._sweep(stages, to_core, to_peaks, slack)
        return used

    def _sweep(
        self, stages: list[Stage], to_core: Numbers, to_peaks: Numbers, slack: float
    ) -> tuple[Numbers, list[Bools]]:
        """Return the filled table and, with `slack`, each stage's links that come within that share of the best."""
        table = np.empty((self._height, to_core.shape[1]), dtype=to_core.dtype)
        table[: len(to_core)] = to_core
        buffer = buffer_for(table, stages)
        stage_bounds = [stage.first for stage in stages] + [self._height]
        peak_bounds = self._peaks.searchsorted(stage_bounds).tolist()
        used = []
        with buffering_for(table):
            for stage, start, stop in zip(stages, peak_bounds, peak_bounds[1:]):
                used_here = stage.fill(table, buffer, slack)
                peaks = self._peaks[start:stop]
                if start < stop:
                    table[peaks] = np.minimum(table[peaks], to_peaks[start:stop])
                if used_here is not None:
                    # The rim says nothing of paths inside the block, or of those that peak: keep all real links.
                    peak_columns = peaks - stage.first
                    used_here[:, peak_columns] = stage.earlier[:, peak_columns] > 0
                    used.append(used_here)
        return table, used


def _follow_single_links(links: SweepLinks, has_one_link: Bools) -> tuple[Ints, Floats]:
    """Follow each row up through rows that have one link. Return the row where that ends, and the cost on the way."""
    is_single = has_one_link[links.later]
    rows = links.later[is_single]
    roots = np.arange(len(has_one_link))
    roots[rows] = links.earlier[is_single]
    surcharges = np.zeros(len(has_one_link))
    surcharges[rows] = links.costs[is_single]
    # Each pass doubles the number of links that a row has jumped.
    rows = rows[has_one_link[roots[rows]]]
    while len(rows) > 0:
        surcharges[rows] += surcharges[roots[rows]]
        roots[rows] = roots[roots[rows]]
        rows = rows[has_one_link[roots[rows]]]
    return roots, surcharges


def _rough(costs: Floats, scale: float) -> Numbers:
    return (costs * scale).astype(ROUGH)
