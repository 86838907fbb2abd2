"""Both sides of each border, and the links across them."""

from __future__ import annotations

from functools import cached_property

from ...measures import Measure
from ...messages import tr
from ..analysis import narration
from ..analysis.tabulation import border_table, link_table, region_figures, region_table
from ..tables import Table, reals
from .job import Job


class BorderScores:
    def __init__(self, job: Job) -> None:
        self._plan = job.plan()
        verdicts = job.judge(self._plan).border_verdicts(self._plan, self._plan.is_fitted)
        self.output = border_table(self._plan, verdicts.p, verdicts.real)
        if verdict := narration.real_borders(self.output):
            job.log.info(verdict)

    @property
    def regions(self) -> Table:
        return region_table(self._plan, region_figures(self._plan, [Measure.BOUNDARY]))

    @cached_property
    def links(self) -> Table:
        plan, graph, codes = self._plan, self._plan.study.graph, self._plan.regions.codes
        crossing = codes[graph.focal] != codes[graph.neighbour]
        focal, neighbour = graph.focal[crossing], graph.neighbour[crossing]
        return link_table(
            plan.study,
            focal,
            neighbour,
            plan.regions.column("label_from", tr("From region"), codes[focal]),
            plan.regions.column("label_to", tr("To region"), codes[neighbour]),
            reals("sil", tr("Link score"), plan.contacts.link_scores(focal, neighbour)),
        )
