"""The job that finds the links, as lines and as a weights file."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ...messages import InputError, listing, tr
from ..analysis.study import Study
from ..analysis.tabulation import link_table
from ..graph.weights_files import write_weights
from ..graph.weights_warnings import weights_warnings
from ..units.ids import as_word
from ..units.labels import as_text
from .job import Job, Numbers, Result


@dataclass(frozen=True)
class NeighbourLinks(Result):
    study: Study

    def write_weights(self, path: Path) -> None:
        """Write a .gal or .gwt file, with the ids of ID_FIELD or else row numbers from 1."""
        job = self.job
        id_field = job.settings.id_field
        row_ids = job.units.ids if id_field else range(1, len(job.units) + 1)
        ids = [as_word(as_text(each)) for each in row_ids]
        clashes = [name for name, count in Counter(ids).items() if count > 1]
        if clashes:
            raise InputError(
                tr(
                    "A weights file has underscores for spaces, so {ids} would name two units. Choose "
                    "another ID_FIELD.",
                    ids=listing(clashes),
                )
            )
        for warning in weights_warnings(path, self.study.graph, job.units.ids, id_field):
            job.log.warn(warning)
        write_weights(path, self.study.graph, ids, job.source.name, id_field, job.progress)


def find_neighbours(job: Job) -> NeighbourLinks:
    """Link every row to its neighbours."""
    study = job.study(job.units)
    graph = study.graph
    numbers: Numbers = {"LINKS": study.links.count, "PARTS": graph.part_count, "ISLANDS": graph.island_count}
    return NeighbourLinks(job, link_table(study, *graph.pairs()), numbers, study)
