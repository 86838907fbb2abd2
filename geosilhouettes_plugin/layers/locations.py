"""Where data lives, in a form that tells whether writing one place would change another."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

from qgis.core import QgsMapLayer, QgsProviderRegistry

from ..files import side_files
from ..messages import InputError, tr


@dataclass(frozen=True)
class InFile:
    """One table of a file, or the whole file where no table is named."""

    path: Path
    table: str | None = None

    def overlaps(self, other: Location) -> bool:
        """Tell whether writing this place would change the other."""
        if not isinstance(other, InFile) or not self.shares_file(other.path):
            return False
        if not self.table or not other.table:
            return True
        return self.table.casefold() == other.table.casefold()

    def shares_file(self, path: Path | None) -> bool:
        """Tell whether `path` is this file, under any of its names."""
        if path is None:
            return False
        if os.path.exists(self.path) or os.path.exists(path):
            return side_files.same_file(self.path, path)
        # Until they exist, nothing tells whether the file system minds case.
        return os.path.realpath(self.path).casefold() == os.path.realpath(path).casefold()


@dataclass(frozen=True)
class OnServer:
    """A PostgreSQL table. `database` is the server's own account of itself, since one server has many names."""

    database: str
    schema: str
    table: str

    def overlaps(self, other: Location) -> bool:
        """Tell whether writing this place would change the other."""
        return self == other


@dataclass(frozen=True)
class UnknownFiles:
    """What a layer reads where that cannot be found out. It may be any file that exists."""


Location = Union[InFile, OnServer, UnknownFiles]


def require_apart(output: str, written: Sequence[Location], other: str, used: Sequence[Location]) -> None:
    """Fail if the places that the parameter `output` writes may be among those that the parameter `other` uses."""
    for place in written:
        if not isinstance(place, UnknownFiles) and any(place.overlaps(each) for each in used):
            raise InputError(
                tr("{output} would overwrite {other}. Choose another file or layer.", output=output, other=other)
            )
        if isinstance(place, InFile) and UnknownFiles() in used and side_files.replaceable(place.path):
            raise InputError(
                tr(
                    "{output} might overwrite {other}: “{file}” exists, and there is no way to tell which files "
                    "{other} reads. Choose a file that does not exist yet.",
                    output=output,
                    other=other,
                    file=place.path.name,
                )
            )


def file_of(layer: QgsMapLayer) -> Path | None:
    """Return the file that QGIS opened for a layer, if there is one."""
    path = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    return Path(path) if path else None
