"""The steps that every output takes, and the two simplest places for one.

QGIS's own sink would destroy the destination as soon as it was opened, so that an error or a cancel
would lose an earlier result and leave a short one that looks whole.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import QgsFeatureSink, QgsProcessingContext, QgsProcessingUtils
from qgis.PyQt import sip

from ...core.progress import Progress
from ...files.stage import Stage, cannot_write, explaining, require_file
from ..locations import InFile, Location
from .fields import scratch_fields
from .output_layer import OutputLayer


class Destination:
    """A place for an output. A run calls `check`, `write`, `commit` and, whatever happens, `discard`.

    Nothing that the user can see changes before `commit`. `result` then tells QGIS where the output is.
    """

    result = ""

    def __init__(self) -> None:
        self.locations: list[Location] = []
        self.warnings: list[str] = []

    @property
    def can_undo(self) -> bool:
        """Whether a commit can be taken back."""
        return True

    def check(self) -> None:
        """Fail now, before the long work, if the place cannot be written."""

    def write(self, content: Any, progress: Progress) -> None:
        """Write the output aside."""
        raise NotImplementedError

    def commit(self, progress: Progress) -> None:
        """Put the output in its place, or fail and change nothing."""

    def undo(self) -> None:
        """Take a commit back, where `can_undo`."""

    def discard(self) -> None:
        """Remove what is left of the staging."""


class MemoryLayer(Destination):
    """A scratch layer, which replaces nothing."""

    def __init__(self, address: str, context: QgsProcessingContext) -> None:
        super().__init__()
        self.address = address
        self.context = context

    def write(self, content: OutputLayer, progress: Progress) -> None:
        sink, self.result = QgsProcessingUtils.createFeatureSink(
            self.address, self.context, scratch_fields(content), content.wkb_type, content.crs
        )
        fill_and_close(sink, content, self.address, progress)


class StagedFile(Destination):
    """A file, written by a function that is given the path."""

    def __init__(self, path: Path, table: str | None = None) -> None:
        super().__init__()
        self.path = path
        self.result = str(path)
        self.locations = [InFile(path, table)]
        self.stage: Stage | None = None

    def check(self) -> None:
        # The stage is made again for the writing, so a run that is killed before then leaves nothing.
        stage = Stage(self.path)
        try:
            with explaining(self.path):
                self.try_names(stage.path)
                self.check_existing()
        finally:
            stage.discard()

    def try_names(self, staged: Path) -> None:
        """Raise OSError if the file system cannot take the names that this output needs, such as very long ones."""
        staged.touch()

    def check_existing(self) -> None:
        """Fail if what is at the path now cannot be replaced."""
        require_file(self.path)

    def write(self, content: Callable[[Path], object], progress: Progress) -> None:
        self.stage = Stage(self.path)
        with explaining(self.path):
            content(self.stage.path)
        self.stage.seal()

    def commit(self, progress: Progress) -> None:
        if self.stage:
            self.stage.publish()

    def undo(self) -> None:
        if self.stage:
            with explaining(self.path):
                self.stage.undo()

    def discard(self) -> None:
        if self.stage:
            self.stage.discard()


def commit_together(destinations: list[Destination], progress: Progress) -> None:
    """Commit all outputs. Those that can be taken back go first, so a failure or a cancel leaves all unchanged."""
    progress.check()
    to_undo: list[Destination] = []
    try:
        for destination in sorted(destinations, key=lambda each: not each.can_undo):
            # Asked anew: an earlier output may have made the database that this one now goes into.
            can_undo = destination.can_undo
            destination.commit(progress)
            if can_undo:
                to_undo.append(destination)
            else:
                # From here on, a cancel would leave the set half new and half old. A new Progress hears none.
                progress = Progress()
    except BaseException:
        for destination in reversed(to_undo):
            destination.undo()
        raise


def fill_and_close(sink: Any, layer: OutputLayer, name: object, progress: Progress) -> None:
    """Send a layer's features to one of QGIS's sinks, and close it. `name` is the destination's, for an error."""
    # File writers and exporters keep their error in errorMessage, and other sinks in lastError.
    last_error = getattr(sink, "errorMessage", sink.lastError)
    try:
        if last_error():
            raise cannot_write(name, last_error())
        for features in layer.batches(progress):
            if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
                raise cannot_write(name, last_error())
        if not sink.flushBuffer():
            raise cannot_write(name, last_error())
    finally:
        # Not `del`: a traceback would keep the sink alive, and Windows cannot remove an open file.
        sip.delete(sink)
