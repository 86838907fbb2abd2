"""All three measures of one plan, beside chance."""

from __future__ import annotations

from functools import cached_property

from ...measures import Measure
from ...messages import tr
from ..analysis import narration
from ..analysis.tabulation import all_scores, border_table, region_figures, region_table
from ..tables import Table, integers, reals, texts
from .job import Job


class Assessment:
    def __init__(self, job: Job) -> None:
        self.job, self.plan = job, job.plan()
        for measure in Measure:
            narration.scores(job.log, self.plan.scores(measure))
        self.verdict = job.judge(self.plan).verdict(self.plan, self.plan.is_fitted)
        self.chances = self.verdict.chances
        self.output = all_scores(self.plan)
        self.numbers = {
            **{measure.named("mean").upper(): chance.observed for measure, chance in self.chances.items()},
            **{measure.named("p").upper(): chance.p_value for measure, chance in self.chances.items()},
        }

    @cached_property
    def measures(self) -> Table:
        chances = self.chances.values()
        return Table(
            [
                texts("measure", tr("Measure"), [measure.title for measure in Measure]),
                integers("units", tr("Units counted"), [self.plan.scores(measure).count for measure in Measure]),
                reals("mean", tr("Mean score"), [chance.observed for chance in chances]),
                reals("expected", tr("By chance"), [chance.expected for chance in chances]),
                reals("gain", tr("Gain"), [chance.gain for chance in chances]),
                reals("p", "p", [chance.p_value for chance in chances]),
            ]
        )

    @cached_property
    def region_figures(self) -> Table:
        """The regions without their shapes, which take long to dissolve."""
        return Table(region_figures(self.plan, list(Measure)))

    @cached_property
    def regions(self) -> Table:
        return region_table(self.plan, list(self.region_figures.columns.values()))

    @cached_property
    def borders(self) -> Table:
        return border_table(self.plan, self.verdict.borders.p, self.verdict.borders.real)
