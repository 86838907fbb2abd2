"""Which points are neighbours by their Voronoi cells. A site is a place that has one or more of the points.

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
from ..arrays import Floats, Ints, Objects, distinct, offsets, pairs_within, ranges, squared_lengths, unordered_keys
from ..progress import Progress
from ..units.ground import Globe, Places
from ..units.shapes import TOLERANCE_SHARE, Shapes
from .cells import meeting_cells, twice_areas
from .edges import as_complex
from .graph import Graph, components

# A point's reach is the distance to this many others: as many as a cell has neighbours, on average.
REACH_POINTS = 6
# It is at least this share of a typical triangle's longest side, or points sampled in rows would lose the links
# between rows. A round figure above a half, since two reaches are added.
LEAST_REACH = 0.6
# A distance that exceeds a reach by less than this share ties with it.
TIE_SHARE = 1e-9
# Points this many times farther from the middle than all the rest are triangulated apart from them. A round figure.
STRAY_FACTOR = 4


@dataclass(frozen=True)
class SitePairs:
    """Pairs of the sites of one group, each kind as two rows, and the tolerance that found them.

    `same` are in one place, `near` have cells that meet nearby, and `candidates` may enter the spanning tree.
    """

    same: Ints
    near: Ints
    candidates: Ints
    tolerance: float


def voronoi_pairs(shapes: Shapes, tolerance: float | None, rook: bool, progress: Progress) -> tuple[Ints, Ints, float]:
    """Return the pairs of linked units, and the tolerance used. A multipoint has the cells of all its points."""
    sites, site_of_point, unit_of_point = distinct_sites(shapes.geometries)
    places = Places.at(sites, shapes.globe)
    same = []
    near = []
    candidates = []
    tolerances = []
    for group, strays in separate_groups(places.points):
        pairs = _site_pairs(_centred_on_a_plane(sites[group], shapes.globe), tolerance, rook, progress)
        same.append(group[pairs.same])
        near.append(group[pairs.near])
        candidates.append(group[pairs.candidates])
        tolerances.append(pairs.tolerance)
        if len(strays):
            _, nearest = cKDTree(places.points[group]).query(places.points[strays])
            candidates.append(np.array([strays, group[nearest]]))
    progress.check()

    merged_site = components(len(sites), *np.hstack(same))
    tree_pairs = _spanning_tree(places, *np.hstack(candidates))
    first_sites, second_sites = merged_site[np.hstack([*near, tree_pairs])]
    first, second = _unit_pairs(first_sites, second_sites, merged_site[site_of_point], unit_of_point)
    # The first group is the bulk of the points.
    return first, second, tolerances[0]


def distinct_sites(geometries: Objects) -> tuple[Floats, Ints, Ints]:
    """Return the coordinates of the sites, the site of each point, and the unit of each point."""
    points, unit_of_point = shapely.get_coordinates(geometries, return_index=True)
    sites, site_of_point = np.unique(as_complex(points), return_inverse=True)
    return np.column_stack([sites.real, sites.imag]), site_of_point, unit_of_point


def separate_groups(points: Floats) -> Iterator[tuple[Ints, Ints]]:
    """Yield the bulk of the points with the strays outside it, and then split those strays in the same way.

    Triangulated together, one point on another continent would cost the others their precision.
    """
    rest = np.arange(len(points))
    while len(rest):
        middle = np.quantile(points[rest], 0.5, axis=0, method="lower")
        radii = np.sqrt(squared_lengths(points[rest] - middle))
        # Close to the middle, radii leap by chance. So the bulk always has the inner quarter of the points.
        fewest_inside = max(REACH_POINTS, len(rest) // 4)
        outer_radii = np.sort(radii)[fewest_inside:]
        leaps = np.flatnonzero(outer_radii[1:] > STRAY_FACTOR * outer_radii[:-1])
        bulk_radius = outer_radii[leaps[0]] if len(leaps) else np.inf
        inside = radii <= bulk_radius
        yield rest[inside], rest[~inside]
        rest = rest[~inside]


def _centred_on_a_plane(sites: Floats, globe: Globe | None) -> Floats:
    if globe:
        return globe.flatten(sites, around=sites)
    return sites - sites.mean(axis=0)


def _site_pairs(sites: Floats, tolerance: float | None, rook: bool, progress: Progress) -> SitePairs:
    """Return the pairs of one group's sites. Without a `tolerance`, it is a share of a typical cell's side."""
    mesh = _triangulate(sites, progress)
    if tolerance is None:
        tolerance = TOLERANCE_SHARE * _cell_side(sites, mesh)
    # A site is its own nearest, so the nearest other one has the rank 2.
    reach_rank = min(REACH_POINTS + 1, max(2, len(sites)))
    distances, nearest = cKDTree(sites).query(sites, k=[2, reach_rank])
    to_nearest, reach = distances.T
    # Points that differ only by rounding are one site.
    close = np.flatnonzero(to_nearest <= tolerance)
    same = np.array([close, nearest[close, 0]])
    if mesh is None:
        along_the_line = np.argsort(sites @ _principal_axes(sites)[0])
        chain = np.array([along_the_line[:-1], along_the_line[1:]])
        return SitePairs(same, near=chain, candidates=chain, tolerance=tolerance)

    # So are those that Qhull cannot tell apart. It lists each with a triangle and the nearest vertex.
    same = np.hstack([same, mesh.coplanar[:, [0, 2]].T])
    first, second, radius = meeting_cells(sites, mesh, tolerance, rook)
    length = np.sqrt(squared_lengths(sites[first] - sites[second]))
    reach = np.maximum(reach, LEAST_REACH * _typical_longest_side(sites[mesh.simplices]))
    is_near = np.maximum(length, radius) <= (reach[first] + reach[second]) * (1 + TIE_SHARE)
    pairs = np.array([first, second])
    return SitePairs(same, near=pairs[:, is_near], candidates=pairs, tolerance=tolerance)


def _triangulate(sites: Floats, progress: Progress) -> Delaunay | None:
    """Return the Delaunay triangulation, or None where the sites lie on one line."""
    length, width = np.ptp(sites @ _principal_axes(sites).T, axis=0)
    if len(sites) < 3 or width <= TOLERANCE_SHARE * length / len(sites):
        return None
    return progress.wait_for(lambda: Delaunay(sites))


def _principal_axes(sites: Floats) -> Floats:
    """Return as rows the direction in which the sites spread most, and the one square to it."""
    centred = sites - sites.mean(axis=0)
    _, eigenvectors = np.linalg.eigh(centred.T @ centred)
    return eigenvectors.T[::-1]


def _cell_side(sites: Floats, mesh: Delaunay | None) -> float:
    """Return the side of a typical cell or, for sites on one line, their spacing."""
    if mesh is None:
        return float(np.ptp(sites, axis=0).max() / len(sites))
    # There are two triangles for each cell.
    cell_area = np.median(np.abs(twice_areas(sites[mesh.simplices])))
    return float(np.sqrt(cell_area))


def _typical_longest_side(vertices: Floats) -> float:
    """Return the median of the triangles' longest sides."""
    squared_sides = squared_lengths(vertices - vertices[:, [1, 2, 0]])
    return float(np.median(np.sqrt(squared_sides.max(axis=1))))


def _spanning_tree(places: Places, first: Ints, second: Ints) -> Ints:
    """Return as two rows the pairs, out of these, that form a minimum spanning tree."""
    # To SciPy, a length of 0 is no link.
    lengths = np.maximum(places.apart(first, second), np.finfo(float).tiny)
    graph = Graph.from_pairs(len(places.points), first, second, lengths)
    return np.array(minimum_spanning_tree(graph.matrix).nonzero())


def _unit_pairs(first_sites: Ints, second_sites: Ints, site_of_point: Ints, unit_of_point: Ints) -> tuple[Ints, Ints]:
    """Return the pairs of units that are on one site, or on two linked sites."""
    # Points are numbered site by site.
    counts = np.bincount(site_of_point)
    starts = offsets(counts)[:-1]
    units = unit_of_point[np.argsort(site_of_point)]
    site_keys = distinct(unordered_keys(first_sites, second_sites, len(counts)))
    first_sites, second_sites = np.divmod(site_keys, len(counts))

    links_across = (counts[first_sites] * counts[second_sites])[first_sites != second_sites].sum()
    links_within = (counts * (counts - 1)).sum() // 2
    require_few_links(int(links_across + links_within), tr("Many points share one place: merge them first."))

    # Each point of a first site is paired with the second site, and then with each point there.
    points = ranges(starts[first_sites], counts[first_sites])
    linked_site = np.repeat(second_sites, counts[first_sites])
    first_across = np.repeat(points, counts[linked_site])
    second_across = ranges(starts[linked_site], counts[linked_site])
    first_within, second_within = pairs_within(starts, counts)
    return units[np.append(first_across, first_within)], units[np.append(second_across, second_within)]
