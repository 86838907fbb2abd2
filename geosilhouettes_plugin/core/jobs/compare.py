"""Several plans of one layer, side by side, and the best of them."""

from __future__ import annotations

from functools import cached_property, reduce

import numpy as np

from ...measures import Measure
from ...messages import InputError, Log, tr
from ..analysis.study import Plan, Study
from ..analysis.summaries import explained_variance
from ..analysis.tabulation import all_scores, region_figures, region_table
from ..arrays import Floats
from ..tables import Table, integers, reals, texts
from ..units.regions import Regions
from ..verdicts.best_plan import agreement, savings
from .job import Job


class Comparison:
    def __init__(self, job: Job) -> None:
        self.job, self.plans = job, job.plans()
        plans = self.plans
        self.chances = [job.judge(plan).verdict(plan, plan.is_fitted).chances for plan in plans]
        self.savings = _savings_on_shared_units(job, plans)
        self.best = plans[int(self.savings.argmax())] if self.savings.max() > 0 else None
        self.numbers = {"BEST": self.best.regions.labels.field if self.best else ""}
        job.log.info(f"{self.verdict} {self.reservation}".strip())
        r2 = [explained_variance(plan.study.scaled, plan.regions) for plan in plans]
        columns = [
            texts("field", tr("Label field"), [plan.regions.labels.field for plan in plans]),
            integers("regions", tr("Regions"), [plan.regions.count for plan in plans]),
            integers("pieces", tr("Pieces"), [plan.pieces.sum() for plan in plans]),
            integers("smallest", tr("Smallest region"), [plan.regions.sizes.min() for plan in plans]),
            reals("r2", tr("Explained variance"), r2),
        ]
        chances = {measure: [each[measure] for each in self.chances] for measure in Measure}
        for measure in Measure:
            columns.append(reals(measure.field, measure.title, [each.observed for each in chances[measure]]))
        for measure in Measure:
            title = tr("Gain over chance ({kind})", kind=measure.kind)
            columns.append(reals(measure.named("gain"), title, [each.gain for each in chances[measure]]))
        for measure in Measure:
            title = tr("Pseudo p-value ({kind})", kind=measure.kind)
            columns.append(reals(measure.named("p"), title, [each.p_value for each in chances[measure]]))
        columns += [
            integers("cut", tr("Links across borders"), [plan.cut for plan in plans]),
            reals("agreement", tr("Agreement with the first plan"), [agreement(plans[0], plan) for plan in plans]),
            integers("best", tr("Best plan"), [plan is self.best for plan in plans]),
        ]
        self.output = Table(columns)

    @property
    def verdict(self) -> str:
        if self.best is None:
            return tr("No plan is better than having no regions: none explains enough to pay for its borders.")
        title = self.job.source.title(self.best.regions.labels.field)
        return tr("The best plan is “{field}”, with {count} regions.", field=title, count=self.best.regions.count)

    @property
    def reservation(self) -> str:
        most = max(plan.regions.count for plan in self.plans)
        if self.best is None or not self.best.is_fitted or self.best.regions.count < most:
            return ""
        return tr(
            "No plan here has more regions, so a larger count may do better. Data that changes smoothly, without "
            "steps, has no natural number of regions."
        )

    @cached_property
    def best_scores(self) -> Table | None:
        return all_scores(self.best) if self.best else None

    @property
    def regions(self) -> Table | None:
        return region_table(self.best, region_figures(self.best, list(Measure))) if self.best else None


def _savings_on_shared_units(job: Job, plans: list[Plan]) -> Floats:
    """Find what each plan saves on the units that all of them label. On more units, a plan would save more."""
    if all(plan.study is plans[0].study for plan in plans):
        return savings(plans)
    rows = reduce(np.intersect1d, [plan.units.rows for plan in plans])
    if len(rows) < 2:
        raise InputError(
            tr("The plans have no units in common, so they cannot be compared. Choose LABELS that label the same rows.")
        )
    job.log.caution(
        tr(
            "The plans label different rows. The best is chosen on the {count:,} units that all of them label.",
            count=len(rows),
        )
    )
    units = job.units.without(~np.isin(job.units.rows, rows), "", {})
    study = Study(units, job.settings, job.progress, Log(), job.source)
    narrowed = []
    for plan in plans:
        labels = plan.regions.labels
        narrowed.append(Plan(study, Regions.of(labels.ranks[rows], labels)))
    return savings(narrowed)
