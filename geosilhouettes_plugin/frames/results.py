"""What can be had from any result, beside its own table: its regions and its map. A report has more."""

from __future__ import annotations

from functools import cached_property
from html import escape
from os import PathLike
from typing import TYPE_CHECKING, Any

from pandas import DataFrame

from ..core.jobs.report import Assessment
from ..requirements import require
from .calls import Call, call_behind

if TYPE_CHECKING:
    from matplotlib.axes import Axes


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
    p : float
        The one p-value for the whole plan.
    fitted : int
        1 if the plan was taken as drawn from these fields.
    """

    sil_mean: float
    path_mean: float
    bnd_mean: float
    sil_p: float
    path_p: float
    bnd_p: float
    p: float
    fitted: int

    def __init__(self, call: Call[Assessment]) -> None:
        self._call = call
        self.output = call.output()
        for name, value in call.result.numbers.items():
            setattr(self, name.lower(), value)

    @cached_property
    def regions(self) -> DataFrame:
        return regions(self.output)

    @cached_property
    def borders(self) -> DataFrame:
        with self._call.working():
            return self._call.frame(self._call.result.borders())

    @property
    def report(self) -> str:
        return self._call.page

    def save(self, path: str | PathLike[str] | None) -> None:
        """Write the page to an .html file."""
        self._call.save_page(path)

    def plot(self, ax: Axes | None = None, *, legend: bool = True) -> Axes:
        """Draw the front page's map, as `frames.plot` does."""
        return plot(self, ax, legend=legend)

    def _repr_html_(self) -> str:
        # In a frame of its own, the page's style leaves the notebook's alone.
        return f'<iframe sandbox srcdoc="{escape(self.report)}" style="width:100%;height:60rem;border:0"></iframe>'


def regions(result: DataFrame | Report) -> DataFrame:
    """Give a result's regions, as the plugin writes them to REGIONS.

    Parameters
    ----------
    result : DataFrame or Report
        What any function here returned, but `neighbours`. It must be that very object, not a copy.

    Returns
    -------
    regions : GeoDataFrame
        A row for each region, with its outline, its figures and each field's mean. They are the new regions of
        `improve`, `rebalance` and `most_regions`, the largest count of `build_regions`, and the best
        plan of `compare`.

    Examples
    --------
    >>> regions(silhouette(squares, ["x"], "region"))["x"].tolist()
    [0.5, 5.0]
    """
    call = _call_of(result)
    with call.working():
        table = call.result.regions()
    if table is None:
        raise ValueError("This result has no regions: it holds only links, or no plan is the best.")
    return call.frame(table)


def plot(result: DataFrame | Report, ax: Axes | None = None, *, legend: bool = True) -> Axes:
    """Draw a result's map, as the pages do, in the frame's own coordinates.

    Parameters
    ----------
    result : DataFrame or Report
        What any function here returned. It must be that very object, not a copy.
    ax : matplotlib Axes, optional
        Where to draw. By default, on a new figure.
    legend : bool, default=True
        Add a legend to the right of the map.

    Returns
    -------
    ax : matplotlib Axes

    Examples
    --------
    >>> from matplotlib.figure import Figure
    >>> plot(silhouette(squares, ["x"], "region"), Figure().subplots()).get_title()
    'Classic silhouette'
    """
    call = _call_of(result)
    require("matplotlib")
    from ..report.on_axes import draw_map, main_map

    with call.working():
        shown = main_map(call.result)
    if ax is None:
        from matplotlib import pyplot

        _, ax = pyplot.subplots(figsize=(9, 7), layout="constrained")
    draw_map(shown, ax, legend)
    return ax


def _call_of(result: DataFrame | Report) -> Call[Any]:
    return call_behind(result.output if isinstance(result, Report) else result)
