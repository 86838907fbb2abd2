"""A function for each algorithm."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from html import escape
from os import PathLike
from typing import Any, Union

from pandas import DataFrame

from ..choices import WEIGHTS_EXTENSIONS
from ..core.jobs.borders import BorderScores
from ..core.jobs.build_regions import Candidates
from ..core.jobs.compare import Comparison
from ..core.jobs.improve import Improvement
from ..core.jobs.neighbours import NeighbourLinks
from ..core.jobs.report import Assessment
from ..core.jobs.scoring import NearestLabels, Scoring
from ..measures import Measure
from ..settings import (
    BuildSettings,
    ChanceSettings,
    GraphSettings,
    Group,
    ImproveSettings,
    LabelSettings,
    NearestSettings,
    PageSettings,
    PathSettings,
    SearchSettings,
    ValueSettings,
)
from .calls import Call
from .parameters import documented

Fields = Union[str, Sequence[str]]
File = Union[str, PathLike, None]
LABELLED: list[type[Group]] = [ValueSettings, LabelSettings]
LINKED = [*LABELLED, GraphSettings]
JUDGED = [*LINKED, PathSettings, ChanceSettings, PageSettings]


@documented
def silhouette(frame: DataFrame, fields: Fields, label: str, **options: Any) -> DataFrame:
    """How well each unit fits its region, compared with every other region (Rousseeuw 1987).

    Parameters
    ----------
    {data}
    {label}
    {values}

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
    call = Call(partial(Scoring, measure=Measure.CLASSIC), frame, LABELLED, fields=fields, label=label, **options)
    return call.frame(call.result.output, call.result.numbers)


@documented
def path_silhouette(frame: DataFrame, fields: Fields, label: str, **options: Any) -> DataFrame:
    """How well each unit fits its region, by likeness and nearness together (Wolf, Knaap and Rey 2021).

    Parameters
    ----------
    {data}
    {label}
    {values}
    {graph}
    {path}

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
    groups = [*LINKED, PathSettings]
    call = Call(partial(Scoring, measure=Measure.PATH), frame, groups, fields=fields, label=label, **options)
    return call.frame(call.result.output, call.result.numbers)


@documented
def boundary_silhouette(frame: DataFrame, fields: Fields, label: str, **options: Any) -> DataFrame:
    """Whether each unit on a border fits its own side or the other (Wolf, Knaap and Rey 2021).

    Parameters
    ----------
    {data}
    {label}
    {values}
    {graph}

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
    call = Call(partial(Scoring, measure=Measure.BOUNDARY), frame, LINKED, fields=fields, label=label, **options)
    return call.frame(call.result.output, call.result.numbers)


@documented
def nearest_label(frame: DataFrame, fields: Fields, label: str, **options: Any) -> DataFrame:
    """Which other region each unit is most like.

    Parameters
    ----------
    {data}
    {label}
    {values}
    keep_self : bool, default=False
        Make a unit's own region a candidate too.

    Returns
    -------
    labelled : DataFrame
        A copy of `frame` with `near_label`, `near_dist`, `near_note`, `sil` and `sil_why`.

    Examples
    --------
    >>> nearest_label(squares, ["x"], "region", keep_self=True)["near_label"].tolist()
    ['a', 'a', 'a', 'b']
    """
    call = Call(NearestLabels, frame, [*LABELLED, NearestSettings], fields=fields, label=label, **options)
    return call.frame(call.result.output)


@documented
def neighbours(frame: DataFrame, *, weights_out: File = None, **options: Any) -> DataFrame:
    """The links that the spatial measures use.

    Parameters
    ----------
    frame : GeoDataFrame
    weights_out : path, optional
        A .gal or .gwt file to write.
    {graph}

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
    call = Call(NeighbourLinks, frame, [GraphSettings], **options)
    if weights_out is not None:
        call.write(weights_out, WEIGHTS_EXTENSIONS, call.result.write_weights)
    return call.frame(call.result.output, call.result.numbers)


@documented
def borders(frame: DataFrame, fields: Fields, label: str, *, links: bool = False, **options: Any) -> DataFrame:
    """Each border between two regions, seen from both sides.

    Parameters
    ----------
    {data}
    {label}
    links : bool, default=False
        Return the links across borders instead, each with its score.
    {values}
    {graph}
    seed : int, default=0

    Returns
    -------
    borders : GeoDataFrame
        A line for each two regions that touch, with the scores of both sides, `step`, `p`, `real` and `why`.

    Examples
    --------
    >>> borders(squares, ["x"], "region")["kind"].tolist()
    ['b_leans']
    """
    call = Call(BorderScores, frame, [*LINKED, ChanceSettings], fields=fields, label=label, **options)
    return call.frame(call.result.links if links else call.result.output)


class Report:
    """All the outputs of `report`. A notebook shows it as the page, which needs matplotlib.

    Attributes
    ----------
    output : GeoDataFrame
        A copy of the frame with the columns of all three measures.
    regions, borders : GeoDataFrame
        A row for each region, with each field's mean, and for each border.
    report : str
        The page, as HTML.
    sil_mean, path_mean, bnd_mean, sil_p, path_p, bnd_p : float
        Each measure's mean and p-value.
    """

    def __init__(self, call: Call[Assessment]) -> None:
        self._call = call
        self.output = call.frame(call.result.output, call.result.numbers)
        vars(self).update({name.lower(): value for name, value in call.result.numbers.items()})

    @cached_property
    def regions(self) -> DataFrame:
        return self._call.frame(self._call.result.regions)

    @cached_property
    def borders(self) -> DataFrame:
        return self._call.frame(self._call.result.borders)

    @property
    def report(self) -> str:
        return self._call.page

    def save(self, path: File) -> None:
        """Write the page to an .html file."""
        self._call.save_page(path)

    def _repr_html_(self) -> str:
        # In a frame of its own, the page's style leaves the notebook's alone.
        return f'<iframe sandbox srcdoc="{escape(self.report)}" style="width:100%;height:60rem;border:0"></iframe>'


@documented
def report(frame: DataFrame, fields: Fields, label: str, *, report: File = None, **options: Any) -> Report:
    """Whether these regions are any good: all three measures, beside chance.

    Parameters
    ----------
    {data}
    {label}
    {report}
    {values}
    {graph}
    {path}
    {chance}

    Returns
    -------
    report : Report

    Examples
    --------
    >>> report(squares, ["x"], "region", permutations=0).regions["units"].tolist()
    [2, 2]
    """
    result = Report(Call(Assessment, frame, JUDGED, fields=fields, label=label, **options))
    if report is not None:
        result.save(report)
    return result


@documented
def compare(frame: DataFrame, fields: Fields, labels: Fields, *, report: File = None, **options: Any) -> DataFrame:
    """Which of several plans fits the data best.

    Parameters
    ----------
    {data}
    labels : list of str
        The columns of labels, one for each plan.
    {report}
    {values}
    {graph}
    {path}
    {chance}

    Returns
    -------
    plans : DataFrame
        A row for each plan. `attrs["best"]` names the best, or is empty.

    Examples
    --------
    >>> compare(squares, ["x"], ["region"], permutations=0)["r2"].round(3).tolist()
    [0.704]
    """
    call = Call(Comparison, frame, JUDGED, fields=fields, labels=labels, **options)
    call.save_page(report)
    return call.frame(call.result.output, call.result.numbers)


@documented
def build_regions(frame: DataFrame, fields: Fields, **options: Any) -> DataFrame:
    """Candidate regions from the data, for a range of counts.

    Parameters
    ----------
    {data}
    method : str, default="ward"
        "ward" makes contiguous regions, and "kmeans" ignores the map.
    min_regions, max_regions : int, default=2 and 10
        The first and the last count.
    improve : bool, default=True
        Search for better regions. False gives scikit-learn's Ward.
    seed : int, default=0
    {search}
    {values}
    {graph}

    Returns
    -------
    labelled : GeoDataFrame
        A copy of `frame` with a column for each count, such as `ward_5`. `attrs["labels"]` lists them.

    Examples
    --------
    >>> build_regions(squares, ["x"], max_regions=2)["ward_2"].tolist()
    [1, 1, 1, 2]
    """
    call = Call(
        Candidates, frame, [ValueSettings, BuildSettings, SearchSettings, GraphSettings], fields=fields, **options
    )
    return call.frame(call.result.output, {"LABELS": call.result.numbers["LABELS"].split(";")})


@documented
def improve(frame: DataFrame, fields: Fields, label: str, *, report: File = None, **options: Any) -> DataFrame:
    """Better regions by a limited number of moves. No region vanishes or gains a piece.

    Parameters
    ----------
    {data}
    {label}
    {report}
    max_moves : int, optional
        At most this many units change region. By default, a twentieth of them.
    size_change : float, default=10
        The percentage by which a size may change, on each side that has no bound.
    locked : str or booleans, optional
        The rows that stay: an expression for `DataFrame.eval`, or a boolean for each row.
    seed : int, default=0
    {search}
    {values}
    {graph}

    Returns
    -------
    improved : GeoDataFrame
        A copy of `frame` with `new_label`, `moved` and `why`. `attrs` has `moved`, `r2_before` and `r2_after`.

    Examples
    --------
    >>> improve(squares, ["x"], "region")["new_label"].tolist()
    ['a', 'a', 'a', 'b']
    """
    call = Call(
        Improvement,
        frame,
        [*LINKED, ImproveSettings, SearchSettings, PageSettings],
        fields=fields,
        label=label,
        **options,
    )
    call.save_page(report)
    return call.frame(call.result.output, call.result.numbers)
