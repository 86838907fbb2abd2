"""Path costs from a block of sources to any targets, as sweeps over a hierarchy.

This follows RPHAST (Delling, Goldberg and Werneck 2011). A cheapest path climbs, may cross the core, and descends.
So the cost to a node is the least, over its upward links, of the link plus the cost to its head; only a path that
*peaks* at the node itself is not covered. Two sweeps above the sources give their costs to the core and to the possible
peaks. A third, in `descent.py`, carries those down to the targets. Each visits only the nodes above its ends.

Nothing but sums and minima of link costs ever enters a result, so it is exact.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints, pair_keys, ranges
from .costs import Costs
from .descent import Descent
from .hierarchy import DOWNWARD, UPWARD, Closure, Hierarchy
from .sweeps import SweepLinks, chosen_links, stage_numbers, staged, sweep

# Round figures. Merging paths pays for a block of at least so many sources, with so many targets for each source,
# whose rim is at most this share of it.
FEWEST_SOURCES = 128
TARGETS_PER_SOURCE = 8
WIDEST_RIM = 0.6


class Departure:
    """The paths that leave one block of sources. Every table here has a column for each source."""

    def __init__(self, hierarchy: Hierarchy, sources: Ints) -> None:
        self._hierarchy = hierarchy
        self._sources = sources
        self._above = hierarchy.closure(sources, UPWARD)
        self._source_rows = self._above.rows_of(sources)

    def costs_to(self, targets: Ints) -> Costs:
        """Return the cost of the cheapest path from each source to each target."""
        closure = self._hierarchy.closure(targets, DOWNWARD)
        descent = Descent(closure, self._to_core(closure), *self._to_peaks(closure))
        target_rows = closure.rows_of(targets)
        if self._merging_pays(len(targets)):
            return descent.merged_costs(target_rows, self._rim, self._hierarchy.scale)
        return descent.costs(target_rows)

    def _merging_pays(self, target_count: int) -> bool:
        source_count = len(self._sources)
        if source_count < FEWEST_SOURCES or target_count < TARGETS_PER_SOURCE * source_count:
            return False
        return len(self._rim) <= WIDEST_RIM * source_count

    def _to_core(self, closure: Closure) -> Floats:
        """Return the costs to the first rows of the targets' closure: the spare node, and its nodes in the core."""
        above = self._above
        core_costs = self._hierarchy.core_costs
        entries = above.core_positions
        exits = closure.core_positions
        # This sweep runs backwards, from the exits down to the sources, so its table has a column for each exit.
        table = np.empty((len(above.nodes), 1 + len(exits)))
        table[0] = np.inf
        table[: above.core_rows, 0] = np.inf
        table[1 : above.core_rows, 1:] = core_costs.take(pair_keys(entries[:, None], exits, len(core_costs)))
        sweep(table, above.stages)
        return table[self._source_rows].T

    def _to_peaks(self, closure: Closure) -> tuple[Ints, Floats]:
        """Return the rows of the targets' closure where a path may peak, and the costs of climbing to them.

        Those are the nodes below the core that lie above both a source and a target.
        """
        above = self._above
        rows = closure.row_of[above.nodes[above.core_rows :]]
        shared = np.flatnonzero(rows)
        if len(shared) == 0:
            return rows[shared], np.empty((0, len(self._sources)))
        return rows[shared], self._climbs.of(above.core_rows + shared)

    @cached_property
    def _climbs(self) -> Costs:
        """The costs by upward links alone, to each row above the sources and below the core."""
        above = self._above
        source_count = len(self._sources)
        height = len(above.nodes)
        below_core = chosen_links(above.stages, [stage.earlier >= above.core_rows for stage in above.stages])

        # The sweep runs up the links. Each source is reached from a *seed*: an extra node, which costs nothing in
        # that source's column and infinity in the others. The seeds take the table's first rows.
        seeds = height + np.arange(source_count)
        links = SweepLinks(
            later=np.append(below_core.earlier, self._source_rows),
            earlier=np.append(below_core.later, seeds),
            costs=np.append(below_core.costs, np.zeros(source_count)),
        )
        row_of = np.append(np.zeros(height, dtype=np.intp), np.arange(source_count))
        stages = staged(links, -stage_numbers(above.stages, height), row_of, source_count)

        table = np.empty((stages[-1].span.stop, source_count))
        table[:source_count] = np.inf
        np.fill_diagonal(table[:source_count], 0)
        sweep(table, stages)
        return Costs(table, row_of)

    @cached_property
    def _rim(self) -> Ints:
        """The columns of the sources that have a link out of the block."""
        graph = self._hierarchy.graph
        sources = self._sources
        is_inside = np.zeros(graph.units, dtype=bool)
        is_inside[sources] = True
        degrees = graph.starts[sources + 1] - graph.starts[sources]
        neighbours = graph.neighbour[ranges(graph.starts[sources], degrees)]
        columns = np.repeat(np.arange(len(sources)), degrees)
        return np.unique(columns[~is_inside[neighbours]])
