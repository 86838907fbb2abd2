"""Grouping units into blocks that lie close together in the graph, and so share most of their work."""

from __future__ import annotations

import numpy as np

from ...arrays import Floats, Ints, even_spans, run_starts, spans
from .router import Router


def compact_blocks(router: Router, units: Ints, size: int) -> list[Ints]:
    """These units in blocks of about `size`. Their given order decides where a cluster is cut."""
    served = router.landmark_of[units] >= 0
    rest, units = units[~served], units[served]
    rest = rest[np.argsort(router.graph.parts[rest], kind="stable")]
    blocks = [rest[part] for part in spans(0, len(rest), size)]
    if len(units):
        landmarks, own, weights = np.unique(router.landmark_of[units], return_inverse=True, return_counts=True)
        cluster_of = np.empty(len(weights), dtype=np.intp)
        for number, places in enumerate(_clusters(router.landmark_costs, landmarks, weights, size)):
            cluster_of[places] = number
        clusters = cluster_of[own]
        order = np.argsort(clusters, kind="stable")
        for cluster in np.split(units[order], run_starts(clusters[order])[1:]):
            blocks += [cluster[part] for part in even_spans(0, len(cluster), 3 * size // 2)]
    return blocks


def _clusters(costs: Floats, landmarks: Ints, weights: Ints, size: int) -> list[Ints]:
    """Halve the landmarks between two far poles, until each half serves about `size` units."""
    done, waiting = [], [np.arange(len(weights))]
    while waiting:
        nodes = waiting.pop()
        pieces = round(weights[nodes].sum() / size)
        if pieces < 2 or len(nodes) == 1:
            done.append(nodes)
            continue
        these = landmarks[nodes]
        from_first = costs[these[costs[these[0], these].argmax()], these]
        from_second = costs[these[from_first.argmax()], these]
        with np.errstate(invalid="ignore"):
            nodes = nodes[np.argsort(from_first - from_second)]
        served = np.cumsum(weights[nodes])
        cut = np.clip(served.searchsorted(served[-1] * (pieces // 2) / pieces), 1, len(nodes) - 1)
        waiting += [nodes[:cut], nodes[cut:]]
    return done
