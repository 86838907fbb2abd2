"""What every job starts from: a source and settings, prepared into units and plans."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from ...messages import Log, tr
from ...settings import ChanceSettings, GraphSettings, LabelSettings, Settings
from ..analysis import narration
from ..analysis.study import Plan, Study
from ..arrays import Ints
from ..progress import Progress
from ..units.labels import as_text
from ..units.source import Source
from ..units.units import Units
from .preparation import Preparation
from .provenance import is_fitted

if TYPE_CHECKING:
    from ..verdicts.judge import Judge


@dataclass
class Job:
    source: Source
    settings: Settings
    progress: Progress = field(default_factory=Progress)
    log: Log = field(default_factory=Log)
    draws_regions: bool = False

    def __post_init__(self) -> None:
        self._studies: dict[bytes, Study] = {}
        self._judges: dict[int, Judge] = {}
        self.preparation = Preparation(self.source, self.settings, self.progress, self.log)

    @cached_property
    def units(self) -> Units:
        return self.preparation.units(self.needs_shapes)

    @property
    def needs_shapes(self) -> bool:
        return self.draws_regions or GraphSettings in self.settings

    @cached_property
    def name_field(self) -> str | None:
        return self.source.name_field(set(self.settings.columns) - {self.settings.graph.id_field})

    def row_names(self, rows: Ints) -> list[str]:
        """Empty where a row has none."""
        names = self.source.display_names(rows)
        if names is None:
            names = [None] * len(rows) if self.name_field is None else list(self.source.cells(self.name_field, rows))
        return list(map(as_text, names))

    def study(self, units: Units) -> Study:
        """A missing label drops its unit, which changes the scaling and the links for that plan alone."""
        narration.left_out(self.log, units)
        return self._studies.setdefault(
            units.rows.tobytes(), Study(units, self.settings, self.progress, self.log, self.source)
        )

    def plans(self) -> list[Plan]:
        plans = [self._plan(name) for name in self.settings[LabelSettings].columns]
        fitted = [plan.regions.labels.field for plan in plans if plan.is_fitted]
        if fitted and ChanceSettings in self.settings:
            self.log.info(narration.fitted(fitted))
        return plans

    def plan(self) -> Plan:
        (plan,) = self.plans()
        return plan

    def _plan(self, name: str) -> Plan:
        units, regions = self.units.labelled(self.preparation.labels(name))
        study = self.study(units)
        self.log.info(tr("{units} units in {regions} regions.", units=len(units), regions=regions.count))
        return Plan(study, regions, is_fitted(self.source, units, regions), units)

    def judge(self, plan: Plan) -> Judge:
        # Imported here: the jobs that give no verdict start sooner without it.
        from ..verdicts.judge import Judge

        chance, path = self.settings[ChanceSettings], self.settings.path
        judge = Judge(
            plan.study, seed=chance.seed, permutations=chance.permutations, directed=path.directed, closest=path.closest
        )
        return self._judges.setdefault(id(plan.study), judge)
