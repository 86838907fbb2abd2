"""The one way in for links: from shapes, a weights file, a table or a matrix, with an account of what was found."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from ...job_kinds import JobKind
from ...messages import InputError, tr
from ...settings import Settings
from ..progress import Progress
from ..units.shapes import POINTS, Shapes
from ..units.source import Source
from ..units.units import Units
from .contiguity import contiguous_pairs
from .gaps import Slivers, bridges, find_slivers
from .graph import Graph
from .link_tables import is_full_matrix, read_link_table
from .matching import Match, match_file
from .matrices import read_matrix
from .weights_files import read_weights


@dataclass(frozen=True)
class Links:
    """The graph, whose links may be one-way, and how it came about.

    `method` is a contiguity, "weights" or "table". `tolerance` is set where the links are those of shapes that
    meet, and `match` where a file's ids were matched to the rows.
    """

    graph: Graph
    method: str
    tolerance: float | None = None
    match: Match | None = None
    without_geometry: int = 0
    slivers: Slivers | None = None
    bridges: int = 0
    parts_before_bridges: int = 0

    @property
    def count(self) -> int:
        """The number of linked pairs."""
        return len(self.graph.undirected().focal) // 2


def find_links(
    units: Units, kind: JobKind, settings: Settings, progress: Progress, source: Source | None = None
) -> Links:
    """Find the links between the units, in the way that the settings ask. A weights file needs the `source`."""
    shapes = units.shapes
    if settings.links_are_given:
        links = _given(units, kind, settings, progress, source)
        links = replace(links, graph=links.graph.among(units.rows))
    else:
        links = _from_shapes(shapes, settings, progress)
        links = replace(links, without_geometry=int((~shapes.present).sum()))
    # Both counts are cached. On tens of millions of links they take seconds, in which a cancel must still be heard.
    parts, _ = progress.wait_for(lambda: (links.graph.part_count, links.count))
    if parts <= 1:
        return links
    if links.tolerance is not None and shapes.dimension != POINTS:
        links = replace(links, slivers=find_slivers(shapes, links.graph, links.tolerance, progress))
    if settings.connect:
        return _connected(links, shapes, progress)
    return links


def _given(units: Units, kind: JobKind, settings: Settings, progress: Progress, source: Source | None) -> Links:
    """Read the user's links between all rows, also those that are no units."""
    if settings.link_table is not None:
        return Links(_from_table(units, kind, settings), "table")
    if source is None or not isinstance(settings.weights, (str, os.PathLike)):
        return Links(read_matrix(settings.weights, units.ids), "weights")

    @cache
    def shapes_that_meet() -> Graph | None:
        if units.row_shapes is None or not units.row_shapes().present.any():
            return None
        return _from_shapes(units.row_shapes(), Settings(contiguity="queen"), progress).graph

    path = Path(settings.weights)
    match = match_file(read_weights(path, progress), path.name, source, settings.id_field, shapes_that_meet)
    return Links(match.graph, "weights", match=match)


def _from_table(units: Units, kind: JobKind, settings: Settings) -> Graph:
    uses_weights = settings.link_weight == "file"
    graph = read_link_table(settings.link_table, units.ids, uses_weights)
    may_be_full = kind.takes_full_matrix and uses_weights
    if not may_be_full and is_full_matrix(graph):
        raise InputError(
            tr(
                "LINK_TABLE links nearly every unit to every other, so all would be neighbours. That suits only "
                "the path silhouette with LINK_WEIGHT=file. Otherwise filter the table to near pairs first, such "
                "as those with a weight below some limit."
            )
        )
    return graph


def _from_shapes(shapes: Shapes, settings: Settings, progress: Progress) -> Links:
    # Modules that need scipy.spatial are imported on use: it takes a fifth of a second.
    count = len(shapes)
    method = settings.contiguity
    shapes.require_some()
    if method == "knn":
        from .proximity import nearest_links

        focal, neighbour = nearest_links(shapes.places(progress), settings.k, progress)
        return Links(Graph.from_links(count, focal, neighbour), method)
    if method == "distance" and settings.distance is not None:
        from .proximity import band_pairs

        pairs = band_pairs(shapes.places(progress), settings.distance, progress)
        return Links(progress.wait_for(lambda: Graph.from_pairs(count, *pairs)), method)
    if shapes.dimension == POINTS:
        from .voronoi import voronoi_pairs

        first, second, tolerance = voronoi_pairs(shapes, settings.tolerance, method == "rook", progress)
    else:
        tolerance = shapes.tolerance(settings.tolerance)
        first, second = contiguous_pairs(shapes, tolerance, method == "rook", progress)
    return Links(Graph.from_pairs(count, first, second), method, tolerance)


def _connected(links: Links, shapes: Shapes, progress: Progress) -> Links:
    """Add links across the shortest gaps, until the graph is in one part."""
    shapes.require_some()
    graph = links.graph
    first, second, _ = bridges(shapes, graph, progress)
    # A weights file has no weight for a new link. It is a long way, so it gets the largest.
    largest = graph.weight.max() if len(graph.weight) else 1.0
    focal = np.concatenate([graph.focal, first, second])
    neighbour = np.concatenate([graph.neighbour, second, first])
    weight = np.append(graph.weight, np.full(2 * len(first), largest))
    joined = replace(Graph.from_links(graph.units, focal, neighbour, weight), symmetric=graph.symmetric)
    return replace(links, graph=joined, bridges=len(first), parts_before_bridges=graph.part_count)
