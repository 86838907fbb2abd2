"""Contiguous regions from nothing: merge, refine, and then split and merge again to escape a local optimum."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..progress import Phase, Progress
from .aim import Aim
from .annealing import anneal, settle
from .merging import coarsened, merge_down, ward_costs
from .nodes import Nodes
from .partition import Partition

# Multiples of the count, at each of which the merging stops to refine.
STAGES = (8, 4, 2)
FIRST_HEAT, LAST_HEAT = 0.6, 0.25
CLUMP_ROUNDS, UNIT_ROUNDS, LAST_ROUNDS = 10, 22, 100
# The cycles of a run, times its links. Work is counted and never timed, so that results repeat.
EFFORT, MOST_CYCLES = 900_000, 30
CYCLES_FOR_BOUNDS = 8


@dataclass
class Search:
    """The nodes are connected."""

    nodes: Nodes
    dice: np.random.Generator
    progress: Progress

    def plans(self, counts: Sequence[int], aims: Sequence[Sequence[Aim]]) -> Iterator[Partition]:
        """For falling counts, each from the one before. A count's later aims serve where its earlier ones fail."""
        cycles = int(min(MOST_CYCLES, EFFORT / len(self.nodes.graph.focal)) / len(counts) ** 0.7)
        codes = np.arange(len(self.nodes))
        self.progress.begin(Phase.CLUSTERING, len(counts) * (cycles + 1))
        for count, choices in zip(counts, aims):
            for multiple in STAGES:
                if multiple * count < codes.max() / 1.5:
                    codes = self._reduced(codes, multiple * count, _without_minimum(choices[0]), FIRST_HEAT).codes
            for aim in choices:
                best = self._best(codes, count, aim, cycles, CYCLES_FOR_BOUNDS if aim is choices[-1] else 0)
                if not choices[-1].strain(best.sizes).any():
                    break
            codes = best.codes
            yield best

    def _best(self, codes: Ints, count: int, aim: Aim, cycles: int, for_bounds: int) -> Partition:
        (best,) = self.progress.map(partial(self._reduced, codes, count, aim), [FIRST_HEAT])
        settle(best, self.dice, self.progress)
        for heat in self.progress.each(np.linspace(FIRST_HEAT, LAST_HEAT, cycles)):
            best = self._cycle(best, heat)
        for _ in range(for_bounds):
            best = self._cycle(best, FIRST_HEAT) if best.strain else best
        polished = Partition(self.nodes, best.codes, aim)
        anneal(polished, LAST_HEAT, LAST_ROUNDS if cycles else UNIT_ROUNDS, self.dice, self.progress)
        return self._better(best, polished)

    def _cycle(self, best: Partition, heat: float) -> Partition:
        loose, more = (
            _without_minimum(best.aim),
            int(best.count * self.dice.uniform(1.1, 1.6) + self.dice.integers(1, 12)),
        )
        costs = partial(self._uncertain_costs, aim=loose)
        parts = merge_down(self.nodes.within(best.codes), more, costs, self.dice, self.progress)
        parts = self._refined(parts, loose, heat).codes
        return self._better(best, self._reduced(parts, best.count, best.aim, heat))

    def _uncertain_costs(self, nodes: Nodes, aim: Aim) -> Floats:
        costs = ward_costs(nodes, aim)
        return costs + np.abs(costs) * self.dice.random(len(costs))

    def _reduced(self, codes: Ints, count: int, aim: Aim, heat: float) -> Partition:
        costs = partial(ward_costs, aim=aim)
        merged = merge_down(self.nodes.joined(codes), count, costs, self.dice, self.progress)
        return self._refined(merged[codes], aim, heat)

    def _refined(self, codes: Ints, aim: Aim, heat: float) -> Partition:
        """Whole clumps move before single units, as in graph partitioning (Karypis and Kumar 1998)."""
        levels = coarsened(self.nodes, codes, aim, self.dice, self.progress)
        for clumps, clump_of in reversed(levels):
            coarse = np.empty(len(clumps), dtype=np.intp)
            coarse[clump_of] = codes
            partition = Partition(clumps, coarse, aim)
            anneal(partition, heat * clumps.counts.mean() ** 0.35, CLUMP_ROUNDS, self.dice, self.progress)
            codes = partition.codes[clump_of]
        partition = Partition(self.nodes, codes, aim)
        anneal(partition, heat, UNIT_ROUNDS, self.dice, self.progress)
        return partition

    def _better(self, best: Partition, trial: Partition) -> Partition:
        if best.strain or trial.value > best.value:
            settle(trial, self.dice, self.progress)
        return trial if trial.merit > best.merit else best


def _without_minimum(aim: Aim) -> Aim:
    return replace(aim, low=np.zeros(1))
