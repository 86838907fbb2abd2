"""What the jobs that give verdicts share."""

from __future__ import annotations

from ...messages import tr
from ..analysis.study import Plan, Study
from ..verdicts.judge import Judge
from ..verdicts.results import Verdict


def judge_of(study: Study) -> Judge:
    settings = study.settings
    return Judge(
        study,
        seed=settings.seed,
        permutations=settings.permutations,
        directed=settings.directed,
        closest=settings.linkage == "closest",
    )


def whole_verdict(judge: Judge, plan: Plan, is_fitted: bool) -> Verdict:
    """Judge a plan and its borders, and log how many random plans that took."""
    verdict = judge.verdict(plan, is_fitted)
    if verdict.draws:
        plan.study.log.info(tr("Draws of random regions for the chance baseline: {count}.", count=verdict.draws))
    return verdict
