"""Distances on the map: straight in a projected CRS, metres on the ground in a geographic one.

Longitude and latitude become points on the ellipsoid in space, where the antimeridian and the
poles are nothing special. A chord between two of them is bent to an arc of the mean radius. That
keeps the order of chords, so a k-d tree finds the right neighbours.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints, squared_lengths


@dataclass(frozen=True)
class Globe:
    """The ellipsoid of a geographic CRS, in metres, and its angular unit."""

    semi_major: float = 6378137.0
    semi_minor: float = 6356752.314245179
    full_turn: float = 360.0

    @property
    def radius(self) -> float:
        return (2 * self.semi_major + self.semi_minor) / 3

    def squeeze(self, latitude: float) -> float:
        """The length of a step east there, as a share of a step north."""
        return max(0.1, float(np.cos(2 * np.pi * latitude / self.full_turn)))

    def holds(self, bounds: Floats) -> Bools:
        """Whether these boxes can be in longitude and latitude."""
        return np.asarray((np.abs(bounds) <= self.full_turn * np.array([1.5, 0.251, 1.5, 0.251])).all(axis=1))

    def in_space(self, coordinates: Floats) -> Floats:
        # One spelling of each meridian, so that 180 and -180 coincide exactly.
        east = np.where(coordinates[:, 0] >= self.full_turn / 2, -self.full_turn, 0) + coordinates[:, 0]
        longitude, latitude = np.array([east, coordinates[:, 1]]) * (2 * np.pi / self.full_turn)
        squash = (self.semi_minor / self.semi_major) ** 2
        normal = self.semi_major / np.sqrt(1 - (1 - squash) * np.sin(latitude) ** 2)
        across = normal * np.cos(latitude)
        return np.column_stack(
            [across * np.cos(longitude), across * np.sin(longitude), normal * squash * np.sin(latitude)]
        )

    def flatten(self, coordinates: Floats, around: Floats) -> Floats:
        """A stereographic map centred on the points `around`, in angular units at its centre.

        It keeps circles, so Voronoi neighbours on it are those on the ground.
        """
        centre = self.in_space(around).mean(axis=0)
        if not centre.any():
            centre[2] = 1
        axes = np.linalg.svd(centre[None, :])[2]
        points = self.in_space(coordinates)
        points /= np.sqrt(squared_lengths(points))[:, None]
        height = points @ (centre / np.linalg.norm(centre))
        return points @ axes[1:].T * (self.full_turn / np.pi / np.maximum(1 + height, 1e-9))[:, None]

    def stretch(self, flat: Floats) -> Floats:
        """The scale of that map at these points of it."""
        return 1 + squared_lengths(flat * (np.pi / self.full_turn))


@dataclass(frozen=True)
class Places:
    """A point for each unit: NaN where it has no geometry."""

    points: Floats
    globe: Globe | None = None

    @classmethod
    def at(cls, coordinates: Floats, globe: Globe | None) -> Places:
        return cls(globe.in_space(coordinates) if globe else coordinates, globe)

    @property
    def located(self) -> Bools:
        return np.asarray(np.isfinite(self.points).all(axis=1))

    def take(self, units: Ints) -> Places:
        return replace(self, points=self.points[units])

    def apart(self, first: Ints, second: Ints) -> Floats:
        return self.over_ground(np.sqrt(squared_lengths(self.points[first] - self.points[second])))

    def over_ground(self, chords: Floats) -> Floats:
        if self.globe is None:
            return chords
        diameter = 2 * self.globe.radius
        return diameter * np.arcsin(np.minimum(chords / diameter, 1.0))

    def chord(self, distance: float) -> float:
        if self.globe is None:
            return distance
        diameter = 2 * self.globe.radius
        return diameter * float(np.sin(distance / diameter)) if distance < diameter * np.pi / 2 else np.inf
