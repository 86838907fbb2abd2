"""The job that builds candidate regions for a range of counts."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...messages import InputError, plural, tr
from ...requirements import require
from ..analysis.region_tables import region_table
from ..analysis.study import Plan, Study
from ..arrays import Floats, Ints
from ..progress import Phase
from ..regionalize.build import build_plans
from ..regionalize.clustering import by_size, kmeans, ward
from ..regionalize.problem import Bounds, Problem
from ..tables import Table, integers
from ..units.regions import Regions
from .job import Job, Numbers, Result
from .sizes import row_sizes, written

# A sum of sizes may be off by this share.
ROUNDING = 1e-12


@dataclass(frozen=True)
class Candidates(Result):
    """`largest` is the plan with the most regions."""

    largest: Plan

    def regions(self) -> Table:
        regions = self.largest.regions
        numbers = range(1, self.job.settings.max_regions + 1)
        label = replace(integers("label", tr("Region"), regions.labels.values), labels=numbers)
        return region_table(self.largest, [label, integers("units", tr("Units"), regions.sizes)])


def build_regions(job: Job) -> Candidates:
    """Build a plan for each count, as a field of region numbers."""
    settings = job.settings
    if not settings.searches:
        require("sklearn")
    study = job.study(job.units)
    _require_enough(len(study.units), settings.max_regions)
    if settings.method == "ward":
        plans = _contiguous(job, study)
    else:
        job.progress.begin(Phase.CLUSTERING)
        plans = kmeans(study.scaled, np.ones(len(study.units)), settings.region_counts, settings.seed, job.progress)

    columns = []
    for count, plan in zip(settings.region_counts, plans):
        name = f"{settings.method}_{count}"
        column = integers(name, f"{settings.method} {count}", study.units.per_row(plan))
        columns.append(replace(column, labels=range(1, count + 1), made_from=study.units.fields))
        made = int(np.nanmax(plan))
        if made < count:
            job.log.warn(tr("{field} has only {count} regions: too few rows differ.", field=name, count=made))
    output = Table(columns, extends_source=True)
    numbers: Numbers = {"LABELS": list(output.names_beside(map(str, job.source.field_names)).values())}
    return Candidates(job, output, numbers, _as_plan(study, plans[-1]))


def _as_plan(study: Study, numbers: Floats) -> Plan:
    """Make a plan of the units that got a region number."""
    has_region = ~np.isnan(numbers)
    if not has_region.all():
        study = replace(study, units=study.units.among(has_region))
    return Plan(study, Regions.numbered(numbers[has_region].astype(np.intp)))


def _require_enough(units: int, most_regions: int) -> None:
    if most_regions >= units:
        raise InputError(tr("There are {units} usable units. MAX_REGIONS must be less than that.", units=units))


def _contiguous(job: Job, study: Study) -> list[Floats]:
    """Number each unit's region at each count. A unit that cannot be linked to the others gets NaN."""
    counts = job.settings.region_counts
    graph = study.layout.graph
    linked = np.flatnonzero(graph.parts == np.bincount(graph.parts).argmax())
    if len(linked) < graph.units:
        job.log.warn(
            plural(
                graph.units - len(linked),
                "1 unit cannot be linked to the others, and gets no region.",
                "{count:,} units cannot be linked to the others, and get no region.",
            )
        )
    _require_enough(len(linked), job.settings.max_regions)
    units = study.layout.order[linked]
    plans = np.full((len(counts), graph.units), np.nan)
    if job.settings.searches:
        amounts = row_sizes(job, study.units.rows[units])[:, None]
        problem = Problem(
            graph.among(linked), study.scaled[units], np.ones(len(units)), amounts, job.settings.compactness
        )
        plans[:, units] = _searched(job, problem)
    else:
        job.progress.begin(Phase.CLUSTERING)
        plans[:, units] = ward(study.scaled[units], graph.among(linked), counts, job.progress)
    return list(plans)


def _searched(job: Job, problem: Problem) -> list[Ints]:
    """Search for each count's regions."""
    settings = job.settings
    counts = settings.region_counts
    sizes = problem.amounts[:, 0]
    for count in counts[::-1]:
        _require_possible(sizes, count, *settings.size_bounds)
    low, high = settings.size_bounds
    bounds = Bounds(np.array([low]), np.array([high]))
    plans = build_plans(problem, counts, [bounds] * len(counts), settings.min_size is None, settings.seed, job.progress)
    for plan in plans[::-1]:
        totals = np.bincount(plan, sizes)
        if bounds.excess(totals[:, None]).any():
            raise InputError(
                tr(
                    "No {count} regions within the size bounds were found. The nearest had sizes from {smallest} to "
                    "{largest}. Widen MIN_SIZE and MAX_SIZE, or try another SEED.",
                    count=len(totals),
                    smallest=written(totals.min()),
                    largest=written(totals.max()),
                )
            )
    return [by_size(plan) for plan in plans]


def _require_possible(sizes: Floats, count: int, low: float, high: float) -> None:
    mean = sizes.sum() / count
    if mean * (1 + ROUNDING) < low or mean * (1 - ROUNDING) > high or sizes.max() > high:
        raise InputError(
            tr(
                "{count} regions cannot meet the size bounds: their mean size is {mean}, and the largest unit's is "
                "{largest}. Change MIN_SIZE and MAX_SIZE, or the number of regions.",
                count=count,
                mean=written(round(mean, 2)),
                largest=written(sizes.max()),
            )
        )
