"""Changing one layer of an existing GeoPackage, in a single transaction."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from osgeo import gdal, ogr
from qgis.core import QgsProviderRegistry

from ..core.work import Work
from .reading import ROWS_PER_STEP
from .staging import cannot_write


def open_dataset(path: Path, update: bool = False) -> Any:
    """None where GDAL cannot open it, whether or not another plugin has turned its exceptions on."""
    try:
        return gdal.OpenEx(str(path), gdal.OF_VECTOR | (gdal.OF_UPDATE if update else 0))
    except RuntimeError:
        return None


def layer_names(path: Path) -> list[str]:
    """Tables and rasters, but for the table of styles."""
    providers = map(QgsProviderRegistry.instance().providerMetadata, ("ogr", "gdal"))
    names = [layer.name() for provider in providers for layer in provider.querySublayers(str(path))]
    return [name for name in dict.fromkeys(names) if name != "layer_styles"]


def copy_layer(staged: Path, target: Path, options: list[str], work: Work) -> None:
    """Replace or add the staged file's layer. An error or a cancel rolls everything back."""
    source, destination = open_dataset(staged), open_dataset(target, update=True)
    if destination is None:
        raise cannot_write(target, gdal.GetLastErrorMsg())
    try:
        _check(destination.StartTransaction())
        try:
            _copy(source.GetLayer(0), destination, options, work)
        except BaseException:
            destination.RollbackTransaction()
            raise
        _check(destination.CommitTransaction())
    except RuntimeError as error:
        raise cannot_write(target, error) from error
    finally:
        # A traceback would keep the files open.
        source = destination = None


def _copy(source: Any, destination: Any, options: list[str], work: Work) -> None:
    name = source.GetName()
    layer = destination.CreateLayer(name, source.GetSpatialRef(), source.GetGeomType(), [*options, "OVERWRITE=YES"])
    _check(layer is None)
    for field in source.schema:
        _check(layer.CreateField(field))
    definition, count = layer.GetLayerDefn(), source.GetFeatureCount()
    for row, feature in enumerate(source):
        if not row % ROWS_PER_STEP:
            work.report(row / count)
        copy = ogr.Feature(definition)
        copy.SetFrom(feature)
        copy.SetFID(feature.GetFID())
        _check(layer.CreateFeature(copy))
    _check(layer.SyncToDisk())
    styles = destination.GetLayerByName("layer_styles")
    stale = [style.GetFID() for style in styles or () if style["f_table_name"].casefold() == name.casefold()]
    for style in stale:
        _check(styles.DeleteFeature(style))


def _check(failed: int) -> None:
    if failed:
        raise RuntimeError(gdal.GetLastErrorMsg())
