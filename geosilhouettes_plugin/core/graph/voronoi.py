"""Which points' Voronoi cells meet, from the Delaunay triangulation.

A Delaunay edge stands for the border between two cells, which runs between the circumcentres of
its two triangles. Where that is no longer than the tolerance it is a corner, and all the cells
around it meet there. Cells are not clipped.
"""

from __future__ import annotations

import numpy as np
import shapely
from scipy.spatial import Delaunay, cKDTree

from ...limits import require_few_links
from ...messages import tr
from ..arrays import (
    Floats,
    Ints,
    distinct,
    offsets,
    pair_keys,
    pairs_within,
    ranges,
    run_starts,
    squared_lengths,
    unordered_keys,
)
from ..progress import Progress
from ..units.shapes import TOLERANCE_SHARE, Shapes
from .graph import components


def voronoi_pairs(shapes: Shapes, tolerance: float | None, rook: bool, progress: Progress) -> tuple[Ints, Ints, float]:
    """Linked units, and the tolerance used. A multipoint has all its points' cells."""
    points, owners = shapely.get_coordinates(shapes.geometries, return_index=True)
    points = shapes.globe.flatten(points, points) if shapes.globe else points - points.mean(axis=0)
    as_complex, site_of = np.unique(np.ascontiguousarray(points + 0.0).view(complex)[:, 0], return_inverse=True)
    sites = np.column_stack([as_complex.real, as_complex.imag])
    mesh = _triangulate(sites, progress)
    if tolerance is None:
        tolerance = TOLERANCE_SHARE * _cell_size(sites, mesh)

    # Points that differ only by rounding are one site, as are those that Qhull cannot tell apart.
    gaps, nearest = cKDTree(sites).query(sites, k=[2])
    close = np.flatnonzero(gaps[:, 0] <= tolerance)
    same = np.array([close, nearest[close, 0]])
    if mesh is None:
        order = np.argsort(sites @ _axes(sites)[0])
        first, second = order[:-1], order[1:]
    else:
        same = np.hstack([same, mesh.coplanar[:, [0, 2]].T])
        first, second = _meeting_cells(sites, mesh, tolerance, rook)
    merged = components(len(sites), *same)
    progress.check()
    return *_units_of(merged[first], merged[second], merged[site_of], owners), tolerance


def _axes(sites: Floats) -> Floats:
    centred = sites - sites.mean(axis=0)
    return np.linalg.eigh(centred.T @ centred)[1].T[::-1]


def _triangulate(sites: Floats, progress: Progress) -> Delaunay | None:
    """None where the sites lie on one line."""
    length, width = np.ptp(sites @ _axes(sites).T, axis=0)
    if len(sites) < 3 or width <= TOLERANCE_SHARE * length / len(sites):
        return None
    return progress.wait_for(lambda: Delaunay(sites))


def _cell_size(sites: Floats, mesh: Delaunay | None) -> float:
    if mesh is None:
        return float(np.ptp(sites, axis=0).max() / len(sites))
    # There are two triangles for each cell.
    return float(np.sqrt(np.median(np.abs(_twice_areas(sites[mesh.simplices])))))


def _twice_areas(corners: Floats) -> Floats:
    (bx, by), (cx, cy) = (corners[:, 1] - corners[:, 0]).T, (corners[:, 2] - corners[:, 0]).T
    return bx * cy - by * cx


def _meeting_cells(sites: Floats, mesh: Delaunay, tolerance: float, rook: bool) -> tuple[Ints, Ints]:
    triangles, beyond = mesh.simplices.astype(np.intp), mesh.neighbors
    corners = sites[triangles]
    # Side s lies opposite corner s, and has the triangle beyond[:, s] on its other side.
    first, second = triangles[:, [1, 2, 0]], triangles[:, [2, 0, 1]]
    sides = np.sqrt(squared_lengths(sites[first] - sites[second]))
    areas = _twice_areas(corners)
    b, c = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    turned = squared_lengths(b)[:, None] * c - squared_lengths(c)[:, None] * b
    with np.errstate(all="ignore"):
        centres = corners[:, 0] + turned[:, ::-1] * [1, -1] / (2 * areas[:, None])
        borders = np.sqrt(squared_lengths(centres[:, None] - centres[beyond]))
    # With no tolerance at all, the centres of one circle would still differ by rounding.
    slack = max(tolerance, 1e-13 * np.abs(sites).max())
    short = (borders <= slack) & (beyond >= 0)

    # Three points in a row, but for rounding: the outer two meet only at infinity.
    flat = (np.abs(areas) <= slack * sides.max(axis=1)) & (sides.min(axis=1) > slack)
    keys = unordered_keys(first, second, len(sites))
    bypasses = keys[flat, sides[flat].argmax(axis=1)]
    real = ~np.isin(keys, bypasses) & ~(short & rook)
    first, second = first[real], second[real]
    if rook:
        return first, second
    joined, side = np.nonzero(short & ~flat[:, None])
    vertex = components(len(triangles), joined, beyond[joined, side])
    meetings = pair_keys(vertex[joined, None], triangles[joined], len(sites))
    vertex, cell = np.divmod(distinct(meetings.ravel()), len(sites))
    starts = run_starts(vertex)
    counts = np.diff(starts, append=len(vertex))
    require_few_links(int((counts**2).sum()) // 2, tr("Use rook or knn contiguity."))
    these, those = pairs_within(starts, counts)
    return np.append(first, cell[these]), np.append(second, cell[those])


def _units_of(first: Ints, second: Ints, site_of: Ints, owners: Ints) -> tuple[Ints, Ints]:
    """Link the units on each site to each other, and to those on each linked site."""
    counts = np.bincount(site_of)
    starts, owners = offsets(counts)[:-1], owners[np.argsort(site_of)]
    first, second = np.divmod(distinct(unordered_keys(first, second, len(counts))), len(counts))
    links = (counts[first] * counts[second])[first != second].sum() + (counts * (counts - 1)).sum() // 2
    require_few_links(int(links), tr("Many points share one place: merge them first."))
    these = ranges(starts[first], counts[first])
    second = np.repeat(second, counts[first])
    here, there = pairs_within(starts, counts)
    these, those = np.repeat(these, counts[second]), ranges(starts[second], counts[second])
    return owners[np.append(these, here)], owners[np.append(those, there)]
