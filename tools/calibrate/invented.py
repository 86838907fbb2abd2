"""Fields invented for a layer: four kinds that know nothing of its regions, and two that do."""

from __future__ import annotations

import numpy as np

from geosilhouettes_plugin.core.arrays import Floats, Ints
from geosilhouettes_plugin.core.graph.graph import Graph

UNRELATED = ("noise", "diffused", "trend", "waves")
FIELDS = 3
NOISE, SHIFT = 0.5, 0.7
RADIANS = {"trend": 3, "waves": 20}


def invented(kind: str, graph: Graph, points: Floats, codes: Ints, dice: np.random.Generator) -> Floats:
    shape = graph.units, FIELDS
    if kind == "noise":
        return dice.standard_normal(shape)
    if kind in ("planted", "mixed"):
        return invented("diffused", graph, points, codes, dice) + shifts(codes, FIELDS, dice)
    smooth = _diffused(graph, dice) if kind == "diffused" else _waves(points, RADIANS[kind], dice)
    values = (smooth - smooth.mean(axis=0)) / smooth.std(axis=0) + dice.normal(0, NOISE, shape)
    if kind in RADIANS:
        values[:, 0] = np.exp(values[:, 0])
        values[:, 2] = 0.7 * values[:, 1] + 0.7 * values[:, 2]
    return values


def shifts(codes: Ints, fields: int, dice: np.random.Generator) -> Floats:
    return dice.normal(0, SHIFT, (codes.max() + 1, fields))[codes]


def _diffused(graph: Graph, dice: np.random.Generator) -> Floats:
    values, links = dice.standard_normal((graph.units, FIELDS)), graph.matrix != 0
    for _ in range(10):
        values = (values + links @ values) / (1 + np.diff(graph.starts))[:, None]
    return values


def _waves(points: Floats, radians: float, dice: np.random.Generator) -> Floats:
    across = (points - points.min(axis=0)) / np.ptp(points, axis=0).max()
    numbers = dice.normal(0, radians, (FIELDS, 2, 20))
    return np.sin(across @ numbers + dice.uniform(0, 2 * np.pi, (FIELDS, 1, 20))).sum(axis=2).T
