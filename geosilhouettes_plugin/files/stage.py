"""Files are written in a hidden folder beside their destination, and moved into place only when whole.

That folder, the stage, holds `new/` with the files being written, `earlier/` with those that they replaced, and `lock`,
which tells other runs that this one is alive.
"""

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
    """Return the error for an output that cannot be written, with the reason."""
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
    """Fail if the path has an extension that is not one of these."""
    if path.suffix and path.suffix.lower() not in extensions:
        raise cannot_write(path, tr("its name must end in {extensions}", extensions=" / ".join(extensions)))


def require_file(target: Path) -> None:
    """Fail if the target is a folder, or cannot be replaced."""
    if target.is_dir():
        raise cannot_write(target, tr("it is a folder"))
    require_replaceable(target)


def require_replaceable(target: Path) -> None:
    """Fail if one of the target's existing files is read-only, or held open."""
    for file in side_files.dataset(target):
        if not os.access(file, os.W_OK):
            raise cannot_write(file, tr("it is read-only"))
        if is_held_open(file):
            raise InputError(
                tr("“{file}” is open, in another program or in QGIS. Close it, or choose another file.", file=file)
            )


def is_held_open(file: Path) -> bool:
    """Tell whether a program keeps this file from being moved. Windows moves no open file, even onto its own name."""
    try:
        file.replace(file)
    except PermissionError:
        return True
    return False


class Stage:
    """A hidden folder in which to write one dataset.

    Write to `path`, then `seal` and `publish`. Until `discard`, `undo` brings the earlier files back.
    """

    def __init__(self, target: Path) -> None:
        with explaining(target):
            self.target = target.resolve()
            # Not mkdtemp: on Windows it retries for ever where it may not write, and its rights follow the files.
            self._folder = self.target.with_name(PREFIX + secrets.token_hex(6))
            self.path = self._folder / "new" / self.target.name
            self._earlier = self._folder / "earlier"
            self._moved: list[tuple[Path, Path]] = []
            self._folder.mkdir()
            self._lock_file = (self._folder / "lock").open("wb", buffering=0)
            try:
                self.path.parent.mkdir()
                with contextlib.suppress(OSError):  # some network drives have no locks
                    _lock(self._lock_file)
                    # An empty lock file thus says that its lock means nothing.
                    self._lock_file.write(b"1")
                self._clear_abandoned()
            except BaseException:
                self.discard()
                raise

    def seal(self) -> None:
        """Fail if a file was cut short.

        GDAL misses some failed writes. But a file that met a full disk, a quota or a size limit cannot
        grow by another byte, and a network drive reports its errors on a sync.
        """
        for file in self.path.parent.rglob("*"):
            if not file.is_file():
                continue
            with explaining(self.target), file.open("r+b", buffering=0) as stream:
                size = stream.seek(0, os.SEEK_END)
                stream.write(b"\0")
                stream.truncate(size)
                os.fsync(stream.fileno())

    def publish(self) -> None:
        """Move the new files into place. All of a format's files change, or none does."""
        with explaining(self.target):
            old_files = side_files.replaceable(self.target)
            if side_files.is_sqlite(self.path):
                # Left by a crash, they would be applied to the new database, and corrupt it.
                old_files += side_files.working_files(self.target)
            # The main file leaves first and arrives last, so nobody can open a mixture.
            old_files.sort(key=lambda file: file != self.target)
            new_files = sorted(self.path.parent.iterdir(), key=lambda file: (file == self.path, file))
            moves = [(file, self._earlier / file.name) for file in old_files]
            for file in new_files:
                place = self._place_for(file, old_files)
                if place in old_files:
                    shutil.copymode(place, file)
                moves.append((file, place))
            self._earlier.mkdir()
            self._move_all(moves)

    def _place_for(self, new_file: Path, old_files: list[Path]) -> Path:
        """Return where a new file goes. One that replaces an old file takes its spelling."""
        for old_file in reversed(old_files):
            if old_file.name.casefold() == new_file.name.casefold():
                return old_file
        place = self.target.with_name(new_file.name)
        if place.exists():
            raise side_files.belongs_to_other_data(place, self.target)
        return place

    def _move_all(self, moves: list[tuple[Path, Path]]) -> None:
        try:
            for source, destination in moves:
                source.replace(destination)
                self._moved.append((source, destination))
        except BaseException:
            self.undo()
            raise

    def undo(self) -> None:
        """Take back the moves of `publish`, the last one first."""
        while self._moved:
            source, destination = self._moved[-1]
            destination.replace(source)
            self._moved.pop()

    def discard(self) -> None:
        """Remove the stage, and with it the files that were replaced."""
        self._lock_file.close()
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
    """Lock a file, or raise OSError. The system frees the lock when its process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _is_abandoned(folder: Path) -> bool:
    """Tell whether a stage's run has ended: by its lock if it has one, and else by its age."""
    lock_file = folder / "lock"
    if not lock_file.exists() or lock_file.stat().st_size == 0:
        return time.time() - folder.stat().st_mtime > ABANDONED_AFTER_SECONDS
    try:
        with lock_file.open("r+b") as stream:
            _lock(stream)
    except OSError:
        return False
    return True


def _clear(folder: Path) -> None:
    """Remove a stage. If it was stopped halfway through its moves, the earlier files go back first."""
    earlier_files = list(folder.glob("earlier/*"))
    unpublished = {file.name.casefold() for file in folder.glob("new/*")}
    # A file has left its place, and its successor never arrived.
    stopped_halfway = any(
        file.name.casefold() in unpublished and not folder.with_name(file.name).exists() for file in earlier_files
    )
    if stopped_halfway:
        for file in earlier_files:
            file.replace(folder.with_name(file.name))
    shutil.rmtree(folder)


@contextlib.contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a path to write to, which replaces the target only if all goes well."""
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
