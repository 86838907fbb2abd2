"""Candidate regions for a range of counts."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...messages import InputError, plural, tr
from ...requirements import require
from ...settings import BuildSettings, SearchSettings, Settings
from ..analysis.study import Plan, Study
from ..analysis.tabulation import region_table
from ..arrays import Floats, Ints
from ..progress import Phase
from ..regionalize.aim import Aim
from ..regionalize.clustering import by_size, kmeans, ward
from ..regionalize.nodes import Nodes
from ..regionalize.search import Search
from ..tables import Table, integers
from ..units.regions import Regions
from .job import Job
from .sizes import row_sizes, written

# Of the mean size, where no minimum is given.
SMALLEST_SHARE = 0.1


class Candidates:
    def __init__(self, job: Job) -> None:
        settings = job.settings[BuildSettings]
        if not settings.is_searched:
            require("sklearn")
        job.settings = Settings(*job.settings.groups.values(), replace(job.settings.graph, connect=True))
        study = job.study(job.units)
        _require_enough(len(study.units), settings)
        plans = _contiguous(job, study, settings) if settings.method == "ward" else _kmeans(study, settings)
        columns = []
        for count, numbers in zip(settings.counts, plans):
            name, made = f"{settings.method}_{count}", int(np.nanmax(numbers))
            column = integers(name, f"{settings.method} {count}", study.units.per_row(numbers))
            columns.append(replace(column, labels=range(1, count + 1), made_from=study.units.fields))
            if made < count:
                job.log.warn(tr("{field} has only {count} regions: too few rows differ.", field=name, count=made))
        self._study, self._largest = study, plans[-1]
        self.output = Table(columns, extends_source=True)
        self.numbers = {"LABELS": ";".join(self.output.names_beside(map(str, job.source.field_names)).values())}

    @property
    def regions(self) -> Table:
        """Those of the largest count."""
        study, built = self._study, list(self.output.columns.values())[-1]
        units = study.units.without(np.isnan(self._largest), "", {})
        regions = Regions.numbered(self._largest[~np.isnan(self._largest)].astype(np.intp))
        label = replace(integers("label", tr("Region"), regions.labels.values), labels=built.labels)
        plan = Plan(replace(study, units=units), regions)
        return region_table(plan, [label, integers("units", tr("Units"), regions.sizes)])


def _require_enough(units: int, settings: BuildSettings) -> None:
    if settings.max_regions >= units:
        raise InputError(tr("There are {units} usable units. MAX_REGIONS must be less than that.", units=units))


def _kmeans(study: Study, settings: BuildSettings) -> list[Ints]:
    study.progress.begin(Phase.CLUSTERING)
    return kmeans(study.scaled, settings.counts, settings.seed, study.progress)


def _contiguous(job: Job, study: Study, settings: BuildSettings) -> list[Ints]:
    """NaN for the units that cannot be linked."""
    graph = study.layout.graph
    linked = np.flatnonzero(graph.parts == np.bincount(graph.parts).argmax())
    if len(linked) < graph.units:
        study.log.warn(
            plural(
                graph.units - len(linked),
                "1 unit cannot be linked to the others, and gets no region.",
                "{count:,} units cannot be linked to the others, and get no region.",
            )
        )
    _require_enough(len(linked), settings)
    plans = np.full((len(settings.counts), graph.units), np.nan)
    units = study.layout.order[linked]
    if settings.improve:
        nodes = Nodes.of(graph.among(linked), study.scaled[units], row_sizes(job, study.units.rows[units]))
        plans[:, units] = _searched(job, nodes, settings)
    else:
        study.progress.begin(Phase.CLUSTERING)
        plans[:, units] = ward(study.scaled[units], graph.among(linked), settings.counts, study.progress)
    return list(plans)


def _searched(job: Job, nodes: Nodes, settings: BuildSettings) -> list[Ints]:
    given, counts, plans = job.settings[SearchSettings], settings.counts[::-1], []
    aims = []
    for count in counts:
        _require_possible(nodes.sizes, count, *given.bounds)
        required = Aim.of(nodes, count, given.compactness, *given.bounds)
        wished = replace(required, low=np.array([SMALLEST_SHARE * nodes.sizes.sum() / count]))
        aims.append([wished, required] if given.min_size is None else [required])
    search = Search(nodes, np.random.default_rng(settings.seed), job.progress)
    for plan, (*_, required) in zip(search.plans(counts, aims), aims):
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


def _require_possible(sizes: Floats, count: int, low: float, high: float) -> None:
    mean = sizes.sum() / count
    if not low <= mean * (1 + 1e-12) or max(mean * (1 - 1e-12), sizes.max()) > high:
        raise InputError(
            tr(
                "{count} regions cannot meet the size bounds: their mean size is {mean}, and the largest unit's is "
                "{largest}. Change MIN_SIZE and MAX_SIZE, or the number of regions.",
                count=count,
                mean=written(round(mean, 2)),
                largest=written(sizes.max()),
            )
        )
