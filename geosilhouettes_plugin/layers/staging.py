"""Files are written in a folder beside their destination, and moved into place only when whole."""

from __future__ import annotations

import os
import shutil
import tempfile
from pathlib import Path

from ..messages import InputError, tr

# Left from an earlier file, these would describe the wrong data.
COMPANIONS = {".shp": (".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx"), ".gml": (".gfs",)}


def cannot_write(destination: object, reason: object) -> InputError:
    return InputError(
        tr(
            "“{destination}” cannot be written: {reason}. Choose another place or format.",
            destination=destination,
            reason=str(reason).strip().rstrip("."),
        )
    )


class Stage:
    def __init__(self, target: Path) -> None:
        """Making the folder now shows, before the long work, that the place can be written."""
        self.target = target.resolve()
        try:
            if self.target.is_dir():
                raise cannot_write(target, tr("it is a folder"))
            if self.target.exists() and not os.access(self.target, os.W_OK):
                raise cannot_write(target, tr("it is read-only"))
            self.folder = Path(tempfile.mkdtemp(prefix=".geosilhouettes-", dir=self.target.parent))
        except OSError as error:
            raise cannot_write(target, error.strerror) from error
        self.path = self.folder / self.target.name

    def publish(self) -> None:
        """All of a format's files change, or none does."""
        new = list(self.folder.iterdir())
        if self.target.suffix.lower() != ".shp" and self.target.with_suffix(".shp").exists():
            # counties.prj belongs to counties.shp, not to a new counties.csv.
            new = [file for file in new if file.suffix != ".prj"]
        old = {self.target.with_name(file.name) for file in new}
        old |= {self.target.with_suffix(suffix) for suffix in COMPANIONS.get(self.target.suffix.lower(), ())}
        moves = [(file, self.folder / f"{file.name}.earlier") for file in old if file.exists()]
        moves += [(file, self.target.with_name(file.name)) for file in new]
        for done, (source, destination) in enumerate(moves):
            try:
                source.replace(destination)
            except OSError as error:
                for back, moved in reversed(moves[:done]):
                    moved.replace(back)
                raise cannot_write(self.target, error.strerror) from error

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
