"""Which points' Voronoi cells meet, from the Delaunay triangulation.

A Delaunay edge stands for the border between two cells, which runs between the circumcentres of
its two triangles. Where that is no longer than the tolerance it is a corner, and all the cells
around it meet there.

Cells also meet across lakes and far outside the layer. So a link stays only if the two points, and the
place where their cells meet, are near by the measure of the points around them; or if the minimum spanning
tree needs it, which keeps the graph in one piece.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import Delaunay, cKDTree

from ...limits import require_few_links
from ...messages import tr
from ..arrays import (
    Floats,
    Ints,
    Objects,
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
from ..units.ground import Places
from ..units.shapes import TOLERANCE_SHARE, Shapes
from .edges import as_complex
from .graph import Graph, components

# A point's reach is the distance to this many others.
REACH_POINTS = 6
# It is at least this share of a typical triangle's longest side, or points sampled in rows would lose
# the links between rows.
LEAST_REACH = 0.6
# Points this many times farther from the middle than all the rest are triangulated apart from them.
STRAY_FACTOR = 4


@dataclass(frozen=True)
class Meetings:
    """Pairs of sites: those in one place, those whose cells meet nearby, and those that the spanning tree may use."""

    same: Ints
    near: Ints
    candidates: Ints
    tolerance: float


def voronoi_pairs(shapes: Shapes, tolerance: float | None, rook: bool, progress: Progress) -> tuple[Ints, Ints, float]:
    """Linked units, and the tolerance used. A multipoint has all its points' cells."""
    sites, site_of, owners = distinct_sites(shapes.geometries)
    places = Places.at(sites, shapes.globe)
    same, near, candidates, tolerances = [], [], [], []
    for group, farther in separate_groups(places.points):
        flat = shapes.globe.flatten(sites[group], sites[group]) if shapes.globe else sites[group] - sites[group].mean(0)
        meetings = _meetings(flat, tolerance, rook, progress)
        same.append(group[meetings.same])
        near.append(group[meetings.near])
        candidates.append(group[meetings.candidates])
        nearest = cKDTree(places.points[group]).query(places.points[farther])[1] if len(farther) else farther
        candidates.append(np.array([farther, group[nearest]]))
        tolerances.append(meetings.tolerance)
    progress.check()
    merged = components(len(sites), *np.hstack(same))
    first, second = merged[np.hstack([*near, _spanning_tree(places, *np.hstack(candidates))])]
    return *_units_of(first, second, merged[site_of], owners), tolerances[0]


def distinct_sites(geometries: Objects) -> tuple[Floats, Ints, Ints]:
    """The places that have a point; and for each point, its site and its unit."""
    points, owners = shapely.get_coordinates(geometries, return_index=True)
    sites, site_of = np.unique(as_complex(points), return_inverse=True)
    return np.column_stack([sites.real, sites.imag]), site_of, owners


def separate_groups(points: Floats) -> Iterator[tuple[Ints, Ints]]:
    """The bulk of the points and the strays outside it, and then the same of those strays.

    Triangulated together, one point on another continent would cost the others their precision.
    """
    rest = np.arange(len(points))
    while len(rest):
        radii = np.sqrt(squared_lengths(points[rest] - np.quantile(points[rest], 0.5, axis=0, method="lower")))
        ordered = np.sort(radii)[max(REACH_POINTS, len(rest) // 4) :]
        leaps = np.flatnonzero(ordered[1:] > STRAY_FACTOR * ordered[:-1])
        inside = radii <= (ordered[leaps[0]] if len(leaps) else np.inf)
        yield rest[inside], rest[~inside]
        rest = rest[~inside]


def _meetings(sites: Floats, tolerance: float | None, rook: bool, progress: Progress) -> Meetings:
    mesh = _triangulate(sites, progress)
    if tolerance is None:
        tolerance = TOLERANCE_SHARE * _cell_size(sites, mesh)
    gaps, nearest = cKDTree(sites).query(sites, k=[2, min(REACH_POINTS + 1, max(2, len(sites)))])
    # Points that differ only by rounding are one site, as are those that Qhull cannot tell apart.
    close = np.flatnonzero(gaps[:, 0] <= tolerance)
    same = np.array([close, nearest[close, 0]])
    if mesh is None:
        order = np.argsort(sites @ _axes(sites)[0])
        chain = np.array([order[:-1], order[1:]])
        return Meetings(same, chain, chain, tolerance)
    first, second, radius = _meeting_cells(sites, mesh, tolerance, rook)
    length = np.sqrt(squared_lengths(sites[first] - sites[second]))
    corners = sites[mesh.simplices]
    longest_sides = np.sqrt(squared_lengths(corners - corners[:, [1, 2, 0]]).max(axis=1))
    reach = np.maximum(gaps[:, 1], LEAST_REACH * np.median(longest_sides))
    is_near = np.maximum(length, radius) <= (reach[first] + reach[second]) * (1 + 1e-9)
    pairs = np.array([first, second])
    return Meetings(np.hstack([same, mesh.coplanar[:, [0, 2]].T]), pairs[:, is_near], pairs, tolerance)


def _spanning_tree(places: Places, first: Ints, second: Ints) -> Ints:
    lengths = np.maximum(places.apart(first, second), np.finfo(float).tiny)
    return np.array(
        minimum_spanning_tree(Graph.from_pairs(len(places.points), first, second, lengths).matrix).nonzero()
    )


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


def circumcentres(corners: Floats) -> Floats:
    b, c = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    turned = squared_lengths(b)[:, None] * c - squared_lengths(c)[:, None] * b
    with np.errstate(all="ignore"):
        return corners[:, 0] + turned[:, ::-1] * [1, -1] / (2 * _twice_areas(corners)[:, None])


def _meeting_cells(sites: Floats, mesh: Delaunay, tolerance: float, rook: bool) -> tuple[Ints, Ints, Floats]:
    """Pairs of sites, and how far from them their cells first meet."""
    triangles, beyond = mesh.simplices.astype(np.intp), mesh.neighbors
    corners = sites[triangles]
    # Side s lies opposite corner s, and has the triangle beyond[:, s] on its other side.
    first, second = triangles[:, [1, 2, 0]], triangles[:, [2, 0, 1]]
    sides = np.sqrt(squared_lengths(sites[first] - sites[second]))
    areas = _twice_areas(corners)
    centres = circumcentres(corners)
    with np.errstate(all="ignore"):
        borders = np.sqrt(squared_lengths(centres[:, None] - centres[beyond]))
    # With no tolerance at all, the centres of one circle would still differ by rounding.
    slack = max(tolerance, 1e-13 * np.abs(sites).max())
    short = (borders <= slack) & (beyond >= 0)

    # Three points in a row, but for rounding: the outer two meet only at infinity.
    flat = (np.abs(areas) <= slack * sides.max(axis=1)) & (sides.min(axis=1) > slack)
    keys = unordered_keys(first, second, len(sites))
    bypasses = keys[flat, sides[flat].argmax(axis=1)]
    real = ~np.isin(keys, bypasses) & ~(short & rook)
    # Where the corner opposite a side is obtuse, the border runs outward from the circumcentre, not through the side.
    circumradius = np.sqrt(squared_lengths(centres - corners[:, 0]))
    obtuse = 2 * sides**2 > (sides**2).sum(axis=1, keepdims=True)
    radius = np.zeros(sides.shape)
    triangle, side = np.nonzero(obtuse)
    radius[triangle, side] = circumradius[triangle]
    inner = beyond[triangle, side] >= 0
    triangle, other = triangle[inner], beyond[triangle, side][inner]
    radius[other, (beyond[other] == triangle[:, None]).argmax(axis=1)] = circumradius[triangle]
    first, second, radius = first[real], second[real], radius[real]
    if rook:
        return first, second, radius
    joined, side = np.nonzero(short & ~flat[:, None])
    corner_of = components(len(triangles), joined, beyond[joined, side])
    meetings = pair_keys(corner_of[joined, None], triangles[joined], len(sites))
    vertex, cell = np.divmod(distinct(meetings.ravel()), len(sites))
    starts = run_starts(vertex)
    counts = np.diff(starts, append=len(vertex))
    require_few_links(int((counts**2).sum()) // 2, tr("Use rook or knn contiguity."))
    these, those = pairs_within(starts, counts)
    corner_radius = np.zeros(len(triangles))
    corner_radius[corner_of[joined]] = circumradius[joined]
    return (
        np.append(first, cell[these]),
        np.append(second, cell[those]),
        np.append(radius, corner_radius[vertex[these]]),
    )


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
