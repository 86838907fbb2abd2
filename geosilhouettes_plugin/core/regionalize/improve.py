"""Better regions from existing ones."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Ints
from ..progress import Phase, Progress
from .aim import Aim
from .amending import amended
from .nodes import Nodes
from .partition import Partition
from .problem import Bounds, Problem


def improve_plan(
    problem: Problem, codes: Ints, bounds: Bounds, locked: Bools, most_moves: int, seed: int, progress: Progress
) -> Ints:
    """Return a better plan, in which at most `most_moves` units have another region.

    No region vanishes or gains a piece, and locked units stay. Bounds come first: where they cannot be met, this is
    the nearest plan that was found. This begins the progress bar's phase.
    """
    nodes = Nodes.of(problem)
    aim = Aim.of(nodes, int(codes.max()) + 1, problem.compactness, bounds.low[..., 0], bounds.high[..., 0])
    progress.begin(Phase.CLUSTERING)
    return amended(Partition(nodes, codes, aim, locked), most_moves, np.random.default_rng(seed), progress).codes
