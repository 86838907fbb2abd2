"""From a function's arguments to a job, and from the job's result back to the caller."""

from __future__ import annotations

import logging
import os
import warnings
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
import pandas as pd

from ..choices import PAGE_EXTENSIONS
from ..core.analysis.narration import long_step
from ..core.graph.matrices import are_row_numbers, matching_rows, own_ids
from ..core.jobs.job import Job
from ..core.progress import Progress
from ..core.tables import Table
from ..files.side_files import same_file
from ..files.stage import require_extension, staged
from ..messages import InputError, Log, tr
from ..report import page_of
from ..settings import Group, Settings
from .source import FrameSource

Result = TypeVar("Result")
logger = logging.getLogger("geosilhouettes")


class Call(Generic[Result]):
    """One job, done. Its warnings become Python's, and the rest of its log goes to the logger."""

    def __init__(
        self, work: Callable[[Job], Result], frame: pd.DataFrame, groups: list[type[Group]], **options: Any
    ) -> None:
        known = {name for group in groups for name in group.__dataclass_fields__}
        if unknown := options.keys() - known:
            raise TypeError(f"Unknown option {min(unknown)!r}. The options are {', '.join(sorted(known))}.")
        if options.get("link_table") is not None:
            options["link_table"] = FrameSource(options["link_table"])
        settings = Settings(
            *(
                group(**{name: options[name] for name in options.keys() & group.__dataclass_fields__})
                for group in groups
            )
        )
        self._source, self._weights = FrameSource(frame), settings.graph.weights
        noted: list[str] = []
        self._source.require_fields(settings.columns)
        # Said at once: the warnings wait for the result.
        progress = Progress(on_long=partial(long_step, Log(warn=logger.warning)))
        job = Job(self._source, settings, progress, Log(logger.info, noted.append))
        with np.errstate(all="ignore"):
            _require_matching_ids(job)
            self.result = work(job)
        for text in noted:
            warnings.warn(text, stacklevel=3)

    def frame(self, table: Table, numbers: dict[str, Any] | None = None) -> pd.DataFrame:
        frame = self._source.frame_of(table)
        frame.attrs |= {name.lower(): value for name, value in (numbers or {}).items()}
        return frame

    @cached_property
    def page(self) -> str:
        with np.errstate(all="ignore"):
            return page_of(self.result)

    def save_page(self, path: Any) -> None:
        if path is not None:
            self.write(path, PAGE_EXTENSIONS, lambda file: file.write_text(self.page, encoding="utf-8"))

    def write(self, path: Any, extensions: tuple[str, ...], write: Callable[[Path], object]) -> None:
        require_extension(Path(path), extensions)
        if isinstance(self._weights, (str, os.PathLike)) and same_file(Path(self._weights), Path(path)):
            raise InputError(
                tr("{output} would overwrite {other}. Choose another file or layer.", output=path, other="WEIGHTS")
            )
        with staged(Path(path)) as aside:
            write(aside)


def _require_matching_ids(job: Job) -> None:
    """Where both have ids of their own that differ, going by position would be a guess."""
    weights = job.settings.graph.weights
    if own_ids(weights) and not are_row_numbers(job.units.ids) and matching_rows(weights, job.units.ids) is None:
        raise InputError(
            tr("The graph's ids are not those of the rows. Set the frame's index, or id_field, to the graph's ids.")
        )
