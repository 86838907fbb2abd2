"""Self-contained HTML pages, and their maps. They need matplotlib, but not QGIS."""

from __future__ import annotations

from ..core.jobs.job import Result
from ..requirements import require


def page_of(result: Result) -> str:
    """Write the page of a job's result."""
    require("matplotlib")
    from .pages import page

    return page(result)
