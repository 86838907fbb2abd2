"""The search for one count of regions: merge, refine, and then disturb and refine again, keeping what is better.

A small graph is searched as many copies side by side, since an array call costs much the same for all of them as for
one. docs/search.md says how each number was chosen.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..progress import Progress
from .annealing import Schedule, anneal, polish
from .corridors import with_corridors
from .merging import coarser_levels, merge_down
from .nodes import Nodes, per_clump
from .partition import LEAST_GAIN, Merit, Partition, is_better
from .problem import Bounds
from .quotas import Quota
from .repair import repair

# The first merging stops to refine at these multiples of the count, where it starts from at least half as many again.
STAGES = (8, 4, 2)
SHORTEST_STAGE = 1.5
# The temperatures of the first and the last cycle. Clumps are warmer, by this power of their units.
FIRST_TEMPERATURE = 0.6
LAST_TEMPERATURE = 0.25
CLUMP_WARMTH = 0.35
# The rounds on each level of clumps, and on single units.
CLUMP_ROUNDS = 10
UNIT_ROUNDS = 22
# Within tight bounds, it is cooler and slower. A level of fewer nodes gets more rounds in proportion, up to the units'.
TIGHT_COOLNESS = 0.67
TIGHT_CLUMP_ROUNDS = 10
TIGHT_UNIT_ROUNDS = 70
# Otherwise recombination pays only on a graph of so many nodes, on levels with so many times fewer.
LARGE_GRAPH = 10_000
SMALL_LEVEL_RATIO = 10
# There a surplus has further to go and a cycle is dear, so clumps within tight bounds get so many times the rounds.
LARGE_GRAPH_ROUNDS = 4
# And its units anneal inside a margin of so many typical units, or at most this share of the bounds' width.
MARGIN_UNITS = 1.0
MARGIN_SHARE = 0.2
# A cycle splits the regions into a multiple of the count, and some more. Both are drawn from these ranges.
SPLIT_MULTIPLES = (1.1, 1.6)
SPLIT_EXTRAS = (1, 12)
# Before each cycle, this share of the copies gives way to the best ones.
REPLACED_SHARE = 0.3
# The patience of a repair, once another copy meets the bounds.
SHORT_PATIENCE = 10


@dataclass(frozen=True)
class Task:
    """A count of regions to build on some nodes. Tight bounds leave so little room that they shape the plan."""

    nodes: Nodes
    count: int
    bounds: Bounds
    is_tight: bool


class Search:
    """The best plan so far for each copy of a task. It starts from single nodes, or from a `start` of more regions."""

    def __init__(
        self, task: Task, copies: int, rng: np.random.Generator, progress: Progress, start: Ints | None = None
    ) -> None:
        self._task = task
        self._copies = copies
        self._rng = rng
        self._progress = progress
        self._nodes = task.nodes.repeated(copies)
        self._is_large = len(task.nodes) >= LARGE_GRAPH
        self._copy_of_part = np.repeat(np.arange(copies), task.nodes.parts.max() + 1)

        codes = self._first_clumps() if start is None else start
        for multiple in STAGES:
            if SHORTEST_STAGE * multiple * task.count * copies < codes.max():
                codes = self._finer_plan(self._nodes, codes, multiple * task.count, FIRST_TEMPERATURE)
        codes = self._merged(self._nodes, codes, task.count, task.bounds)
        self._plan = self._refined(codes, task.bounds, FIRST_TEMPERATURE, task.is_tight)
        self._repair(self._plan)

    def cycle(self, done: float) -> bool:
        """Try for a better plan in each copy, and return whether the best one improved. `done` runs from 0 to 1."""
        task = self._task
        temperature = FIRST_TEMPERATURE + done * (LAST_TEMPERATURE - FIRST_TEMPERATURE)
        before = self._best_merit()
        self._replace_worst_copies()
        codes = self._plan.codes
        # Splitting and merging moves a region across the map. It undoes a balance, which is slow to regain
        # on a large graph.
        if not task.is_tight or not (self._is_large or self.meets_bounds()):
            more = int(task.count * self._rng.uniform(*SPLIT_MULTIPLES) + self._rng.integers(*SPLIT_EXTRAS))
            inside = self._nodes.inside(codes)
            clumps = with_corridors(inside, self._copies, task.bounds, self._rng, self._progress)
            codes = self._finer_plan(inside, clumps, more, temperature, is_noisy=True)
            codes = self._merged(self._nodes, codes, task.count, task.bounds)
        self._keep_better(self._refined(codes, task.bounds, temperature, task.is_tight))
        return is_better(self._best_merit(), before)

    def finish(self) -> Ints:
        """Smooth what repairs left ragged, and return the best copy's plan."""
        trial = Partition(self._nodes, self._plan.codes, self._task.bounds)
        polish(trial, Schedule(LAST_TEMPERATURE, UNIT_ROUNDS, self._task.is_tight), self._rng, self._progress)
        self._keep_better(trial)
        return self.best_codes()

    def best_codes(self) -> Ints:
        """Return each of the task's nodes' region, in the best copy."""
        return _renumbered(self._plan.codes.reshape(self._copies, -1)[self._ranking()[0]])

    def meets_bounds(self) -> bool:
        """Return whether some copy meets the bounds, leaving aside any region that is a whole part of the graph."""
        can_change = np.bincount(self._plan.parts) > 1
        return not np.bincount(self._copy_of_part, self._plan.violations_by_part() * can_change).all()

    def agreement(self) -> float:
        """Return the share of the copies that are as good as the best."""
        violations, values = self.merits()
        violation, value = self._best_merit()
        return float(np.mean((violations == violation) & (values > value - LEAST_GAIN)))

    def merits(self) -> tuple[Floats, Floats]:
        """Return each copy's violation and value."""
        violations = np.bincount(self._copy_of_part, self._plan.violations_by_part())
        return violations, np.bincount(self._copy_of_part, self._plan.values_by_part())

    def _ranking(self) -> Ints:
        """Return the copies, the best first. Bounds come before value."""
        violations, values = self.merits()
        return np.lexsort((-values, violations))

    def _best_merit(self) -> Merit:
        violations, values = self.merits()
        return float(violations.min()), float(values[violations == violations.min()].max())

    @cached_property
    def _ceilings(self) -> Bounds:
        """The bounds without their lower sides, for plans of more regions than were asked for."""
        return replace(self._task.bounds, low=np.zeros_like(self._task.bounds.low))

    def _first_clumps(self) -> Ints:
        """Return clumps that connect each tied group, except in a copy where they would be fewer than the regions."""
        clumps = with_corridors(self._nodes, self._copies, self._task.bounds, self._rng, self._progress)
        copy_of_node = self._copy_of_part[self._nodes.parts]
        too_few = np.bincount(per_clump(copy_of_node, clumps)) < self._task.count
        return _renumbered(np.where(too_few[copy_of_node], len(clumps) + np.arange(len(clumps)), clumps))

    def _finer_plan(self, nodes: Nodes, clumps: Ints, count: int, temperature: float, is_noisy: bool = False) -> Ints:
        """Merge clumps along the links of `nodes` into more regions than the task has, and refine those."""
        codes = self._merged(nodes, clumps, count, self._ceilings, is_noisy)
        return self._refined(codes, self._ceilings, temperature, is_tight=False).codes

    def _merged(self, nodes: Nodes, clumps: Ints, count: int, bounds: Bounds, is_noisy: bool = False) -> Ints:
        joined = nodes.joined(clumps)
        quota = Quota.of(joined, self._copy_of_part, count, bounds)
        return merge_down(joined, quota, bounds, is_noisy, self._rng, self._progress)[clumps]

    def _refined(self, codes: Ints, bounds: Bounds, temperature: float, is_tight: bool) -> Partition:
        """Anneal whole clumps before single units, as graph partitioners do (Karypis and Kumar 1998)."""
        if is_tight:
            temperature *= TIGHT_COOLNESS
        for level, clumps in reversed(coarser_levels(self._nodes, codes, self._rng, self._progress)):
            rounds = CLUMP_ROUNDS
            if is_tight:
                rounds = min(TIGHT_UNIT_ROUNDS, TIGHT_CLUMP_ROUNDS * len(clumps) // len(level))
                rounds *= LARGE_GRAPH_ROUNDS if self._is_large else 1
            plan = Partition(level, per_clump(codes, clumps), bounds)
            is_cheap = self._is_large and len(clumps) >= SMALL_LEVEL_RATIO * len(level)
            schedule = Schedule(temperature * level.units.mean() ** CLUMP_WARMTH, rounds, is_tight or is_cheap)
            anneal(plan, schedule, self._rng, self._progress)
            codes = plan.codes[clumps]
        plan = Partition(self._nodes, codes, _with_margin(bounds) if is_tight and self._is_large else bounds)
        rounds = TIGHT_UNIT_ROUNDS if is_tight else UNIT_ROUNDS
        anneal(plan, Schedule(temperature, rounds, is_tight), self._rng, self._progress)
        plan.penalty = replace(plan.penalty, bounds=bounds)
        return plan

    def _repair(self, trial: Partition) -> None:
        if self._copies > 1 and self.meets_bounds():
            repair(trial, self._rng, self._progress, SHORT_PATIENCE)
        else:
            repair(trial, self._rng, self._progress)

    def _replace_worst_copies(self) -> None:
        replaced = int(REPLACED_SHARE * self._copies)
        if not replaced:
            return
        ranking = self._ranking()
        sources = np.arange(self._copies)
        sources[ranking[-replaced:]] = ranking[:replaced]
        codes = self._plan.codes.reshape(self._copies, -1)[sources]
        codes += self._plan.count * np.arange(self._copies)[:, None]
        self._plan = Partition(self._nodes, _renumbered(codes.ravel()), self._task.bounds)

    def _keep_better(self, trial: Partition) -> None:
        """Take over each part of the graph in which the trial is better.

        Parts whose counts of regions changed are judged together, since each copy must keep its total.
        """
        violations = self._plan.violations_by_part()
        values = self._plan.values_by_part()
        if violations.any() or (trial.values_by_part() > values).any():
            self._repair(trial)
        same_count = np.bincount(trial.parts) == np.bincount(self._plan.parts)
        lot_of_part = np.where(same_count, self._copies + np.arange(len(values)), self._copy_of_part)
        nearer = np.bincount(lot_of_part, violations - trial.violations_by_part())
        gains = np.bincount(lot_of_part, trial.values_by_part() - values)
        wins = (nearer > 0) | (nearer == 0) & (gains > 0)
        codes = np.where(wins[lot_of_part[self._nodes.parts]], trial.codes + trial.count, self._plan.codes)
        self._plan = Partition(self._nodes, _renumbered(codes), self._task.bounds)


def _with_margin(bounds: Bounds) -> Bounds:
    """Return narrower bounds where they have two sides.

    Whole districts of regions tend to press against the same bound, and then a repair finds no room nearby.
    """
    is_two_sided = (bounds.low > 0) & np.isfinite(bounds.high)
    margin = np.where(is_two_sided, np.minimum(MARGIN_UNITS, MARGIN_SHARE * (bounds.high - bounds.low)), 0)
    return Bounds(bounds.low + margin, bounds.high - margin)


def _renumbered(codes: Ints) -> Ints:
    """Return the codes in the same order, from 0 and without gaps."""
    return (np.cumsum(np.bincount(codes) > 0) - 1)[codes]
