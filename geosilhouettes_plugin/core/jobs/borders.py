"""The job that judges each border, and scores both its sides."""

from __future__ import annotations

from dataclasses import dataclass

from ...measures import Measure
from ...messages import tr
from ..analysis.region_tables import region_table, score_figures
from ..analysis.study import Plan
from ..analysis.tabulation import border_table, link_table
from ..findings.finding import tell
from ..findings.of_borders import border_finding, no_borders_advice
from ..findings.wording import Wording
from ..tables import Table, reals
from ..verdicts.results import BorderVerdicts
from .job import Job, Result
from .judging import explain_origin, judge_of, origin_of


@dataclass(frozen=True)
class JudgedBorders(Result):
    plan: Plan
    verdicts: BorderVerdicts

    def regions(self) -> Table:
        return region_table(self.plan, score_figures(self.plan, [self.plan.scores(Measure.BOUNDARY)]))

    def links(self) -> Table:
        """Make a row for each direction of each link across a border, with its score."""
        regions = self.plan.regions
        graph = self.plan.study.graph
        crossing = regions.codes[graph.focal] != regions.codes[graph.neighbour]
        focal = graph.focal[crossing]
        neighbour = graph.neighbour[crossing]
        return link_table(
            self.plan.study,
            focal,
            neighbour,
            regions.column("label_from", tr("From region"), regions.codes[focal]),
            regions.column("label_to", tr("To region"), regions.codes[neighbour]),
            reals("sil", tr("Link score"), self.plan.contacts.link_scores(focal, neighbour)),
        )


def judge_borders(job: Job) -> JudgedBorders:
    """Test whether the data jumps at each border."""
    plan = job.plan(job.settings.label)
    judge = judge_of(plan.study)
    origin = origin_of(job, judge, plan)
    verdicts = judge.border_verdicts(plan, origin.is_fitted)
    output = border_table(plan, verdicts)
    tell(job.log, [border_finding(Wording(plan), verdicts, origin.is_fitted), explain_origin(judge, plan, origin)])
    if not len(output):
        job.log.info(no_borders_advice())
    return JudgedBorders(job, output, {"FITTED": int(origin.is_fitted)}, plan, verdicts)
