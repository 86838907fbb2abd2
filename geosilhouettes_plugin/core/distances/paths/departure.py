"""Path costs from a block of sources to any targets, as sweeps over a hierarchy.

This follows RPHAST (Delling, Goldberg and Werneck 2011). A cheapest path climbs, may cross the core, and descends.
So the cost to a node is the least, over its upward links, of the link plus the cost to its head; only a path that
peaks at the node itself is not covered. Two sweeps above the sources give their costs to the core and to the possible
peaks. A third carries those down to the targets. Each visits only the nodes above its ends.

Paths from a compact block soon merge. Every path out of it passes a source on its rim, and what is the best link into
a node for that source is so for the whole path. So a rough sweep from the rim alone shows which links can matter, as
arc flags do (Lauther 2004). A node that is left with one link needs no row: it is that link's head plus a surcharge.

Nothing but sums and minima of link costs ever enters a result, so it is exact.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...arrays import Bools, Floats, Ints, Numbers, pair_keys, ranges
from .costs import Costs
from .sweeps import WORD, Stage, buffer_for, buffering_for, links_of, staged, sweep, turns_of

if TYPE_CHECKING:
    from .hierarchy import Closure, Hierarchy

OUTWARD, INWARD = 0, -1
# The rough sweep pays for this many targets a source, if the rim is at most this share of a block of this size.
TARGETS_PER_SOURCE, WIDEST_RIM, FEWEST_SOURCES = 8, 0.6, 128
ROUGH = np.float32


class Departure:
    def __init__(self, hierarchy: Hierarchy, sources: Ints) -> None:
        self._hierarchy, self._sources = hierarchy, sources
        self._above = hierarchy.closure(sources, OUTWARD)
        self._source_rows = self._above.rows_of(sources)

    def __call__(self, targets: Ints) -> Costs:
        below, above = self._hierarchy.closure(targets, INWARD), self._above
        top = self._to_core(below.nodes[1 : below.core_rows])
        peaks = below.row_of[above.nodes[above.core_rows :]]
        at_peaks = self._rises.of(above.core_rows + np.flatnonzero(peaks)) if peaks.any() else top[:0]
        descent, rows = Descent(below, top, peaks[peaks > 0], at_peaks), below.rows_of(targets)
        count = len(self._sources)
        if count < FEWEST_SOURCES or len(targets) < TARGETS_PER_SOURCE * count or len(self._rim) > WIDEST_RIM * count:
            return Costs(descent.table(), rows)
        return descent.merged(descent.used_links(self._rim, self._hierarchy.scale), rows)

    def _to_core(self, exits: Ints) -> Floats:
        """The first rows of a descent: the spare one, and then these nodes of the core."""
        above, entries = self._above, self._above.nodes[1 : self._above.core_rows]
        core_costs = self._hierarchy.landmark_costs
        climbs = np.empty((len(above.nodes), 1 + len(exits)))
        climbs[: above.core_rows, 0] = climbs[0] = np.inf
        climbs[1 : above.core_rows, 1:] = core_costs.take(pair_keys(entries[:, None] - 1, exits - 1, len(core_costs)))
        sweep(climbs, above.stages)
        return climbs[self._source_rows].T

    @cached_property
    def _rises(self) -> Costs:
        """The costs by upward links alone, to each row above the sources and below the core."""
        above, count, height = self._above, len(self._sources), len(self._above.nodes)
        lower, upper, costs = links_of(above.stages, [stage.rows >= above.core_rows for stage in above.stages])
        # Each source is reached from a node of its own, which costs nothing in that source's column only.
        seeds = height + np.arange(count)
        row_of = np.append(np.zeros(height, dtype=np.intp), np.arange(count))
        links = np.append(upper, self._source_rows), np.append(lower, seeds), np.append(costs, np.zeros(count))
        stages = staged(*links, -turns_of(above.stages, height), row_of, count)
        table = np.empty((stages[-1].span.stop, count))
        table[:count] = np.inf
        np.fill_diagonal(table[:count], 0)
        sweep(table, stages)
        return Costs(table, row_of)

    @cached_property
    def _rim(self) -> Ints:
        """The columns of the sources that have a link out of the block."""
        graph, sources = self._hierarchy.graph, self._sources
        inside = np.zeros(graph.units, dtype=bool)
        inside[sources] = True
        degrees = graph.starts[sources + 1] - graph.starts[sources]
        leaves = ~inside[graph.neighbour[ranges(graph.starts[sources], degrees)]]
        return np.unique(np.repeat(np.arange(len(sources)), degrees)[leaves])


class Descent:
    """From the costs to the core in `top`, and by upward links to the rows `peaks`, down to all of a closure."""

    def __init__(self, closure: Closure, top: Floats, peaks: Ints, at_peaks: Floats) -> None:
        self._stages, self._height = closure.stages, len(closure.nodes)
        self._top, self._peaks, self._at_peaks = top, peaks, at_peaks

    def _swept(self, stages: list[Stage], top: Numbers, at_peaks: Numbers, slack: float) -> tuple[Numbers, list[Bools]]:
        table = np.empty((self._height, top.shape[1]), dtype=top.dtype)
        table[: len(top)] = top
        buffer, used = buffer_for(table, stages), []
        cuts = self._peaks.searchsorted([*(stage.first for stage in stages), self._height]).tolist()
        with buffering_for(table):
            for stage, start, stop in zip(stages, cuts, cuts[1:]):
                chosen, peaks = stage.fill(table, buffer, slack), self._peaks[start:stop]
                if start < stop:
                    table[peaks] = np.minimum(table[peaks], at_peaks[start:stop])
                if chosen is not None:
                    # The rim says nothing of paths inside the block, or of those that peak.
                    chosen[:, peaks - stage.first] = stage.rows[:, peaks - stage.first] > 0
                    used.append(chosen)
        return table, used

    def table(self) -> Floats:
        return self._swept(self._stages, self._top, self._at_peaks, 0)[0]

    def used_links(self, columns: Ints, scale: float) -> list[Bools]:
        """By stage: those that may be the best for one of these sources, whatever was rounded."""
        columns = np.resize(np.append(columns, 0), (len(columns) // WORD + 1) * WORD)
        stages = [Stage(each.first, each.degrees, each.rows, _rough(each.costs, scale)) for each in self._stages]
        top, at_peaks = (_rough(each[:, columns], scale) for each in (self._top, self._at_peaks))
        return self._swept(stages, top, at_peaks, 2 * (len(stages) + 3) * float(np.finfo(ROUGH).eps))[1]

    def merged(self, used: list[Bools], target_rows: Ints) -> Costs:
        rows, earlier, costs = links_of(self._stages, used)
        height, given = self._height, len(self._top)
        # A peak has one more link, to a node that holds its costs by upward links.
        seeds = height + np.arange(len(self._peaks))
        is_alone = np.bincount(rows, minlength=height) == 1
        is_alone[self._peaks] = False
        alone, roots, surcharges = is_alone[rows], np.arange(height), np.zeros(height)
        roots[rows[alone]], surcharges[rows[alone]] = earlier[alone], costs[alone]
        waiting = rows[alone]
        while len(waiting := waiting[is_alone[roots[waiting]]]):
            surcharges[waiting] += surcharges[roots[waiting]]
            roots[waiting] = roots[roots[waiting]]
        rows, earlier, costs = rows[~alone], earlier[~alone], costs[~alone]
        links = (
            np.append(rows, self._peaks),
            np.append(roots[earlier], seeds),
            np.append(costs + surcharges[earlier], np.zeros(len(seeds))),
        )
        row_of = np.append(np.arange(height), given + np.arange(len(seeds)))
        stages = staged(*links, turns_of(self._stages, height), row_of, given + len(seeds))
        table = np.empty((stages[-1].span.stop if stages else given, self._top.shape[1]))
        table[:given], table[given : given + len(seeds)] = self._top, self._at_peaks
        sweep(table, stages)
        return Costs(table, row_of[roots[target_rows]], surcharges[target_rows])


def _rough(costs: Floats, scale: float) -> Numbers:
    return (costs * scale).astype(ROUGH)
