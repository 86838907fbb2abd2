"""What every job starts from, and what it returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Union

from ...job_kinds import JobKind
from ...messages import Log, tr
from ...settings import Settings
from ..analysis import narration
from ..analysis.study import Plan, Study
from ..progress import Progress
from ..tables import Table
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
        self._studies: dict[bytes, Study] = {}
        self.preparation = Preparation(self.source, self.settings, self.progress, self.log)

    @cached_property
    def units(self) -> Units:
        """The rows that have every value, whatever their labels."""
        if self.kind.compares_values:
            return self.preparation.units_with_values()
        return self.preparation.every_row()

    def study(self, units: Units) -> Study:
        """Return the study of these units. Plans that label the same rows share one."""
        narration.left_out(self.log, units)
        key = units.rows.tobytes()
        if key not in self._studies:
            self._studies[key] = Study(units, self.kind, self.settings, self.progress, self.log, self.source)
        return self._studies[key]

    def plan(self, label: str) -> Plan:
        """Read a field of labels as a plan. A row without one is left out of that plan's scaling and links."""
        units, regions = self.units.labelled(self.preparation.labels(label))
        study = self.study(units)
        self.log.info(tr("{units} units in {regions} regions.", units=len(units), regions=regions.count))
        return Plan(study, regions, units)


@dataclass(frozen=True)
class Result:
    """What a job computed: its main table, and its numbers. Each kind of job adds more."""

    job: Job
    output: Table
    numbers: Numbers

    def regions(self) -> Table | None:
        """Make a row for each region, if there are any. This waits to be asked, since dissolving takes long."""
        return None
