"""The area of each region of points: their Voronoi cells, which stop short of empty space.

A fence of extra sites stands round the points, and its cells belong to no region. A Delaunay edge with a region at
just one of its ends stands for a segment of that region's outline.
"""

from __future__ import annotations

import numpy as np
import shapely
from scipy.sparse import csr_matrix
from scipy.spatial import Delaunay, cKDTree

from ..arrays import Floats, Ints, Objects, run_starts
from ..graph.cells import circumcentres
from ..graph.voronoi import distinct_sites, separate_groups
from ..progress import Progress
from ..units.regions import Regions
from ..units.shapes import Shapes, made_valid

# The fence's spacing is the distance within which this share of the sites have this many others. It is measured on
# a sample of about this many sites. All three are round figures.
NEARLY_ALL = 0.99
NEIGHBOURS = 6
SAMPLE_SIZE = 20_000
# Around a single site, the spacing is this share of its largest coordinate. A round figure.
LONE_SPACING_SHARE = 1e-4
# Corners of cells are rounded to this share of the spacing, so that those that should be one are. It is the square
# root of a float's precision.
CORNER_GRID = 2.0**-26
# The fence is this many nodes deep.
FENCE_DEPTH = 2
# The steps, as complex numbers, from a node of a grid to itself and to the eight around it.
STEPS_AROUND = np.add.outer([-1, 0, 1], [-1j, 0, 1j]).ravel()


def point_areas(shapes: Shapes, regions: Regions, progress: Progress) -> Objects:
    """Return each region's area as a multipolygon. Where points of several regions coincide, each has that cell."""
    sites, site_of_point, unit_of_point = distinct_sites(shapes.geometries)
    # In degrees, a step east is shorter on the ground than a step north.
    scale = np.ones(2)
    if shapes.globe:
        scale[0] = shapes.globe.squeeze(np.median(sites[:, 1]))
    sites *= scale
    # A row for each site and a column for each region: True where the region has a point there.
    members = csr_matrix((np.ones(len(site_of_point), dtype=bool), (site_of_point, regions.codes[unit_of_point])))

    groups = [group for group, _ in separate_groups(sites)]
    spacing = _spacing(sites[groups[0]])
    group_polygons = []
    group_codes = []
    for group in groups:
        origin = sites[group].min(axis=0)
        polygons, codes = _region_polygons((sites[group] - origin) / spacing, members[group], progress)
        layer_coordinates = (shapely.get_coordinates(polygons) * spacing + origin) / scale
        group_polygons.append(shapely.set_coordinates(polygons, layer_coordinates))
        group_codes.append(codes)

    polygons = np.concatenate(group_polygons)
    codes = np.concatenate(group_codes)
    order = np.argsort(codes, kind="stable")
    areas = np.full(regions.count, None)
    shapely.multipolygons(polygons[order], indices=codes[order], out=areas)
    return made_valid(areas)


def _spacing(sites: Floats) -> float:
    """Return the distance between the nodes of the fence, which is also its least distance from a site."""
    if len(sites) == 1:
        return LONE_SPACING_SHARE * max(1.0, float(np.abs(sites).max()))
    sample = sites[:: 1 + len(sites) // SAMPLE_SIZE]
    # A site is its own nearest.
    rank = min(NEIGHBOURS + 1, len(sites))
    distances, _ = cKDTree(sites).query(sample, k=[rank])
    return float(np.quantile(distances, NEARLY_ALL, method="lower"))


def _fence(sites: Floats) -> Floats:
    """Return the nodes of the whole-number grid that are near the sites, but at least 1 from each."""
    nodes = np.unique(np.round(sites[:, 0]) + 1j * np.round(sites[:, 1]))
    for _ in range(FENCE_DEPTH):
        nodes = np.unique(np.add.outer(nodes, STEPS_AROUND))
    fence = np.column_stack([nodes.real, nodes.imag])
    # A distance beyond the bound comes back as infinity.
    distances, _ = cKDTree(sites).query(fence, distance_upper_bound=1)
    return fence[np.isinf(distances)]


def _region_polygons(sites: Floats, members: csr_matrix, progress: Progress) -> tuple[Objects, Ints]:
    """Return the regions' separate polygons, and the region of each. The sites are scaled to a spacing of 1."""
    all_sites = np.concatenate([sites, _fence(sites)])
    # The fence gets empty rows.
    members.resize(len(all_sites), members.shape[1])
    segments, segment_codes = _outline_segments(all_sites, members, progress)
    order = np.argsort(segment_codes, kind="stable")
    segment_codes = segment_codes[order]
    region_starts = run_starts(segment_codes)
    outlines = np.split(shapely.linestrings(segments[order]), region_starts[1:])
    enclosed = progress.map(shapely.polygonize, outlines)
    polygons, outline_of_polygon = shapely.get_parts(enclosed, return_index=True)
    codes = segment_codes[region_starts][outline_of_polygon]

    # An outline encloses its region's holes too. A point in a hole is nearest to a site that is not the region's.
    inner_points = shapely.get_coordinates(shapely.point_on_surface(polygons))
    _, nearest_site = cKDTree(all_sites).query(inner_points)
    is_own = np.asarray(members[nearest_site, codes]).ravel()
    return polygons[is_own], codes[is_own]


def _outline_segments(sites: Floats, members: csr_matrix, progress: Progress) -> tuple[Floats, Ints]:
    """Return the (segments, 2, 2) coordinates of the regions' outlines, and the region of each segment."""
    mesh = progress.wait_for(lambda: Delaunay(sites))
    corners = np.round(circumcentres(sites[mesh.simplices]) / CORNER_GRID) * CORNER_GRID
    # Each edge between two triangles is taken once, from the one with the lower number.
    triangle, side = np.nonzero(mesh.neighbors > np.arange(len(corners))[:, None])
    first = mesh.simplices[triangle, (side + 1) % 3]
    second = mesh.simplices[triangle, (side + 2) % 3]
    edge, codes = (members[first] != members[second]).nonzero()
    triangle, side = triangle[edge], side[edge]
    segments = np.stack([corners[triangle], corners[mesh.neighbors[triangle, side]]], axis=1)
    has_length = (segments[:, 0] != segments[:, 1]).any(axis=1)
    return segments[has_length], codes[has_length]
