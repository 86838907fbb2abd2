"""Looking into files through GDAL."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from osgeo import gdal

# GDAL's names for its drivers.
SHAPEFILE = "ESRI Shapefile"
GEOPACKAGE = "GPKG"
SQLITE = "SQLite"
DATABASES = (GEOPACKAGE, SQLITE)
# The table in which QGIS keeps a database's styles.
STYLES_TABLE = "layer_styles"


def open_dataset(address: Path | str, update: bool = False) -> Any:
    """Open a vector dataset, or return None where GDAL cannot."""
    flags = gdal.OF_VECTOR
    if update:
        flags |= gdal.OF_UPDATE
    try:
        return gdal.OpenEx(str(address), flags)
    except RuntimeError:  # another plugin has turned GDAL's exceptions on
        return None


def driver_of(address: Path | str) -> str:
    """Return the format of an existing dataset, or "" where GDAL knows none."""
    driver = gdal.IdentifyDriver(str(address))
    return str(driver.ShortName) if driver else ""


def query(dataset: Any, sql: str) -> list[tuple[Any, ...]]:
    """Return the rows of a SELECT statement. Raises RuntimeError if it fails."""
    result = dataset.ExecuteSQL(sql)
    if result is None:
        raise RuntimeError(gdal.GetLastErrorMsg())
    try:
        return [tuple(row.items().values()) for row in result]
    finally:
        dataset.ReleaseResultSet(result)


def sqlite_tables(dataset: Any) -> dict[str, str]:
    """Return every table and view of a GeoPackage or SQLite file, by name.

    A view or a virtual table comes with its SQL, and a table that holds its own rows with "".
    """
    rows = query(dataset, "SELECT name, rootpage, sql FROM sqlite_master WHERE type IN ('table', 'view')")
    return {name: "" if first_page else sql for name, first_page, sql in rows}
