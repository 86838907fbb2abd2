"""The places an output can go. Each is checked when made, and changes nothing until `commit`.

QGIS's own sink would destroy the destination as soon as it was opened, so that an error or a cancel
would lose an earlier result and leave a short one that looks whole.
"""

from __future__ import annotations

import contextlib
import re
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsFeatureSink,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingUtils,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorFileWriter,
    QgsWkbTypes,
)

from ..core.work import Work
from ..messages import InputError, listing, tr
from . import formats, geopackage, locations
from .locations import Location
from .products import Product, free_name
from .staging import Stage, cannot_write


class Destination:
    """A temporary layer; and the steps that every other destination takes."""

    location = Location()
    # Those that cannot be staged go first, as they are the likeliest to fail.
    commit_order = 0

    def __init__(self, text: str, context: QgsProcessingContext) -> None:
        self.text, self.context = text, context
        self.result = text

    def prepare(self, files_in_use: list[Location]) -> None:
        """Fail now if the place cannot be written."""

    def write(self, product: Product, work: Work) -> None:
        self._through_sink(self.text, product, work)

    def commit(self, work: Work) -> None:
        """Make the result visible."""

    def discard(self) -> None:
        """Remove what is left of the staging."""

    def _through_sink(self, destination: str, product: Product, work: Work) -> None:
        fields = formats.fields_for(product, "")
        try:
            sink, self.result = QgsProcessingUtils.createFeatureSink(
                destination, self.context, fields, product.wkb_type, product.crs
            )
        except QgsProcessingException as error:
            # QGIS quotes the destination, which may hold a password.
            raise cannot_write(self.text, str(error).replace(destination, self.text)) from None
        try:
            _fill(sink, product, self.text, work)
        finally:
            del sink


class PlainFile(Destination):
    """A file that is not a layer. The caller writes to `stage.path`."""

    commit_order = 2
    stage: Stage | None = None

    def __init__(self, text: str, context: QgsProcessingContext, table: str | None = None) -> None:
        super().__init__(text, context)
        self.path = Path(text)
        self.location = Location(self.path, table)

    @property
    def staged(self) -> Path:
        if self.stage is None:
            self.stage = Stage(self.path)
        return self.stage.path

    def prepare(self, files_in_use: list[Location]) -> None:
        self.stage = Stage(self.path)

    def commit(self, work: Work) -> None:
        if self.stage:
            self.stage.publish()

    def discard(self) -> None:
        if self.stage:
            self.stage.discard()


class LayerFile(PlainFile):
    """A whole vector file, or one named layer of a GeoPackage."""

    commit_order = 1

    def __init__(self, text: str, context: QgsProcessingContext, table: str | None, encoding: str) -> None:
        super().__init__(text, context, table)
        self.encoding = encoding
        self.driver = QgsVectorFileWriter.driverForExtension(self.path.suffix)
        self.result = f"{text}|layername={table}" if table else text
        self.in_use = False
        self.options: list[str] = []

    def prepare(self, files_in_use: list[Location]) -> None:
        if not self.driver:
            raise cannot_write(self.path, tr("its extension is not that of a vector format"))
        super().prepare(files_in_use)
        self.in_use = any(map(self.location.same_file, files_in_use))
        if self.driver in (formats.GEOPACKAGE, "SQLite") and not self.location.table and self.path.exists():
            others = [
                name for name in geopackage.layer_names(self.path) if name.casefold() != self.path.stem.casefold()
            ]
            if others:
                raise InputError(
                    tr(
                        "“{file}” holds other layers ({layers}), which would be lost. Choose another file, "
                        "or name a layer in this one: {example}",
                        file=self.path.name,
                        layers=listing(others),
                        example=f"ogr:dbname='{self.path.as_posix()}' table=\"scores\" (geom)",
                    )
                )

    def write(self, product: Product, work: Work) -> None:
        if self.driver == formats.SHAPEFILE and product.wkb_type == QgsWkbTypes.Type.NoGeometry:
            raise cannot_write(self.path, tr("a shapefile needs geometry, and this output is a table"))
        formats.flatten_nested_values(product, self.driver)
        settings = QgsVectorFileWriter.SaveVectorOptions()
        settings.driverName, settings.fileEncoding = self.driver, self.encoding
        settings.layerName = self.location.table or self.path.stem
        settings.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(self.driver)
        settings.layerOptions = self.options = formats.layer_options(product, self.driver)
        fields, transforms = formats.fields_for(product, self.driver), self.context.transformContext()
        writer = QgsVectorFileWriter.create(
            str(self.staged), fields, product.wkb_type, product.crs, transforms, settings
        )
        try:
            if writer.hasError():
                raise cannot_write(self.path, writer.errorMessage())
            _fill(writer, product, self.path, work)
        finally:
            del writer
        if _rows_in(self.staged) != product.count:
            raise cannot_write(self.path, tr("the format did not keep every row"))

    def commit(self, work: Work) -> None:
        # Swapping the file under an open connection would corrupt it.
        is_open = self.in_use or self.path.with_name(self.path.name + "-wal").exists()
        has_content = self.path.exists() and self.path.stat().st_size
        if self.driver == formats.GEOPACKAGE and has_content and (self.location.table or is_open):
            geopackage.copy_layer(self.staged, self.path, self.options, work)
        else:
            super().commit(work)


class DatabaseTable(Destination):
    """It is touched only at the commit. A table that could not be filled is dropped."""

    def __init__(self, provider: str, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__(uri.table(), context)
        self.provider, self.uri = provider, uri
        self.location = locations.of_uri(provider, uri)

    def _connection(self) -> Any:
        metadata = QgsProviderRegistry.instance().providerMetadata(self.provider)
        if metadata is None:
            raise cannot_write(self.text, tr("QGIS has no provider “{provider}”", provider=self.provider))
        return metadata.createConnection(self.uri.uri(False), {})

    def prepare(self, files_in_use: list[Location]) -> None:
        if self.location.server:
            try:
                schemas = self._connection().schemas()
            except QgsProviderConnectionException as error:
                # The library's message may quote the password.
                raise cannot_write(self.text, tr("the database does not answer, or refuses the login")) from error
            if self.uri.schema() and self.uri.schema() not in schemas:
                raise cannot_write(self.text, tr("there is no schema “{schema}”", schema=self.uri.schema()))

    def write(self, product: Product, work: Work) -> None:
        self.product, names = product, product.names()
        key = self.uri.keyColumn().strip('"') or "id"
        if product.find(key) >= 0 and not product.is_key(product.find(key)):
            self.uri.setKeyColumn(free_name(key, names))
        spatial = product.wkb_type != QgsWkbTypes.Type.NoGeometry
        self.uri.setGeometryColumn(free_name(self.uri.geometryColumn() or "geom", names) if spatial else "")

    def commit(self, work: Work) -> None:
        work.check()
        try:
            self._through_sink(f"{self.provider}://{self.uri.uri(False)}", self.product, work)
        except BaseException:
            if self.result != self.text:
                with contextlib.suppress(QgsProviderConnectionException):
                    self._connection().dropVectorTable(self.uri.schema(), self.uri.table())
            raise
        # By its address, QGIS would open the table anew each time, without the style.
        layer = QgsProcessingUtils.mapLayerFromString(self.result, self.context)
        if layer is not None:
            self.result = layer.id()


def layer_destination(text: str, context: QgsProcessingContext, encoding: str) -> Destination:
    provider, rest = locations.split_provider(text)
    if provider == "memory":
        return Destination(text, context)
    if provider:
        uri = QgsDataSourceUri(rest)
        if provider != "ogr":
            return DatabaseTable(provider, uri, context)
        path, table = uri.database(), uri.table()
    else:
        path, _, table = text.partition("|layername=")
    if not Path(path).suffix:
        path += ".gpkg"
    # GDAL writes a shapefile's extensions in lower case, whatever it is given.
    path = re.sub(r"(?i)\.shp$", ".shp", path)
    if table and Path(path).suffix.lower() != ".gpkg":
        raise cannot_write(path, tr("only a GeoPackage takes a named layer"))
    return LayerFile(path, context, table or None, encoding)


def _fill(sink: Any, product: Product, name: object, work: Work) -> None:
    done = 0
    for features in product.steps():
        work.report(done / product.count)
        if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise cannot_write(name, sink.lastError())
        done += len(features)
    if not sink.flushBuffer():
        raise cannot_write(name, sink.lastError())


def _rows_in(path: Path) -> int:
    dataset = geopackage.open_dataset(path)
    return dataset.GetLayer(0).GetFeatureCount() if dataset and dataset.GetLayerCount() else 0
