"""Existing regions, made better by a limited number of moves."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

import numpy as np

from ...measures import Measure
from ...messages import InputError, listing, plural, tr
from ...settings import ImproveSettings, SearchSettings
from ..analysis.profiles import Profile
from ..analysis.reasons import field_names, leading_fields
from ..analysis.study import Plan, Study
from ..analysis.summaries import explained_variance
from ..analysis.tabulation import label_per_row, region_basics, region_geometry
from ..arrays import Floats, Ints
from ..progress import Phase
from ..regionalize.aim import Aim
from ..regionalize.amending import amended
from ..regionalize.nodes import Nodes
from ..regionalize.partition import Partition
from ..tables import Column, Table, integers, reals, texts
from ..units.labels import as_text
from ..units.regions import Regions
from ..units.units import Units
from .job import Job
from .sizes import row_sizes, written

DEFAULT_MOVES_SHARE = 20


class Improvement:
    """`before` and `after` are on the units that have every value. `old` and `new` are on all that have a label."""

    def __init__(self, job: Job) -> None:
        self.job, self.before = job, job.plan()
        self.old = old = _with_incomplete_rows(self.before)
        self._complete = old.units.rows.searchsorted(self.before.units.rows)
        self._sizes = row_sizes(job, old.units.rows)
        self.new = Plan(old.study, Regions(self._searched(), old.regions.ranks, old.regions.labels))
        ranks = old.regions.ranks[self.new.regions.codes[self._complete]]
        self.after = Plan(self.before.study, Regions.of(ranks, old.regions.labels))
        self.output = Table(self._columns(), extends_source=True)
        self.moved = self.new.regions.codes != old.regions.codes
        before, after = (explained_variance(plan.study.scaled, plan.regions) for plan in (self.before, self.after))
        self.numbers = {"MOVED": int(self.moved.sum()), "R2_BEFORE": before, "R2_AFTER": after}
        job.log.info(self.summary)

    def _searched(self) -> Ints:
        job, old, chosen = self.job, self.old, self.job.settings[ImproveSettings]
        locked = np.zeros(len(old.units), dtype=bool)
        if chosen.locked is not None:
            locked = job.source.where(chosen.locked, "LOCKED")[old.units.rows]
            job.log.info(plural(int(locked.sum()), "1 unit is locked.", "{count:,} units are locked."))
        values = np.full((len(old.units), self.before.study.scaled.shape[1]), np.nan)
        values[self._complete] = self.before.study.scaled
        layout = old.study.layout
        nodes = Nodes.of(layout.graph, values[layout.order], self._sizes[layout.order])
        aim = Aim.of(nodes, old.regions.count, job.settings[SearchSettings].compactness, *self._bounds())
        start = Partition(nodes, old.regions.codes[layout.order], aim, locked[layout.order] | (nodes.counts == 0))
        budget = max(1, len(self._complete) // DEFAULT_MOVES_SHARE) if chosen.max_moves is None else chosen.max_moves
        job.progress.begin(Phase.CLUSTERING)
        best = amended(start, budget, np.random.default_rng(chosen.seed), job.progress)
        self._require_bounds(best, budget)
        return layout.restored(best.codes)

    def _region_sizes(self, plan: Plan) -> Floats:
        return np.bincount(plan.regions.codes, self._sizes, plan.regions.count)

    def _bounds(self) -> tuple[Floats | float, Floats | float]:
        given = self.job.settings[SearchSettings]
        # A region that must first come inside one bound may change from there.
        sizes = np.clip(self._region_sizes(self.old), *given.bounds)
        change = sizes * self.job.settings[ImproveSettings].size_change / 100
        if given.population is None:
            change = np.maximum(change, 1)
        low = np.maximum(sizes - change, 0) if given.min_size is None else given.min_size
        return low, sizes + change if given.max_size is None else given.max_size

    def _require_bounds(self, best: Partition, budget: int) -> None:
        excess = best.aim.excess(best.sizes)
        outside = np.argsort(-excess, kind="stable")[: np.count_nonzero(excess)]
        if len(outside):
            labels = self.old.regions.label_of(outside)
            raise InputError(
                tr(
                    "With the moves limited to {moves}, no way was found to bring these regions inside their size "
                    "bounds: {regions}. Raise MAX_MOVES or SIZE_CHANGE, widen MIN_SIZE and MAX_SIZE, or lock "
                    "fewer units.",
                    moves=budget,
                    regions=listing([f"{as_text(a)} ({written(b)})" for a, b in zip(labels, best.sizes[outside])]),
                )
            )

    def _columns(self) -> list[Column]:
        before, after, old = self.before, self.after, self.old
        moved = np.flatnonzero(after.regions.codes != before.regions.codes)
        why, flags = np.full(len(old.units.ids), None), np.zeros(len(old.units.ids))
        why[before.units.rows[moved]] = field_names(before, leading_fields(before, moved, after.regions.codes[moved]))
        flags[before.units.rows[moved]] = 1
        earlier = self.job.source.made_from(old.regions.labels.field) or ()
        label = label_per_row(self.new, "new_label", tr("New label"), self.new.regions.codes)
        return [
            replace(label, made_from=list(dict.fromkeys([*before.units.fields, *earlier]))),
            integers("moved", tr("Moved"), flags),
            texts("why", tr("Field that speaks most for the move"), why),
        ]

    @property
    def summary(self) -> str:
        if not self.moved.any():
            return tr("No unit was moved: no move was found that is allowed and makes the regions better.")
        moved = plural(self.moved.sum(), "1 unit moved.", "{count:,} units moved.")
        return f"{moved} " + tr(
            "Explained variance went from {before:.3f} to {after:.3f}, and links across "
            "borders from {cut_before} to {cut_after}.",
            before=self.numbers["R2_BEFORE"],
            after=self.numbers["R2_AFTER"],
            cut_before=self.old.cut,
            cut_after=self.new.cut,
        )

    @cached_property
    def figures(self) -> Table:
        titles = [tr("Explained variance"), *(measure.title for measure in Measure)]
        before, after = (
            [self.numbers[name], *(plan.scores(measure).mean for measure in Measure)]
            for name, plan in (("R2_BEFORE", self.before), ("R2_AFTER", self.after))
        )
        columns = reals("before", tr("Before"), before), reals("after", tr("After"), after)
        return Table([texts("measure", tr("Measure"), titles), *columns])

    @cached_property
    def region_figures(self) -> Table:
        old, new = self._region_sizes(self.old), self._region_sizes(self.new)
        sizes = integers if (self._sizes % 1 == 0).all() and max(old.max(), new.max()) < 2**31 else reals
        return Table(
            [
                *region_basics(self.new),
                sizes("old_size", tr("Size before"), old),
                sizes("size", tr("Size after"), new),
            ]
        )

    @cached_property
    def regions(self) -> Table:
        # A region may have no unit with every value, and so no means.
        scored = np.isin(self.new.regions.ranks, self.after.regions.ranks)
        means = [each.spread(scored) for each in Profile(self.after).columns(self.region_figures.columns)]
        return Table([*self.region_figures.columns.values(), *means], region_geometry(self.new))


def _with_incomplete_rows(plan: Plan) -> Plan:
    """A row without a value still counts for its region's size, and holds it together."""
    units, labels = plan.units, plan.regions.labels
    if (labels.ranks >= 0).sum() == len(units):
        return plan
    plan.study.log.info(tr("Rows that have a region but lack a value keep their region, and count for its size."))
    values = units.per_row(units.values, 0.0)
    every, regions = Units.of(values, units.fields, units.ids, units.row_shapes).labelled(labels)
    study = plan.study
    return Plan(Study(every, study.settings, study.progress, study.log, study.source), regions)
