"""A layer in a file: the whole file, or one table of a GeoPackage or SQLite database."""

from __future__ import annotations

import contextlib
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsVectorFileWriter, QgsWkbTypes

from ...core.progress import Progress
from ...files import side_files
from ...files.stage import cannot_write, is_held_open
from ...messages import InputError, listing, tr
from ..datasets import GEOPACKAGE, SHAPEFILE, SQLITE, driver_of, open_dataset
from ..locations import InFile
from . import containers, formats, spreadsheets
from .destinations import StagedFile, fill_and_close
from .formats import FileFormat
from .output_layer import OutputLayer


class VectorFile(StagedFile):
    def __init__(
        self, path: Path, table: str | None, encoding: str, in_use: list[Path], spatialite: bool = False
    ) -> None:
        path = side_files.as_spelled(path if path.suffix or spatialite else Path(f"{path}.gpkg"))
        super().__init__(path, table)
        self.format = FileFormat.of(path, spatialite)
        self.is_database = self.format.driver in (GEOPACKAGE, SQLITE) and not self.format.zipped
        if table and not self.is_database:
            raise cannot_write(path, tr("only a GeoPackage or an SQLite file takes a named layer"))
        self.table, self.encoding = table, encoding
        self.layer_name = table or self.format.layer_name(path)
        self.result = f"{path}|layername={table}" if table else str(path)
        self.in_use = any(map(InFile(path).shares_file, in_use))
        self.options: list[str] = []

    @property
    def can_undo(self) -> bool:
        return not self._in_place()

    def _in_place(self) -> bool:
        """Whether to change the layer inside the database, where swapping the file would lose or corrupt."""
        if not self.is_database or not self.path.is_file() or driver_of(self.path) not in (GEOPACKAGE, SQLITE):
            return False
        journals = (Path(f"{self.path.resolve()}-{kind}") for kind in ("wal", "journal"))
        is_open = self.in_use or any(map(Path.exists, journals)) or is_held_open(self.path)
        return bool(self.table) or is_open or containers.holds_more_than(self.path, self.layer_name)

    def check_existing(self) -> None:
        if not self.table and self.path.exists():
            self._require_no_other_layers()
        if self._in_place():
            containers.require_writable(self.path)
        elif self.format.driver not in formats.FOLDERS or open_dataset(self.path) is None:
            super().check_existing()
        own = side_files.replaceable(self.path)
        for file in side_files.dataset(self.path):
            if file not in own and file.suffix.lower() in side_files.PARTS.get(self.path.suffix.lower(), ()):
                raise side_files.taken(file, self.path)

    def _require_no_other_layers(self) -> None:
        others = containers.other_layers(self.path, self.format, self.layer_name)
        if others and self.is_database:
            raise InputError(
                tr(
                    "“{file}” holds other layers ({layers}), which would be lost. Choose another file, "
                    "or name a layer in this one: {example}",
                    file=self.path.name,
                    layers=listing(others),
                    example=f"ogr:dbname='{self.path.as_posix()}' table=\"scores\" (geom)",
                )
            )
        if others:
            raise InputError(
                tr(
                    "“{file}” holds other layers, sheets or files ({layers}), which would be lost. "
                    "Choose another file.",
                    file=self.path.name,
                    layers=listing(others),
                )
            )

    def write(self, content: OutputLayer, progress: Progress) -> None:  # type: ignore[override]
        if self.format.driver == SHAPEFILE and content.wkb_type == QgsWkbTypes.Type.NoGeometry:
            raise cannot_write(self.path, tr("a shapefile needs geometry, and this output is a table"))
        formats.flatten_nested_values(content, self.format.driver)
        if count := spreadsheets.keep_text_as_text(content, self.format.driver):
            self.warnings.append(
                tr(
                    "Cells in “{file}” that a spreadsheet would run as formulas got a leading apostrophe: {count}.",
                    file=self.path.name,
                    count=count,
                )
            )
        super().write(partial(self._write_files, content, progress), progress)

    def _write_files(self, layer: OutputLayer, progress: Progress, staged: Path) -> None:
        # QGIS's writer appends an extension to any but the format's usual ones.
        written = staged.with_name(self.format.written_name(staged))
        settings = QgsVectorFileWriter.SaveVectorOptions()
        settings.driverName, settings.fileEncoding = self.format.driver, self.encoding
        settings.layerName = self.layer_name
        settings.datasourceOptions = self.format.dataset_options()
        settings.layerOptions = self.options = self.format.layer_options(layer)
        fields = formats.fields_for(layer, self.format.driver)
        with _gdal_failures() as failures:
            writer = QgsVectorFileWriter.create(
                str(written), fields, layer.wkb_type, layer.crs, QgsCoordinateTransformContext(), settings
            )
            fill_and_close(writer, layer, self.path, progress)
        if self.stage:
            self.stage.seal()
        if failures:
            raise cannot_write(self.path, failures[0])
        if self.format.driver not in formats.WRITE_ONLY and _rows_in(written) != layer.count:
            raise cannot_write(self.path, tr("the format did not keep every row"))
        if self.format.zipped:
            _zip_folder(staged, progress)
        else:
            written.replace(staged)
            self._leave_shared_crs(staged.with_suffix(".prj"))

    def _leave_shared_crs(self, staged: Path) -> None:
        """dem.prj may be that of dem.asc. A CSV can do without its own, but a shapefile cannot."""
        path, essential = self.path.resolve(), self.format.driver == SHAPEFILE
        if not side_files.is_shared(staged, path):
            return
        theirs = [file for file in side_files.dataset(path) if file.suffix.lower() == ".prj"]
        if essential and not theirs:
            return
        if _crs_in(staged) != _crs_in(next(iter(theirs), path.with_suffix(".prj"))):
            if essential:
                raise side_files.taken(theirs[0], path)
            self.warnings.append(
                tr(
                    "“{file}” is saved without its CRS, since “{other}” goes with other data of that name.",
                    file=path.name,
                    other=staged.name,
                )
            )
        staged.unlink(missing_ok=True)

    def commit(self, progress: Progress) -> None:
        if self.stage and self._in_place():
            containers.copy_layer(self.stage.path, self.path, self.options, progress)
        else:
            super().commit(progress)


@contextlib.contextmanager
def _gdal_failures() -> Iterator[list[str]]:
    """QGIS's writer cannot report what goes wrong as it closes the file. The handler is this thread's alone."""
    failures: list[str] = []
    gdal.PushErrorHandler(lambda level, number, text: failures.append(text) if level >= gdal.CE_Failure else None)
    try:
        yield failures
    finally:
        gdal.PopErrorHandler()


def _rows_in(path: Path) -> int:
    dataset = open_dataset(path)
    return sum(dataset.GetLayer(n).GetFeatureCount() for n in range(dataset.GetLayerCount())) if dataset else 0


def _zip_folder(archive: Path, progress: Progress) -> None:
    files = sorted(archive.parent.iterdir())
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files:
            with file.open("rb") as source, zipped.open(file.name, "w", force_zip64=True) as member:
                while chunk := source.read(2**22):
                    progress.check()
                    member.write(chunk)
            file.unlink()


def _crs_in(file: Path) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem.fromWkt(file.read_text("latin-1") if file.exists() else "")
