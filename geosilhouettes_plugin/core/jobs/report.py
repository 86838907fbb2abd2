"""The job that computes all three measures of one plan, and judges it."""

from __future__ import annotations

from dataclasses import dataclass

from ...measures import Measure
from ..analysis import narration
from ..analysis.region_tables import region_table, score_figures
from ..analysis.scores import Scores
from ..analysis.study import Plan
from ..analysis.tabulation import border_table, score_table
from ..findings.finding import Finding, tell
from ..findings.of_report import report_findings
from ..findings.wording import Wording
from ..tables import Table
from ..verdicts.results import Verdict
from .job import Job, Numbers, Result
from .judging import explain_origin, judge_of, origin_of, whole_verdict


@dataclass(frozen=True)
class Assessment(Result):
    """One plan with all its scores, its verdict and the findings on it."""

    plan: Plan
    scores: dict[Measure, Scores]
    is_fitted: bool
    verdict: Verdict
    words: Wording
    findings: list[Finding]

    def regions(self) -> Table:
        return region_table(self.plan, score_figures(self.plan, self.scores.values()))

    def borders(self) -> Table:
        """Make a row for each border, with its line."""
        return border_table(self.plan, self.verdict.borders)


def assess(job: Job) -> Assessment:
    """Score a plan by every measure, hold it against chance, and word the findings."""
    plan = job.plan(job.settings.label)
    scores = {}
    for measure in Measure:
        scores[measure] = plan.scores(measure)
        narration.scores(job.log, scores[measure], job.settings.population)
    judge = judge_of(plan.study)
    origin = origin_of(job, judge, plan)
    verdict = whole_verdict(judge, plan, origin)
    words = Wording(plan)
    assumption = explain_origin(judge, plan, origin)
    findings = report_findings(words, scores[Measure.BOUNDARY], verdict, origin.is_fitted, assumption)
    tell(job.log, findings)
    return Assessment(
        job=job,
        output=score_table(plan, scores.values()),
        numbers=_numbers(verdict) | {"P": verdict.p, "FITTED": int(origin.is_fitted)},
        plan=plan,
        scores=scores,
        is_fitted=origin.is_fitted,
        verdict=verdict,
        words=words,
        findings=findings,
    )


def _numbers(verdict: Verdict) -> Numbers:
    numbers: Numbers = {}
    for measure, chance in verdict.chances.items():
        numbers[measure.named("mean").upper()] = chance.observed
    for measure, chance in verdict.chances.items():
        numbers[measure.named("p").upper()] = chance.p_value
    return numbers
