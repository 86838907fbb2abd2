"""Both sides of each border."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...layers.style import looks
from ...messages import tr
from .. import parameters
from ..base import Algorithm
from ..parameters import Parameter, ParameterGroup

if TYPE_CHECKING:
    from ...core.jobs.job import Job
    from ..outputs import Outputs


class Borders(Algorithm):
    NAME = "borders"

    def displayName(self) -> str:
        return tr("Borders")

    def shortDescription(self) -> str:
        return tr("Which borders are real, seen from both sides.")

    def shortHelpString(self) -> str:
        return tr(
            "Draws the border of each two regions that touch, and scores the units along each side against "
            "the region on the other.\n"
            "Each side's colour lies on its own side of the line. Red on both sides is a real border. A blue "
            "side leans over: its units are more like the region across. Pale on both sides means that the "
            "data shows no border there. Where regions share no line, short strokes cross their links."
        )

    def groups(self) -> list[ParameterGroup]:
        return [parameters.values(), parameters.label(), parameters.graph()]

    def destinations(self) -> list[Parameter]:
        lines = parameters.SourceType.TypeVectorLine
        return [
            parameters.sink("OUTPUT", self.displayName(), lines),
            parameters.sink("LINKS", tr("Links across borders"), lines),
        ]

    def compute(self, job: Job, outputs: Outputs) -> dict[str, Any]:
        from ...core.jobs.borders import BorderScores

        borders = BorderScores(job)
        outputs.layer("OUTPUT", borders.output, [looks.BySides(["mean_a", "mean_b"], self.displayName(), 1.4)])
        if "LINKS" in outputs:
            outputs.layer("LINKS", borders.links, [looks.BySides(["sil"], tr("Links"), 0.6)])
        return {}
