"""Several plans of one layer, side by side."""

from __future__ import annotations

from ...measures import Measure
from ...messages import tr
from ..analysis.chance import Chance
from ..analysis.study import Plan
from ..analysis.summaries import explained_variance
from ..tables import Table, integers, reals, texts
from .job import Job


class Comparison:
    def __init__(self, job: Job) -> None:
        self.job, self.plans = job, job.plans()
        plans, self.chances = self.plans, _chances(self.plans)
        columns = [
            texts("field", tr("Label field"), [plan.regions.labels.field for plan in plans]),
            integers("regions", tr("Regions"), [plan.regions.count for plan in plans]),
            integers("pieces", tr("Pieces"), [plan.pieces.sum() for plan in plans]),
            integers("smallest", tr("Smallest region"), [plan.regions.sizes.min() for plan in plans]),
            reals(
                "r2", tr("Explained variance"), [explained_variance(plan.study.scaled, plan.regions) for plan in plans]
            ),
        ]
        for measure in Measure:
            columns.append(reals(measure.field, measure.title, [plan.scores(measure).mean for plan in plans]))
        for measure in Measure:
            title = tr("Gain over chance ({kind})", kind=measure.kind)
            columns.append(reals(measure.named("gain"), title, [each[measure].gain for each in self.chances]))
        self.output = Table(columns)


def _chances(plans: list[Plan]) -> list[dict[Measure, Chance]]:
    """Plans on the same units are drawn together."""
    chances: dict[Plan, dict[Measure, Chance]] = {}
    for plan in plans:
        if plan not in chances:
            sharing = [other for other in plans if other.study is plan.study]
            chances.update(zip(sharing, plan.study.chances(sharing)))
    return [chances[plan] for plan in plans]
