"""The units' geometry, with what the graph builders derive from it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np
import shapely

from ...messages import InputError, tr
from ..arrays import Floats, Ints, Objects, batches, distinct
from ..progress import Progress
from .ground import Globe, Places

POINTS, LINES, POLYGONS = 0, 1, 2
TOLERANCE_SHARE = 1e-4
# No CRS reaches this far: such a coordinate is a no-data code.
FARTHEST = 1e12
MOSTLY = 0.75
# GEOS calls on about this many vertices take a small part of a second, so cancel stays prompt.
VERTICES_PER_JOB = 50_000


class Shapes:
    """2D shapely geometries. A missing or empty one is None, as is one whose coordinates are no place."""

    def __init__(self, geometries: Objects, globe: Globe | None = None) -> None:
        self.bounds = shapely.bounds(geometries).reshape(-1, 4)
        self.present = (np.abs(self.bounds) < FARTHEST).all(axis=1) & np.isfinite(shapely.length(geometries))
        # Coordinates that are mostly not angles are taken as lengths, whatever the CRS says.
        on_globe = self.present & globe.holds(self.bounds) if globe else self.present
        self.globe = globe if on_globe.sum() >= MOSTLY * self.present.sum() else None
        self.present = on_globe if self.globe else self.present
        self.bounds[~self.present] = np.nan
        self.geometries = np.where(self.present, geometries, None)  # type: ignore[call-overload]
        self._repaired = self.geometries.copy()
        self._checked = ~self.present
        self._centroids: Floats | None = None

    def __len__(self) -> int:
        return len(self.geometries)

    def among(self, units: Ints) -> Shapes:
        """Those of these ascending units."""
        return self if len(units) == len(self) else Shapes(self.geometries[units], self.globe)

    def require_some(self) -> None:
        if not self.present.any():
            raise InputError(
                tr(
                    "The units have no geometry, and these settings need it. Use a layer with geometry (for a table "
                    "of coordinates, create points first), or give the neighbours as a WEIGHTS file."
                )
            )

    @cached_property
    def dimension(self) -> int:
        """That of most units."""
        return int(np.bincount(shapely.get_dimensions(self.geometries[self.present]), minlength=1).argmax())

    @cached_property
    def vertices(self) -> Ints:
        return shapely.get_num_coordinates(self.geometries).astype(np.intp)

    @cached_property
    def size(self) -> float:
        """The side of a typical polygon, or the length of a typical line."""
        present = self.geometries[self.present]
        if self.dimension == POLYGONS:
            return float(np.sqrt(np.median(shapely.area(present))))
        return float(np.median(shapely.length(present))) if len(present) else 0.0

    def tolerance(self, chosen: float | None) -> float:
        return TOLERANCE_SHARE * self.size if chosen is None else chosen

    def repaired(self, units: Ints, progress: Progress) -> Objects:
        """All geometries, with these units' made valid. Each is checked once, when first needed."""
        waiting = distinct(units[~self._checked[units]])

        def repair(part: slice) -> None:
            for unit in waiting[part][~shapely.is_valid(self.geometries[waiting[part]])]:
                # Part by part, or the overlap of two parts would turn into a hole.
                parts = shapely.make_valid(shapely.get_parts(self.geometries[unit]))
                self._repaired[unit] = shapely.union_all(parts) if len(parts) > 1 else parts[0]

        progress.map(repair, list(batches(self.vertices[waiting] + 10, VERTICES_PER_JOB)))
        self._checked[waiting] = True
        return self._repaired

    def pairwise(
        self, function: Callable[[Ints, Ints], Objects], first: Ints, second: Ints, progress: Progress
    ) -> Objects:
        """Apply a function of many pairs of units in small jobs, on threads: GEOS frees the lock."""
        parts = list(batches(self.vertices[first] + self.vertices[second] + 20, VERTICES_PER_JOB))
        return np.concatenate(progress.map(lambda part: function(first[part], second[part]), parts or [slice(0)]))

    def centroids(self, progress: Progress) -> Floats:
        """In layer coordinates; NaN where there is no geometry."""
        if self._centroids is None:
            units = np.flatnonzero(self.present)
            geometries = self.repaired(units, progress)[units] if self.dimension == POLYGONS else self.geometries[units]
            if self.globe:
                torn = self.bounds[units, 2] - self.bounds[units, 0] > self.globe.full_turn / 2
                geometries[torn] = [_rejoined(shape, self.globe.full_turn) for shape in geometries[torn]]
            self._centroids = np.full((len(self), 2), np.nan)
            for part in progress.each(list(batches(self.vertices[units] + 10, 10 * VERTICES_PER_JOB))):
                self._centroids[units[part]] = shapely.bounds(shapely.centroid(geometries[part]))[:, :2]
        return self._centroids

    def places(self, progress: Progress) -> Places:
        return Places.at(self.centroids(progress), self.globe)


def _rejoined(shape: shapely.Geometry, full_turn: float) -> shapely.Geometry:
    """A shape that the antimeridian cut in two, in one piece again. A truly wide one stays."""
    east = shapely.get_coordinates(shape)[:, 0]
    if np.ptp(east % full_turn) >= full_turn / 2 or not np.ptp(east % full_turn):
        return shape
    return shapely.transform(shape, lambda xy: np.column_stack([xy[:, 0] % full_turn, xy[:, 1]]))


def simple_parts(geometries: Objects, dimension: int) -> tuple[Objects, Ints]:
    """The single points, lines or polygons inside any geometries, and whose each one is."""
    owners = np.arange(len(geometries))
    while (shapely.get_type_id(geometries) >= shapely.GeometryType.MULTIPOINT).any():
        geometries, index = shapely.get_parts(geometries, return_index=True)
        owners = owners[index]
    kept = (shapely.get_dimensions(geometries) == dimension) & ~shapely.is_empty(geometries)
    return geometries[kept], owners[kept]


def areas_only(geometries: Objects) -> Objects:
    """Repair leaves spikes behind as loose lines, which older GEOS cannot overlay."""
    mixed = np.flatnonzero(shapely.get_type_id(geometries) == shapely.GeometryType.GEOMETRYCOLLECTION)
    geometries = geometries.copy()
    for index in mixed:
        geometries[index] = shapely.union_all(simple_parts(geometries[index : index + 1], POLYGONS)[0])
    return geometries
