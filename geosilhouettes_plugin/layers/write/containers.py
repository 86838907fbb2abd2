"""Files that hold several things: what else is in one, and changing one layer in a single transaction."""

from __future__ import annotations

import re
import traceback
import zipfile
from itertools import islice
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr
from qgis.core import QgsProviderRegistry
from qgis.PyQt.QtXml import QDomDocument

from ...core.arrays import spans
from ...core.progress import Progress
from ...files.side_files import DESCRIPTIONS, PARTS
from ...files.stage import cannot_write
from ..datasets import GEOPACKAGE, SQLITE, open_dataset, sqlite_tables
from ..read.features import ROWS_PER_STEP
from .formats import FOLDERS, FileFormat

STYLES = "layer_styles"
BOOKKEEPING = re.compile(rf"(gpkg|rtree|sqlite)_.*|{STYLES}")
# Where a workbook lists its sheets. GDAL passes over those with only a chart or a picture.
SHEET_LISTS = {"XLSX": ("xl/workbook.xml", "sheet"), "ODS": ("content.xml", "table")}


def other_layers(path: Path, file_format: FileFormat, own: str) -> list[str]:
    """The layers, sheets or zipped files that replacing this file would lose."""
    driver = file_format.driver
    if file_format.zipped and zipfile.is_zipfile(path):
        inner = Path(file_format.written_name(path))
        suffixes = (inner.suffix, *PARTS.get(inner.suffix, ()), *DESCRIPTIONS.get(inner.suffix, ()))
        with zipfile.ZipFile(path) as archive:
            members = _without(archive.namelist(), *(inner.with_suffix(suffix).name for suffix in suffixes))
        dataset = open_dataset(f"/vsizip/{{{path}}}/{inner}") if driver == GEOPACKAGE else None
        return members + (_other_tables(dataset, own) if dataset else [])
    if driver in SHEET_LISTS and zipfile.is_zipfile(path):
        return _without(_sheets(path, *SHEET_LISTS[driver]), own)
    layers = _layers(path)
    # A format for one layer may call it anything.
    return _without(layers, own) if driver in (GEOPACKAGE, SQLITE, *FOLDERS) or len(layers) > 1 else []


def _without(names: list[str], *own: str) -> list[str]:
    return [name for name in names if name.casefold() not in map(str.casefold, own)]


def _layers(path: Path) -> list[str]:
    """Tables and rasters."""
    providers = map(QgsProviderRegistry.instance().providerMetadata, ("ogr", "gdal"))
    names = [layer.name() for provider in providers for layer in provider.querySublayers(str(path))]
    return _without(list(dict.fromkeys(names)), STYLES)


def _sheets(path: Path, member: str, element: str) -> list[str]:
    document = QDomDocument()
    with zipfile.ZipFile(path) as archive:
        if member in archive.namelist():
            document.setContent(archive.read(member), True)
    sheets = document.elementsByTagName(element)
    return [sheets.at(number).toElement().attribute("name") for number in range(sheets.count())]


def holds_more_than(path: Path, layer: str) -> bool:
    """Whether a database has any other table, such as that of stored QGIS projects."""
    return bool(_other_tables(_for_update(path), layer))


def _other_tables(dataset: Any, layer: str) -> list[str]:
    return [table for table in _without(list(sqlite_tables(dataset)), layer) if not BOOKKEEPING.fullmatch(table)]


def require_writable(path: Path) -> None:
    """Fail if another program is writing to the database."""
    dataset = _for_update(path)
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
        dataset = None


def _for_update(path: Path) -> Any:
    dataset = open_dataset(path, update=True)
    if dataset is None:
        raise cannot_write(path, gdal.GetLastErrorMsg())
    return dataset


def copy_layer(staged: Path, target: Path, options: list[str], progress: Progress) -> None:
    """Replace or add the staged file's layer. An error or a cancel rolls everything back."""
    destination, source = _for_update(target), open_dataset(staged)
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
        source = destination = None


def _copy(source: Any, destination: Any, options: list[str], progress: Progress) -> None:
    name = source.GetName()
    layer = destination.CreateLayer(name, source.GetSpatialRef(), source.GetGeomType(), [*options, "OVERWRITE=YES"])
    _check(layer is None)
    for field in source.schema:
        _check(layer.CreateField(field))
    definition, count = layer.GetLayerDefn(), source.GetFeatureCount()
    for _ in progress.each(spans(0, count, ROWS_PER_STEP)):
        for feature in islice(iter(source.GetNextFeature, None), ROWS_PER_STEP):
            copy = ogr.Feature(definition)
            copy.SetFrom(feature)
            copy.SetFID(feature.GetFID())
            _check(layer.CreateFeature(copy))
    _check(layer.SyncToDisk())
    styles = destination.GetLayerByName(STYLES)
    stale = [style.GetFID() for style in styles or () if style["f_table_name"].casefold() == name.casefold()]
    for style in stale:
        _check(styles.DeleteFeature(style))


def _check(failed: int) -> None:
    if failed:
        raise RuntimeError(gdal.GetLastErrorMsg())
