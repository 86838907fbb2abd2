"""Which plan describes the data most briefly (Rissanen 1978).

With N units, P fields and K regions, a plan saves -N·P·log(1 - r²) against having no regions. It costs
½·K·P·log N for its regions' means, and 1.25 for each link across a border, to say where the borders run.

Units of unequal weight tell less than as many equal ones. So N is their effective number (Kish 1965), and the borders
cost what they would on a map of that many units.
"""

from __future__ import annotations

import numpy as np

from ..analysis.study import Plan
from ..analysis.summaries import explained_variance
from ..arrays import Floats, Ints, pair_keys
from ..graph.graph import USUAL_DEGREE
from .transforms import normal_scores

# Fitted to planted regions on the Deep South and the US counties. With the usual 1 and 1.5, small layers get too few.
MEAN_COST = 0.5
LINK_COST = 1.25
# A perfect fit counts as leaving this share unexplained.
LEAST_UNEXPLAINED = 1e-12


def savings(plans: list[Plan]) -> Floats:
    """Compute what each plan saves against having no regions. All are on the same units."""
    scaled = plans[0].study.scaled
    # By ranks, or a region around each outlier would seem to explain skewed noise.
    ranked = normal_scores(scaled) * scaled.std(axis=0)
    return np.array([_saving(plan, ranked) for plan in plans])


def _saving(plan: Plan, values: Floats) -> float:
    regions = plan.regions
    r2 = explained_variance(values, regions)
    if np.isnan(r2):
        return -np.inf
    units = regions.weights.sum() ** 2 / (regions.weights**2).sum()
    # Fields that say the same count once.
    products = values.T @ values
    fields = np.trace(products) ** 2 / (products**2).sum()
    gain = -units * fields * np.log(max(1 - r2, LEAST_UNEXPLAINED))
    return float(gain - MEAN_COST * regions.count * fields * np.log(units) - _map_cost(plan, units))


def _map_cost(plan: Plan, effective_units: float) -> float:
    """Compute what it costs to say which unit lies in which region: by the borders, or unit by unit if that is less."""
    regions = plan.regions
    units = len(regions.codes)
    # In a denser graph, the same border cuts more links.
    density = max(1.0, len(plan.study.graph.focal) / units / USUAL_DEGREE) ** 1.5
    links = plan.cut / density * np.sqrt(effective_units / units)
    further_pieces = plan.pieces.sum() - regions.count
    by_borders = LINK_COST * links + 2 * np.log(regions.count) * further_pieces
    shares = regions.totals[regions.totals > 0] / regions.totals.sum()
    unit_by_unit = -2 * effective_units * (shares * np.log(shares)).sum()
    return float(min(by_borders, unit_by_unit))


def agreement(first: Plan, second: Plan) -> float:
    """Compute the adjusted Rand index (Hubert and Arabie 1985), over the units that both plans have.

    It counts pairs of different units, each by the product of their weights.
    """
    _, mine, theirs = np.intersect1d(first.units.rows, second.units.rows, assume_unique=True, return_indices=True)
    weights = first.regions.weights[mine]
    these = first.regions.codes[mine]
    those = second.regions.codes[theirs]
    _, both = np.unique(pair_keys(these, those, second.regions.count), return_inverse=True)

    def pairs_within(groups: Ints) -> float:
        return float((np.bincount(groups, weights) ** 2).sum() - (weights**2).sum())

    all_pairs = pairs_within(np.zeros(len(weights), dtype=np.intp))
    if not all_pairs > 0:
        return np.nan
    expected = pairs_within(these) * pairs_within(those) / all_pairs
    most = (pairs_within(these) + pairs_within(those)) / 2
    if most == expected:
        return 1.0
    return (pairs_within(both) - expected) / (most - expected)
