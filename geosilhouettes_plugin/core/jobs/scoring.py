"""The jobs that compute one measure, and the nearest label."""

from __future__ import annotations

from dataclasses import dataclass

from ...measures import Measure
from ...messages import tr
from ..analysis import narration
from ..analysis.region_tables import region_table, score_figures
from ..analysis.scores import Scores
from ..analysis.study import Plan
from ..analysis.tabulation import label_per_row, score_table, why_column
from ..arrays import Ints
from ..tables import Table, reals, texts
from .job import Job, Numbers, Result


@dataclass(frozen=True)
class Scoring(Result):
    """One measure of one plan."""

    plan: Plan
    scores: Scores

    def regions(self) -> Table:
        return region_table(self.plan, score_figures(self.plan, [self.scores]))


@dataclass(frozen=True)
class NearestLabels(Scoring):
    """The classic measure, with each unit's nearest region. With KEEP_SELF, that may be its own."""

    nearest: Ints


def score(job: Job, measure: Measure) -> Scoring:
    """Score each unit by one measure."""
    plan = job.plan(job.settings.label)
    scores = plan.scores(measure)
    narration.scores(job.log, scores, job.settings.population)
    numbers: Numbers = {"MEAN": scores.mean, "NEGATIVE_SHARE": scores.negative_share, "COUNT": scores.count}
    return Scoring(job, score_table(plan, [scores]), numbers, plan, scores)


def find_nearest_labels(job: Job) -> NearestLabels:
    """Find the region with the smallest mean distance from each unit."""
    plan = job.plan(job.settings.label)
    scores = plan.scores(Measure.CLASSIC)
    narration.scores(job.log, scores, job.settings.population)
    nearest = scores.nearest
    if job.settings.keep_self:
        nearest = nearest.keeping_self(plan.regions.codes)
    units = plan.units
    columns = [
        label_per_row(plan, "near_label", tr("Nearest label"), nearest.region),
        reals("near_dist", tr("Distance to nearest region"), units.per_row(nearest.other)),
        texts("near_note", tr("Note"), units.notes_per_row(scores.notes())),
        reals(scores.measure.field, scores.measure.title, units.per_row(scores.score)),
        why_column(plan, scores),
    ]
    return NearestLabels(job, Table(columns, extends_source=True), {}, plan, scores, nearest.region)
