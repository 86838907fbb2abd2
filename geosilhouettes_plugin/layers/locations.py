"""Where data lives, in a form that tells whether writing one place would change another."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Union

from qgis.core import QgsMapLayer, QgsProviderRegistry

from ..files.side_files import same_file


@dataclass(frozen=True)
class InFile:
    """No table means the whole file."""

    path: Path
    table: str | None = None

    def overlaps(self, other: Location) -> bool:
        if not isinstance(other, InFile) or not self.shares_file(other.path):
            return False
        return not self.table or not other.table or self.table.casefold() == other.table.casefold()

    def shares_file(self, path: Path | None) -> bool:
        if path is None:
            return False
        if self.path.exists() or path.exists():
            return same_file(self.path, path)
        # Until they exist, nothing tells whether the file system minds case.
        return str(self.path.resolve()).casefold() == str(path.resolve()).casefold()


@dataclass(frozen=True)
class OnServer:
    """`database` is the server's own account of itself, since one server has many names."""

    database: str
    schema: str
    table: str

    def overlaps(self, other: Location) -> bool:
        return self == other


Location = Union[InFile, OnServer]


def file_of(layer: QgsMapLayer) -> Path | None:
    path = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    return Path(path) if path else None
