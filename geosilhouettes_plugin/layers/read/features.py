"""Reading a feature source, once."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import filterfalse, islice
from typing import Any

import numpy as np
import shapely
from osgeo import osr
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QVariant

from ...core.arrays import spans
from ...core.ground import Globe
from ...core.work import Work
from ...limits import MOST_UNITS
from ...messages import InputError, listing, tr

ROWS_PER_STEP = 1000


@dataclass
class Table:
    """The features are kept, so that the output has exactly the rows and values that were read."""

    source: QgsProcessingFeatureSource
    check_cancel: Callable[[], None]
    features: list[QgsFeature] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)
    shapes: list[Any] = field(default_factory=list)
    _columns: dict[int, list[Any]] = field(default_factory=dict)
    wkb_types: set[Any] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.fields, self.crs = self.source.fields(), self.source.sourceCrs()
        self.name = self.source.sourceName()

    def index(self, name: str) -> int:
        index = self.fields.lookupField(name)
        if index < 0:
            names = self.fields.names()
            message = tr(
                "The layer has no field “{field}”. Its fields are {fields}.", field=name, fields=listing(names, 30)
            )
            if len(names) == 1 or any(each.startswith("field_") for each in names):
                message += " " + tr("If the file has lines above its column names, remove them.")
            raise InputError(message)
        return index

    def read(self, work: Work, columns: Iterable[int] = (), shapes: bool = False) -> None:
        """The `columns` and `shapes` that will be needed are taken now, while each feature is in cache."""
        expected = self.source.featureCount()
        _require_few_units(expected)
        self._columns = {index: [] for index in columns}
        unchecked = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
        rows = self.source.getFeatures(QgsFeatureRequest(), unchecked)
        while step := list(islice(rows, ROWS_PER_STEP)):
            self.features += step
            self.ids += map(QgsFeature.id, step)
            for feature, number in zip(step, self.ids[-len(step) :]):
                if number < 0:
                    self._clear_placeholders(feature)
            self._take_values(step)
            geometries = list(map(QgsFeature.geometry, step))
            kinds = set(map(QgsGeometry.wkbType, filterfalse(QgsGeometry.isNull, geometries)))
            self.wkb_types |= kinds
            if shapes:
                self.shapes += _as_shapely(geometries, kinds)
            _require_few_units(len(self.features))
            work.report(min(1.0, len(self.features) / max(expected, 1)))
        if not self.features:
            raise InputError(tr("The layer has no features. Check its filter and its selection."))

    def _take_values(self, step: list[QgsFeature]) -> None:
        # One call for a whole row costs about as much as one call for a quarter of its values.
        if 4 * len(self._columns) >= len(self.fields) > 0:
            every = list(zip(*map(QgsFeature.attributes, step)))
            for index, values in self._columns.items():
                values += every[index]
        else:
            for index, values in self._columns.items():
                values += [feature.attribute(index) for feature in step]

    def _clear_placeholders(self, feature: QgsFeature) -> None:
        """An unsaved feature holds text such as "Autogenerate" where the database will put a number."""
        for index, (column, value) in enumerate(zip(self.fields, feature.attributes())):
            unset = type(value).__name__ == "QgsUnsetAttributeValue"
            if unset or (column.isNumeric() and isinstance(value, str) and not value.lstrip("-")[:1].isdigit()):
                feature.setAttribute(index, None)

    def column(self, index: int) -> list[Any]:
        """NULL is None."""
        values = self._columns.get(index, [])
        for rows in spans(len(values), len(self.features), 50 * ROWS_PER_STEP):
            self.check_cancel()
            values += [feature.attribute(index) for feature in self.features[rows]]
        if QVariant not in set(map(type, values)):
            return values
        return [None if isinstance(value, QVariant) else value for value in values]

    def globe(self) -> Globe | None:
        if not self.crs.isGeographic():
            return None
        system = osr.SpatialReference(self.crs.toWkt())
        full_turn = round(2 * math.pi / system.GetAngularUnits(), 6)
        return Globe(system.GetSemiMajor(), system.GetSemiMinor(), full_turn)

    def wkb_type(self) -> Any:
        """A type that holds every feature: a source may declare polygons and yield multipolygons too."""
        kinds = self.wkb_types | {self.source.wkbType()}
        if len(kinds) == 1 or QgsWkbTypes.Type.Unknown in kinds:
            return self.source.wkbType()
        if len({QgsWkbTypes.geometryType(kind) for kind in kinds}) > 1:
            return QgsWkbTypes.Type.Unknown
        common = self.source.wkbType()
        for has, add in (
            (QgsWkbTypes.isMultiType, QgsWkbTypes.multiType),
            (QgsWkbTypes.isCurvedType, QgsWkbTypes.curveType),
            (QgsWkbTypes.hasZ, QgsWkbTypes.addZ),
            (QgsWkbTypes.hasM, QgsWkbTypes.addM),
        ):
            if any(map(has, kinds)):
                common = add(common)
        return common


def _as_shapely(geometries: list[QgsGeometry], kinds: set[Any]) -> list[Any]:
    """In 2D, with curves drawn as short segments. None where there is no geometry."""
    if any(int(kind) > shapely.GeometryType.MULTIPOLYGON for kind in kinds):
        geometries = list(map(_flat_and_straight, geometries))
    data = np.array([geometry.asWkb().data() or None for geometry in geometries], dtype=object)
    shapes = shapely.from_wkb(data, on_invalid="ignore")
    # GEOS refuses an unclosed or too short ring outright, where QGIS can mend it.
    for row in np.flatnonzero(shapely.is_missing(shapes) & data.astype(bool)):
        shapes[row] = shapely.from_wkb(geometries[row].makeValid().asWkb().data() or None, on_invalid="ignore")
    return list(shapes)


def _flat_and_straight(geometry: QgsGeometry) -> QgsGeometry:
    if geometry.isNull():
        return geometry
    shape = geometry.constGet().segmentize()
    shape.dropZValue()
    shape.dropMValue()
    return QgsGeometry(shape)


def _require_few_units(count: int) -> None:
    if count > MOST_UNITS:
        raise InputError(
            tr(
                "The layer has more than {limit:,} features, which is the limit. Select fewer.",
                limit=MOST_UNITS,
            )
        )
