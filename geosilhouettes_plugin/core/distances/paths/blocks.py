"""Grouping units into blocks that lie close together in the graph, and so share most of their work."""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, Ints, even_spans, run_starts, spans
from .router import NO_LANDMARK, Router

# A round figure: a cluster stays one block up to this multiple of the size that was asked for.
OVERSIZE = 1.5


def compact_blocks(router: Router, units: Ints, size: int) -> list[Ints]:
    """Group these units into blocks of about `size` that lie close together.

    A block is the units of a cluster of landmarks. Where that is too many, their given order decides where it is cut.
    """
    has_landmark = router.landmark_of[units] != NO_LANDMARK
    blocks = _blocks_by_part(router, units[~has_landmark], size)
    if has_landmark.any():
        blocks += _blocks_by_landmark(router, units[has_landmark], size)
    return blocks


def _blocks_by_part(router: Router, units: Ints, size: int) -> list[Ints]:
    """Group units of which nothing is known but their part of the graph."""
    units = units[np.argsort(router.graph.parts[units], kind="stable")]
    return [units[block] for block in spans(0, len(units), size)]


def _blocks_by_landmark(router: Router, units: Ints, size: int) -> list[Ints]:
    """Group units that all have a landmark."""
    landmarks, position_of, unit_counts = np.unique(router.landmark_of[units], return_inverse=True, return_counts=True)
    cluster_of_landmark = np.empty(len(landmarks), dtype=np.intp)
    for number, positions in enumerate(_clusters(router.landmark_costs, landmarks, unit_counts, size)):
        cluster_of_landmark[positions] = number
    cluster_of_unit = cluster_of_landmark[position_of]
    order = np.argsort(cluster_of_unit, kind="stable")
    blocks = []
    for cluster in np.split(units[order], run_starts(cluster_of_unit[order])[1:]):
        blocks += [cluster[block] for block in even_spans(0, len(cluster), int(OVERSIZE * size))]
    return blocks


def _clusters(costs: Floats, landmarks: Ints, unit_counts: Ints, size: int) -> list[Ints]:
    """Halve the landmarks again and again, until each cluster serves about `size` units.

    A cluster is a list of positions in `landmarks`.
    """
    clusters = []
    waiting = [np.arange(len(landmarks))]
    while waiting:
        cluster = waiting.pop()
        block_count = round(unit_counts[cluster].sum() / size)
        if block_count < 2 or len(cluster) == 1:
            clusters.append(cluster)
            continue
        cluster = cluster[_order_between_poles(costs, landmarks[cluster])]
        # Each half gets the units for a whole number of blocks.
        served = np.cumsum(unit_counts[cluster])
        cut = served.searchsorted(served[-1] * (block_count // 2) / block_count)
        cut = np.clip(cut, 1, len(cluster) - 1)
        waiting += [cluster[:cut], cluster[cut:]]
    return clusters


def _order_between_poles(costs: Floats, landmarks: Ints) -> Ints:
    """Pick two of these landmarks that lie far apart, and return the order that runs from one to the other."""
    first_pole = landmarks[costs[landmarks[0], landmarks].argmax()]
    from_first = costs[first_pole, landmarks]
    second_pole = landmarks[from_first.argmax()]
    from_second = costs[second_pole, landmarks]
    # A landmark that neither pole reaches gets NaN, and sorts last.
    with np.errstate(invalid="ignore"):
        return np.argsort(from_first - from_second)
