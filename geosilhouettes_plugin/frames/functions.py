"""A function for each algorithm. Its decorator puts the algorithm's options in place of `**options`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from os import PathLike
from typing import Any

from numpy.typing import ArrayLike
from pandas import DataFrame

from .. import job_kinds
from ..choices import WEIGHTS_EXTENSIONS
from ..core.jobs import borders as borders_job
from ..core.jobs import build_regions as build_regions_job
from ..core.jobs import build_zones as build_zones_job
from ..core.jobs import compare as compare_job
from ..core.jobs import improve as improve_job
from ..core.jobs import most_regions as most_regions_job
from ..core.jobs import rebalance as rebalance_job
from ..core.jobs.neighbours import find_neighbours
from ..core.jobs.report import assess
from ..core.jobs.scoring import find_nearest_labels, score
from ..measures import Measure
from .calls import Call
from .results import Report
from .signatures import takes_options_of


@takes_options_of(job_kinds.SILHOUETTE)
def silhouette(frame: DataFrame, fields: str | Sequence[str], label: str | ArrayLike, **options: Any) -> DataFrame:
    """Score how well each unit fits its region, compared with every other region (Rousseeuw 1987).

    Parameters
    ----------
    {arguments}
    {options}

    Returns
    -------
    scored : DataFrame
        A copy of `frame` with `sil`, `sil_near`, `sil_own`, `sil_other`, `sil_note` and `sil_why`. Its
        `attrs` hold `mean`, `negative_share` and `count`.

    Examples
    --------
    >>> silhouette(squares, ["x"], "region")["sil"].round(3).tolist()
    [0.8, 0.75, -0.375, 0.385]
    """
    given = dict(options, fields=fields, label=label)
    return Call(job_kinds.SILHOUETTE, partial(score, measure=Measure.CLASSIC), frame, given).output()


@takes_options_of(job_kinds.PATH_SILHOUETTE)
def path_silhouette(frame: DataFrame, fields: str | Sequence[str], label: str | ArrayLike, **options: Any) -> DataFrame:
    """Score how well each unit fits its region, by likeness and nearness together (Wolf, Knaap and Rey 2021).

    Parameters
    ----------
    {arguments}
    {options}

    Returns
    -------
    scored : GeoDataFrame
        A copy of `frame` with `path_sil`, `path_near`, `path_own`, `path_other` and `path_note`. Its
        `attrs` hold `mean`, `negative_share` and `count`.

    Examples
    --------
    >>> path_silhouette(squares, ["x"], "region", contiguity="queen")["path_near"].tolist()
    ['b', 'b', 'a', 'a']
    """
    given = dict(options, fields=fields, label=label)
    return Call(job_kinds.PATH_SILHOUETTE, partial(score, measure=Measure.PATH), frame, given).output()


@takes_options_of(job_kinds.BOUNDARY_SILHOUETTE)
def boundary_silhouette(
    frame: DataFrame, fields: str | Sequence[str], label: str | ArrayLike, **options: Any
) -> DataFrame:
    """Score whether each unit on a border fits its own side or the other (Wolf, Knaap and Rey 2021).

    Parameters
    ----------
    {arguments}
    {options}

    Returns
    -------
    scored : GeoDataFrame
        A copy of `frame` with `bnd_sil`, `bnd_near`, `bnd_own`, `bnd_other`, `bnd_note`, `on_border` and
        `bnd_why`. Its `attrs` hold `mean`, `negative_share` and `count`, over the units on a border.

    Examples
    --------
    >>> boundary_silhouette(squares, ["x"], "region")["on_border"].tolist()
    [0, 1, 1, 0]
    """
    given = dict(options, fields=fields, label=label)
    return Call(job_kinds.BOUNDARY_SILHOUETTE, partial(score, measure=Measure.BOUNDARY), frame, given).output()


@takes_options_of(job_kinds.NEAREST_LABEL)
def nearest_label(frame: DataFrame, fields: str | Sequence[str], label: str | ArrayLike, **options: Any) -> DataFrame:
    """Find the other region that each unit is most like.

    Parameters
    ----------
    {arguments}
    {options}

    Returns
    -------
    labelled : DataFrame
        A copy of `frame` with `near_label`, `near_dist`, `near_note`, `sil` and `sil_why`.

    Examples
    --------
    >>> nearest_label(squares, ["x"], "region", keep_self=True)["near_label"].tolist()
    ['a', 'a', 'a', 'b']
    """
    given = dict(options, fields=fields, label=label)
    return Call(job_kinds.NEAREST_LABEL, find_nearest_labels, frame, given).output()


@takes_options_of(job_kinds.NEIGHBOURS)
def neighbours(frame: DataFrame, *, weights_out: str | PathLike[str] | None = None, **options: Any) -> DataFrame:
    """Find the links that the spatial measures use.

    Parameters
    ----------
    {arguments}
    weights_out : path, optional
        A .gal or .gwt file to write.
    {options}

    Returns
    -------
    links : GeoDataFrame
        A line for each linked pair, with the index or `id_field` of its `focal` and `neighbour`. Its
        `attrs` hold `links`, `parts` and `islands`.

    Examples
    --------
    >>> neighbours(squares)[["focal", "neighbour"]].to_numpy().tolist()
    [[0, 1], [1, 2], [2, 3]]
    """
    call = Call(job_kinds.NEIGHBOURS, find_neighbours, frame, options)
    if weights_out is not None:
        call.write(weights_out, WEIGHTS_EXTENSIONS, call.result.write_weights)
    return call.output()


@takes_options_of(job_kinds.BORDERS)
def borders(
    frame: DataFrame, fields: str | Sequence[str], label: str | ArrayLike, *, links: bool = False, **options: Any
) -> DataFrame:
    """Test whether the data jumps at each border between two regions, and score both its sides.

    Parameters
    ----------
    {arguments}
    links : bool, default=False
        Return the links across borders instead, each with its score.
    {options}

    Returns
    -------
    borders : GeoDataFrame
        A line for each two regions that touch, with the scores of both sides, `step`, `p`, `real`, `why` and
        `finding`. `attrs["fitted"]` is 1 if the plan was taken as drawn from these fields.

    Examples
    --------
    >>> borders(squares, ["x"], "region")["kind"].tolist()
    ['b_leans']
    """
    call = Call(job_kinds.BORDERS, borders_job.judge_borders, frame, dict(options, fields=fields, label=label))
    if links:
        return call.output(call.result.links())
    return call.output()


@takes_options_of(job_kinds.REPORT)
def report(
    frame: DataFrame,
    fields: str | Sequence[str],
    label: str | ArrayLike,
    *,
    report: str | PathLike[str] | None = None,
    **options: Any,
) -> Report:
    """Judge whether these regions are any good, by all three measures beside chance.

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    report : Report

    Examples
    --------
    >>> report(squares, ["x"], "region", permutations=0).regions["units"].tolist()
    [2, 2]
    """
    call = Call(job_kinds.REPORT, assess, frame, dict(options, fields=fields, label=label))
    call.save_page(report)
    return Report(call)


@takes_options_of(job_kinds.COMPARE)
def compare(
    frame: DataFrame,
    fields: str | Sequence[str],
    labels: str | Sequence[str],
    *,
    report: str | PathLike[str] | None = None,
    **options: Any,
) -> DataFrame:
    """Find which of several plans fits the data best.

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    plans : DataFrame
        A row for each plan. `attrs["best"]` names the best, or is empty.

    Examples
    --------
    >>> compare(squares, ["x"], ["region"], permutations=0)["r2"].round(3).tolist()
    [0.704]
    """
    call = Call(job_kinds.COMPARE, compare_job.compare, frame, dict(options, fields=fields, labels=labels))
    call.save_page(report)
    return call.output()


@takes_options_of(job_kinds.BUILD_REGIONS)
def build_regions(
    frame: DataFrame, fields: str | Sequence[str] = (), *, report: str | PathLike[str] | None = None, **options: Any
) -> DataFrame:
    """Build candidate regions from the data, for a range of counts. Without fields, build the most compact ones.

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    labelled : GeoDataFrame
        A copy of `frame` with a column for each count, such as `ward_5`. `attrs["labels"]` lists them, and
        `attrs` also has `r2`, `rules_met` and `splits`.

    Examples
    --------
    >>> build_regions(squares, ["x"], max_regions=2)["ward_2"].tolist()
    [1, 1, 1, 2]
    """
    call = Call(job_kinds.BUILD_REGIONS, build_regions_job.build_regions, frame, dict(options, fields=fields))
    call.save_page(report)
    return call.output()


@takes_options_of(job_kinds.MOST_REGIONS)
def most_regions(
    frame: DataFrame, fields: str | Sequence[str] = (), *, report: str | PathLike[str] | None = None, **options: Any
) -> DataFrame:
    """Build as many contiguous regions as can be, each above a floor (Duque, Anselin and Rey 2012).

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    labelled : GeoDataFrame
        A copy of `frame` with `region`. `attrs` has `count`, its upper bound `most`, `r2`, `rules_met` and `splits`.

    Examples
    --------
    >>> most_regions(squares, ["x"], min_size=2).attrs["count"]
    2
    """
    call = Call(job_kinds.MOST_REGIONS, most_regions_job.most_regions, frame, dict(options, fields=fields))
    call.save_page(report)
    return call.output()


@takes_options_of(job_kinds.BUILD_ZONES)
def build_zones(
    frame: DataFrame, fields: str | Sequence[str], *, report: str | PathLike[str] | None = None, **options: Any
) -> DataFrame:
    """Build a few classes, each of which may lie in several patches, none of them too small.

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    zoned : GeoDataFrame
        A copy of `frame` with `zone`, numbered by the first field's rising mean, and `patch`. `attrs` has `r2` and
        `patches`.

    Examples
    --------
    >>> build_zones(squares, ["x"], zones=2, min_patch=2)["zone"].tolist()
    [1, 1, 2, 2]
    """
    call = Call(job_kinds.BUILD_ZONES, build_zones_job.build_zones, frame, dict(options, fields=fields))
    call.save_page(report)
    return call.output()


@takes_options_of(job_kinds.REBALANCE)
def rebalance(
    frame: DataFrame,
    fields: str | Sequence[str] = (),
    label: str | ArrayLike | None = None,
    *,
    report: str | PathLike[str] | None = None,
    **options: Any,
) -> DataFrame:
    """Bring regions within the rules, moving as little population as can be. No region vanishes or gains a piece.

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    rebalanced : GeoDataFrame
        A copy of `frame` with `new_label` and `moved`. `attrs` has `moved`, `moved_size`, its lower bound
        `least_size`, `rules_met` and `splits`.

    Examples
    --------
    >>> rebalance(squares, label="region", population="x", min_size=4)["new_label"].tolist()
    ['a', 'a', 'a', 'b']
    """
    call = Call(job_kinds.REBALANCE, rebalance_job.rebalance, frame, dict(options, fields=fields, label=label))
    call.save_page(report)
    return call.output()


@takes_options_of(job_kinds.IMPROVE)
def improve(
    frame: DataFrame,
    fields: str | Sequence[str],
    label: str | ArrayLike,
    *,
    report: str | PathLike[str] | None = None,
    **options: Any,
) -> DataFrame:
    """Make regions better by a limited number of moves. No region vanishes or gains a piece.

    Parameters
    ----------
    {arguments}
    report : path, optional
        An .html file to write the page to. It needs matplotlib.
    {options}

    Returns
    -------
    improved : GeoDataFrame
        A copy of `frame` with `new_label`, `moved` and `why`. `attrs` has `moved`, `moved_size`, `r2_before`,
        `r2_after`, `rules_met` and `splits`.

    Examples
    --------
    >>> improve(squares, ["x"], "region", size_change=50)["new_label"].tolist()
    ['a', 'a', 'a', 'b']
    """
    given = dict(options, fields=fields, label=label)
    call = Call(job_kinds.IMPROVE, improve_job.improve, frame, given, makes_page=report is not None)
    call.save_page(report)
    return call.output()
