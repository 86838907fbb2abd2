"""Ward's (1963) clustering, in which only neighbours merge. With equal weights, it is scikit-learn's."""

from __future__ import annotations

import heapq
from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, Ints, squared_lengths
from ..graph.graph import components
from ..progress import Progress
from .problem import Problem
from .scaling import relative_weights, standardized


def ward(problem: Problem, counts: Sequence[int], progress: Progress) -> list[Ints]:
    """Return contiguous regions for each count, all cut from one tree. No count is below the number of parts."""
    units = problem.graph.units
    merges = np.array(_merges(problem, units - min(counts), progress), dtype=np.intp).reshape(-1, 2)
    plans = []
    for count in counts:
        done = merges[: units - count]
        clusters = np.repeat(units + np.arange(len(done)), 2)
        plans.append(components(units + len(done), done.ravel(), clusters)[:units])
    return plans


def _merges(problem: Problem, steps: int, progress: Progress) -> list[tuple[int, int]]:
    """Merge the cheapest two linked clusters, again and again. Each new cluster takes the next number."""
    graph = problem.graph
    weights = np.append(relative_weights(problem.values, problem.weights), np.zeros(steps))
    means = np.zeros((len(weights), problem.values.shape[1]))
    means[: graph.units] = standardized(problem.values, weights[: graph.units])
    neighbours = {unit: set(near.tolist()) for unit, near in enumerate(np.split(graph.neighbour, graph.starts[1:-1]))}

    def costs(these: Ints | int, those: Ints) -> Floats:
        """Compute what merging adds to the weighted sum of squares."""
        together = weights[these] + weights[those]
        share = weights[these] * weights[those] / np.where(together > 0, together, 1)
        return share * squared_lengths(means[these] - means[those])

    first, second = graph.pairs()
    waiting = list(zip(costs(first, second).tolist(), second.tolist(), first.tolist()))
    heapq.heapify(waiting)
    merges = []
    for merged in progress.each(range(graph.units, graph.units + steps)):
        _, this, that = heapq.heappop(waiting)
        # A pair is stale once either cluster has merged with another.
        while this not in neighbours or that not in neighbours:
            _, this, that = heapq.heappop(waiting)
        merges.append((this, that))
        weights[merged] = weights[this] + weights[that]
        if weights[merged] > 0:
            means[merged] = (weights[this] * means[this] + weights[that] * means[that]) / weights[merged]
        around = (neighbours.pop(this) | neighbours.pop(that)) - {this, that}
        neighbours[merged] = around
        others = list(around)
        for other, cost in zip(others, costs(merged, np.array(others, dtype=np.intp)).tolist()):
            neighbours[other] -= {this, that}
            neighbours[other].add(merged)
            heapq.heappush(waiting, (cost, merged, other))
    return merges
