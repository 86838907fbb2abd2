"""The links, as lines and as a weights file."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from ...messages import InputError, listing, tr
from ..analysis.tabulation import link_table
from ..graph.weights_files import write_weights
from ..units.ids import as_word
from ..units.labels import as_text
from .job import Job


class NeighbourLinks:
    def __init__(self, job: Job) -> None:
        self._job, self._study = job, job.study(job.units)
        graph = self._study.graph
        self.output = link_table(self._study, *graph.pairs())
        self.numbers = {"LINKS": self._study.links.count, "PARTS": graph.part_count, "ISLANDS": graph.island_count}

    def write_weights(self, path: Path) -> None:
        job, id_field = self._job, self._job.settings.graph.id_field
        ids = [as_word(as_text(each)) for each in (job.units.ids if id_field else range(1, len(job.units) + 1))]
        if clashes := [name for name, count in Counter(ids).items() if count > 1]:
            raise InputError(
                tr(
                    "A weights file has underscores for spaces, so {ids} would name two units. Choose "
                    "another ID_FIELD.",
                    ids=listing(clashes),
                )
            )
        write_weights(path, self._study.graph, ids, job.source.name, id_field, job.progress)
