"""The gaps between separate parts of a graph: joining them, and spotting those that are slivers."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Floats, Ints, Objects, run_starts, spans, squared_lengths
from ..progress import Progress
from ..units.shapes import POINTS, POLYGONS, Shapes, areas_only
from .contiguity import box_pairs, indexed_pairs
from .edges import Edges
from .graph import Graph, components

# A gap below this share of a typical unit's size is more likely a sliver than a strait.
SLIVER_SHARE = 0.02
MOST_VERTEX_PAIRS, MOST_VERTICES = 100_000, 300


@dataclass(frozen=True)
class Slivers:
    """Small gaps split a graph into `parts`. This `tolerance` would close them, and leave about `parts_left`."""

    parts: int
    tolerance: float
    parts_left: int


def _outside_largest(parts: Ints, shapes: Shapes) -> Ints:
    return np.flatnonzero(shapes.present & (parts != np.bincount(parts[shapes.present]).argmax()))


def _gaps(shapes: Shapes, first: Ints, second: Ints, progress: Progress) -> Floats:
    geometries, gaps = shapes.geometries, np.empty(len(first))
    detailed = shapes.vertices[first] * shapes.vertices[second].astype(float) > MOST_VERTEX_PAIRS
    plain = first[~detailed], second[~detailed]
    gaps[~detailed] = shapes.pairwise(lambda a, b: shapely.distance(geometries[a], geometries[b]), *plain, progress)
    # GEOS measures from every vertex to every edge, unless it has an index of one shape's lines.
    pairs, outlines = (first[detailed], second[detailed]), geometries.copy()
    areas = np.intersect1d(pairs, np.flatnonzero(shapely.get_dimensions(geometries) == POLYGONS))
    outlines[areas] = shapely.boundary(areas_only(geometries[areas]))
    apart = indexed_pairs(lambda a, b: shapely.length(shapely.shortest_line(a, b)), outlines, *pairs, progress)
    gaps[detailed] = np.where(indexed_pairs(shapely.intersects, geometries, *pairs, progress), 0, apart)
    return gaps


def _near_pairs(shapes: Shapes, parts: Ints, reach: float, progress: Progress) -> tuple[Ints, Ints, Floats]:
    """The pairs in different parts that are within `reach`, and their gaps."""
    first, second = box_pairs(shapes, _outside_largest(parts, shapes), reach, progress)
    across = parts[first] != parts[second]
    first, second = first[across], second[across]
    gaps = _gaps(shapes, first, second, progress)
    return first[gaps <= reach], second[gaps <= reach], gaps[gaps <= reach]


def find_slivers(shapes: Shapes, graph: Graph, tolerance: float, progress: Progress) -> Slivers | None:
    first, second, gaps = _near_pairs(shapes, graph.parts, SLIVER_SHARE * shapes.size, progress)
    open_gaps = gaps > tolerance
    if not open_gaps.any():
        return None
    # The widest sliver, not merely enough to connect: the others would stay as missing links.
    widest = gaps[open_gaps].max()
    step = 10.0 ** (np.floor(np.log10(widest)) - 1)
    joined = components(graph.part_count, graph.parts[first[open_gaps]], graph.parts[second[open_gaps]])
    return Slivers(graph.part_count, float(f"{np.ceil(1.5 * widest / step) * step:.3g}"), int(joined.max()) + 1)


def bridges(shapes: Shapes, graph: Graph, progress: Progress) -> tuple[Ints, Ints]:
    """The shortest gaps that join all parts: a minimum spanning tree, by Borůvka's rounds.

    Equal gaps go to the closer centroids, then to the lower coordinates, so row order plays no part.
    """
    centroids, stretch = shapes.centroids(progress), np.ones(len(shapes))
    if shapes.globe:
        globe, around = shapes.globe, centroids[shapes.present]
        centroids = globe.flatten(centroids, around)
        stretch = np.sqrt(globe.stretch(centroids))
        shapes = Shapes(shapely.transform(shapes.geometries, lambda xy: globe.flatten(xy, around)))
    rank = np.argsort(np.lexsort(centroids.T))
    parts, chosen = graph.parts, [np.empty((2, 0), dtype=np.intp)]
    near = _short_gaps(shapes, parts, progress)
    while len(asking := _outside_largest(parts, shapes)):
        near = tuple(column[parts[near[0]] != parts[near[1]]] for column in near)
        lonely = asking[~np.isin(parts[asking], parts[np.append(near[0], near[1])])]
        far = _nearest_in_other_parts(shapes, parts, lonely, progress)
        focal = np.concatenate([near[0], near[1], far[0]])
        other = np.concatenate([near[1], near[0], far[1]])
        gaps = np.concatenate([near[2], near[2], far[2]]) / (stretch[focal] * stretch[other])
        ends = np.sort([rank[focal], rank[other]], axis=0)
        order = np.lexsort((*ends, squared_lengths(centroids[focal] - centroids[other]), gaps, parts[focal]))
        best = order[run_starts(parts[focal[order]])]
        chosen.append(np.array([focal[best], other[best]]))
        parts = components(len(parts), parts[focal[best]], parts[other[best]])[parts]
    first, second = np.unique(np.sort(np.concatenate(chosen, axis=1), axis=0), axis=1)
    return first, second


def _short_gaps(shapes: Shapes, parts: Ints, progress: Progress) -> tuple[Ints, ...]:
    """Pairs and their gaps. A part that is in any of them has its shortest gap among them."""
    if shapes.dimension != POINTS:
        return _near_pairs(shapes, parts, shapes.size, progress)
    from .voronoi import voronoi_pairs

    # The closest two points of two sets always have cells that share a border.
    first, second, _ = voronoi_pairs(shapes, 0, True, progress)
    across = parts[first] != parts[second]
    return first[across], second[across], _gaps(shapes, first[across], second[across], progress)


def _nearest_in_other_parts(shapes: Shapes, parts: Ints, asking: Ints, progress: Progress) -> tuple[Ints, Ints, Floats]:
    """Candidates that include each asking unit's nearest in any other part.

    The asking parts are numbered from 1 and all others are 0. Two different numbers differ in
    some bit, so it is enough to search the units of the opposite value of each bit.
    """
    if not len(asking):
        return asking, asking, np.empty(0)
    numbers = np.zeros(len(parts), dtype=np.intp)
    numbers[asking] = np.unique(parts[asking], return_inverse=True)[1] + 1
    searches = [(asking, np.flatnonzero(numbers == 0))]
    for bit in range(int(numbers.max()).bit_length()):
        high = (numbers[asking] >> bit) & 1 == 1
        searches += [(asking[high], asking[~high]), (asking[~high], asking[high])]
    candidates = [(asking[:0], asking[:0], np.empty(0))]
    pieces, owners = _in_pieces(shapes)
    for sides in searches:
        these, those = (np.flatnonzero(np.isin(owners, side)) for side in sides)
        if len(these) and len(those):
            tree = shapely.STRtree(pieces[those])
            for part in progress.each(spans(0, len(these), 100)):
                (asked, nearest), gaps = tree.query_nearest(pieces[these[part]], return_distance=True)
                candidates.append((owners[these[part][asked]], owners[those[nearest]], gaps))
    focal, other, gaps = (np.concatenate(column) for column in zip(*candidates))
    return focal, other, gaps


def _in_pieces(shapes: Shapes) -> tuple[Objects, Ints]:
    """The shapes, with each detailed polygon as short pieces of its outline; and whose each one is."""
    is_cut = (shapes.vertices > MOST_VERTICES) & (shapely.get_dimensions(shapes.geometries) == POLYGONS)
    edges = Edges(shapes.geometries[is_cut])
    owners = np.append(np.flatnonzero(~is_cut), np.flatnonzero(is_cut)[edges.run_owners])
    return np.append(shapes.geometries[~is_cut], edges.run_lines()), owners
