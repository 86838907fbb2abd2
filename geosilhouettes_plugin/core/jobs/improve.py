"""The job that makes existing regions better by a limited number of moves."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...measures import Measure
from ...messages import InputError, listing, plural, tr
from ..analysis.reasons import field_names, leading_fields
from ..analysis.region_tables import region_figures, region_geometry, typical_values
from ..analysis.study import Plan
from ..analysis.tabulation import label_per_row
from ..arrays import Bools, Floats, Ints
from ..findings.finding import Finding, tell
from ..findings.of_moves import move_findings
from ..regionalize.improve import improve_plan
from ..regionalize.problem import Bounds, Problem
from ..tables import Table, integers, reals, texts
from ..units.labels import as_text
from ..units.regions import Regions
from ..units.units import Units
from .job import Job, Result
from .sizes import row_sizes, written

# Left to itself, a run moves at most one unit in this many.
UNITS_PER_MOVE = 20


@dataclass(frozen=True)
class Improvement(Result):
    """The plans before and after the moves.

    `before` and `after` are on the units that have every value. `old` and `new` are on all rows that have a label.
    `fit` holds each measure before and after, and is computed only for a page.
    """

    before: Plan
    after: Plan
    old: Plan
    new: Plan
    region_figures: Table
    fit: Table | None
    findings: list[Finding]

    @property
    def moved(self) -> Bools:
        """Which units of `old` changed region."""
        return np.asarray(self.new.regions.codes != self.old.regions.codes)

    def regions(self) -> Table:
        figures = self.region_figures.columns
        # A region may have no unit with every value, and so no means.
        has_values = np.isin(self.new.regions.ranks, self.after.regions.ranks)
        means = [column.spread(has_values) for column in typical_values(self.after, figures)]
        return Table([*figures.values(), *means], region_geometry(self.new))


def improve(job: Job) -> Improvement:
    """Move units to neighbouring regions, for a better fit and shorter borders."""
    before = job.plan(job.settings.label)
    old = _with_incomplete_rows(before)
    labels = old.regions.labels
    complete = old.units.rows.searchsorted(before.units.rows)
    sizes = row_sizes(job, old.units.rows)
    values = np.full((len(old.units), before.study.scaled.shape[1]), np.nan)
    values[complete] = before.study.scaled

    codes = _searched(job, old, values, sizes)
    new = Plan(old.study, Regions(codes, old.regions.ranks, labels))
    after = Plan(before.study, Regions.of(old.regions.ranks[codes[complete]], labels))

    old_sizes = _region_sizes(old, sizes)
    new_sizes = _region_sizes(new, sizes)
    findings = move_findings(old, new, old_sizes, new_sizes, (before.profile.r2, after.profile.r2))
    tell(job.log, findings)
    are_counts = (sizes % 1 == 0).all() and max(old_sizes.max(), new_sizes.max()) < 2**31
    size_column = integers if are_counts else reals
    size_columns = [
        size_column("old_size", tr("Size before"), old_sizes),
        size_column("size", tr("Size after"), new_sizes),
    ]
    return Improvement(
        job=job,
        output=_move_table(job, before, after, new),
        numbers={
            "MOVED": int(np.count_nonzero(codes != old.regions.codes)),
            "R2_BEFORE": before.profile.r2,
            "R2_AFTER": after.profile.r2,
        },
        before=before,
        after=after,
        old=old,
        new=new,
        region_figures=Table([*region_figures(new), *size_columns]),
        fit=_fit_table(before, after) if job.makes_page else None,
        findings=findings,
    )


def _with_incomplete_rows(plan: Plan) -> Plan:
    """Add the rows that have a label but lack a value. They count for their region's size, and hold it together."""
    units = plan.units
    labels = plan.regions.labels
    if (labels.ranks >= 0).sum() == len(units):
        return plan
    plan.study.log.info(tr("Rows that have a region but lack a value keep their region, and count for its size."))
    values = units.per_row(units.values, 0.0)
    labelled, regions = Units.of(values, units.fields, units.ids, units.row_shapes).labelled(labels)
    return Plan(replace(plan.study, units=labelled), regions)


def _region_sizes(plan: Plan, sizes: Floats) -> Floats:
    return np.bincount(plan.regions.codes, sizes, plan.regions.count)


def _searched(job: Job, old: Plan, values: Floats, sizes: Floats) -> Ints:
    """Search for each unit's new region. One whose `values` are NaN stays where it is."""
    settings = job.settings
    has_values = ~np.isnan(values[:, 0])
    stays = _locked(job, old) | ~has_values
    layout = old.study.layout
    problem = Problem(
        layout.graph, values[layout.order], np.ones(len(sizes)), sizes[layout.order, None], settings.compactness
    )
    low, high = _size_bounds(job, _region_sizes(old, sizes))
    bounds = Bounds(np.asarray(low)[..., None], np.asarray(high)[..., None])
    most_moves = settings.max_moves
    if most_moves is None:
        most_moves = max(1, int(has_values.sum()) // UNITS_PER_MOVE)
    start = old.regions.codes[layout.order]
    best = improve_plan(problem, start, bounds, stays[layout.order], most_moves, settings.seed, job.progress)
    codes = layout.restored(best)
    _require_bounds(old, np.bincount(codes, sizes), bounds, most_moves)
    return codes


def _locked(job: Job, plan: Plan) -> Bools:
    if job.settings.locked is None:
        return np.zeros(len(plan.units), dtype=bool)
    locked = job.source.where(job.settings.locked, "LOCKED")[plan.units.rows]
    job.log.info(plural(int(locked.sum()), "1 unit is locked.", "{count:,} units are locked."))
    return locked


def _size_bounds(job: Job, sizes: Floats) -> tuple[Floats | float, Floats | float]:
    """Return the smallest and the largest size allowed. SIZE_CHANGE sets whichever the user did not."""
    settings = job.settings
    # A region that must first come inside one bound may change from there.
    sizes = np.clip(sizes, *settings.size_bounds)
    change = sizes * settings.size_change / 100
    if settings.population is None:
        change = np.maximum(change, 1)
    low = np.maximum(sizes - change, 0) if settings.min_size is None else settings.min_size
    high = sizes + change if settings.max_size is None else settings.max_size
    return low, high


def _require_bounds(old: Plan, sizes: Floats, bounds: Bounds, most_moves: int) -> None:
    excess = bounds.excess(sizes[:, None])[:, 0]
    if not excess.any():
        return
    outside = np.argsort(-excess, kind="stable")[: np.count_nonzero(excess)]
    labels = old.regions.label_of(outside)
    raise InputError(
        tr(
            "With the moves limited to {moves}, no way was found to bring these regions inside their size "
            "bounds: {regions}. Raise MAX_MOVES or SIZE_CHANGE, widen MIN_SIZE and MAX_SIZE, or lock "
            "fewer units.",
            moves=most_moves,
            regions=listing(f"{as_text(label)} ({written(size)})" for label, size in zip(labels, sizes[outside])),
        )
    )


def _move_table(job: Job, before: Plan, after: Plan, new: Plan) -> Table:
    moved = np.flatnonzero(after.regions.codes != before.regions.codes)
    moved_rows = before.units.rows[moved]
    flags = np.zeros(len(before.units.ids))
    flags[moved_rows] = 1
    why = np.full(len(flags), None)
    why[moved_rows] = field_names(before, leading_fields(before, moved, after.regions.codes[moved]))
    earlier = job.source.made_from(before.field) or ()
    label = label_per_row(new, "new_label", tr("New label"), new.regions.codes)
    columns = [
        replace(label, made_from=list(dict.fromkeys([*before.units.fields, *earlier]))),
        integers("moved", tr("Moved"), flags),
        texts("why", tr("Field that speaks most for the move"), why),
    ]
    return Table(columns, extends_source=True)


def _fit_table(before: Plan, after: Plan) -> Table:
    def figures(plan: Plan) -> list[float]:
        return [plan.profile.r2, *(plan.scores(measure).mean for measure in Measure)]

    titles = [tr("Explained variance"), *(measure.title for measure in Measure)]
    return Table(
        [
            texts("measure", tr("Measure"), titles),
            reals("before", tr("Before"), figures(before)),
            reals("after", tr("After"), figures(after)),
        ]
    )
