"""Changing one layer inside a GeoPackage or an SQLite file, in a single transaction."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ...core.arrays import spans
from ...core.progress import Progress
from ...files.stage import cannot_write
from ..datasets import STYLES_TABLE, open_dataset, query
from ..read.features import ROWS_PER_STEP

# Counts the rules by which an alias may occur only once in the whole file, as from GeoPackage 1.1 to 1.2.1.
UNIQUE_ALIASES = """
    SELECT count(*) FROM pragma_index_list('gpkg_data_columns') AS indexes
    WHERE "unique" AND (SELECT group_concat(name) FROM pragma_index_info(indexes.name)) = 'name'
"""


def open_for_update(path: Path) -> Any:
    """Open a database for writing, or fail with GDAL's reason."""
    dataset = open_dataset(path, update=True)
    if dataset is None:
        raise cannot_write(path, gdal.GetLastErrorMsg())
    return dataset


def require_writable(path: Path) -> None:
    """Fail if another program is writing to the database."""
    dataset = open_for_update(path)
    try:
        _check(dataset.StartTransaction())
        try:
            gdal.ErrorReset()
            dataset.ExecuteSQL("CREATE TABLE geosilhouettes_rehearsal (nothing_at_all)")
            _check(gdal.GetLastErrorType() >= gdal.CE_Failure)
        finally:
            dataset.RollbackTransaction()
    except RuntimeError as error:
        raise cannot_write(path, error) from None
    finally:
        dataset = None  # closes it


def copy_layer(staged: Path, target: Path, options: list[str], progress: Progress) -> None:
    """Copy the staged file's layer into the target, over any of its name. An error or a cancel rolls it all back."""
    destination = open_for_update(target)
    source = open_dataset(staged)
    try:
        _check(destination.StartTransaction())
        _copy(source.GetLayer(0), destination, options, progress)
        _check(destination.CommitTransaction())
    except BaseException as error:
        # The traceback's frames would keep both files open.
        traceback.clear_frames(error.__traceback__)
        if isinstance(error, RuntimeError):
            raise cannot_write(target, error) from None
        raise
    finally:
        # Closing rolls back. After a rollback of its own, GDAL would go on to update the earlier table.
        source = None
        destination = None


def _copy(source: Any, destination: Any, options: list[str], progress: Progress) -> None:
    name = source.GetName()
    # Asked first, since any query makes GDAL create a table that it was still collecting fields for.
    taken_aliases = _aliases_of_other_tables(destination, name)
    layer = destination.CreateLayer(name, source.GetSpatialRef(), source.GetGeomType(), [*options, "OVERWRITE=YES"])
    _check(layer is None)
    _copy_fields(source, layer, taken_aliases)
    _copy_features(source, layer, progress)
    _check(layer.SyncToDisk())
    _delete_styles(destination, name)


def _aliases_of_other_tables(dataset: Any, own_table: str) -> set[str]:
    """Return the aliases that a new table cannot have. Its style still carries them."""
    if query(dataset, UNIQUE_ALIASES) == [(0,)]:
        return set()
    rows = query(dataset, "SELECT table_name, name FROM gpkg_data_columns WHERE name <> ''")
    return {alias for table, alias in rows if table.casefold() != own_table.casefold()}


def _copy_fields(source: Any, layer: Any, taken_aliases: set[str]) -> None:
    # GDAL lets nobody change a field that belongs to a layer, so the copies are made in a definition of their own.
    copies = ogr.FeatureDefn()
    for index, field in enumerate(source.schema):
        copies.AddFieldDefn(field)
        copy = copies.GetFieldDefn(index)
        if copy.GetAlternativeName() in taken_aliases:
            copy.SetAlternativeName("")
        _check(layer.CreateField(copy))


def _copy_features(source: Any, layer: Any, progress: Progress) -> None:
    definition = layer.GetLayerDefn()
    for rows in progress.each(spans(0, source.GetFeatureCount(), ROWS_PER_STEP)):
        for _ in range(rows.start, rows.stop):
            feature = source.GetNextFeature()
            _check(feature is None)
            copy = ogr.Feature(definition)
            copy.SetFrom(feature)
            copy.SetFID(feature.GetFID())
            _check(layer.CreateFeature(copy))


def _delete_styles(dataset: Any, table: str) -> None:
    """Delete the styles of the table's earlier self."""
    styles = dataset.GetLayerByName(STYLES_TABLE)
    if styles is None:
        return
    stale = [style.GetFID() for style in styles if style["f_table_name"].casefold() == table.casefold()]
    for style_id in stale:
        _check(styles.DeleteFeature(style_id))


def _check(failed: int) -> None:
    """Raise GDAL's last error if a call failed. Its calls return 0 for success."""
    if failed:
        raise RuntimeError(gdal.GetLastErrorMsg())
