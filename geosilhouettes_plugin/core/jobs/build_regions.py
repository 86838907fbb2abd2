"""Candidate regions for a range of counts."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...messages import InputError, tr
from ...requirements import require
from ...settings import BuildSettings, Settings
from ..analysis.study import Study
from ..arrays import Ints
from ..progress import Phase
from ..regionalize.clustering import kmeans, ward
from ..tables import Table, integers
from .job import Job


class Candidates:
    def __init__(self, job: Job) -> None:
        require("sklearn")
        settings = job.settings[BuildSettings]
        job.settings = Settings(*job.settings.groups.values(), replace(job.settings.graph, connect=True))
        study = job.study(job.units)
        _require_enough(len(study.units), settings)
        plans = _ward(study, settings) if settings.method == "ward" else _kmeans(study, settings)
        columns = []
        for count, numbers in zip(settings.counts, plans):
            name, made = f"{settings.method}_{count}", int(np.nanmax(numbers))
            column = integers(name, f"{settings.method} {count}", study.units.per_row(numbers))
            columns.append(replace(column, labels=range(1, count + 1), made_from=study.units.fields))
            if made < count:
                job.log.warn(tr("{field} has only {count} regions: too few rows differ.", field=name, count=made))
        self.output = Table(columns, extends_source=True)
        self.numbers = {"LABELS": ";".join(self.output.names_beside(map(str, job.source.field_names)).values())}


def _require_enough(units: int, settings: BuildSettings) -> None:
    if settings.max_regions >= units:
        raise InputError(tr("There are {units} usable units. MAX_REGIONS must be less than that.", units=units))


def _kmeans(study: Study, settings: BuildSettings) -> list[Ints]:
    study.progress.begin(Phase.CLUSTERING)
    return kmeans(study.scaled, settings.counts, settings.seed, study.progress)


def _ward(study: Study, settings: BuildSettings) -> list[Ints]:
    """NaN for the units that cannot be linked."""
    graph = study.links.graph
    linked = np.flatnonzero(graph.parts == np.bincount(graph.parts).argmax())
    if len(linked) < graph.units:
        study.log.warn(
            tr("{count} unit(s) cannot be linked to the others, and get no region.", count=graph.units - len(linked))
        )
    _require_enough(len(linked), settings)
    study.progress.begin(Phase.CLUSTERING)
    plans = np.full((len(settings.counts), graph.units), np.nan)
    plans[:, linked] = ward(study.scaled[linked], graph.among(linked), settings.counts, study.progress)
    return list(plans)
