"""The named columns and tables of units, regions, borders and links."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...measures import Measure
from ...messages import tr
from ...settings import GraphSettings
from ..arrays import Floats, Ints, squared_lengths
from ..progress import Phase
from ..tables import Column, Geometry, Kind, Table, integers, reals, texts
from ..units.labels import as_array
from ..units.regions import NO_REGION
from ..units.shapes import LINES
from . import drawing, reasons
from .profiles import Profile
from .study import Plan, Study
from .summaries import commonest_nearest, region_means


def label_per_row(plan: Plan, name: str, title: str, regions: Ints) -> Column:
    return plan.regions.column(name, title, plan.units.per_row(regions, NO_REGION))


def score_columns(plan: Plan, measure: Measure) -> list[Column]:
    """With a value for each of the source's rows."""
    scores, per_row, kind = plan.scores(measure), plan.units.per_row, measure.kind
    nearest = scores.nearest
    columns = [
        reals(measure.field, measure.title, per_row(scores.score)),
        label_per_row(plan, measure.named("near"), tr("Nearest label ({kind})", kind=kind), nearest.region),
        reals(measure.named("own"), tr("Distance to own region ({kind})", kind=kind), per_row(nearest.own)),
        reals(measure.named("other"), tr("Distance to nearest region ({kind})", kind=kind), per_row(nearest.other)),
        texts(measure.named("note"), tr("Note ({kind})", kind=kind), plan.units.notes_per_row(scores.notes())),
    ]
    if measure is Measure.BOUNDARY:
        columns.append(integers("on_border", tr("On a border"), per_row(scores.counted)))
    return columns if measure is Measure.PATH else [*columns, why_column(plan, measure)]


def why_column(plan: Plan, measure: Measure) -> Column:
    names = reasons.field_names(plan, plan.units.per_row(reasons.misfit_fields(plan, measure), reasons.NO_FIELD))
    return texts(measure.named("why"), tr("Why ({kind})", kind=measure.kind), names)


def all_scores(plan: Plan) -> Table:
    return Table([column for measure in Measure for column in score_columns(plan, measure)], extends_source=True)


def region_basics(plan: Plan, with_pieces: bool = True) -> list[Column]:
    regions = plan.regions
    columns = [
        regions.column("label", tr("Region"), np.arange(regions.count)),
        integers("units", tr("Units"), regions.sizes),
    ]
    return [*columns, integers("pieces", tr("Pieces"), plan.pieces)] if with_pieces else columns


def region_figures(plan: Plan, measures: Sequence[Measure]) -> list[Column]:
    settings, regions = plan.study.settings, plan.regions
    columns = region_basics(plan, GraphSettings in settings and not settings.graph.is_complete)
    for scores in map(plan.scores, measures):
        means = region_means(regions, scores.score, scores.counted)
        columns.append(reals(scores.measure.field, scores.measure.title, means))
    if Measure.CLASSIC in measures:
        classic = plan.scores(Measure.CLASSIC)
        columns += [
            reals("neg", tr("Share of scores below 0"), region_means(regions, classic.score < 0, classic.counted)),
            regions.column("near_label", tr("Commonest nearest label"), commonest_nearest(regions, classic)),
        ]
    return columns


def region_table(plan: Plan, figures: Sequence[Column]) -> Table:
    """With each field's mean after the figures."""
    return Table([*figures, *Profile(plan).columns(each.name for each in figures)], region_geometry(plan))


def region_geometry(plan: Plan) -> Geometry | None:
    shapes = plan.units.shapes
    if not shapes.present.any():
        return None
    return Geometry("MultiLineString" if shapes.dimension == LINES else "MultiPolygon", plan.region_shapes.__getitem__)


def border_table(plan: Plan, p: Floats, real: Floats) -> Table:
    borders = plan.borders
    sides = {"a": borders.a, "b": borders.b}
    lines, lengths = plan.border_lines
    columns = [
        *(
            plan.regions.column(f"label_{name}", tr("Region {side}", side=name), side.region)
            for name, side in sides.items()
        ),
        reals("length", tr("Shared length"), lengths),
        texts("kind", tr("Kind"), borders.kind),
    ]
    for name, side in sides.items():
        columns += [
            integers(f"n_{name}", tr("Units on side {side}", side=name), side.units),
            reals(f"mean_{name}", tr("Mean of side {side}", side=name), side.mean),
            reals(f"median_{name}", tr("Median of side {side}", side=name), side.median),
            reals(f"neg_{name}", tr("Share below 0 on side {side}", side=name), side.negative_share),
        ]
    columns += [
        reals("step", tr("Step"), np.sqrt(squared_lengths(plan.jumps))),
        reals("p", "p", p),
        integers("real", tr("Real border"), real),
        texts("why", tr("Field with the largest step"), reasons.field_names(plan, reasons.jump_fields(plan))),
    ]
    return Table(columns, Geometry("MultiLineString", lines.__getitem__))


def link_table(study: Study, focal: Ints, neighbour: Ints, *more: Column) -> Table:
    """A line for each link, with its two units' ids."""
    units, id_field = study.units, study.settings.graph.id_field
    ids = units.of_rows(as_array(units.ids))
    study.progress.begin(Phase.DRAWING)
    ends = drawing.link_ends(units.shapes.centroids(study.progress), units.shapes.globe, focal, neighbour)
    columns = [
        Column("focal", tr("From unit"), ids[focal], Kind.COPIED, id_field),
        Column("neighbour", tr("To unit"), ids[neighbour], Kind.COPIED, id_field),
        *more,
    ]
    return Table(columns, Geometry("LineString", lambda rows: drawing.lines(ends[rows])))
