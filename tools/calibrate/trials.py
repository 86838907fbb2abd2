"""One trial of each verdict, on a layer whose links are found once."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from geopandas import GeoDataFrame

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.analysis.study import Plan, Study
from geosilhouettes_plugin.core.arrays import Bools, Floats, Ints
from geosilhouettes_plugin.core.jobs.job import Job
from geosilhouettes_plugin.core.verdicts.best_plan import savings
from geosilhouettes_plugin.core.verdicts.judge import Judge
from geosilhouettes_plugin.core.verdicts.random_regions import random_regions
from geosilhouettes_plugin.core.verdicts.real_borders import discoveries
from geosilhouettes_plugin.frames.source import FrameSource
from geosilhouettes_plugin.measures import Measure
from geosilhouettes_plugin.settings import ChanceSettings, GraphSettings, LabelSettings, Settings, ValueSettings

from .invented import invented, shifts

LONG_BORDER = 10
COUNTS = range(2, 14)


@dataclass(frozen=True)
class Trial:
    better: dict[Measure, bool]
    border_p: Floats
    real: Bools
    links: Ints
    has_step: Bools


class Subject:
    """A layer and its real regions."""

    def __init__(self, frame: GeoDataFrame, label: str) -> None:
        self._plan = Job(FrameSource(frame), Settings(LabelSettings(label), GraphSettings())).plan()
        self._frame = frame.iloc[self._plan.units.rows]
        self._links = self._plan.crossings.links

    def _shifted_as(self, kind: str, seed: int) -> Ints:
        """Regions with the same number get the same shift."""
        count = self._plan.regions.count
        if kind == "mixed":
            return np.random.default_rng(seed).integers(2, size=count)
        return np.arange(count) * (kind == "planted")

    def _has_step(self, kind: str, seed: int) -> Bools:
        shifted, crossings = self._shifted_as(kind, seed)[self._plan.regions.codes], self._plan.crossings
        return np.bincount(crossings.border, shifted[crossings.first] != shifted[crossings.second]) > 0

    def plan(self, kind: str, seed: int, draws: int) -> Plan:
        first, regions = self._plan.study, self._plan.regions
        points = first.units.shapes.centroids(first.progress)
        shifted = self._shifted_as(kind, seed)[regions.codes]
        dice = np.random.default_rng([seed, *kind.encode()])
        values = invented(kind, first.graph, points, shifted, dice)
        fields = list(map(str, range(values.shape[1])))
        study = Study(
            replace(first.units, fields=fields, values=values),
            Settings(ValueSettings(fields), ChanceSettings(draws, int(dice.integers(2**31)))),
        )
        vars(study.units)["shapes"], vars(study)["links"] = first.units.shapes, first.links
        return Plan(study, regions)

    def trial(self, kind: str, seed: int, draws: int) -> Trial:
        plan = self.plan(kind, seed, draws)
        judge = Judge(plan.study, seed=seed, permutations=draws, directed=False, closest=False)
        # A verdict does not depend on the exact means, which would take most of the time.
        chances = judge.chances_beside(plan, dict.fromkeys(Measure, 0.0))
        better = {measure: chance.is_better for measure, chance in chances.items()}
        p = judge.border_p_values(plan)
        return Trial(better, p, discoveries(p), self._links, self._has_step(kind, seed))

    def chosen_count(self, planted: int, seed: int) -> int:
        """The count of the best built plan, or 0 for none, on noise with this many shifted regions."""
        layout, dice = self._plan.study.layout, np.random.default_rng([seed, planted])
        values = dice.standard_normal((layout.graph.units, 4))
        if planted:
            values += shifts(layout.restored(random_regions(layout, planted, dice)), 4, dice)
        fields = {f"field_{number}": column for number, column in enumerate(values.T)}
        built = frames.build_regions(self._frame.assign(**fields), list(fields), max_regions=COUNTS[-1])
        settings = Settings(ValueSettings(list(fields)), LabelSettings(labels=built.attrs["labels"]), GraphSettings())
        saved = savings(Job(FrameSource(built), settings).plans())
        return COUNTS[saved.argmax()] if saved.max() > 0 else 0
