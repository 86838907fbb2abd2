"""The area of each region of points: their Voronoi cells, which stop short of empty space.

A fence of extra sites stands round the points, and its cells belong to no region. A Delaunay edge with a region at
just one of its ends stands for a stretch of that region's outline.
"""

from __future__ import annotations

import numpy as np
import shapely
from scipy.sparse import csr_matrix
from scipy.spatial import Delaunay, cKDTree

from ..arrays import Floats, Ints, Objects, run_starts
from ..graph.voronoi import circumcentres, distinct_sites, separate_groups
from ..progress import Progress
from ..units.regions import Regions
from ..units.shapes import Shapes, areas_only

# The fence's spacing is the distance within which nearly all points have this many others.
NEIGHBOURS, NEARLY_ALL = 6, 0.99
# Corners closer than this share of that spacing are one.
GRAIN = 2.0**-26
AROUND = np.add.outer([-1, 0, 1], [-1j, 0, 1j]).ravel()


def point_areas(shapes: Shapes, regions: Regions, progress: Progress) -> Objects:
    """Where points of several regions coincide, each of them has that cell."""
    sites, site_of, owners = distinct_sites(shapes.geometries)
    stretch = np.array([shapes.globe.squeeze(np.median(sites[:, 1])) if shapes.globe else 1.0, 1.0])
    sites *= stretch
    members = csr_matrix((np.ones(len(owners), dtype=bool), (site_of, regions.codes[owners])))
    groups = [group for group, _ in separate_groups(sites)]
    spacing = _spacing(sites[groups[0]])
    found = []
    for group in groups:
        origin = sites[group].min(axis=0)
        faces, codes = _faces((sites[group] - origin) / spacing, members[group], progress)
        corners = (shapely.get_coordinates(faces) * spacing + origin) / stretch
        found.append((shapely.set_coordinates(faces, corners), codes))
    faces, codes = (np.concatenate(each) for each in zip(*found))
    order, areas = np.argsort(codes, kind="stable"), np.full(regions.count, None)
    shapely.multipolygons(faces[order], indices=codes[order], out=areas)
    broken = ~shapely.is_valid(areas)
    areas[broken] = areas_only(shapely.make_valid(areas[broken]))
    return areas


def _spacing(sites: Floats) -> float:
    if len(sites) == 1:
        return 1e-4 * max(1.0, float(np.abs(sites).max()))
    sample = sites[:: 1 + len(sites) // 20_000]
    gaps = cKDTree(sites).query(sample, k=[min(NEIGHBOURS + 1, len(sites))])[0]
    return float(np.quantile(gaps, NEARLY_ALL, method="lower"))


def _fence(sites: Floats) -> Floats:
    """The nodes of the unit grid that are near the sites, but at least 1 from each."""
    nodes = np.unique(np.round(sites[:, 0]) + 1j * np.round(sites[:, 1]))
    for _ in range(2):
        nodes = np.unique(np.add.outer(nodes, AROUND))
    fence = np.column_stack([nodes.real, nodes.imag])
    return fence[np.isinf(cKDTree(sites).query(fence, distance_upper_bound=1)[0])]


def _faces(sites: Floats, members: csr_matrix, progress: Progress) -> tuple[Objects, Ints]:
    """The regions' separate polygons, and whose each is."""
    every = np.concatenate([sites, _fence(sites)])
    members.resize(len(every), members.shape[1])
    ends, codes = _outlines(every, members, progress)
    order = np.argsort(codes, kind="stable")
    starts = run_starts(codes[order])
    enclosed = progress.map(shapely.polygonize, np.split(shapely.linestrings(ends[order]), starts[1:]))
    faces, owners = shapely.get_parts(enclosed, return_index=True)
    codes = codes[order[starts]][owners]
    # An outline encloses its region's holes too.
    nearest = cKDTree(every).query(shapely.get_coordinates(shapely.point_on_surface(faces)))[1]
    is_own = np.asarray(members[nearest, codes]).ravel()
    return faces[is_own], codes[is_own]


def _outlines(every: Floats, members: csr_matrix, progress: Progress) -> tuple[Floats, Ints]:
    """The two ends of each stretch of outline, and its region."""
    mesh = progress.wait_for(lambda: Delaunay(every))
    corners = np.round(circumcentres(every[mesh.simplices]) / GRAIN) * GRAIN
    triangle, side = np.nonzero(mesh.neighbors > np.arange(len(corners))[:, None])
    first, second = mesh.simplices[triangle, (side + 1) % 3], mesh.simplices[triangle, (side + 2) % 3]
    edge, codes = (members[first] != members[second]).nonzero()
    ends = np.stack([corners[triangle[edge]], corners[mesh.neighbors[triangle[edge], side[edge]]]], axis=1)
    has_length = (ends[:, 0] != ends[:, 1]).any(axis=1)
    return ends[has_length], codes[has_length]
