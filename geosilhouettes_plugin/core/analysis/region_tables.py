"""The table that has a row for each region."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from ...measures import Measure
from ...messages import tr
from ..tables import Column, Geometry, Kind, Table, free_name, integers, reals
from ..units.shapes import LINES
from .scores import Scores
from .study import Plan
from .summaries import commonest_nearest, region_means


def region_figures(plan: Plan, scores: Sequence[Scores] = ()) -> list[Column]:
    """Make each region's label, its counts, and its mean score by each of these measures."""
    regions = plan.regions
    columns = [
        regions.column("label", tr("Region"), np.arange(regions.count)),
        integers("units", tr("Units"), regions.sizes),
    ]
    if plan.study.has_graph:
        columns.append(integers("pieces", tr("Pieces"), plan.pieces))
    for each in scores:
        columns.append(reals(each.measure.field, each.measure.title, region_means(regions, each.score, each.counted)))
    for each in scores:
        if each.measure is Measure.CLASSIC:
            columns += [
                reals("neg", tr("Share of scores below 0"), region_means(regions, each.score < 0, each.counted)),
                regions.column("near_label", tr("Commonest nearest label"), commonest_nearest(regions, each)),
            ]
    return columns


def region_table(plan: Plan, figures: Sequence[Column]) -> Table:
    """Put each field's mean after the figures, and add the regions' shapes."""
    means = typical_values(plan, [column.name for column in figures])
    return Table([*figures, *means], region_geometry(plan))


def typical_values(plan: Plan, taken: Iterable[str]) -> list[Column]:
    """Make each field's mean or commonest class by region, under the field's own name unless that is taken."""
    names = list(map(str, plan.units.fields))
    taken = {name.casefold() for name in taken}
    columns = []
    for field, name in enumerate(names):
        if name.casefold() in taken:
            name = free_name(name, [*taken, *names])
        taken.add(name.casefold())
        columns.append(replace(_typical_value(plan, field), name=name))
    return columns


def _typical_value(plan: Plan, field: int) -> Column:
    name = plan.units.fields[field]
    title = plan.study.title(name)
    if name not in plan.units.classes:
        return reals(name, title, plan.profile.means[:, field])
    commonest, _ = plan.profile.commonest(field)
    return Column(name, title, plan.units.classes[name].values[commonest], Kind.COPIED, name)


def region_geometry(plan: Plan) -> Geometry | None:
    """Dissolve the regions. A table without geometry gives None."""
    shapes = plan.study.units.shapes
    if not shapes.present.any():
        return None
    dissolved = plan.region_shapes
    kind = "MultiLineString" if shapes.dimension == LINES else "MultiPolygon"
    return Geometry(kind, lambda rows: dissolved[rows])
