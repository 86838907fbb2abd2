"""Many moves at once, some of them for the worse while it is warm (Kirkpatrick, Gelatt and Vecchi 1983)."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints, group_order, offsets, ranges, run_starts
from ..graph.graph import components
from ..progress import Progress
from .partition import Moves, Partition
from .wholeness import can_all_leave

# A strictness at which no gain pays for any strain.
RIGID = 1e9
SETTLING_HEAT, PATIENCE = 0.15, 40
FEWEST_FOR_BAND, BAND_DEPTH, ROUNDS_PER_BAND = 3_000, 3, 20


def anneal(partition: Partition, heat: float, rounds: int, dice: np.random.Generator, progress: Progress) -> None:
    """It cools to nothing, while the bounds tighten. They are looser for larger clumps."""
    clump = partition.nodes.counts.mean()
    for shares in np.array_split(np.arange(rounds) / rounds, max(1, rounds // ROUNDS_PER_BAND)):
        band, groups = _border_band(partition)
        for share in shares:
            progress.check()
            shake(band, heat * max(0, 1 - share / 0.85), 0.05 * 40**share / clump, dice)
        if band is not partition:
            codes = band.codes[groups]
            moved = np.flatnonzero(codes != partition.codes)
            partition.apply(Moves(moved, codes[moved], np.zeros(len(moved))))


def _border_band(partition: Partition) -> tuple[Partition, Ints]:
    """Borders move little in a few rounds. So each inland is one locked node, where that saves work."""
    nodes, codes = partition.nodes, partition.codes
    whole = partition, np.arange(len(nodes))
    if len(nodes) < FEWEST_FOR_BAND:
        return whole
    first, second, _ = nodes.pairs
    near, links = np.zeros(len(nodes), dtype=bool), codes.take(first) != codes.take(second)
    for _ in range(BAND_DEPTH):
        near[first[links]] = near[second[links]] = True
        if near.mean() > 0.6:
            return whole
        links = near.take(first) | near.take(second)
    groups = components(len(nodes), first[~links], second[~links])
    examples = np.empty(groups.max() + 1, dtype=np.intp)
    examples[groups] = np.arange(len(nodes))
    return Partition(nodes.joined(groups), codes[examples], partition.aim, ~near[examples]), groups


def settle(partition: Partition, dice: np.random.Generator, progress: Progress) -> None:
    """Bring the sizes inside their bounds, for as long as they keep coming nearer."""
    least, waited, strictness = partition.strain, 0, 2.0
    graph = partition.nodes.graph
    while least and waited < PATIENCE:
        progress.check()
        # Warm round the regions that are outside, so that an excess can wander on to one with room.
        near = partition.aim.excess(partition.sizes) > 0
        near[partition.codes[graph.neighbour[np.repeat(near[partition.codes], partition.nodes.degrees)]]] = True
        shake(partition, np.where(near, SETTLING_HEAT + waited / PATIENCE, 0), strictness, dice)
        strictness = min(1.3 * strictness, RIGID)
        least, waited = (partition.strain, 0) if partition.strain < 0.99 * least else (least, waited + 1)


def shake(partition: Partition, temperature: Floats | float, strictness: float, dice: np.random.Generator) -> None:
    """One round, in which each border node tries one region across.

    The temperature may be one for each region. A strain costs `strictness` times itself.
    """
    moves = _proposals(partition, dice)
    moves.gains[:] += np.broadcast_to(temperature, partition.count)[moves.targets] * dice.standard_exponential(
        len(moves)
    )
    strained = partition.aim.is_bounded
    moves = moves[moves.gains > (strictness * partition.added_strain(moves) if strained else 0)]
    moves = _apart(partition, moves, dice)
    if not len(moves):
        return
    moves = moves[can_all_leave(partition.nodes, partition.codes, moves.nodes)]
    moves = moves[np.argsort(-moves.gains)]
    homes, counts = partition.codes[moves.nodes], partition.nodes.counts[moves.nodes]
    # A gain holds only while the region's mean stays much the same.
    kept = 2 * _before(counts, homes, partition.count) + counts < partition.counts[homes]
    if strained:
        sizes = partition.nodes.sizes[moves.nodes]
        gone, come = (_before(sizes, regions, partition.count) for regions in (homes, moves.targets))
        kept &= moves.gains > strictness * partition.added_strain(moves, gone, come)
    partition.apply(moves[kept])


def _proposals(partition: Partition, dice: np.random.Generator) -> Moves:
    graph, codes = partition.nodes.graph, partition.codes
    theirs = codes.take(graph.neighbour)
    crossing = np.flatnonzero(theirs != np.repeat(codes, partition.nodes.degrees))
    if not len(crossing):
        return Moves(crossing, crossing, np.empty(0))
    focal, theirs, weight = graph.focal.take(crossing), theirs.take(crossing), graph.weight.take(crossing)
    starts = run_starts(focal)
    links = np.diff(starts, append=len(focal))
    nodes, targets = focal[starts], theirs[starts + (links * dice.random(len(starts))).astype(np.intp)]
    # Links to the target stop crossing, and those at home start to.
    saved = np.add.reduceat(weight * (1 + (theirs == np.repeat(targets, links))), starts) - partition.nodes.links[nodes]
    return Moves(nodes, targets, partition.gains(nodes, targets, saved))


def _apart(partition: Partition, moves: Moves, dice: np.random.Generator) -> Moves:
    """A random choice of them, in which no two are neighbours."""
    if not len(moves):
        return moves
    graph, priority = partition.nodes.graph, np.zeros(len(partition.nodes))
    priority[moves.nodes] = 1 + dice.random(len(moves))
    degrees = partition.nodes.degrees[moves.nodes]
    near = graph.neighbour[ranges(graph.starts[moves.nodes], degrees)]
    return moves[priority[moves.nodes] > np.maximum.reduceat(priority[near], offsets(degrees)[:-1])]


def _before(amounts: Floats, regions: Ints, count: int) -> Floats:
    """For each amount, the sum of the earlier ones of its region."""
    order = group_order(regions, count)
    running, starts = np.cumsum(amounts[order]) - amounts[order], run_starts(regions[order])
    before = np.empty(len(amounts))
    before[order] = running - np.repeat(running[starts], np.diff(starts, append=len(order)))
    return before
