"""Progress, cancellation and threads for one piece of work."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from threading import Thread
from typing import Any, TypeVar

import numpy as np

Job = TypeVar("Job")
Result = TypeVar("Result")

# Past this, threads mostly wait for the interpreter lock, and each holds its own buffers.
MOST_THREADS = 8


def available_threads() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Work:
    """`on_progress` gets the share done, and raises to cancel. A share may be below an earlier one."""

    on_progress: Callable[[float], None] = lambda share: None
    threads: int = field(default_factory=available_threads)
    start: float = 0.0
    stop: float = 1.0

    def report(self, share: float) -> None:
        self.on_progress(self.start + share * (self.stop - self.start))

    def check(self) -> None:
        """Give a cancel its chance, from any thread."""
        self.report(0)

    def part(self, start: float, stop: float) -> Work:
        span = self.stop - self.start
        return replace(self, start=self.start + start * span, stop=self.start + stop * span)

    def split(self, *weights: float) -> list[Work]:
        """Consecutive phases, each with its weight's share of the progress."""
        marks = (np.cumsum([0, *weights]) / (sum(weights) or 1)).tolist()
        return [self.part(start, stop) for start, stop in zip(marks, marks[1:])]

    def alone(self, small: bool = True) -> Work:
        """This work on one thread, where it is too small to repay starting more."""
        return replace(self, threads=1) if small else self

    def each(self, jobs: Sequence[Job]) -> Iterator[Job]:
        for done, job in enumerate(jobs):
            self.report(done / len(jobs))
            yield job

    def wait_for(self, call: Callable[[], Result]) -> Result:
        """Run a library call that cannot be interrupted. On cancel it is left to finish unheard."""
        outcome: Future[Result] = Future()

        def run() -> None:
            try:
                outcome.set_result(call())
            except Exception as error:
                outcome.set_exception(error)

        thread = Thread(target=run, daemon=True)
        thread.start()
        while thread.is_alive():
            self.check()
            thread.join(0.1)
        return outcome.result()

    def map(self, function: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
        """Run the jobs on this thread and its helpers. Results are in the jobs' order."""
        results: list[Any] = [None] * len(jobs)
        waiting = list(reversed(range(len(jobs))))

        def drain(reports: bool) -> None:
            # Kernels use inf and NaN on purpose, whatever the caller's np.seterr says.
            with np.errstate(all="ignore"):
                try:
                    for index in _popped(waiting):
                        if reports:
                            self.report(index / len(jobs))
                        results[index] = function(jobs[index])
                finally:
                    waiting.clear()

        helpers = min(self.threads, MOST_THREADS, len(jobs)) - 1
        if helpers < 1:
            drain(True)
            return results
        with ThreadPoolExecutor(helpers) as pool:
            running = [pool.submit(drain, False) for _ in range(helpers)]
            drain(True)
            for helper in running:
                helper.result()
        return results


def _popped(shared: list[int]) -> Iterator[int]:
    while True:
        try:
            yield shared.pop()
        except IndexError:
            return
