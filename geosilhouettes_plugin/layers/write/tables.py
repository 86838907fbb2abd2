"""Tables on a database server: what all servers share, and those other than PostGIS."""

from __future__ import annotations

import contextlib

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingContext,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerExporter,
    QgsWkbTypes,
)

from ...core.progress import Progress
from ...core.tables import free_name
from ...files.stage import cannot_write
from ...messages import InputError, tr
from ..postgres import without_password
from .destinations import Destination, fill_and_close
from .fields import fields_for
from .output_layer import OutputLayer


class DatabaseTable(Destination):
    """A table that one of QGIS's database providers writes."""

    def __init__(self, provider: str, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__()
        self.provider = provider
        self.uri = uri
        self.context = context
        self.name = uri.table()

    def _create_and_fill(self, table: str, layer: OutputLayer, progress: Progress) -> None:
        """Write the layer to a new table of this name."""
        self._choose_key_and_geometry(layer)
        fields = fields_for(layer)
        exporter = QgsVectorLayerExporter(self._address(table), self.provider, fields, layer.wkb_type, layer.crs)
        try:
            if not exporter.errorMessage():
                self._before_rows()
            fill_and_close(exporter, layer, self.name, progress)
        except InputError as error:
            raise InputError(without_password(str(error), self.uri)) from None

    def _before_rows(self) -> None:
        """Prepare the new table while it is still empty."""

    def _choose_key_and_geometry(self, layer: OutputLayer) -> None:
        """Name the key and the geometry column so that neither takes an ordinary field's place."""
        key = self.uri.keyColumn().strip('"') or "id"
        key_index = layer.find(key)
        if key_index >= 0 and not layer.is_key(key_index):
            self.uri.setKeyColumn(free_name(key, layer.names()))
        if layer.wkb_type == QgsWkbTypes.Type.NoGeometry:
            self.uri.setGeometryColumn("")
        else:
            self.uri.setGeometryColumn(free_name(self.uri.geometryColumn() or "geom", layer.names()))

    def _address(self, table: str) -> str:
        uri = QgsDataSourceUri(self.uri)
        uri.setTable(table)
        return str(uri.uri(False))

    def _open_result(self) -> None:
        """Make the result an open layer. From an address, QGIS would open it anew each time, without the style."""
        layer = QgsVectorLayer(self._address(self.name), self.name, self.provider)
        self.context.temporaryLayerStore().addMapLayer(layer)
        self.result = layer.id()


class NewTable(DatabaseTable):
    """A table on a server other than PostGIS. QGIS offers no way to replace one in one step, so it is only added."""

    def __init__(self, provider: str, uri: QgsDataSourceUri, context: QgsProcessingContext) -> None:
        super().__init__(provider, uri, context)
        self.unfinished = False
        metadata = QgsProviderRegistry.instance().providerMetadata(provider)
        if metadata is None:
            raise cannot_write(self.name, tr("QGIS has no provider “{provider}”", provider=provider))
        try:
            self.connection = metadata.createConnection(uri.uri(False), {})
        except QgsProviderConnectionException:
            raise cannot_write(self.name, tr("“{provider}” is not a database", provider=provider)) from None

    def check(self) -> None:
        try:
            tables = [table.tableName().casefold() for table in self.connection.tables(self.uri.schema())]
        except QgsProviderConnectionException:
            raise cannot_write(self.name, tr("the database does not answer, or refuses the login")) from None
        if self.name.casefold() in tables:
            raise cannot_write(self.name, tr("it exists, and only PostGIS tables can be replaced safely"))

    def write(self, content: OutputLayer, progress: Progress) -> None:
        # The name may have been taken during the run, and `discard` must never drop another's table.
        self.check()
        self.unfinished = True
        self._create_and_fill(self.name, content, progress)

    def commit(self, progress: Progress) -> None:
        self._open_result()
        self.unfinished = False

    def undo(self) -> None:
        self.unfinished = True

    def discard(self) -> None:
        if self.unfinished:
            with contextlib.suppress(QgsProviderConnectionException):
                self.connection.dropVectorTable(self.uri.schema(), self.name)
