"""Contiguous regions from nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..arrays import Ints
from ..progress import Progress
from .aim import Aim
from .nodes import Nodes
from .problem import Bounds, Problem
from .search import Search

# Where no minimum is given, the search aims at regions of at least this share of the mean size.
SMALLEST_SHARE = 0.1


def build_plans(
    problem: Problem,
    counts: Sequence[int],
    bounds_for_each_count: Sequence[Bounds],
    smallest_wish: bool,
    seed: int,
    progress: Progress,
) -> list[Ints]:
    """Return a plan of contiguous regions for each count, numbered from 0.

    Where the bounds were not met, it is the nearest that was found. With `smallest_wish`, regions are at least a tenth
    of the mean size where the bounds allow. This begins the progress bar's phase.
    """
    if problem.graph.part_count > 1:
        raise NotImplementedError("a graph of several parts")
    nodes = Nodes.of(problem)
    falling = np.argsort(counts)[::-1]
    aims = []
    for place in falling:
        bounds = bounds_for_each_count[place]
        required = Aim.of(nodes, counts[place], problem.compactness, bounds.low[..., 0], bounds.high[..., 0])
        wished = replace(required, low=np.maximum(required.low, SMALLEST_SHARE * nodes.sizes.sum() / counts[place]))
        aims.append([wished, required] if smallest_wish else [required])
    search = Search(nodes, np.random.default_rng(seed), progress)
    plans = [plan.codes for plan in search.plans([counts[place] for place in falling], aims)]
    return [plans[place] for place in np.argsort(falling)]
