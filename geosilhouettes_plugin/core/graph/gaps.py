"""The gaps between separate parts of a graph: joining them, and spotting those that are slivers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints, Objects, run_starts, spans, squared_lengths, unordered_keys
from ..progress import Progress
from ..units.shapes import POINTS, POLYGONS, Shapes, areas_only
from .edges import Edges
from .graph import Graph, components
from .shape_pairs import box_pairs, indexed_pairs

# All of these are round figures.
# A gap below this share of a typical unit's side is more likely a sliver than a strait.
SLIVER_SHARE = 0.02
# The suggested tolerance is at least this many times the widest sliver.
TOLERANCE_MARGIN = 1.5
# Two shapes with more pairs of vertices than this are measured through an index.
MOST_VERTEX_PAIRS = 100_000
# A polygon with more vertices than this enters a search for the nearest as short pieces of its outline.
MOST_VERTICES = 300
# A cancel is heard after this many searches for the nearest.
SEARCHES_PER_STEP = 100


@dataclass(frozen=True)
class Slivers:
    """Small gaps split a graph into `parts`. This `tolerance` would close them, and leave about `parts_left`."""

    parts: int
    tolerance: float
    parts_left: int


class Gaps(NamedTuple):
    """Pairs of units, and the distance between the shapes of each pair."""

    first: Ints
    second: Ints
    width: Floats

    def take(self, chosen: Bools | Ints) -> Gaps:
        """Return the gaps that a mask or a list of places picks."""
        return Gaps(self.first[chosen], self.second[chosen], self.width[chosen])


NO_GAPS = Gaps(np.empty(0, dtype=np.intp), np.empty(0, dtype=np.intp), np.empty(0))


def find_slivers(shapes: Shapes, graph: Graph, tolerance: float, progress: Progress) -> Slivers | None:
    """Return what closing the small gaps between the graph's parts would take and do, or None if there are none."""
    gaps = _gaps_within(shapes, graph.parts, SLIVER_SHARE * shapes.size, progress)
    slivers = gaps.take(gaps.width > tolerance)
    if not len(slivers.width):
        return None
    # The widest sliver, not merely enough to connect: the others would stay as missing links.
    suggested = _tolerance_to_close(slivers.width.max())
    joined = components(graph.part_count, graph.parts[slivers.first], graph.parts[slivers.second])
    return Slivers(graph.part_count, suggested, int(joined.max()) + 1)


def _tolerance_to_close(width: float) -> float:
    """Return a tolerance safely above this width, rounded up at the width's second digit."""
    step = 10.0 ** (np.floor(np.log10(width)) - 1)
    tolerance = np.ceil(TOLERANCE_MARGIN * width / step) * step
    return float(f"{tolerance:.3g}")


def bridges(shapes: Shapes, graph: Graph, progress: Progress) -> Gaps:
    """Return the shortest gaps that join all parts of the graph.

    They form a minimum spanning tree, found by Borůvka's rounds: in each, every part takes its shortest gap. Equal
    gaps go to the closer centroids, then to the lower coordinates, so row order plays no part.
    """
    shapes, centroids, root_scale = _on_a_plane(shapes, progress)
    rank = np.argsort(np.lexsort(centroids.T))
    parts = graph.parts
    chosen = [NO_GAPS]
    near = _short_gaps(shapes, parts, progress)
    unjoined = _outside_largest(parts, shapes)
    while len(unjoined):
        near = near.take(parts[near.first] != parts[near.second])
        has_near_gap = np.isin(parts[unjoined], parts[np.append(near.first, near.second)])
        far = _nearest_in_other_parts(shapes, parts, unjoined[~has_near_gap], progress)
        near_reversed = Gaps(near.second, near.first, near.width)
        focal, other, width = concatenated([near, near_reversed, far])

        ground_width = width / (root_scale[focal] * root_scale[other])
        centroid_distance = squared_lengths(centroids[focal] - centroids[other])
        lower_rank, higher_rank = np.sort([rank[focal], rank[other]], axis=0)
        order = np.lexsort((lower_rank, higher_rank, centroid_distance, ground_width, parts[focal]))
        shortest = order[run_starts(parts[focal[order]])]
        chosen.append(Gaps(focal, other, ground_width).take(shortest))

        joined = components(len(parts), parts[focal[shortest]], parts[other[shortest]])
        parts = joined[parts]
        unjoined = _outside_largest(parts, shapes)
    gaps = concatenated(chosen)
    # Two parts can choose the same gap, each from its own side.
    _, once = np.unique(unordered_keys(rank[gaps.first], rank[gaps.second], len(rank)), return_index=True)
    return gaps.take(once)


def _on_a_plane(shapes: Shapes, progress: Progress) -> tuple[Shapes, Floats, Floats]:
    """Return the shapes and their centroids on a flat map, and the square root of its scale at each centroid."""
    centroids = shapes.centroids(progress)
    globe = shapes.globe
    if globe is None:
        return shapes, centroids, np.ones(len(shapes))
    around = centroids[shapes.present]
    flat_shapes = Shapes(shapely.transform(shapes.geometries, lambda xy: globe.flatten(xy, around)))
    flat_centroids = globe.flatten(centroids, around)
    return flat_shapes, flat_centroids, np.sqrt(globe.stretch(flat_centroids))


def concatenated(found: list[Gaps]) -> Gaps:
    first, second, width = (np.concatenate(column) for column in zip(*found))
    return Gaps(first, second, width)


def _outside_largest(parts: Ints, shapes: Shapes) -> Ints:
    """Return the units that have a shape and are not in the largest part."""
    largest = np.bincount(parts[shapes.present]).argmax()
    return np.flatnonzero(shapes.present & (parts != largest))


def _short_gaps(shapes: Shapes, parts: Ints, progress: Progress) -> Gaps:
    """Return gaps between parts that are quick to find. A part that is in any of them has its shortest among them."""
    if shapes.dimension != POINTS:
        return _gaps_within(shapes, parts, shapes.size, progress)
    # Imported here: only points need SciPy's spatial package, which is slow to load.
    from .voronoi import voronoi_pairs

    # The closest two points of two sets always have cells that share a border.
    first, second, _ = voronoi_pairs(shapes, tolerance=0, rook=True, progress=progress)
    across = parts[first] != parts[second]
    return _measured(shapes, first[across], second[across], progress)


def _gaps_within(shapes: Shapes, parts: Ints, reach: float, progress: Progress) -> Gaps:
    """Return the gaps between units of different parts that are no wider than `reach`."""
    first, second = box_pairs(shapes, _outside_largest(parts, shapes), reach, progress)
    across = parts[first] != parts[second]
    gaps = _measured(shapes, first[across], second[across], progress)
    return gaps.take(gaps.width <= reach)


def _measured(shapes: Shapes, first: Ints, second: Ints, progress: Progress) -> Gaps:
    """Return the gap of each of these pairs."""

    def distances(first_units: Ints, second_units: Ints) -> Floats:
        return shapely.distance(shapes.geometries[first_units], shapes.geometries[second_units])

    detailed = shapes.vertices[first] * shapes.vertices[second].astype(float) > MOST_VERTEX_PAIRS
    width = np.empty(len(first))
    width[~detailed] = shapes.pairwise(distances, first[~detailed], second[~detailed], progress)
    width[detailed] = _indexed_distances(shapes.geometries, first[detailed], second[detailed], progress)
    return Gaps(first, second, width)


def _indexed_distances(geometries: Objects, first: Ints, second: Ints, progress: Progress) -> Floats:
    """Return the distance between the shapes of each pair.

    GEOS measures from every vertex to every edge, unless it has an index of one shape's lines. So polygons are
    measured by their outlines, and a separate test finds those that lie inside another.
    """

    def distances(larger: Objects, smaller: Objects) -> Floats:
        return shapely.length(shapely.shortest_line(larger, smaller))

    all_polygons = np.flatnonzero(shapely.get_dimensions(geometries) == POLYGONS)
    polygons = np.intersect1d(np.append(first, second), all_polygons)
    outlines = geometries.copy()
    outlines[polygons] = shapely.boundary(areas_only(geometries[polygons]))
    between_outlines = indexed_pairs(distances, outlines, first, second, progress)
    intersect = indexed_pairs(shapely.intersects, geometries, first, second, progress)
    return np.where(intersect, 0, between_outlines)


def _nearest_in_other_parts(shapes: Shapes, parts: Ints, units: Ints, progress: Progress) -> Gaps:
    """Return gaps from these units that include each one's shortest to any other part."""
    if not len(units):
        return NO_GAPS
    pieces, owners = _in_pieces(shapes)
    found = [NO_GAPS]
    for from_units, to_units in _searches(parts, units):
        sources = np.flatnonzero(np.isin(owners, from_units))
        targets = np.flatnonzero(np.isin(owners, to_units))
        if not len(sources) or not len(targets):
            continue
        tree = shapely.STRtree(pieces[targets])
        for batch in progress.each(spans(0, len(sources), SEARCHES_PER_STEP)):
            (source, target), width = tree.query_nearest(pieces[sources[batch]], return_distance=True)
            found.append(Gaps(owners[sources[batch][source]], owners[targets[target]], width))
    return concatenated(found)


def _searches(parts: Ints, units: Ints) -> list[tuple[Ints, Ints]]:
    """Return a few searches, each from some units to others, that set each of `units` against every other part.

    The parts of `units` are numbered from 1, and all others are 0. Two different numbers differ in some bit, so it
    is enough to search the units that have the opposite value of each bit.
    """
    numbers = np.zeros(len(parts), dtype=np.intp)
    numbers[units] = np.unique(parts[units], return_inverse=True)[1] + 1
    searches = [(units, np.flatnonzero(numbers == 0))]
    for bit in range(int(numbers.max()).bit_length()):
        is_set = (numbers[units] >> bit) & 1 == 1
        searches.append((units[is_set], units[~is_set]))
        searches.append((units[~is_set], units[is_set]))
    return searches


def _in_pieces(shapes: Shapes) -> tuple[Objects, Ints]:
    """Return the shapes, with each detailed polygon as short pieces of its outline, and the unit of each piece."""
    is_cut = (shapes.vertices > MOST_VERTICES) & (shapely.get_dimensions(shapes.geometries) == POLYGONS)
    edges = Edges(shapes.geometries[is_cut])
    pieces = np.append(shapes.geometries[~is_cut], edges.run_lines())
    owners = np.append(np.flatnonzero(~is_cut), np.flatnonzero(is_cut)[edges.run_owners])
    return pieces, owners
