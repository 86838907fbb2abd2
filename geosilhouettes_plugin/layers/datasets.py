"""Looking into files through GDAL."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from osgeo import gdal

SHAPEFILE, GEOPACKAGE, SQLITE = "ESRI Shapefile", "GPKG", "SQLite"


def open_dataset(path: Path | str, update: bool = False) -> Any:
    """None where GDAL cannot open it, whether or not another plugin has turned its exceptions on."""
    try:
        return gdal.OpenEx(str(path), gdal.OF_VECTOR | (gdal.OF_UPDATE if update else 0))
    except RuntimeError:
        return None


def driver_of(path: Path) -> str:
    """The format of an existing file, or "" where GDAL knows none."""
    driver = gdal.IdentifyDriver(str(path))
    return str(driver.ShortName) if driver else ""


def query(dataset: Any, sql: str) -> list[tuple[Any, ...]]:
    result = dataset.ExecuteSQL(sql)
    if result is None:
        raise RuntimeError(gdal.GetLastErrorMsg())
    try:
        return [tuple(row.items().values()) for row in result]
    finally:
        dataset.ReleaseResultSet(result)


def sqlite_tables(dataset: Any) -> dict[str, str]:
    """Every table and view of a GeoPackage or SQLite file, with each view's SQL."""
    rows = query(dataset, "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view')")
    return {name: sql if kind == "view" else "" for name, kind, sql in rows}
