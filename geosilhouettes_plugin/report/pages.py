"""Which page each result gets."""

from __future__ import annotations

from ..core.jobs.build_zones import Zoning
from ..core.jobs.building import Candidates
from ..core.jobs.compare import Comparison
from ..core.jobs.improve import Improvement
from ..core.jobs.job import Result
from ..core.jobs.rebalance import Rebalancing
from ..core.jobs.report import Assessment
from ..core.progress import Phase
from .assessment_page import assessment_page
from .change_pages import improvement_page, rebalancing_page
from .comparison_page import comparison_page
from .plan_page import plan_page
from .zones_page import zones_page


def page(result: Result) -> str:
    result.job.progress.begin(Phase.PAGE)
    if isinstance(result, Assessment):
        return assessment_page(result)
    if isinstance(result, Comparison):
        return comparison_page(result)
    if isinstance(result, Improvement):
        return improvement_page(result)
    if isinstance(result, Rebalancing):
        return rebalancing_page(result)
    if isinstance(result, Candidates):
        return plan_page(result)
    if isinstance(result, Zoning):
        return zones_page(result)
    raise TypeError(f"A {type(result).__name__} has no page.")
