"""Which separate parts of the graph must be joined, so that contiguous regions can meet the rules.

The candidates are the *bridges* across the shortest gaps, which form a tree. A part that can stand alone does.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints, group_order, offsets
from ..graph.gaps import NO_GAPS, Gaps, bridges, concatenated
from ..graph.graph import Graph
from ..progress import Progress
from ..regionalize.problem import Bounds
from ..units.shapes import Shapes
from .capacity import capacity
from .rules import SIZE, Rules


class Islands:
    """A graph without its links between the values of WITHIN, and the bridges that could join its parts."""

    def __init__(self, graph: Graph, shapes: Shapes, rules: Rules, progress: Progress) -> None:
        self._rules = rules
        self._values = rules.within.codes if rules.within else np.zeros(graph.units, dtype=np.intp)
        first, second = graph.pairs()
        inside = self._values[first] == self._values[second]
        self.graph = Graph.from_pairs(graph.units, first[inside], second[inside])
        self.bridges = self._find_bridges(shapes, progress)

    def _find_bridges(self, shapes: Shapes, progress: Progress) -> Gaps:
        """Find the bridges between the parts of each value, from the shortest up."""
        _, one_unit_of_each = np.unique(self.graph.parts, return_index=True)
        part_counts = np.bincount(self._values[one_unit_of_each])
        by_value = group_order(self._values, len(part_counts))
        starts = offsets(np.bincount(self._values))
        found = [NO_GAPS]
        for value in np.flatnonzero(part_counts > 1):
            units = by_value[starts[value] : starts[value + 1]]
            if shapes.present[units].any():
                gaps = bridges(shapes.among(units), self.graph.among(units), progress)
                found.append(Gaps(units[gaps.first], units[gaps.second], gaps.width))
        gaps = concatenated(found)
        return gaps.take(np.argsort(gaps.width, kind="stable"))

    def joined(self, chosen: Bools) -> Graph:
        """Return the graph with some of the bridges."""
        if not chosen.any():
            return self.graph
        first, second = self.graph.pairs()
        added = self.bridges.take(chosen)
        return Graph.from_pairs(self.graph.units, np.append(first, added.first), np.append(second, added.second))

    @property
    def every_bridge(self) -> Bools:
        return np.ones(len(self.bridges.width), dtype=bool)

    @cached_property
    def all_joined(self) -> Graph:
        return self.joined(self.every_bridge)

    def needed(self, bounds: Bounds, count: int | None) -> Bools:
        """Choose the bridges without which `count` regions, or with None any number, would miss these bounds."""
        chosen = ~self.every_bridge
        if not len(chosen):
            return chosen
        parts = self.graph.parts
        ends = np.column_stack([parts[self.bridges.first], parts[self.bridges.second]]).tolist()
        sets = JoinedParts(self._rules, parts, bounds)

        def join_where(is_needed: Callable[[int, int, int], bool]) -> None:
            """Go over the bridges from the shortest up, until none more is needed."""
            before = -1
            while chosen.sum() > before:
                before = int(chosen.sum())
                for bridge in np.flatnonzero(~chosen).tolist():
                    smaller, larger = sorted(map(sets.root, ends[bridge]), key=sets.size)
                    if is_needed(bridge, smaller, larger):
                        chosen[bridge] = True
                        sets.join(smaller, larger)

        for_groups = self._between_groups()
        join_where(lambda bridge, smaller, larger: for_groups[bridge])
        # A small part's trouble comes first, since mending it often mends the mainland's too.
        join_where(lambda bridge, smaller, larger: not sets.can_stand(smaller))
        join_where(lambda bridge, smaller, larger: not (sets.can_stand(smaller) and sets.can_stand(larger)))
        if count is not None:
            join_where(lambda bridge, smaller, larger: not sets.can_hold(count))
        return chosen

    def _between_groups(self) -> Bools:
        """Find the bridges that have units of one TOGETHER group on both their sides."""
        from scipy.sparse.csgraph import breadth_first_order

        needed = ~self.every_bridge
        if self._rules.together is None:
            return needed
        parts = self.graph.parts
        first = parts[self.bridges.first]
        second = parts[self.bridges.second]
        tree = Graph.from_pairs(self.graph.part_count, first, second)
        groups, homes = self._rules.together.pairs(parts)
        for pair in np.flatnonzero(groups[1:] == groups[:-1]):
            _, previous = breadth_first_order(tree.matrix, homes[pair])
            part = homes[pair + 1]
            while previous[part] >= 0:
                needed |= (first == part) & (second == previous[part]) | (second == part) & (first == previous[part])
                part = previous[part]
        return needed


class JoinedParts:
    """Sets of parts, which grow as bridges join them. A set goes by one of its parts, its root."""

    def __init__(self, rules: Rules, parts: Ints, bounds: Bounds) -> None:
        self._bounds = bounds
        self._totals = rules.totals(parts)
        self._blocks = np.bincount(rules.part_of_blocks(parts), minlength=len(self._totals))
        self._fewest, self._most = capacity(self._totals, self._blocks, bounds)
        self._roots = np.arange(len(self._totals))

    def root(self, part: int) -> int:
        return int(self._roots[part])

    def size(self, root: int) -> Floats:
        return self._totals[root, SIZE]

    def can_stand(self, root: int) -> bool:
        return bool(self._fewest[root] <= self._most[root])

    def can_hold(self, count: int) -> bool:
        """Tell whether the sets can take this many regions in all."""
        return bool(self._fewest.sum() <= count <= self._most.sum())

    def join(self, smaller: int, larger: int) -> None:
        self._roots[self._roots == smaller] = larger
        self._totals[larger] += self._totals[smaller]
        self._blocks[larger] += self._blocks[smaller]
        self._fewest[larger], self._most[larger] = capacity(self._totals[larger], self._blocks[larger], self._bounds)
        self._fewest[smaller] = self._most[smaller] = 0
