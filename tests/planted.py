"""Small problems for the search, and a checker that shares no code with it."""

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial import Delaunay

from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.regionalize.build import build_plans
from geosilhouettes_plugin.core.regionalize.improve import improve_plan
from geosilhouettes_plugin.core.regionalize.problem import Bounds, Problem

OPEN = Bounds(np.zeros(1), np.full(1, np.inf))


def grid(width, height):
    cells = np.arange(width * height).reshape(height, width)
    first = np.append(cells[:, :-1], cells[:-1])
    return Graph.from_pairs(cells.size, first, np.append(cells[:, 1:], cells[1:]))


def triangles(units, rng):
    corners = Delaunay(rng.random((units, 2))).simplices
    return Graph.from_pairs(units, corners.ravel(), np.roll(corners, 1, axis=1).ravel())


def hubs(units, rng):
    """A tree in which a few units have most of the neighbours, with some more links."""
    later = np.arange(1, units)
    parents = (later * rng.random(units - 1) ** 4).astype(int)
    extra = rng.integers(units, size=(2, units // 3))
    return Graph.from_pairs(units, np.append(later, extra[0]), np.append(parents, extra[1]))


def random_graph(kind, units, rng):
    if kind == "grid":
        return grid(6, units // 6)
    if kind == "islands":
        graph = triangles(units, rng)
        return cut_along(graph, grown(graph, 2, rng))
    return {"triangles": triangles, "hubs": hubs}[kind](units, rng)


def cut_along(graph, codes):
    inside = codes[graph.focal] == codes[graph.neighbour]
    return Graph.from_pairs(graph.units, graph.focal[inside], graph.neighbour[inside])


def grown(graph, count, rng, sizes=None):
    """Contiguous regions from random seeds, with one in each part. The smallest region grows next."""
    sizes = np.ones(graph.units) if sizes is None else sizes
    seeds = list(np.unique(graph.parts, return_index=True)[1])
    seeds += [unit for unit in rng.permutation(graph.units) if unit not in seeds][: count - len(seeds)]
    codes = np.full(graph.units, -1)
    codes[seeds] = np.arange(count)
    while (codes < 0).any():
        totals = np.bincount(codes + 1, sizes)[1:]
        links = rng.permutation(np.flatnonzero((codes[graph.focal] >= 0) & (codes[graph.neighbour] < 0)))
        link = links[totals[codes[graph.focal[links]]].argmin()]
        codes[graph.neighbour[link]] = codes[graph.focal[link]]
    return codes


def problem_on(graph, values=None, amounts=None, compactness=1, **groups):
    values = np.zeros((graph.units, 0)) if values is None else values.reshape(graph.units, -1)
    amounts = np.ones(graph.units) if amounts is None else amounts
    return Problem(graph, values, np.ones(graph.units), amounts.reshape(graph.units, -1), compactness, **groups)


def balanced(problem, count, percent):
    mean = problem.amounts.sum(axis=0) / count
    return Bounds(mean * max(0, 1 - percent / 100), mean * (1 + percent / 100))


def built(problem, count, bounds=OPEN, seed=0, progress=None):
    return build_plans(problem, [count], [bounds], False, seed, progress or Progress())[0]


def improved(problem, codes, bounds=OPEN, most_moves=1000, locked=None):
    locked = np.zeros(len(codes), dtype=bool) if locked is None else locked
    return improve_plan(problem, codes, bounds, locked, most_moves, 0, Progress())


def totals(problem, codes):
    return np.array([problem.amounts[codes == region].sum(axis=0) for region in range(codes.max() + 1)])


def is_within(problem, codes, bounds):
    sums = totals(problem, codes)
    return bool((sums >= bounds.low - 1e-6).all() and (sums <= bounds.high + 1e-6).all())


def pieces(graph, members):
    """The sizes of the connected pieces among these units, by flooding."""
    left = set(np.flatnonzero(members).tolist())
    sizes = []
    while left:
        flood = [left.pop()]
        for unit in flood:
            reached = left.intersection(graph.neighbour[graph.starts[unit] : graph.starts[unit + 1]].tolist())
            left -= reached
            flood += reached
        sizes.append(len(flood))
    return sorted(sizes)


def cut_links(graph, codes):
    return int((codes[graph.focal] != codes[graph.neighbour]).sum()) // 2


def explained(problem, codes):
    known = ~np.isnan(problem.values).any(axis=1) & (problem.weights > 0)
    values = problem.values[known]
    weights = problem.weights[known]

    def squares(chosen):
        return weights[chosen] @ ((values[chosen] - np.average(values[chosen], 0, weights[chosen])) ** 2).sum(axis=1)

    return 1 - sum(squares(codes[known] == region) for region in set(codes[known])) / squares(weights > 0)


def splits(groups, codes):
    pairs = {(group, region) for group, region in zip(groups, codes) if group >= 0}
    return len(pairs) - len({group for group, _ in pairs})


def smooth_fields(side, rng, noise=0.7):
    """Three fields on a square grid, with patches about a quarter as wide as it is."""
    fields = gaussian_filter(rng.normal(size=(side, side, 3)), (side / 14, side / 14, 0)).reshape(-1, 3)
    return fields / fields.std(axis=0) + noise * rng.normal(size=fields.shape)
