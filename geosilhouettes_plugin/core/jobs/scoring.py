"""One measure's scores, and the nearest label."""

from __future__ import annotations

from ...measures import Measure
from ...messages import tr
from ...settings import NearestSettings
from ..analysis import narration
from ..analysis.tabulation import label_per_row, region_figures, region_table, score_columns, why_column
from ..tables import Table, reals, texts
from .job import Job


class Scoring:
    def __init__(self, job: Job, measure: Measure) -> None:
        self._plan = plan = job.plan()
        self._measure, scores = measure, plan.scores(measure)
        narration.scores(job.log, scores)
        self.output = Table(score_columns(plan, measure), extends_source=True)
        self.numbers = {"MEAN": scores.mean, "NEGATIVE_SHARE": scores.negative_share, "COUNT": scores.count}

    @property
    def regions(self) -> Table:
        return region_table(self._plan, region_figures(self._plan, [self._measure]))


class NearestLabels:
    def __init__(self, job: Job) -> None:
        self._plan = plan = job.plan()
        units, scores = plan.units, plan.scores(Measure.CLASSIC)
        narration.scores(job.log, scores)
        nearest = scores.nearest
        if job.settings[NearestSettings].keep_self:
            nearest = nearest.keeping_self(plan.regions.codes)
        columns = [
            label_per_row(plan, "near_label", tr("Nearest label"), nearest.region),
            reals("near_dist", tr("Distance to nearest region"), units.per_row(nearest.other)),
            texts("near_note", tr("Note"), units.notes_per_row(scores.notes())),
            reals(scores.measure.field, scores.measure.title, units.per_row(scores.score)),
            why_column(plan, Measure.CLASSIC),
        ]
        self.output = Table(columns, extends_source=True)

    @property
    def regions(self) -> Table:
        return region_table(self._plan, region_figures(self._plan, [Measure.CLASSIC]))
