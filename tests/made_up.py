"""Seeded inputs."""

import numpy as np
import shapely
from scipy.sparse import csr_matrix
from scipy.spatial import Delaunay, cKDTree

CHAIN_PATH, CHAIN_BOUNDARY = [0.8, 0.75, -0.375, 5 / 13], [0, 0.75, -0.375, 0]


def country(units, fields=3, regions=6, seed=0, noise=0.5):
    """Points, smooth-plus-noise values, compact regions and the Delaunay graph."""
    random = np.random.default_rng(seed)
    points = random.random((units, 2))
    values = np.sin(points @ random.normal(0, 4, (2, fields))) + random.normal(0, noise, (units, fields))
    labels = cKDTree(points[:regions]).query(points)[1]
    starts, near = Delaunay(points).vertex_neighbor_vertices
    return points, values, labels, csr_matrix((np.ones(len(near)), near, starts), shape=(units, units))


def squares(columns, rows=1):
    return [shapely.box(x, y, x + 1, y + 1) for y in range(rows) for x in range(columns)]


def moved(shapes, angle, shift=(0, 0), decimals=None):
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])

    def move(points):
        points = points @ turn + shift
        return points if decimals is None else points.round(decimals)

    return list(shapely.transform(np.array(shapes, dtype=object), move))


def assert_close(actual, expected):
    np.testing.assert_allclose(np.array(actual, dtype=float), np.array(expected, dtype=float), rtol=1e-9, atol=1e-9)
