"""One neighbour graph from the user's settings, with an account of what was done."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from ...messages import InputError, tr
from ..graph import Graph
from ..work import Work
from .contiguity import contiguous_pairs
from .gaps import bridges, suggest_tolerance
from .shapes import LINES, POINTS, Shapes


@dataclass(frozen=True)
class GraphSettings:
    contiguity: str = "rook"
    tolerance: float | None = None
    k: int = 6
    distance: float | None = None
    connect: bool = False


@dataclass
class Neighbourhood:
    """The graph, whose links may be one-way. `facts` and `warnings` are sentences for the user."""

    graph: Graph
    facts: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # Set where the links are those of shapes that meet.
    tolerance: float | None = None

    @property
    def link_count(self) -> int:
        return len(self.graph.undirected().focal) // 2


def build(shapes: Shapes, settings: GraphSettings, from_file: Graph | None, work: Work) -> Neighbourhood:
    linking, checking = work.split(4, 1)
    if from_file is None:
        found = _from_shapes(shapes, settings, linking)
    else:
        found = Neighbourhood(from_file, [tr("Neighbours come from the weights file.")])
    # Seconds of work on tens of millions of links, during which a cancel must still be heard.
    checking.wait_for(lambda: (found.graph.parts, found.link_count))
    missing = int((~shapes.present).sum())
    if missing and from_file is None:
        found.warnings.append(tr("{count} unit(s) have no geometry, and so no neighbours.", count=missing))
    if found.graph.part_count > 1 and found.tolerance is not None and shapes.dimension != POINTS:
        _mention_slivers(found, shapes, found.tolerance, checking)
    if found.graph.part_count > 1 and settings.connect:
        _connect(found, shapes, checking)
    found.facts.append(
        tr(
            "The graph has {links} links, {parts} part(s) and {islands} island(s).",
            links=found.link_count,
            parts=found.graph.part_count,
            islands=found.graph.island_count,
        )
    )
    return found


def _from_shapes(shapes: Shapes, settings: GraphSettings, work: Work) -> Neighbourhood:
    # Modules that need scipy.spatial are imported on use: it takes a fifth of a second.
    require_geometry(shapes)
    count, name = len(shapes), settings.contiguity
    if name == "knn":
        from .proximity import nearest_links

        graph = Graph.from_links(count, *nearest_links(shapes.places(work.part(0, 0.3)), settings.k, work.part(0.3, 1)))
        return Neighbourhood(graph, [tr("Neighbours are the {k} nearest centroids, with ties.", k=settings.k)])
    if name == "distance" and settings.distance is not None:
        from .proximity import band_pairs

        pairs = band_pairs(shapes.places(work.part(0, 0.3)), settings.distance, work.part(0.3, 1))
        unit = tr("metres") if shapes.globe else tr("layer units")
        fact = tr("Neighbours are the centroids within {distance:g} {unit}.", distance=settings.distance, unit=unit)
        return Neighbourhood(work.part(1, 1).wait_for(lambda: Graph.from_pairs(count, *pairs)), [fact])
    if shapes.dimension == POINTS:
        from .voronoi import voronoi_pairs

        first, second, tolerance = voronoi_pairs(shapes, settings.tolerance, name == "rook", work)
        fact = tr("Neighbours are by {name} contiguity of the points' Voronoi cells.", name=name)
    else:
        tolerance = shapes.tolerance(settings.tolerance)
        first, second = contiguous_pairs(shapes, tolerance, name == "rook", work)
        if shapes.dimension == LINES:
            fact = tr("Neighbours are the lines that meet.")
        else:
            fact = tr("Neighbours are by {name} contiguity of the polygons.", name=name)
    facts = [fact, tr("The tolerance is {tolerance:.6g} layer units.", tolerance=tolerance)]
    return Neighbourhood(Graph.from_pairs(count, first, second), facts, tolerance=tolerance)


def require_geometry(shapes: Shapes) -> None:
    if not shapes.present.any():
        raise InputError(
            tr(
                "The units have no geometry, and these settings need it. Use a layer with geometry (for a table "
                "of coordinates, create points first), or give the neighbours as a WEIGHTS file."
            )
        )


def _mention_slivers(found: Neighbourhood, shapes: Shapes, tolerance: float, work: Work) -> None:
    suggestion = suggest_tolerance(shapes, found.graph, tolerance, work)
    if suggestion:
        found.warnings.append(
            tr(
                "Small gaps split the graph into {parts} parts. TOLERANCE={tolerance:g} would close them "
                "and leave about {left}.",
                parts=found.graph.part_count,
                tolerance=suggestion[0],
                left=suggestion[1],
            )
        )


def _connect(found: Neighbourhood, shapes: Shapes, work: Work) -> None:
    require_geometry(shapes)
    graph = found.graph
    first, second = bridges(shapes, graph, work)
    # A weights file has no weight for a new link. It is a long way, so it gets the largest.
    weight = np.append(graph.weight, np.full(2 * len(first), graph.weight.max() if len(graph.weight) else 1.0))
    focal, neighbour = (
        np.concatenate([graph.focal, first, second]),
        np.concatenate([graph.neighbour, second, first]),
    )
    found.graph = replace(Graph.from_links(graph.units, focal, neighbour, weight), symmetric=graph.symmetric)
    found.facts.append(
        tr(
            "{links} link(s) were added across the shortest gaps, to join {parts} separate parts.",
            links=len(first),
            parts=graph.part_count,
        )
    )
