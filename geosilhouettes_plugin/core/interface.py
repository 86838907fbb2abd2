"""The Python interface. It takes esda's calls and returns esda's shapes. Data is not scaled.

A row with a NaN or infinite value, or without a label, is left out: it is nobody's neighbour, its
score is NaN and its nearest label is None.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from ..messages import listing
from . import measures
from .arguments import Problem, row_values
from .arrays import Floats
from .work import Work


def silhouette_samples(data: Any, labels: Any, metric: Any = "euclidean") -> Floats:
    """The classic silhouette of each row (Rousseeuw 1987).

    `metric` is a name, a function from the (N, P) data to (N, N) distances, or those distances.
    """
    problem = Problem(data, labels, metric)
    return problem.per_row(measures.classic(problem.metric, problem.regions, Work()).score)


def nearest_label(
    data: Any, labels: Any, metric: Any = "euclidean", return_distance: bool = False, keep_self: bool = False
) -> Any:
    """The label of the region with the smallest mean distance from each row, and that distance.

    With `keep_self`, a row's own region is a candidate too, and wins a tie.
    """
    problem = Problem(data, labels, metric)
    scores = measures.classic(problem.metric, problem.regions, Work())
    nearest, distance = scores.keeping_self(problem.regions.codes) if keep_self else (scores.nearest, scores.other)
    found = problem.labels_per_row(nearest)
    return (found, problem.per_row(distance)) if return_distance else found


def boundary_silhouette(data: Any, labels: Any, W: Any, metric: Any = "euclidean", drop_islands: bool = True) -> Floats:
    """Each row's silhouette against the regions of its neighbours (Wolf, Knaap and Rey 2021).

    Rows with no neighbour in another region score 0. Islands are among them, whatever
    `drop_islands` says. `W` is a libpysal W or Graph, or a SciPy sparse matrix, in row order.
    """
    problem = Problem(data, labels, metric)
    graph = problem.graph(W)
    codes = problem.regions.codes
    crossing = codes[graph.focal] != codes[graph.neighbour]
    ends = np.array([graph.focal[crossing], graph.neighbour[crossing]])
    found = measures.contacts(problem.metric, problem.regions, ends.ravel(), ends[::-1].ravel(), Work())
    return problem.per_row(measures.boundary(found).score)


def path_silhouette(
    data: Any,
    labels: Any,
    W: Any,
    D: Any = None,
    metric: Any = "euclidean",
    closest: bool = False,
    return_nbfc: bool = False,
    return_nbfc_score: bool = False,
    return_paths: bool = False,
    directed: bool = False,
) -> Any:
    """Each row's silhouette by the cheapest paths over `W` (Wolf, Knaap and Rey 2021).

    A link costs its distance times its weight. `D` holds (N, N) distances that replace `data` and
    `metric`. With `closest`, another region is as far as its closest unit. After the scores come,
    on request, the nearest labels, their costs and the (N, N) path costs.
    """
    # Imported here, so that the other measures load without SciPy's graph routines.
    from .paths.hierarchy import all_pairs, router_for
    from .paths.search import path

    problem = Problem(data, labels, metric) if D is None else Problem(None, labels, D)
    work = Work()
    costs = measures.link_costs(problem.metric, problem.graph(W), directed, work)
    router = router_for(costs, work)
    scores = path(router, problem.regions, closest, work)
    results = [problem.per_row(scores.score)]
    if return_nbfc or return_nbfc_score:
        results.append(problem.labels_per_row(scores.nearest))
    if return_nbfc_score:
        results.append(problem.per_row(scores.other))
    if return_paths:
        results.append(problem.per_row(problem.per_row(all_pairs(router, work), np.inf).T, np.inf).T)
    return results[0] if len(results) == 1 else tuple(results)


def silhouette_alist(data: Any, labels: Any, alist: Any, indices: Any = None, metric: Any = "euclidean") -> Any:
    """A copy of the DataFrame `alist`, sorted by `focal`, with each link's labels and score.

    The added columns are `label_focal`, `label_neighbor` and `silhouette`, which is 0 inside a
    region. Rows are named by `indices`, else by the pandas index of `data` or `labels`, else 0..N-1.
    """
    indexed = [each.index for each in (data, labels) if hasattr(each, "loc")]
    if len(indexed) == 2 and not indexed[0].equals(indexed[1]) and set(indexed[0]) == set(indexed[1]):
        labels = labels.loc[indexed[0]]
    problem = Problem(data, labels, metric)
    if indices is None:
        indices = indexed[0] if indexed else range(problem.rows)
    row_of = {name: row for row, name in enumerate(indices)}
    if len(row_of) != problem.rows:
        raise ValueError(f"indices must name each of the {problem.rows} rows once.")
    result = alist.sort_values("focal", kind="stable").reset_index(drop=True)
    names = result["focal"].tolist() + result["neighbor"].tolist()
    unknown = dict.fromkeys(name for name in names if name not in row_of)
    if unknown:
        raise ValueError(f"alist has ids that name no row: {listing(unknown)}. Pass the rows' ids as indices.")
    rows = np.array([row_of[name] for name in names], dtype=np.intp).reshape(2, -1)
    units = problem.per_row(np.arange(len(problem.kept)), -1)[rows]
    usable = (units >= 0).all(axis=0)
    focal, neighbour = units[:, usable]
    scores = np.full(len(result), np.nan)
    found = measures.contacts(problem.metric, problem.regions, focal, neighbour, Work())
    scores[usable] = found.link_scores(focal, neighbour)
    result["label_focal"], result["label_neighbor"] = row_values(labels)[rows]
    result["silhouette"] = scores
    return result
