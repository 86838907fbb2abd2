"""A layer with its real regions, on which any values, regions and weights can be judged."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import geopandas
import numpy as np
from geopandas import GeoDataFrame

from geosilhouettes_plugin import job_kinds
from geosilhouettes_plugin.core.analysis.study import Plan, Study
from geosilhouettes_plugin.core.arrays import Floats, Ints
from geosilhouettes_plugin.core.jobs.job import Job
from geosilhouettes_plugin.core.units.regions import Regions
from geosilhouettes_plugin.core.verdicts.judge import Judge
from geosilhouettes_plugin.frames.source import FrameSource
from geosilhouettes_plugin.settings import Settings

from . import layers
from .invented import Ground

SOUTH_1960 = ["HR60", "RD60", "PS60", "UE60", "DV60", "MA60"]
COUNTY_FIELDS = ["HR90", "RD90", "UE90", "DV90", "MA90", "GI89"]
TRACT_FIELDS = ["pop_white_pct_est", "pop_black_pct_est", "pop_hisp_pct_est", "pop_asian_pct_est", "med_hhinc_est"]
PRECINCT_FIELDS = ["white", "black", "hispanic", "dfl"]
# The real plans: a file's name, the label and the layer's own fields. docs/verdicts.md gives their sources.
REAL_PLANS = [
    ("deep_south", "STATE_NAME", COUNTY_FIELDS),
    ("south", "STATE_NAME", SOUTH_1960),
    ("us_counties", "STATE_NAME", COUNTY_FIELDS),
    ("nyc_tracts", "puma_name", TRACT_FIELDS),
    ("minnesota", "congress", PRECINCT_FIELDS),
    ("minnesota", "senate", PRECINCT_FIELDS),
]


class Subject:
    """The largest connected part of a layer, whose links are found once. `values` are those of its own `fields`."""

    def __init__(self, frame: GeoDataFrame, label: str, fields: list[str] | None = None) -> None:
        fields = fields or []
        first = _plan_of(frame.dropna(subset=[label, *fields]), label)
        parts = first.study.graph.parts
        self.frame = frame.dropna(subset=[label, *fields])[parts == np.bincount(parts).argmax()]
        self.values = self.frame[fields].to_numpy(dtype=float)
        first = _plan_of(self.frame, label)
        self._study = first.study
        self.layout = first.study.layout
        self.codes = first.regions.codes
        points = first.units.shapes.centroids(first.study.progress)
        self.ground = Ground(first.study.graph, (points - points.min(axis=0)) / np.ptp(points, axis=0).max())

    def plan(self, values: Floats, codes: Ints | None = None, weights: Floats | None = None) -> Plan:
        """Return the real regions, or those of these `codes`, on these values."""
        fields = field_names(values)
        units = replace(self._study.units, fields=fields, values=values, row_weights=weights)
        study = Study(units, job_kinds.REPORT, Settings(fields=fields))
        # These are cached properties, which do not depend on the values.
        vars(units)["shapes"] = self._study.units.shapes
        vars(study).update(links=self._study.links, layout=self.layout)
        return Plan(study, Regions.numbered(self.codes if codes is None else codes, weights))

    def frame_with(self, values: Floats) -> GeoDataFrame:
        """Return the layer with these values as its fields."""
        return self.frame.assign(**dict(zip(field_names(values), values.T)))


def field_names(values: Floats) -> list[str]:
    return [f"field_{number}" for number in range(values.shape[1])]


def judge_of(plan: Plan, seed: int = 0, draws: int | None = 0) -> Judge:
    return Judge(plan.study, seed=seed, permutations=draws, directed=False, closest=False)


def generated() -> dict[str, Subject]:
    """Return the generated layers by name."""
    return {make.__name__: Subject(make(), "region") for make in (layers.counties, layers.grid, layers.towns)}


def real(folder: Path) -> dict[str, Subject]:
    """Return, by name, the real plans whose files are in this folder."""
    subjects = {}
    for name, label, fields in REAL_PLANS:
        path = folder / f"{name}.gpkg"
        if path.exists():
            subjects[f"{name}, {label}"] = Subject(geopandas.read_file(path), label, fields)
    return subjects


def _plan_of(frame: GeoDataFrame, label: str) -> Plan:
    return Job(job_kinds.NEIGHBOURS, FrameSource(frame), Settings()).plan(label)
