"""The mean boundary score of a plan, on a sample of its own border units.

Each is compared with a few *partners* in its own region, and in each region across.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..analysis.measures import touching
from ..analysis.scores import silhouette
from ..arrays import Floats, Ints, group_order, offsets, ranges, run_starts
from ..distances.means import weighted_means
from ..distances.metrics import Metric
from ..graph.graph import Graph
from .priorities import Priorities
from .streams import Stream

# At most so many border units are scored, with about so many distances in all. These are round figures, which trade
# the test's power against its time.
BORDER_UNITS = 1_000
BORDER_DISTANCES = 25_000
FEWEST_PARTNERS = 10


@dataclass(frozen=True)
class BorderPairs:
    """The pairs of a border unit and a partner, in runs: first each unit's own region, and then the regions across.

    `runs` is where each run starts, and `totals` its partners' weight without the unit itself. `first_across` is
    where each unit's regions across start among those, and `unit_weights` what each unit counts in the mean.
    """

    units: Ints
    partners: Ints
    partner_weights: Floats
    runs: Ints
    totals: Floats
    first_across: Ints
    unit_weights: Floats

    def mean_score(self, metric: Metric) -> float:
        """Return the weighted mean score of the border units, or NaN if there are none."""
        if not len(self.units):
            return np.nan
        sums = np.add.reduceat(metric.paired(self.units, self.partners) * self.partner_weights, self.runs)
        own, across = np.split(weighted_means(sums, self.totals), [len(self.unit_weights)])
        scores = silhouette(own, np.minimum.reduceat(across, self.first_across))
        return float(scores @ self.unit_weights / self.unit_weights.sum())


class BorderSample:
    """Chooses the border units and partners of plans with `count` regions. The weights have a mean of 1."""

    def __init__(self, graph: Graph, priorities: Priorities, count: int) -> None:
        self._graph = graph
        self._priorities = priorities
        self._count = count
        rng = Stream.SAMPLE.rng(1)
        # Partners are drawn from tickets. A heavy unit has many, which share its weight, so that it is not missed.
        tickets = np.ceil(priorities.weights.round(9)).astype(np.intp)
        tickets[(tickets == 0) & (priorities.weights > 0)] = 1
        self._tickets = rng.permutation(np.repeat(np.arange(graph.units), tickets))
        self._ticket_weights = priorities.weights / np.maximum(tickets, 1)
        # Where in a region's tickets each unit's run of partners starts, as a share.
        self._starts = rng.random(graph.units)

    def pairs(self, codes: Ints) -> BorderPairs:
        """Return the pairs whose distances make up this plan's mean."""
        ticket_codes = codes[self._tickets]
        held = np.bincount(ticket_codes, minlength=self._count)
        units, across = touching(codes, self._count, self._graph.focal, self._graph.neighbour)
        counted = (self._priorities.weights[units] > 0) & (held[across] > 0)
        units = units[counted]
        across = across[counted]

        chosen, chosen_weights = self._priorities.first_among(units[run_starts(units)], BORDER_UNITS)
        weight_of = np.zeros(len(codes))
        weight_of[chosen] = chosen_weights
        is_chosen = weight_of[units] > 0
        units = units[is_chosen]
        first_across = run_starts(units)
        scored = units[first_across]
        units = np.concatenate([scored, units])
        regions = np.concatenate([codes[scored], across[is_chosen]])

        lengths = np.minimum(held[regions], max(FEWEST_PARTNERS, BORDER_DISTANCES // max(1, len(regions))))
        skipped = (self._starts[units] * (held[regions] - lengths + 1)).astype(np.intp)
        by_region = self._tickets[group_order(ticket_codes, self._count)]
        partners = by_region[ranges(offsets(held)[regions] + skipped, lengths)]
        units = np.repeat(units, lengths)
        weights = np.where(units == partners, 0, self._ticket_weights[partners])
        runs = offsets(lengths)[:-1]
        totals = np.add.reduceat(weights, runs)
        return BorderPairs(units, partners, weights, runs, totals, first_across, weight_of[scored])
