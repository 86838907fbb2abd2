"""Which plan describes the data most briefly (Rissanen 1978).

With N units, P fields and K regions, a plan saves -N·P·log(1 - r²) against having no regions. It costs
½·K·P·log N for its regions' means, and 1.25 for each link across a border, to say where the borders run.
"""

from __future__ import annotations

import numpy as np

from ..analysis.study import Plan
from ..analysis.summaries import explained_variance
from ..arrays import Floats, pair_keys
from ..graph.graph import USUAL_DEGREE
from .null_model import normal_scores

# Fitted to planted regions. With the usual 1 and 1.5, small layers get too few.
MEAN_COST, LINK_COST = 0.5, 1.25


def savings(plans: list[Plan]) -> Floats:
    """Above 0, a plan is better than having no regions."""
    # By ranks, or a region around each outlier would seem to explain skewed noise.
    studies = {id(plan.study): plan.study.scaled for plan in plans}
    ranked = {key: normal_scores(scaled) * scaled.std(axis=0) for key, scaled in studies.items()}
    return np.array([_saving(plan, ranked[id(plan.study)]) for plan in plans])


def _saving(plan: Plan, values: Floats) -> float:
    units, regions = len(values), plan.regions
    if not values.any():
        return -np.inf
    # Fields that say the same count once.
    products = values.T @ values
    fields = np.trace(products) ** 2 / (products**2).sum()
    gain = -units * fields * np.log(max(1 - explained_variance(values, regions), 1e-12))
    # In a denser graph, the same border cuts more links.
    degree = len(plan.study.graph.focal) / units
    borders = LINK_COST * plan.cut / max(1.0, degree / USUAL_DEGREE) ** 1.5
    # Scattered regions are cheaper to give unit by unit.
    labels = 2 * (regions.sizes * np.log(units / regions.sizes)).sum()
    pieces = 2 * np.log(regions.count) * (plan.pieces.sum() - regions.count)
    return float(gain - MEAN_COST * regions.count * fields * np.log(units) - min(borders + pieces, labels))


def agreement(first: Plan, second: Plan) -> float:
    """The adjusted Rand index (Hubert and Arabie 1985), over the units that both plans have."""
    _, mine, theirs = np.intersect1d(first.units.rows, second.units.rows, assume_unique=True, return_indices=True)
    if len(mine) < 2:
        return np.nan
    these, those = first.regions.codes[mine], second.regions.codes[theirs]
    shared = np.unique(pair_keys(these, those, second.regions.count), return_counts=True)[1]
    both, in_first, in_second = (float((n * (n - 1.0)).sum()) for n in (shared, np.bincount(these), np.bincount(those)))
    expected, most = in_first * in_second / (len(mine) * (len(mine) - 1.0)), (in_first + in_second) / 2
    return (both - expected) / (most - expected) if most != expected else 1.0
