"""Fields and weights invented for a layer. None of them knows anything of its regions, until steps are added."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from geosilhouettes_plugin.core.arrays import Floats, Ints
from geosilhouettes_plugin.core.graph.graph import Graph

FIELDS = 3


@dataclass(frozen=True)
class Ground:
    """A layer's links, and its units' places on a map whose longer side is 1."""

    graph: Graph
    points: Floats

    @property
    def areas(self) -> Floats:
        """Each unit's mean squared distance to its neighbours, as a multiple of the median."""
        graph = self.graph
        squares = ((self.points[graph.focal] - self.points[graph.neighbour]) ** 2).sum(axis=1)
        areas = np.bincount(graph.focal, squares, graph.units) / np.maximum(np.diff(graph.starts), 1)
        return np.where(areas > 0, areas / np.median(areas), 1)


Kind = Callable[[Ground, Generator], Floats]


def noise(ground: Ground, rng: Generator, fields: int = FIELDS) -> Floats:
    """Return values with no pattern."""
    return rng.standard_normal((ground.graph.units, fields))


def diffused(ground: Ground, rng: Generator, fields: int = FIELDS) -> Floats:
    """Return noise that was averaged ten times with its neighbours, plus noise of 0.5."""
    graph, values = ground.graph, noise(ground, rng, fields)
    for _ in range(10):
        values = (values + (graph.matrix != 0) @ values) / (1 + np.diff(graph.starts))[:, None]
    return _standard(values) + 0.5 * noise(ground, rng, fields)


def skewed_waves(ground: Ground, rng: Generator, length: float) -> Floats:
    """Return waves plus noise of 0.5, with one field skewed and the other two correlated."""
    values = _waves(ground.points / length, rng, 20) + 0.5 * noise(ground, rng)
    values[:, 0] = np.exp(values[:, 0])
    values[:, 2] = 0.7 * values[:, 1] + 0.7 * values[:, 2]
    return values


def stretched(ground: Ground, rng: Generator, ratio: float) -> Floats:
    """Return waves that stay correlated `ratio` times as far from east to west as from north to south."""
    return _waves(ground.points / [0.02 * ratio, 0.02], rng) + 0.2 * noise(ground, rng)


def clipped(ground: Ground, rng: Generator) -> Floats:
    """Return waves that are 0 on half the map, as rain or a crop is."""
    return np.maximum(_waves(ground.points / 0.05, rng) + 0.2 * noise(ground, rng), 0)


def noisy_where_small(ground: Ground, rng: Generator) -> Floats:
    """Return weak waves, plus noise whose variance is inverse to the unit's area."""
    return 0.5 * _waves(ground.points / 0.1, rng) + noise(ground, rng) / np.sqrt(ground.areas)[:, None]


def rates(ground: Ground, rng: Generator) -> Floats:
    """Return weak waves, plus noise whose variance is inverse to a long-tailed population."""
    people = np.exp(1.2 * diffused(ground, rng, 1))
    return 0.5 * _waves(ground.points / 0.1, rng) + noise(ground, rng) / np.sqrt(people)


def valleys(ground: Ground, rng: Generator) -> Floats:
    """Return waves that are stretched along winding lines."""
    east, north = ground.points.T
    winding = north + 0.08 * np.sin(8 * east + rng.uniform(0, 6))
    return _waves(np.column_stack([east / 0.3, winding / 0.03]), rng) + 0.3 * noise(ground, rng)


def counts(ground: Ground, rng: Generator) -> Floats:
    """Return small counts, of which many are 0."""
    return rng.poisson(np.exp(_waves(ground.points / 0.07, rng) - 0.5)).astype(float)


def outliers(ground: Ground, rng: Generator) -> Floats:
    """Return waves, plus noise with very long tails."""
    return _waves(ground.points / 0.1, rng) + 0.4 * rng.standard_t(2, (ground.graph.units, FIELDS))


def hills(ground: Ground, rng: Generator) -> Floats:
    """Return a few peaks of different widths on a plain, with little noise."""
    values = 0.05 * noise(ground, rng)
    for centre in ground.points[rng.integers(ground.graph.units, size=12)]:
        distances = np.linalg.norm(ground.points - centre, axis=1)
        values += np.exp(-distances / rng.uniform(0.03, 0.15))[:, None] * rng.normal(1, 1, FIELDS)
    return values


def fractal(ground: Ground, rng: Generator) -> Floats:
    """Return one field that is rough at every scale, as terrain is."""
    return np.sum([length**0.5 * _waves(ground.points / length, rng, 40, 1) for length in 0.4 ** np.arange(6)], axis=0)


PLAIN: dict[str, Kind] = {
    "noise": noise,
    "diffused": diffused,
    "trend": partial(skewed_waves, length=1 / 3),
    "waves": partial(skewed_waves, length=1 / 20),
}
AWKWARD: dict[str, Kind] = {
    "stretched 2": partial(stretched, ratio=2),
    "stretched 4": partial(stretched, ratio=4),
    "stretched 20": partial(stretched, ratio=20),
    "clipped": clipped,
    "noisy where small": noisy_where_small,
    "rates": rates,
}
# No constant was chosen on these.
HELD_OUT: dict[str, Kind] = {kind.__name__: kind for kind in (valleys, counts, outliers, hills, fractal)}
KINDS = PLAIN | AWKWARD | HELD_OUT


def shifts(codes: Ints, fields: int, size: float, rng: Generator) -> Floats:
    """Return a shift for each unit and field: one for each code, normal with this standard deviation."""
    return rng.normal(0, size, (codes.max() + 1, fields))[codes]


def people(ground: Ground, rng: Generator) -> Floats:
    """Return long-tailed weights that gather in places, as counties' populations do."""
    return np.exp(1.2 * diffused(ground, rng, 1)[:, 0])


def cities(ground: Ground, rng: Generator) -> Floats:
    """Return weights of which ten units hold four fifths, and a tenth of the units none."""
    weights = np.exp(rng.standard_normal(ground.graph.units))
    weights[rng.random(len(weights)) < 0.1] = 0
    weights[rng.choice(len(weights), 10, replace=False)] = 4 * weights.sum() * rng.dirichlet(np.ones(10))
    return weights


WEIGHTS: dict[str, Kind] = {"people": people, "cities": cities}


def _waves(points: Floats, rng: Generator, count: int = 200, fields: int = FIELDS) -> Floats:
    """Return sums of plane waves, with a variance of 1 and a correlation length of 1."""
    phases = points @ rng.standard_normal((fields, 2, count)) + rng.uniform(0, 2 * np.pi, (fields, 1, count))
    return _standard(np.sin(phases.astype(np.float32)).sum(axis=2, dtype=float).T)


def _standard(values: Floats) -> Floats:
    return (values - values.mean(axis=0)) / values.std(axis=0)
