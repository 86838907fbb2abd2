"""A layer in a file: the whole file, or one table of a GeoPackage or SQLite database."""

from __future__ import annotations

import contextlib
import os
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
from ..datasets import DATABASES, SHAPEFILE, driver_of, open_dataset
from ..locations import InFile
from . import containers, in_place, spreadsheets
from .destinations import StagedFile, fill_and_close
from .fields import fields_for, flatten_nested_values
from .formats import FOLDERS, WRITE_ONLY, FileFormat
from .output_layer import OutputLayer

# How much is zipped between two looks for a cancel. A round figure.
ZIP_CHUNK_BYTES = 2**22


class VectorFile(StagedFile):
    """A layer that is written to a staged file. That then takes the file's place, or is copied into the database."""

    def __init__(
        self, path: Path, table: str | None, encoding: str, in_use: list[Path], spatialite: bool = False
    ) -> None:
        """`table` names a layer in a database, and `in_use` are the files that QGIS has open."""
        if not path.suffix and not spatialite:
            path = Path(f"{path}.gpkg")
        path = side_files.as_spelled(path)
        super().__init__(path, table)
        self.format = FileFormat.of(path, spatialite)
        if table:
            self._require_table_name(table)
            self.result = f"{path}|layername={table}"
        self.table = table
        self.encoding = encoding
        self.layer_name = table or self.format.layer_name(path)
        self.in_use = any(InFile(path).shares_file(file) for file in in_use)
        self.layer_options: list[str] = []

    def _require_table_name(self, table: str) -> None:
        if not self.format.is_database:
            raise cannot_write(self.path, tr("only a GeoPackage or an SQLite file takes a named layer"))
        if self.format.reserves(table):
            raise InputError(
                tr(
                    "A layer in “{file}” cannot be called “{layer}”: the format reserves that name. Choose another.",
                    file=self.path.name,
                    layer=table,
                )
            )

    @property
    def can_undo(self) -> bool:
        return not self._goes_in_place()

    def _goes_in_place(self) -> bool:
        """Tell whether to change the layer inside the database, since swapping the file would lose or corrupt data."""
        if not self.format.is_database or not self.path.is_file() or driver_of(self.path) not in DATABASES:
            return False
        if self.table or self.in_use:
            return True
        # Another program has it open, or crashed with changes that SQLite has yet to recover.
        if any(os.path.exists(journal) for journal in side_files.journals(self.path.resolve())):
            return True
        if is_held_open(self.path):
            return True
        return bool(containers.other_tables(in_place.open_for_update(self.path), self.layer_name))

    def try_names(self, staged: Path) -> None:
        super().try_names(staged)
        written = staged.with_name(self.format.written_name(staged))
        for suffix in side_files.side_suffixes(written.suffix):
            written.with_suffix(suffix).touch()
        if self.format.driver in DATABASES:
            for journal in side_files.journals(written):
                journal.touch()

    def check_existing(self) -> None:
        if not self.table and self.path.exists():
            self._require_no_other_layers()
        if self._goes_in_place():
            in_place.require_writable(self.path)
        elif not self._is_geodatabase():
            super().check_existing()
        side_files.require_own_parts(self.path)

    def _is_geodatabase(self) -> bool:
        """Tell whether the path is an existing geodatabase: the one kind of folder that may be replaced."""
        return self.format.driver in FOLDERS and open_dataset(self.path) is not None

    def _require_no_other_layers(self) -> None:
        others = containers.other_layers(self.path, self.format, self.layer_name)
        if not others:
            return
        if self.format.is_database:
            raise InputError(
                tr(
                    "“{file}” holds other layers ({layers}), which would be lost. Choose another file, "
                    "or name a layer in this one: {example}",
                    file=self.path.name,
                    layers=listing(others),
                    example=f"ogr:dbname='{self.path.as_posix()}' table=\"scores\" (geom)",
                )
            )
        raise InputError(
            tr(
                "“{file}” holds other layers, sheets or files ({layers}), which would be lost. Choose another file.",
                file=self.path.name,
                layers=listing(others),
            )
        )

    def write(self, content: OutputLayer, progress: Progress) -> None:  # type: ignore[override]
        if self.format.driver == SHAPEFILE and content.wkb_type == QgsWkbTypes.Type.NoGeometry:
            raise cannot_write(self.path, tr("a shapefile needs geometry, and this output is a table"))
        flatten_nested_values(content, self.format.driver)
        changed_cells = spreadsheets.keep_text_as_text(content, self.format.driver)
        if changed_cells:
            self.warnings.append(
                tr(
                    "Cells in “{file}” that a spreadsheet would run as formulas got a leading apostrophe: {count}.",
                    file=self.path.name,
                    count=changed_cells,
                )
            )
        super().write(partial(self._write_files, content, progress), progress)

    def _write_files(self, layer: OutputLayer, progress: Progress, staged: Path) -> None:
        """Write the layer into the stage, check that it is whole, and give it the form and name that were asked for."""
        # QGIS's writer appends an extension to any but the format's usual ones.
        written = staged.with_name(self.format.written_name(staged))
        failures = self._run_writer(layer, written, progress)
        # This goes first, since it gives the system's own reason, such as a full disk.
        if self.stage:
            self.stage.seal()
        if failures:
            raise cannot_write(self.path, failures[0])
        if self.format.driver not in WRITE_ONLY and _count_rows(written) != layer.count:
            raise cannot_write(self.path, tr("the format did not keep every row"))
        if self.format.zipped:
            _zip_folder(staged, progress)
        else:
            written.replace(staged)
            self._spare_shared_crs(staged.with_suffix(".prj"))

    def _run_writer(self, layer: OutputLayer, path: Path, progress: Progress) -> list[str]:
        """Write the layer with QGIS's writer, and return the failures that GDAL reported on the way."""
        self.layer_options = self.format.layer_options(layer)
        settings = QgsVectorFileWriter.SaveVectorOptions()
        settings.driverName = self.format.driver
        settings.fileEncoding = self.encoding
        settings.layerName = self.layer_name
        settings.datasourceOptions = self.format.dataset_options()
        settings.layerOptions = self.layer_options
        fields = fields_for(layer, self.format.driver)
        with _gdal_failures() as failures:
            writer = QgsVectorFileWriter.create(
                str(path), fields, layer.wkb_type, layer.crs, QgsCoordinateTransformContext(), settings
            )
            fill_and_close(writer, layer, self.path, progress)
        return failures

    def _spare_shared_crs(self, staged_prj: Path) -> None:
        """Keep the new .prj from reaching other data: dem.prj may be that of dem.asc.

        A CSV can do without its own, but a shapefile cannot.
        """
        path = self.path.resolve()
        if not side_files.is_shared(staged_prj, path):
            return
        needs_prj = self.format.driver == SHAPEFILE
        existing = [file for file in side_files.dataset(path) if file.suffix.lower() == ".prj"]
        if needs_prj and not existing:
            return
        their_prj = existing[0] if existing else path.with_suffix(".prj")
        if _crs_in(staged_prj) != _crs_in(their_prj):
            if needs_prj:
                raise side_files.belongs_to_other_data(their_prj, path)
            self.warnings.append(
                tr(
                    "“{file}” is saved without its CRS, since “{other}” goes with other data of that name.",
                    file=path.name,
                    other=staged_prj.name,
                )
            )
        staged_prj.unlink(missing_ok=True)

    def commit(self, progress: Progress) -> None:
        if self.stage and self._goes_in_place():
            in_place.copy_layer(self.stage.path, self.path, self.layer_options, progress)
        else:
            super().commit(progress)


@contextlib.contextmanager
def _gdal_failures() -> Iterator[list[str]]:
    """Collect GDAL's failures in this thread. QGIS's writer cannot report what goes wrong as it closes the file."""
    failures: list[str] = []

    def collect(level: int, number: int, text: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(text)

    gdal.PushErrorHandler(collect)
    try:
        yield failures
    finally:
        gdal.PopErrorHandler()


def _count_rows(path: Path) -> int:
    dataset = open_dataset(path)
    if dataset is None:
        return 0
    return sum(dataset.GetLayer(number).GetFeatureCount() for number in range(dataset.GetLayerCount()))


def _zip_folder(archive: Path, progress: Progress) -> None:
    """Move all the files beside `archive` into it."""
    files = sorted(archive.parent.iterdir())
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files:
            with file.open("rb") as source, zipped.open(file.name, "w", force_zip64=True) as member:
                while chunk := source.read(ZIP_CHUNK_BYTES):
                    progress.check()
                    member.write(chunk)
            file.unlink()


def _crs_in(prj: Path) -> QgsCoordinateReferenceSystem:
    """Read a .prj file. A missing one gives an invalid CRS."""
    text = prj.read_text("latin-1") if prj.exists() else ""
    return QgsCoordinateReferenceSystem.fromWkt(text)
