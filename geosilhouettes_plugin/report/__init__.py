"""Self-contained HTML pages. They need matplotlib, but not QGIS."""

from __future__ import annotations

from typing import Any

from ..requirements import require


def page_of(result: Any) -> str:
    """The page of a job's result."""
    require("matplotlib")
    from .pages import page

    return page(result)
