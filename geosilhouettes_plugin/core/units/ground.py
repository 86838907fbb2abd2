"""Distances on the map: straight in a projected CRS, metres on the ground in a geographic one.

Longitude and latitude become points on the ellipsoid in space, where the antimeridian and the
poles are nothing special. A chord between two of them is bent to an arc of the mean radius. That
keeps the order of chords, so a k-d tree finds the right neighbours.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints, squared_lengths

# The largest longitude and latitude that still count as angles, in full turns. They leave room for layers that run
# past the antimeridian, and for rounding at the poles. Round figures.
MOST_LONGITUDE = 1.5
MOST_LATITUDE = 0.251
# Near a pole, a step east still counts as this share of a step north. A round figure.
LEAST_SQUEEZE = 0.1
# This keeps the point opposite a flat map's centre from going to infinity.
LEAST_DEPTH = 1e-9


@dataclass(frozen=True)
class Globe:
    """The ellipsoid of a geographic CRS, in metres, and a full turn in its angular unit. The default is WGS 84."""

    semi_major: float = 6378137.0
    semi_minor: float = 6356752.314245179
    full_turn: float = 360.0

    @property
    def radius(self) -> float:
        """The mean radius."""
        return (2 * self.semi_major + self.semi_minor) / 3

    def squeeze(self, latitude: float) -> float:
        """Return the length of a step east at this latitude, as a share of a step north."""
        return max(LEAST_SQUEEZE, float(np.cos(2 * np.pi * latitude / self.full_turn)))

    def holds(self, bounds: Floats) -> Bools:
        """Return whether each box, a row of west, south, east and north, can be in longitude and latitude."""
        limits = self.full_turn * np.array([MOST_LONGITUDE, MOST_LATITUDE, MOST_LONGITUDE, MOST_LATITUDE])
        return np.asarray((np.abs(bounds) <= limits).all(axis=1))

    def in_space(self, coordinates: Floats) -> Floats:
        """Return rows of longitude and latitude as x, y and z, in metres from the centre of the ellipsoid."""
        east, north = coordinates[:, 0], coordinates[:, 1]
        # One spelling of each meridian, so that 180 and -180 coincide exactly.
        east = east + np.where(east >= self.full_turn / 2, -self.full_turn, 0)
        longitude, latitude = np.array([east, north]) * (2 * np.pi / self.full_turn)
        squared_axis_ratio = (self.semi_minor / self.semi_major) ** 2
        # The radius of curvature in the prime vertical.
        normal_radius = self.semi_major / np.sqrt(1 - (1 - squared_axis_ratio) * np.sin(latitude) ** 2)
        from_axis = normal_radius * np.cos(latitude)
        x = from_axis * np.cos(longitude)
        y = from_axis * np.sin(longitude)
        z = normal_radius * squared_axis_ratio * np.sin(latitude)
        return np.column_stack([x, y, z])

    def on_equal_area_map(self, coordinates: Floats) -> Floats:
        """Return rows of longitude and latitude in metres, on Lambert's cylindrical map, which keeps areas."""
        longitude, latitude = coordinates.T * (2 * np.pi / self.full_turn)
        sine = np.sin(latitude)
        eccentricity = np.sqrt(1 - (self.semi_minor / self.semi_major) ** 2)
        height = sine
        if eccentricity:
            both = sine / (1 - (eccentricity * sine) ** 2) + np.arctanh(eccentricity * sine) / eccentricity
            height = (1 - eccentricity**2) / 2 * both
        return self.semi_major * np.column_stack([longitude, height])

    def flatten(self, coordinates: Floats, around: Floats) -> Floats:
        """Return the coordinates on a stereographic map that is centred on the points `around`.

        At its centre, the map is in angular units. It keeps circles, so Voronoi neighbours on it are those on the
        ground.
        """
        centre = self.in_space(around).mean(axis=0)
        if not centre.any():
            # The points balance each other exactly, so any centre will do: the north pole.
            centre[2] = 1
        # The first of these axes runs through the centre. The other two span the map.
        _, _, axes = np.linalg.svd(centre[None, :])
        points = self.in_space(coordinates)
        points /= np.sqrt(squared_lengths(points))[:, None]
        height = _along(points, centre / np.linalg.norm(centre))
        # The map is drawn from the point opposite its centre, whose height is -1.
        depth = np.maximum(1 + height, LEAST_DEPTH)
        scale = self.full_turn / np.pi / depth
        return np.column_stack([_along(points, axes[1]) * scale, _along(points, axes[2]) * scale])

    def stretch(self, flat: Floats) -> Floats:
        """Return the scale of a map from `flatten` at these points of it. At its centre the scale is 1."""
        return 1 + squared_lengths(flat * (np.pi / self.full_turn))


def _along(points: Floats, axis: Floats) -> Floats:
    """Return each point's coordinate along an axis in space.

    A matrix product would round a row by its position. A ring's first and last points could then differ.
    """
    x, y, z = points.T
    return x * axis[0] + y * axis[1] + z * axis[2]


@dataclass(frozen=True)
class Places:
    """A point for each unit: on the plane, or in space where there is a `globe`. It is NaN without geometry."""

    points: Floats
    globe: Globe | None = None

    @classmethod
    def at(cls, coordinates: Floats, globe: Globe | None) -> Places:
        """Return the places at these coordinates of the layer."""
        if globe:
            return cls(globe.in_space(coordinates), globe)
        return cls(coordinates)

    @property
    def located(self) -> Bools:
        """Whether each unit has a place."""
        return np.asarray(np.isfinite(self.points).all(axis=1))

    def take(self, units: Ints) -> Places:
        """Return the places of these units, in this order."""
        return replace(self, points=self.points[units])

    def apart(self, first: Ints, second: Ints) -> Floats:
        """Return the distance on the ground between the units of each pair."""
        chords = np.sqrt(squared_lengths(self.points[first] - self.points[second]))
        return self.over_ground(chords)

    def over_ground(self, chords: Floats) -> Floats:
        """Return the distances on the ground for these straight distances between points."""
        if self.globe is None:
            return chords
        diameter = 2 * self.globe.radius
        return diameter * np.arcsin(np.minimum(chords / diameter, 1.0))

    def chord(self, distance: float) -> float:
        """Return the straight distance for one on the ground. From half way round the globe, it is infinite."""
        if self.globe is None:
            return distance
        diameter = 2 * self.globe.radius
        if distance < diameter * np.pi / 2:
            return diameter * float(np.sin(distance / diameter))
        return np.inf
