"""Files are written in a hidden folder beside their destination, and moved into place only when whole."""

from __future__ import annotations

import contextlib
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO

from ..messages import InputError, tr
from . import side_files

PREFIX = ".geosilhouettes-"
# Where no lock tells whether its run is alive, a stage this old is taken as abandoned.
ABANDONED_AFTER_SECONDS = 24 * 3600


def cannot_write(destination: object, reason: object) -> InputError:
    return InputError(
        tr(
            "“{destination}” cannot be written: {reason}. Choose another place or format.",
            destination=destination,
            reason=str(reason).strip().rstrip("."),
        )
    )


@contextlib.contextmanager
def explaining(destination: object) -> Iterator[None]:
    """Turn the system's refusals into a message for the user."""
    try:
        yield
    except OSError as error:
        raise cannot_write(destination, error.strerror or error) from error


def require_extension(path: Path, extensions: Sequence[str]) -> None:
    if path.suffix and path.suffix.lower() not in extensions:
        raise cannot_write(path, tr("its name must end in {extensions}", extensions=" / ".join(extensions)))


def require_file(target: Path) -> None:
    if target.is_dir():
        raise cannot_write(target, tr("it is a folder"))
    require_replaceable(target)


def require_replaceable(target: Path) -> None:
    for file in side_files.dataset(target):
        if not os.access(file, os.W_OK):
            raise cannot_write(file, tr("it is read-only"))
        if is_held_open(file):
            raise InputError(
                tr(
                    "“{file}” is open, in another program or in QGIS. Close it, or choose another file.",
                    file=file,
                )
            )


def is_held_open(file: Path) -> bool:
    """Windows will not move an open file, even onto its own name."""
    try:
        file.replace(file)
    except PermissionError:
        return True
    return False


class Stage:
    """Write to `path`, then `seal` and `publish`. Until `discard`, `undo` brings the earlier files back."""

    def __init__(self, target: Path) -> None:
        self.target = target.resolve()
        # Not mkdtemp: on Windows it retries for ever where it may not write, and its rights follow the files.
        self._folder = self.target.with_name(PREFIX + secrets.token_hex(6))
        self.path = self._folder / "new" / self.target.name
        self._moved: list[tuple[Path, Path]] = []
        with explaining(target):
            self._folder.mkdir()
            self._lock = (self._folder / "lock").open("wb", buffering=0)
            try:
                self.path.parent.mkdir()
                with contextlib.suppress(OSError):  # some network drives have no locks
                    _lock(self._lock)
                    self._lock.write(b"1")
                self._clear_abandoned()
            except BaseException:
                self.discard()
                raise

    def files(self) -> list[Path]:
        return sorted(self.path.parent.iterdir())

    def seal(self) -> None:
        """Fail if a file was cut short.

        GDAL misses some failed writes. But a file that met a full disk, a quota or a size limit cannot
        grow by another byte, and a network drive reports its errors on a sync.
        """
        for file in filter(Path.is_file, self.path.parent.rglob("*")):
            with explaining(self.target), file.open("r+b", buffering=0) as stream:
                size = stream.seek(0, os.SEEK_END)
                stream.write(b"\0")
                stream.truncate(size)
                os.fsync(stream.fileno())

    def publish(self) -> None:
        """All of a format's files change, or none does."""
        earlier = self._folder / "earlier"
        old = side_files.replaceable(self.target)
        spelling = {file.name.casefold(): file for file in old}
        # The main file leaves first and arrives last, so nobody can open a mixture.
        moves = [(file, earlier / file.name) for file in sorted(old, key=self.target.__ne__)]
        with explaining(self.target):
            for file in sorted(self.files(), key=self.path.__eq__):
                place = spelling.get(file.name.casefold(), self.target.with_name(file.name))
                if place in old:
                    shutil.copymode(place, file)
                elif place.exists():
                    raise side_files.taken(place, self.target)
                moves.append((file, place))
            earlier.mkdir()
            try:
                for source, destination in moves:
                    source.replace(destination)
                    self._moved.append((source, destination))
            except BaseException:
                self.undo()
                raise

    def undo(self) -> None:
        while self._moved:
            source, destination = self._moved[-1]
            destination.replace(source)
            self._moved.pop()

    def discard(self) -> None:
        self._lock.close()
        with contextlib.suppress(OSError):
            _clear(self._folder)

    def _clear_abandoned(self) -> None:
        """Remove what this user's killed runs left in the same folder."""
        owner = self._folder.stat().st_uid
        for folder in self.target.parent.glob(PREFIX + "*"):
            with contextlib.suppress(OSError):
                if folder != self._folder and folder.lstat().st_uid == owner and _is_abandoned(folder):
                    _clear(folder)


def _lock(stream: IO[bytes]) -> None:
    """The system frees this lock when its process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _is_abandoned(folder: Path) -> bool:
    """Raises OSError while a live run holds the lock."""
    lock = folder / "lock"
    if not lock.exists() or not lock.stat().st_size:
        return time.time() - folder.stat().st_mtime > ABANDONED_AFTER_SECONDS
    with lock.open("r+b") as stream:
        _lock(stream)
    return True


def _clear(folder: Path) -> None:
    """Remove a stage. If it was stopped halfway through its moves, the earlier files go back first."""
    earlier = list(folder.glob("earlier/*"))
    waiting = {file.name.casefold() for file in folder.glob("new/*")}
    if any(file.name.casefold() in waiting and not folder.with_name(file.name).exists() for file in earlier):
        for file in earlier:
            file.replace(folder.with_name(file.name))
    shutil.rmtree(folder)


@contextlib.contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yields a path to write to, which replaces the target only if all goes well."""
    with explaining(target):
        require_file(target)
    stage = Stage(target)
    try:
        with explaining(target):
            yield stage.path
        stage.seal()
        stage.publish()
    finally:
        stage.discard()
