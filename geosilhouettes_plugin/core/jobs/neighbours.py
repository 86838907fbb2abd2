"""The links, as lines and as a weights file."""

from __future__ import annotations

from pathlib import Path

from ...messages import InputError, listing, tr
from ..analysis.tabulation import link_table
from ..graph.weights_files import write_weights
from ..units.labels import as_text
from .job import Job


class NeighbourLinks:
    def __init__(self, job: Job) -> None:
        self._job, self._study = job, job.study(job.units)
        graph = self._study.graph
        self.output = link_table(self._study, *graph.pairs())
        self.numbers = {"LINKS": self._study.links.count, "PARTS": graph.part_count, "ISLANDS": graph.island_count}

    def write_weights(self, path: Path) -> None:
        job = self._job
        ids = [as_text(each).strip() for each in job.units.ids]
        if spaced := [name for name in ids if len(name.split()) > 1]:
            raise InputError(
                tr(
                    "A weights file cannot hold ids with spaces, such as {ids}. Choose another ID_FIELD.",
                    ids=listing(spaced),
                )
            )
        id_field = job.settings.graph.id_field or "fid"
        write_weights(path, self._study.graph, ids, job.source.name, id_field, job.progress)
