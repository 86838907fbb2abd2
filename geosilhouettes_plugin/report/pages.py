"""Which page each result gets."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..core.jobs.compare import Comparison
from ..core.jobs.improve import Improvement
from ..core.jobs.report import Assessment
from .assessment_page import assessment_page
from .comparison_page import comparison_page
from .improvement_page import improvement_page

PAGES: dict[type, Callable[[Any], str]] = {
    Assessment: assessment_page,
    Comparison: comparison_page,
    Improvement: improvement_page,
}


def page(result: Any) -> str:
    return PAGES[type(result)](result)
