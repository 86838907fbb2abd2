"""Finding the pairs of shapes that are near each other, and running a GEOS function on many pairs."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import shapely

from ...limits import require_few_links
from ...messages import tr
from ..arrays import Ints, Objects, batches, run_starts, spans
from ..progress import Progress
from ..units.shapes import VERTICES_PER_CALL, VERTICES_PER_JOB, Shapes
from .edges import diagonals

# These are round figures, and change no result.
# From this many pairs of vertices, it pays to index a shape's edges.
INDEX_PAYS_FROM = 10_000
# Once it is indexed, a shape of any size costs a pair about as much as this many vertices.
INDEXED_COST = 200
# One search of the boxes can find this many pairs, if every box meets every other. It has at least this many units.
MOST_PAIRS_PER_SEARCH = 10**8
FEWEST_UNITS_PER_SEARCH = 50


def box_pairs(shapes: Shapes, units: Ints, reach: float, progress: Progress) -> tuple[Ints, Ints]:
    """Return the pairs whose boxes come within `reach`, each once. The first of a pair is one of `units`."""
    tree = shapely.STRtree(shapes.geometries)
    is_searched = np.zeros(len(shapes), dtype=bool)
    is_searched[units] = True
    found = [np.empty((2, 0), dtype=np.intp)]
    count = 0
    # Where boxes overlap wildly, small steps keep memory bounded until the limit is seen.
    step = max(FEWEST_UNITS_PER_SEARCH, MOST_PAIRS_PER_SEARCH // len(shapes))
    for batch in progress.each(spans(0, len(units), step)):
        searched = units[batch]
        position, other = tree.query(diagonals(shapes.bounds[searched].T, reach))
        unit = searched[position]
        # Two searched units find each other, so one of the two finds is dropped.
        kept = (unit < other) | ~is_searched[other]
        pairs = np.array([unit, other])[:, kept]
        found.append(pairs)
        count += pairs.shape[1]
        require_few_links(count, tr("Lower TOLERANCE, which is in the layer's units, or remove stacked shapes."))
    first, second = np.concatenate(found, axis=1)
    return first, second


def indexed_pairs(
    function: Callable[[Objects, Objects], Objects],
    geometries: Objects,
    first: Ints,
    second: Ints,
    progress: Progress,
    index_from: int = INDEX_PAYS_FROM,
) -> Objects:
    """Return the result of a symmetric `function` for each pair of geometries.

    The function gets the shape with more vertices first. Where the two have more than `index_from` pairs of
    vertices, that shape is prepared: it has an index of its edges, which serves all its pairs in a job.
    """
    vertices = shapely.get_num_coordinates(geometries).astype(np.int64)
    swap = vertices[first] < vertices[second]
    larger = np.where(swap, second, first)
    smaller = np.where(swap, first, second)
    order = np.argsort(larger, kind="stable")
    larger = larger[order]
    smaller = smaller[order]

    def apply(batch: slice) -> Objects:
        larger_shapes = geometries[larger[batch]]
        needs_index = vertices[larger[batch]] * vertices[smaller[batch]] > index_from
        # Each job indexes its own copies: a prepared geometry is not safe to share among threads.
        units, copy_of_pair = np.unique(larger[batch][needs_index], return_inverse=True)
        copies = shapely.force_2d(geometries[units])
        shapely.prepare(copies)
        larger_shapes[needs_index] = copies[copy_of_pair]
        return function(larger_shapes, geometries[smaller[batch]])

    costs = vertices[smaller] + VERTICES_PER_CALL + np.minimum(vertices[larger], INDEXED_COST)
    # A shape's first pair also pays for its index. The cap leaves room in that job for more of its pairs.
    first_pairs = run_starts(larger)
    costs[first_pairs] += np.minimum(vertices[larger[first_pairs]], VERTICES_PER_JOB // 2)
    # With no pairs, one empty job still gives a result of the right type.
    jobs = list(batches(costs, VERTICES_PER_JOB)) or [slice(0)]
    results = np.concatenate(progress.map(apply, jobs))
    return results[np.argsort(order)]
