"""The functions on arrays. They take esda's calls and return esda's shapes.

A row with a NaN or infinite value, or without a label, is left out: it is nobody's neighbour, its
score is NaN and its nearest label is None.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..docstrings import with_parameters
from ..messages import listing
from .analysis import measures
from .arguments import Arguments, is_pandas, label_array
from .arrays import Floats, Ints
from .progress import Progress

NO_UNIT = -1

documented = with_parameters(
    data="""data : array-like of shape (N, P)
        The values, which are not scaled. With ``metric="precomputed"``, the (N, N) distances.
    labels : array-like of shape (N,)
        Each row's region. Text is trimmed.""",
    W="""W : libpysal W or Graph, or SciPy sparse matrix
        The links, in the order of the rows. If `W` has ids other than 0 to N-1, and the pandas index
        of `data` or `labels` holds the same ids, they are matched instead.""",
    metric="""metric : str, callable or array of shape (N, N), default="euclidean"
        "euclidean", "manhattan", "sqeuclidean", "cosine", "chebyshev" or "precomputed"; a function
        from the data to (N, N) distances; or those distances.""",
    sample_weight="""sample_weight : array-like of shape (N,), optional
        How much each row counts in the mean distances, such as its population. Only the ratios matter, and a
        missing weight is 0. A row of weight 0 is scored, but counts in no mean. A region of weight 0 is no
        candidate. Negative, infinite or all-zero weights raise ValueError.""",
)


@documented
def silhouette_samples(
    data: ArrayLike, labels: ArrayLike, metric: Any = "euclidean", *, sample_weight: ArrayLike | None = None
) -> Floats:
    """Compute the classic silhouette of each row (Rousseeuw 1987).

    Parameters
    ----------
    {data}
    {metric}
    {sample_weight}

    Returns
    -------
    scores : ndarray of shape (N,)
        From -1 to 1. Below 0, a row is more like another region than its own. NaN where all other
        regions weigh 0.

    Examples
    --------
    >>> silhouette_samples([0, 1, 3, 7], ["a", "a", "b", "b"]).round(3).tolist()
    [0.8, 0.75, -0.375, 0.385]
    >>> silhouette_samples([0, 1, 3, 7], ["a", "a", "b", "b"], sample_weight=[1, 1, 3, 1]).round(3).tolist()
    [0.75, 0.667, -0.375, 0.385]
    """
    given = Arguments(data, labels, metric, sample_weight)
    scores = measures.classic(given.metric, given.regions, Progress())
    return given.units.per_row(scores.score)


@documented
def nearest_label(
    data: ArrayLike,
    labels: ArrayLike,
    metric: Any = "euclidean",
    return_distance: bool = False,
    keep_self: bool = False,
    *,
    sample_weight: ArrayLike | None = None,
) -> Any:
    """Find the label of the region with the smallest mean distance from each row.

    Parameters
    ----------
    {data}
    {metric}
    return_distance : bool, default=False
        Return that mean distance too.
    keep_self : bool, default=False
        Make a row's own region a candidate too. It wins a tie.
    {sample_weight}

    Returns
    -------
    nearest : ndarray of shape (N,)
    distances : ndarray of shape (N,)
        Only with `return_distance`.

    Examples
    --------
    >>> nearest_label([0, 1, 3, 7], ["a", "a", "b", "b"], keep_self=True).tolist()
    ['a', 'a', 'a', 'b']
    """
    given = Arguments(data, labels, metric, sample_weight)
    nearest = measures.classic(given.metric, given.regions, Progress()).nearest
    if keep_self:
        nearest = nearest.keeping_self(given.regions.codes)
    nearest_labels = given.labels_per_row(nearest.region)
    if return_distance:
        return nearest_labels, given.units.per_row(nearest.other)
    return nearest_labels


@documented
def boundary_silhouette(
    data: ArrayLike,
    labels: ArrayLike,
    W: Any,
    metric: Any = "euclidean",
    drop_islands: bool = True,
    *,
    sample_weight: ArrayLike | None = None,
) -> Floats:
    """Compute each row's silhouette against the regions of its neighbours (Wolf, Knaap and Rey 2021).

    Parameters
    ----------
    {data}
    {W}
    {metric}
    drop_islands : bool, default=True
        Taken for esda's calls. Islands score 0 either way.
    {sample_weight}

    Returns
    -------
    scores : ndarray of shape (N,)
        0 for a row with no neighbour in another region, or only in regions of weight 0.

    Examples
    --------
    >>> from scipy.sparse import eye
    >>> boundary_silhouette([0, 1, 3, 7], ["a", "a", "b", "b"], eye(4, k=1)).tolist()
    [0.0, 0.75, -0.375, 0.0]
    """
    given = Arguments(data, labels, metric, sample_weight)
    graph = given.graph(W)
    codes = given.regions.codes
    crossing = np.flatnonzero(codes[graph.focal] != codes[graph.neighbour])
    # A link counts in both directions.
    focal = np.append(graph.focal[crossing], graph.neighbour[crossing])
    neighbour = np.append(graph.neighbour[crossing], graph.focal[crossing])
    contacts = measures.contacts(given.metric, given.regions, focal, neighbour, Progress())
    return given.units.per_row(measures.boundary(contacts).score)


@documented
def path_silhouette(
    data: ArrayLike | None,
    labels: ArrayLike,
    W: Any,
    D: ArrayLike | None = None,
    metric: Any = "euclidean",
    closest: bool = False,
    return_nbfc: bool = False,
    return_nbfc_score: bool = False,
    return_paths: bool = False,
    directed: bool = False,
    *,
    sample_weight: ArrayLike | None = None,
) -> Any:
    """Compute each row's silhouette by the cheapest paths over `W` (Wolf, Knaap and Rey 2021).

    A link costs its distance times its value in `W`. `sample_weight` changes no cost, and paths cross rows of weight 0.

    Parameters
    ----------
    {data}
    {W}
    D : array of shape (N, N), optional
        Distances that replace `data` and `metric`.
    {metric}
    closest : bool, default=False
        Take another region to be as far as its closest unit.
    return_nbfc : bool, default=False
        Return each row's nearest label too, which esda calls its next best fit cluster.
    return_nbfc_score : bool, default=False
        Return the nearest labels and the costs to them too.
    return_paths : bool, default=False
        Return the cost of every path too.
    directed : bool, default=False
        Follow links only in their own direction.
    {sample_weight}

    Returns
    -------
    scores : ndarray of shape (N,)
        NaN where no other region is in reach, or none with any weight.
    nearest : ndarray of shape (N,)
        Only with `return_nbfc` or `return_nbfc_score`.
    costs : ndarray of shape (N,)
        Only with `return_nbfc_score`.
    paths : ndarray of shape (N, N)
        Only with `return_paths`.

    Examples
    --------
    >>> from scipy.sparse import eye
    >>> path_silhouette([0, 1, 3, 7], ["a", "a", "b", "b"], eye(4, k=1)).round(3).tolist()
    [0.8, 0.75, -0.375, 0.385]
    """
    given = Arguments(data, labels, metric if D is None else D, sample_weight)
    progress = Progress()
    router = measures.path_router(given.metric, given.graph(W), directed, progress)
    scores = measures.path(router, given.regions, closest, progress)

    per_row = given.units.per_row
    results = [per_row(scores.score)]
    if return_nbfc or return_nbfc_score:
        results.append(given.labels_per_row(scores.nearest.region))
    if return_nbfc_score:
        results.append(per_row(scores.nearest.other))
    if return_paths:
        from_rows = per_row(measures.path_costs(router, progress), np.inf)
        between_rows = per_row(from_rows.T, np.inf).T
        results.append(between_rows)
    if len(results) == 1:
        return results[0]
    return tuple(results)


@documented
def silhouette_alist(
    data: Any,
    labels: Any,
    alist: Any,
    indices: Any = None,
    metric: Any = "euclidean",
    *,
    sample_weight: ArrayLike | None = None,
) -> Any:
    """Compute the score of each link: its focal row against its neighbour's region.

    Parameters
    ----------
    {data}
    alist : DataFrame
        A link on each row, in the columns `focal` and `neighbor`.
    indices : sequence of length N, optional
        The rows' ids. By default the pandas index of `data` or `labels`, else 0 to N-1.
    {metric}
    {sample_weight}

    Returns
    -------
    links : DataFrame
        A copy of `alist`, sorted by `focal`, with `label_focal`, `label_neighbor` and `silhouette`,
        which is 0 inside a region and NaN against a region of weight 0.

    Examples
    --------
    >>> from pandas import DataFrame
    >>> links = DataFrame(dict(focal=[1, 2], neighbor=[2, 1]))
    >>> silhouette_alist([0, 1, 3, 7], ["a", "a", "b", "b"], links)["silhouette"].tolist()
    [0.75, -0.375]
    """
    labels = _in_order_of(data, labels)
    sample_weight = _in_order_of(data, sample_weight)
    given = Arguments(data, labels, metric, sample_weight)
    links = alist.sort_values("focal", kind="stable").reset_index(drop=True)
    ids = given.units.ids if indices is None else indices
    focal_rows, neighbour_rows = _rows_of_links(links, ids, len(given.units.ids))

    unit_of_row = given.units.per_row(np.arange(len(given.units)), NO_UNIT)
    usable = (unit_of_row[focal_rows] != NO_UNIT) & (unit_of_row[neighbour_rows] != NO_UNIT)
    focal = unit_of_row[focal_rows[usable]]
    neighbour = unit_of_row[neighbour_rows[usable]]
    contacts = measures.contacts(given.metric, given.regions, focal, neighbour, Progress())
    scores = np.full(len(links), np.nan)
    scores[usable] = contacts.link_scores(focal, neighbour)

    row_labels = label_array(labels)
    links["label_focal"] = row_labels[focal_rows]
    links["label_neighbor"] = row_labels[neighbour_rows]
    links["silhouette"] = scores
    return links


def _in_order_of(data: Any, column: Any) -> Any:
    """Return `column` in the order of `data`, if both have a pandas index with the same ids, and else as it is."""
    if not (is_pandas(data) and is_pandas(column)):
        return column
    if data.index.equals(column.index) or set(data.index) != set(column.index):
        return column
    return column.loc[data.index]


def _rows_of_links(links: Any, ids: Sequence[Any], row_count: int) -> tuple[Ints, Ints]:
    """Return the row of each link's focal id, and that of its neighbour's."""
    row_of = {row_id: row for row, row_id in enumerate(ids)}
    if len(row_of) != row_count:
        raise ValueError(f"indices must name each of the {row_count} rows once.")
    ends = links["focal"].tolist() + links["neighbor"].tolist()
    unknown = dict.fromkeys(end for end in ends if end not in row_of)
    if unknown:
        raise ValueError(f"alist has ids that name no row: {listing(unknown)}. Pass the rows' ids as indices.")
    rows = np.array([row_of[end] for end in ends], dtype=np.intp)
    return rows[: len(links)], rows[len(links) :]
