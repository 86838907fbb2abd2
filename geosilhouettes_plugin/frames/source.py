"""A data frame as a job's source, and a job's tables as data frames."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import geopandas
import numpy as np
import pandas as pd
import shapely

from ..core.arrays import Bools, Floats, Ints, Objects
from ..core.tables import Column, Kind, Table
from ..core.units.ground import Globe
from ..core.units.source import Source, bad_condition, require_few_rows
from ..messages import InputError, tr

MADE_FROM = "made_from"


class FrameSource(Source):
    def __init__(self, frame: pd.DataFrame) -> None:
        require_few_rows(len(frame))
        self._frame, self.name = frame, frame.attrs.get("name", tr("the data frame"))
        self.field_names, self.ids = list(frame.columns), frame.index.tolist()
        # A GeoDataFrame may have no active geometry.
        self._geometry = getattr(frame, "geometry", None) if isinstance(frame, geopandas.GeoDataFrame) else None

    def column(self, field: str) -> Objects:
        if self.field_names.count(field) > 1:
            raise InputError(tr("Several columns are named “{field}”. Rename all but one.", field=field))
        values = self._frame[field]
        is_plain = isinstance(values.dtype, np.dtype) and values.dtype.kind in "biuf"
        return values.to_numpy() if is_plain else values.to_numpy(dtype=object)

    def cells(self, field: str, rows: Ints) -> Objects:
        return self._frame[field].iloc[rows].to_numpy(dtype=object)

    def geometries(self) -> Objects:
        if self._geometry is None:
            return np.full(len(self.ids), None)
        shapes = self._geometry.to_numpy()
        return shapely.force_2d(shapes) if shapely.has_z(shapes).any() else shapes

    def globe(self) -> Globe | None:
        crs = None if self._geometry is None else self._geometry.crs
        if crs is None or not crs.is_geographic:
            return None
        full_turn = round(2 * math.pi / crs.axis_info[0].unit_conversion_factor, 6)
        return Globe(crs.ellipsoid.semi_major_metre, crs.ellipsoid.semi_minor_metre, full_turn)

    def shape_keys(self) -> Floats:
        shapes = self.geometries()
        return shapely.bounds(shapes) @ np.sqrt([2, 3, 5, 7]) + shapely.area(shapes) + shapely.length(shapes)

    def plain_fields(self) -> list[str]:
        names = [name for name, kind in self._frame.dtypes.items() if kind.name != "geometry"]
        return [name for name in names if self.field_names.count(name) == 1]

    def text_fields(self) -> list[str]:
        return [name for name in self.plain_fields() if pd.api.types.infer_dtype(self._frame[name]) == "string"]

    def made_from(self, field: str) -> Sequence[str] | None:
        return self._frame.attrs.get(MADE_FROM, {}).get(field)

    def where(self, condition: Any, parameter: str) -> Bools:
        """An expression for `DataFrame.eval`, or a boolean for each row."""
        try:
            chosen = self._frame.eval(condition) if isinstance(condition, str) else condition
            chosen = self._per_row(chosen).astype("boolean")
        except (NameError, SyntaxError, TypeError, ValueError) as error:
            raise bad_condition(parameter, error) from None
        return chosen.to_numpy(dtype=bool, na_value=False)

    def _per_row(self, values: Any) -> pd.Series:
        """Match a Series to the rows by its index, and anything else by position."""
        index = self._frame.index
        if not isinstance(values, pd.Series):
            return pd.Series(values, index=index)
        if values.index.equals(index):
            return values
        one_holds_the_other = values.index.isin(index).all() or index.isin(values.index).all()
        if not (one_holds_the_other and index.is_unique and values.index.is_unique):
            raise ValueError(
                tr("its index is not the frame's. Give it the frame's index, or pass its values with to_numpy().")
            )
        return values.convert_dtypes().reindex(index)

    def frame_of(self, table: Table) -> pd.DataFrame:
        if table.extends_source:
            names = table.names_beside(map(str, self.field_names))
            frame = self._frame.assign(**{names[name]: self._array(each) for name, each in table.columns.items()})
            fitted = {
                names[name]: list(map(str, each.made_from)) for name, each in table.columns.items() if each.made_from
            }
            fitted = self._frame.attrs.get(MADE_FROM, {}) | fitted
            frame.attrs = {MADE_FROM: fitted} if fitted else {}
            return frame
        frame = pd.DataFrame({name: self._array(column) for name, column in table.columns.items()})
        if table.geometry is None or self._geometry is None:
            return frame
        return geopandas.GeoDataFrame(frame, geometry=table.geometry.of(slice(None)), crs=self._geometry.crs)

    def _array(self, column: Column) -> Any:
        """Integers and booleans take pandas' nullable types, so that a missing one changes no other."""
        if column.kind is Kind.REAL:
            return column.values
        if column.kind is Kind.INTEGER:
            return pd.array(column.values, dtype="Int64")
        like = self._frame.index if column.like is None else self._frame[column.like]
        if column.kind is Kind.COPIED and like.dtype.kind != "O":
            return pd.array(
                column.values,
                dtype=pd.Series(like[:0]).convert_dtypes().dtype if like.dtype.kind in "biu" else like.dtype,
            )
        return column.values
