"""What every job starts from, and what it returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Union

import numpy as np

from ...job_kinds import JobKind
from ...messages import InputError, Log, tr
from ...settings import Settings
from ..analysis import narration
from ..analysis.study import Plan, Study
from ..findings.of_data import gathered_gaps, long_tails
from ..progress import Progress
from ..tables import Table
from ..units.labels import NO_LABEL, Labels
from ..units.source import Source
from ..units.units import Units
from .preparation import Preparation

# What an algorithm returns beside its tables, by the name of each output.
Numbers = dict[str, Union[float, str, list[str]]]


@dataclass
class Job:
    """One run of one kind of job. With `makes_page`, it also computes the figures that only its page shows."""

    kind: JobKind
    source: Source
    settings: Settings
    progress: Progress = field(default_factory=Progress)
    log: Log = field(default_factory=Log)
    makes_page: bool = False

    def __post_init__(self) -> None:
        self._studies: dict[tuple[int, bytes], Study] = {}
        self.preparation = Preparation(self.source, self.settings, self.progress, self.log)

    @cached_property
    def units(self) -> Units:
        """The rows that have every value, whatever their labels."""
        if self.settings.compared:
            return self.preparation.units_with_values()
        return self.preparation.every_row()

    def study(self, units: Units) -> Study:
        """Return the study of these units, and tell of what is odd in them."""
        narration.left_out(self.log, units)
        if not units.weights.any():
            raise InputError(
                tr(
                    "“{field}” is 0 or missing for every usable unit. Choose another POPULATION, or none.",
                    field=self.settings.population,
                )
            )
        is_new = _key(units) not in self._studies
        study = self._shared_study(units, self.log)
        if is_new:
            self.log.caution(long_tails(study))
        return study

    def study_of_places(self, places: Units) -> Study:
        """Return the study of rows that may lack a value. The log tells of its graph only if regions are made on it."""
        return self._shared_study(places, self.log if self.kind.makes_regions else Log())

    def _shared_study(self, units: Units, log: Log) -> Study:
        """Plans that label the same rows share a study, and with it their scaling and their graph."""
        if _key(units) not in self._studies:
            self._studies[_key(units)] = Study(units, self.kind, self.settings, self.progress, log, self.source)
        return self._studies[_key(units)]

    def plan(self, label: str) -> Plan:
        """Read a field of labels as a plan. A row without one is left out of that plan's scaling and links."""
        plan = self.plan_of(self.preparation.labels(label), must_be_scorable=True)
        population = self.settings.population
        title = None if population is None else self.source.title(population)
        narration.regions(self.log, len(plan.whole.units), plan.whole.sizes, title)
        self.log.caution(gathered_gaps(plan))
        return plan

    def plan_of(self, labels: Labels, must_be_scorable: bool = False) -> Plan:
        """Make a plan from a label for each row."""
        units, regions = self.units.labelled(labels)
        if must_be_scorable:
            regions.require_scorable()
        study = self.study(units)
        if len(units) == np.count_nonzero(labels.ranks != NO_LABEL):
            return Plan(study, regions, units)
        places, all_regions = self.units.with_every_row().labelled(labels)
        return Plan(study, regions, units, whole=Plan(self.study_of_places(places), all_regions))


def _key(units: Units) -> tuple[int, bytes]:
    return len(units.fields), units.rows.tobytes()


@dataclass(frozen=True)
class Result:
    """What a job computed: its main table, and its numbers. Each kind of job adds more."""

    job: Job
    output: Table
    numbers: Numbers

    def regions(self) -> Table | None:
        """Make a row for each region, if there are any. This waits to be asked, since dissolving takes long."""
        return None
