"""Neighbours by distance between centroids."""

from __future__ import annotations

from itertools import chain

import numpy as np
from scipy.spatial import cKDTree

from ...limits import require_few_links
from ...messages import tr
from ..arrays import Floats, Ints, batches, spans
from ..progress import Progress
from ..units.ground import Places

LINKS_PER_STEP = 500_000


def _with_ties(radius: Floats | float, points: Floats) -> Floats:
    """For each point. Distances that differ only by the rounding of its coordinates are equal."""
    return radius * (1 + 1e-9) + 2e-14 * np.abs(points).max(axis=1)


def nearest_links(places: Places, k: int, progress: Progress) -> tuple[Ints, Ints]:
    """Links from each unit to its k nearest, and to all that tie with the k-th."""
    units = np.flatnonzero(places.located)
    points, k = places.points[units], min(k, len(units) - 1)
    advice = tr("Lower K, or merge units that share one place.")
    require_few_links(len(units) * k, advice)
    tree, links, count = cKDTree(points), [], 0
    for part in progress.each(spans(0, len(units), LINKS_PER_STEP // (4 * k + 8))):
        # One for the unit itself, and one more to see whether ties go on.
        distances, near = tree.query(points[part], k + 2, workers=progress.threads)
        radius = _with_ties(distances[:, k], points[part])
        tied = distances[:, -1] <= radius
        asking = np.arange(part.start, part.stop)
        links.append((np.repeat(asking[~tied], k + 1), near[~tied, :-1].ravel()))
        asking, radius = asking[tied], radius[tied]
        counts = tree.query_ball_point(points[asking], radius, return_length=True, workers=progress.threads)
        count += int((~tied).sum() * k + (counts - 1).sum())
        require_few_links(count, advice)
        for some in batches(counts, LINKS_PER_STEP):
            lists = tree.query_ball_point(points[asking[some]], radius[some], return_sorted=False)
            links.append((np.repeat(asking[some], counts[some]), np.fromiter(chain.from_iterable(lists), np.intp)))
    focal, neighbour = (np.concatenate(column) for column in zip(*links))
    return units[focal], units[neighbour]


def band_pairs(places: Places, distance: float, progress: Progress) -> tuple[Ints, Ints]:
    """The pairs no more than `distance` apart. They are counted before any is listed."""
    units = np.flatnonzero(places.located)
    points = places.points[units]
    tree, radius = cKDTree(points), np.median(_with_ties(places.chord(distance), points))
    count = (progress.wait_for(lambda: tree.count_neighbors(tree, radius)) - len(units)) // 2
    require_few_links(int(count), tr("Lower DISTANCE, or use knn contiguity."))
    first, second = units[progress.wait_for(lambda: tree.query_pairs(radius, output_type="ndarray"))].T
    return first, second
