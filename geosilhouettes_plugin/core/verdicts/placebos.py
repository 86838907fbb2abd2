"""Placebo lines: copies of each border, moved into its two regions, where no step is expected.

A placebo line has about its border's place, length and direction. So whatever makes the data jump there without
a step, such as a valley's side, makes it jump at the placebo lines too.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix, diags
from scipy.spatial import cKDTree

from ..analysis.borders import Crossings
from ..arrays import Floats, Ints, offsets

# The lines on each side, about one unit apart. A round figure: further lines say less about the border's own place.
DEPTH = 4
# In a dense graph, going deeper stops before it follows this many times all links. Regions with six
# borders each take at most 6.
MOST_WORK = 50


def placebo_lines(inside: csr_matrix, points: Floats, crossings: Crossings) -> list[csr_matrix]:
    """Return a matrix of contrasts for each depth, from the links `inside` regions.

    Each has a row for the first side of every border, and then one for every second side. A row sums the differences
    across its line, and is empty where the region is too small for one.
    """
    degrees = inside.getnnz(axis=1).astype(float)
    sides = np.concatenate([crossings.border, crossings.border + crossings.count])
    ends = np.concatenate([crossings.first, crossings.second])
    reached = _marks(sides, ends, (2 * crossings.count, crossings.units))
    band_sizes: list[Ints] = []
    while len(band_sizes) < DEPTH and (reached @ degrees).sum() <= MOST_WORK * inside.nnz:
        band_sizes.append(reached.getnnz(axis=1))
        reached = (reached + reached @ inside).sign()
    # Counted in links, a band's edge grows ragged. Cut by distance, it stays as straight as its border is.
    sides, units = _nearest_first(reached, points, crossings)
    ranks = np.arange(len(sides)) - offsets(reached.getnnz(axis=1))[sides]
    # Summed over a band's units, the differences to their neighbours cancel, except at its edge.
    differences = diags(degrees) - inside
    lines = []
    for sizes in band_sizes:
        in_band = ranks < sizes[sides]
        lines.append(_marks(sides[in_band], units[in_band], reached.shape) @ differences)
    return lines


def _marks(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_matrix:
    return csr_matrix((np.ones(len(rows)), (rows, columns)), shape=shape).sign()


def _nearest_first(reached: csr_matrix, points: Floats, crossings: Crossings) -> tuple[Ints, Ints]:
    """Return the (side, unit) pairs, sorted by side and then by the unit's distance from that side's border."""
    sides, units = reached.nonzero()
    middles = (points[crossings.first] + points[crossings.second]) / 2
    # One tree serves all borders, when a further coordinate puts each beyond the reach of the others.
    apart = 1 + 2 * np.ptp(points, axis=0).sum()
    tree = cKDTree(np.column_stack([middles, crossings.border * apart]))
    distances = tree.query(np.column_stack([points[units], sides % crossings.count * apart]))[0]
    order = np.lexsort((units, distances, sides))
    return sides[order], units[order]
