"""What every job starts from: a source and settings, prepared into units and plans."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ...messages import InputError, Log, listing, tr
from ...settings import ChanceSettings, GraphSettings, LabelSettings, Settings, ValueSettings
from ..analysis import narration
from ..analysis.study import Plan, Study
from ..arrays import Floats
from ..progress import Progress
from ..units.ids import require_ids
from ..units.labels import as_text, read_labels
from ..units.numbers import read_numbers
from ..units.shapes import Shapes
from ..units.source import Source
from ..units.units import Units
from .provenance import is_fitted

if TYPE_CHECKING:
    from ..verdicts.judge import Judge


@dataclass
class Job:
    source: Source
    settings: Settings
    progress: Progress = field(default_factory=Progress)
    log: Log = field(default_factory=Log)

    def __post_init__(self) -> None:
        self._studies: dict[bytes, Study] = {}
        self._judges: dict[int, Judge] = {}

    @cached_property
    def units(self) -> Units:
        """The rows that have every value, whatever their labels."""
        if not len(self.source.ids):
            raise InputError(tr("The layer has no features. Check its filter and its selection."))
        fields = self.settings[ValueSettings].fields if ValueSettings in self.settings else ()
        values = np.empty((len(self.source.ids), len(fields)))
        for column, name in enumerate(fields):
            self.progress.check()
            values[:, column] = self._numbers(name)
        return Units.of(values, fields, self._ids(), self._shapes() if GraphSettings in self.settings else None)

    def _numbers(self, name: str) -> Floats:
        numbers = read_numbers(self.source.column(name), name, self.source.ids)
        if not np.isfinite(numbers).any():
            raise InputError(tr("Field “{field}” has no values. Choose another.", field=name))
        return numbers

    def _ids(self) -> Sequence[Any]:
        id_field = self.settings.graph.id_field
        if id_field is None:
            return self.source.ids
        ids = list(self.source.column(id_field))
        require_ids(ids, id_field)
        return ids

    def _shapes(self) -> Shapes:
        globe = self.source.globe()
        shapes = Shapes(self.source.geometries(), globe)
        if globe and not shapes.globe:
            self.log.warn(
                tr("The CRS is geographic, but the coordinates are not degrees. Lengths are taken in layer units.")
            )
        return shapes

    def row_names(self) -> list[str]:
        """Each row's id, after the first text field that tells most rows apart."""
        ids = list(map(as_text, self.units.ids))
        for name in self.source.text_fields():
            if name not in self.settings.columns and 2 * len(set(names := self.source.column(name))) > len(ids):
                return [f"{as_text(text)[:60]} ({number})" for text, number in zip(names, ids)]
        return ids

    def study(self, units: Units) -> Study:
        """A missing label drops its unit, which changes the scaling and the links for that plan alone."""
        narration.left_out(self.log, units)
        return self._studies.setdefault(units.rows.tobytes(), Study(units, self.settings, self.progress, self.log))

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
        with_values = self.units
        labels = read_labels(self.source.column(name), name, self.settings[LabelSettings].label_case)
        if alike := labels.look_alikes():
            self.log.warn(
                tr("These labels look alike, but count as different regions: {labels}.", labels=listing(alike, 8))
            )
        units, regions = with_values.labelled(labels)
        study = self.study(units)
        self.log.info(tr("{units} units in {regions} regions.", units=len(units), regions=regions.count))
        return Plan(study, regions, is_fitted(self.source, units, regions))

    def judge(self, plan: Plan) -> Judge:
        # Imported here: the jobs that give no verdict start sooner without it.
        from ..verdicts.judge import Judge

        return self._judges.setdefault(id(plan.study), Judge(plan.study))
