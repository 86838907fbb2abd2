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
from ..regionalize.aim import Aim
from ..regionalize.clustering import by_size, kmeans, ward
from ..regionalize.nodes import Nodes
from ..regionalize.search import Search
from ..tables import Table, integers
from ..units.regions import Regions
from .job import Job, Numbers, Result
from .sizes import row_sizes, written

# Where no minimum is given, the search aims at regions of at least this share of the mean size.
SMALLEST_SHARE = 0.1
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
        plans = kmeans(study.scaled, settings.region_counts, settings.seed, job.progress)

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
        nodes = Nodes.of(graph.among(linked), study.scaled[units], row_sizes(job, study.units.rows[units]))
        plans[:, units] = _searched(job, nodes)
    else:
        job.progress.begin(Phase.CLUSTERING)
        plans[:, units] = ward(study.scaled[units], graph.among(linked), counts, job.progress)
    return list(plans)


def _searched(job: Job, nodes: Nodes) -> list[Ints]:
    """Search for each count's regions, from the largest count down."""
    settings = job.settings
    counts = settings.region_counts[::-1]
    aims = [_aims(job, nodes, count) for count in counts]
    search = Search(nodes, np.random.default_rng(settings.seed), job.progress)
    plans = []
    for plan, choices in zip(search.plans(counts, aims), aims):
        required = choices[-1]
        if required.strain(plan.sizes).any():
            raise InputError(
                tr(
                    "No {count} regions within the size bounds were found. The nearest had sizes from {smallest} to "
                    "{largest}. Widen MIN_SIZE and MAX_SIZE, or try another SEED.",
                    count=plan.count,
                    smallest=written(plan.sizes.min()),
                    largest=written(plan.sizes.max()),
                )
            )
        plans.append(by_size(plan.codes))
    return plans[::-1]


def _aims(job: Job, nodes: Nodes, count: int) -> list[Aim]:
    """List what the search tries for, in turn. Only the last must be met."""
    settings = job.settings
    _require_possible(nodes.sizes, count, *settings.size_bounds)
    required = Aim.of(nodes, count, settings.compactness, *settings.size_bounds)
    if settings.min_size is not None:
        return [required]
    smallest = SMALLEST_SHARE * nodes.sizes.sum() / count
    return [replace(required, low=np.array([smallest])), required]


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
