"""Progress, cancellation and threads.

Code that computes knows nothing of the progress bar: it runs its loops through `each` or `map`. Jobs are
cut to take about equally long, so a loop's number of jobs decides its part of the bar.
"""

from __future__ import annotations

import ctypes
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from enum import Enum, auto
from threading import Thread
from typing import Any, TypeVar

import numpy as np

from ..messages import tr

Job = TypeVar("Job")
Result = TypeVar("Result")

# Past this, threads mostly wait for the interpreter lock, and each holds its own buffers.
MOST_THREADS = 8
# A loop leaves room for this many jobs after it, where its phase did not say.
UNKNOWN_LATER_JOBS = 50
# The seconds that a cancel waits for a library to return.
PATIENCE = 0.8
# After the first of these seconds in a loop, it is announced if it will take the second.
FORECAST_AFTER, LONG = 3, 90


def available_threads() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Phase(Enum):
    READING = auto()
    LINKING = auto()
    SCORING = auto()
    TESTING = auto()
    CLUSTERING = auto()
    DRAWING = auto()
    PAGE = auto()
    WRITING = auto()


def _described(phase: Phase) -> tuple[str, float]:
    """Its title, and its share of what is left of the bar."""
    return {
        Phase.READING: (tr("Reading the layer"), 0.15),
        Phase.LINKING: (tr("Finding neighbours"), 0.15),
        Phase.SCORING: (tr("Scoring"), 0.6),
        Phase.TESTING: (tr("Testing against chance"), 0.4),
        Phase.CLUSTERING: (tr("Clustering"), 0.8),
        Phase.DRAWING: (tr("Drawing"), 0.3),
        Phase.PAGE: (tr("Making the page"), 0.5),
        Phase.WRITING: (tr("Writing"), 1.0),
    }[phase]


class Progress:
    """`on_progress` gets the share done, from any thread, and raises to cancel. `on_phase` gets a title.

    `on_long` gets the minutes that a long loop will still take.
    """

    def __init__(
        self,
        on_progress: Callable[[float], object] = float,
        on_phase: Callable[[str], object] = str,
        threads: int | None = None,
        on_long: Callable[[int], object] = int,
    ) -> None:
        self._on_progress, self._on_phase, self._on_long = on_progress, on_phase, on_long
        self.threads = threads or available_threads()
        self._done, self._phase_end = 0.0, 0.0
        self._jobs_left: float | None = None
        self._in_loop = False

    def begin(self, phase: Phase, jobs: int | None = None) -> None:
        """Start the next phase, with the number of its jobs if that is known."""
        title, share = _described(phase)
        self._phase_end = self._done + share * (1 - self._done)
        self._jobs_left = jobs
        self._on_phase(title)
        self.check()

    def check(self) -> None:
        """Give a cancel its chance."""
        self._on_progress(self._done)

    @contextmanager
    def _loop(self, jobs: int) -> Iterator[Callable[[int], None]]:
        """Yields a function of the jobs done. A loop inside another only listens for a cancel."""
        if self._in_loop or not jobs:
            yield lambda done: self.check()
            return
        later: float = UNKNOWN_LATER_JOBS
        if self._jobs_left is not None:
            # A little stays in hand for what the phase did not foresee.
            later = self._jobs_left = max(self._jobs_left - jobs, jobs / 9)
        start, step = self._done, (self._phase_end - self._done) / (jobs + later)

        began, is_announced = time.monotonic(), False

        def advance(done: int) -> None:
            nonlocal is_announced
            self._done, spent = start + step * min(done, jobs), time.monotonic() - began
            if (
                not is_announced
                and spent > FORECAST_AFTER
                and done > self.threads
                and spent * (jobs - done) / done > LONG
            ):
                is_announced = True
                self._on_long(round(spent * (jobs - done) / done / 60))
            self.check()

        self._in_loop = True
        try:
            yield advance
        finally:
            self._in_loop = False
        advance(jobs)

    def each(self, jobs: Iterable[Job], expected: int | None = None) -> Iterator[Job]:
        """`expected` is about the number of jobs, where they have no length."""
        with self._loop(len(jobs) if expected is None else expected) as advance:  # type: ignore[arg-type]
            for done, job in enumerate(jobs):
                advance(done)
                yield job

    def wait_for(self, call: Callable[[], Result]) -> Result:
        """Run a library call that cannot be interrupted. A cancel stops it at its next line of Python."""
        outcome: Future[Result] = Future()

        def run() -> None:
            try:
                outcome.set_result(call())
            except BaseException as error:
                outcome.set_exception(error)

        thread = Thread(target=run, daemon=True)
        thread.start()
        try:
            while thread.is_alive():
                self.check()
                thread.join(0.1)
        finally:
            if thread.is_alive():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
                )
                thread.join(PATIENCE)
        return outcome.result()

    def map(self, function: Callable[[Job], Result], jobs: Sequence[Job], threaded: bool = True) -> list[Result]:
        """Run the jobs on this thread and, if `threaded`, its helpers. Results are in the jobs' order."""
        results: list[Any] = [None] * len(jobs)
        waiting = list(reversed(range(len(jobs))))

        def drain(advance: Callable[[int], object]) -> None:
            # Kernels use inf and NaN on purpose, whatever the caller's np.seterr says.
            with np.errstate(all="ignore"):
                try:
                    for index in _popped(waiting):
                        advance(index)
                        results[index] = function(jobs[index])
                finally:
                    waiting.clear()

        helpers = min(self.threads, MOST_THREADS, len(jobs)) - 1 if threaded else 0
        with self._loop(len(jobs)) as advance:
            if helpers < 1:
                drain(advance)
                return results
            with ThreadPoolExecutor(helpers) as pool:
                running = [pool.submit(drain, int) for _ in range(helpers)]
                drain(advance)
                for helper in running:
                    helper.result()
        return results


def _popped(shared: list[int]) -> Iterator[int]:
    while True:
        try:
            yield shared.pop()
        except IndexError:
            return
