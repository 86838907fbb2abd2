"""Random fields of one scale each, and the roughness of any field at each scale.

A field may be smooth over the graph, as where people settle among their like, or smooth over the map,
as rainfall is. These differ where units differ in size, so there are fields of both kinds.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Callable

import numpy as np
from scipy.sparse import csr_matrix, diags, identity

from ..arrays import Floats, Ints, spans, squared_lengths
from ..graph.graph import Graph
from ..graph.layout import Layout
from ..progress import Progress
from ..units.regions import NO_REGION
from .random_regions import grown_from

# Makes this many independent columns, with a value for each unit.
RandomField = Callable[[int, np.random.Generator], Floats]

CELL_UNITS = 4
FEWEST_LINKS = 8
# Roughness is taken apart for short, middling and long links, where each kind has this many.
LINKS_PER_LENGTH = 60
LENGTH_CUTS = (0.5, 0.85)
MOST_PROBES = 6_000
WAVES = 24


@dataclass(frozen=True)
class Probe:
    """Some links of one level, whose differences show a field's roughness there."""

    level: int
    first: Ints
    second: Ints


class Scales:
    """Level 0 is the graph, and each further level joins the one before into cells of about four."""

    def __init__(self, layout: Layout, dice: np.random.Generator, progress: Progress) -> None:
        graph, points = layout.graph, _centred(layout)
        self._averagings: list[csr_matrix] = []
        self._smoothings, self._cells = [_smoothing(graph)], []
        self.probes = _probes(0, graph, points, dice)
        level_points, sizes = points, np.ones(graph.units)
        while len(graph.focal) >= 2 * FEWEST_LINKS:
            progress.check()
            cells = _cells(graph, dice)
            cell_sizes = np.bincount(cells, sizes)
            self._cells.append(cells)
            self._averagings.append(csr_matrix((sizes / cell_sizes[cells], (cells, np.arange(len(cells))))))
            graph = Graph.from_pairs(len(cell_sizes), cells[graph.focal], cells[graph.neighbour])
            level_points, sizes = self._averagings[-1] @ level_points, cell_sizes
            self._smoothings.append(_smoothing(graph))
            self.probes += _probes(len(self._cells), graph, level_points, dice)
        self.smooth_fields: list[RandomField] = [partial(self._over_graph, n) for n in range(len(self._smoothings))]
        self.smooth_fields += [partial(_over_map, points, length) for length in _wavelengths(layout.graph, points)]

    def roughness(self, values: Floats) -> Floats:
        """For each column, the mean squared difference on each probe, and last the variance."""
        levels = [values]
        for averaging in self._averagings:
            levels.append(averaging @ levels[-1])
        gaps = (levels[probe.level][probe.first] - levels[probe.level][probe.second] for probe in self.probes)
        return np.array([*(squared_lengths(gap.T) / len(gap) for gap in gaps), values.var(axis=0)])

    def _over_graph(self, level: int, columns: int, dice: np.random.Generator) -> Floats:
        """Noise on one level, smoothed on each step down to the units."""
        values = self._smoothings[level] @ dice.standard_normal((self._smoothings[level].shape[0], columns))
        for below in reversed(range(level)):
            values = self._smoothings[below] @ (self._smoothings[below] @ values[self._cells[below]])
        return values


def _centred(layout: Layout) -> Floats:
    """A unit without a place is put in the middle."""
    points, located = layout.places.points, layout.places.located
    return np.nan_to_num(points - np.median(points[located], axis=0)) if located.any() else np.zeros(points.shape)


def _smoothing(graph: Graph) -> csr_matrix:
    return (diags(1 / (1 + np.diff(graph.starts))) @ (graph.matrix + identity(graph.units))).tocsr()


def _cells(graph: Graph, dice: np.random.Generator) -> Ints:
    """A part of the graph without a seed is one cell."""
    linked = np.flatnonzero(np.diff(graph.starts))
    seeds = dice.choice(linked, max(1, len(linked) // CELL_UNITS), replace=False)
    cells = grown_from(graph, seeds)
    stranded = cells == NO_REGION
    cells[stranded] = len(seeds) + np.unique(graph.parts[stranded], return_inverse=True)[1]
    # In the order of their first units, which keeps neighbours close in memory.
    return np.argsort(np.argsort(np.unique(cells, return_index=True)[1]))[cells]


def _probes(level: int, graph: Graph, points: Floats, dice: np.random.Generator) -> list[Probe]:
    first, second = graph.pairs()
    if len(first) < (FEWEST_LINKS if level else 1):
        return []
    links = dice.permutation(len(first))[: 3 * MOST_PROBES]
    links = links[np.argsort(squared_lengths(points[first[links]] - points[second[links]]), kind="stable")]
    cuts = [round(share * len(links)) for share in LENGTH_CUTS]
    groups = np.split(links, cuts) if len(links) - cuts[-1] >= LINKS_PER_LENGTH else [links]
    return [Probe(level, first[group], second[group]) for group in groups]


def _wavelengths(graph: Graph, points: Floats) -> list[float]:
    """From a few times the layer's width down to a few links, in steps of three."""
    first, second = graph.pairs()
    link = np.sqrt(np.median(squared_lengths(points[first] - points[second]))) if len(first) else 0.0
    width = 2 * np.sqrt(np.quantile(squared_lengths(points), 0.9))
    if not 0 < link < width:
        return []
    return [3 * width / 3**step for step in range(min(8, int(np.log(3 * width / link) / np.log(3))))]


def _over_map(points: Floats, wavelength: float, columns: int, dice: np.random.Generator) -> Floats:
    """A sum of plane waves of about this length."""
    directions = dice.standard_normal((points.shape[1], WAVES)) * (2 * np.pi / wavelength / np.sqrt(2))
    amplitudes = dice.standard_normal((2, WAVES, columns)).astype(np.float32) / np.float32(np.sqrt(WAVES))
    values = np.empty((len(points), columns))
    for rows in spans(0, len(points), 500):
        phases = (points[rows] @ directions).astype(np.float32)
        values[rows] = np.sin(phases) @ amplitudes[0] + np.cos(phases) @ amplitudes[1]
    return values
