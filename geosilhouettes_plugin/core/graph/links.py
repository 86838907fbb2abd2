"""The one way in for links: from shapes, a weights file, a table or a matrix, with an account of what was found."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from ...choices import CONTIGUITIES
from ...messages import InputError, tr
from ...settings import ChanceSettings, GraphSettings, Settings, unknown_choice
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
        return len(self.graph.undirected().focal) // 2


def find_links(units: Units, settings: Settings, progress: Progress, source: Source | None = None) -> Links:
    """`source` is needed for a weights file."""
    shapes = units.shapes
    if settings.graph.is_given:
        links = _given(units, settings, progress, source)
        links = replace(links, graph=links.graph.among(units.rows))
    else:
        links = _from_shapes(shapes, settings.graph, progress)
        links = replace(links, without_geometry=int((~shapes.present).sum()))
    # Seconds of work on tens of millions of links, during which a cancel must still be heard.
    parts, _ = progress.wait_for(lambda: (links.graph.part_count, links.count))
    if parts > 1 and links.tolerance is not None and shapes.dimension != POINTS:
        links = replace(links, slivers=find_slivers(shapes, links.graph, links.tolerance, progress))
    return _connected(links, shapes, progress) if parts > 1 and settings.graph.connect else links


def _given(units: Units, settings: Settings, progress: Progress, source: Source | None) -> Links:
    """The links between all rows, also those that are no units."""
    weights, table = settings.graph.weights, settings.graph.link_table
    if table is not None:
        return Links(_from_table(table, units, settings), "table")
    if source is None or not isinstance(weights, (str, os.PathLike)):
        return Links(read_matrix(weights, units.ids), "weights")

    @cache
    def meeting() -> Graph | None:
        shapes = units.row_shapes
        return _from_shapes(shapes, GraphSettings("queen"), progress).graph if shapes and shapes.present.any() else None

    path = Path(weights)
    match = match_file(read_weights(path, progress), path.name, source, settings.graph.id_field, meeting)
    return Links(match.graph, "weights", match=match)


def _from_table(table: Source, units: Units, settings: Settings) -> Graph:
    graph = read_link_table(table, units.ids, settings.path.link_weight == "file")
    only_paths = settings.path.link_weight == "file" and ChanceSettings not in settings
    if not only_paths and is_full_matrix(graph):
        raise InputError(
            tr(
                "LINK_TABLE links nearly every unit to every other, so all would be neighbours. That suits only "
                "the path silhouette with LINK_WEIGHT=file. Otherwise filter the table to near pairs first, such "
                "as those with a weight below some limit."
            )
        )
    return graph


def _from_shapes(shapes: Shapes, settings: GraphSettings, progress: Progress) -> Links:
    # Modules that need scipy.spatial are imported on use: it takes a fifth of a second.
    count, method = len(shapes), settings.contiguity
    if method not in CONTIGUITIES:
        raise unknown_choice(method, "CONTIGUITY", CONTIGUITIES)
    shapes.require_some()
    if method == "knn":
        from .proximity import nearest_links

        return Links(Graph.from_links(count, *nearest_links(shapes.places(progress), settings.k, progress)), method)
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
    shapes.require_some()
    graph = links.graph
    first, second = bridges(shapes, graph, progress)
    # A weights file has no weight for a new link. It is a long way, so it gets the largest.
    largest = graph.weight.max() if len(graph.weight) else 1.0
    focal = np.concatenate([graph.focal, first, second])
    neighbour = np.concatenate([graph.neighbour, second, first])
    weight = np.append(graph.weight, np.full(2 * len(first), largest))
    joined = replace(Graph.from_links(graph.units, focal, neighbour, weight), symmetric=graph.symmetric)
    return replace(links, graph=joined, bridges=len(first), parts_before_bridges=graph.part_count)
