"""The Toolbox's groups. QGIS sorts them by name, so the names are numbered."""

from __future__ import annotations

from enum import Enum

from ..messages import tr


class Section(Enum):
    START = "start"
    SCORES = "scores"
    BETTER = "better"
    MORE = "more"
    EXAMPLES = "examples"

    @property
    def title(self) -> str:
        titles = (
            tr("Start here"),
            tr("Look closer"),
            tr("Make better regions"),
            tr("Check the neighbours"),
            tr("Example models"),
        )
        place = list(Section).index(self)
        return f"{place + 1}. {titles[place]}"
