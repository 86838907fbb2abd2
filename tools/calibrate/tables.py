"""Printing the results, with a column for each layer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..bench.timing import heading, row
from .subjects import Subject

# Gives a layer's outcomes in some trials: for each, whether a thing happened or in what share.
Outcomes = Callable[[Subject], Sequence[Any]]


class Table:
    """A Markdown table of shares, which prints each row as soon as it is known."""

    def __init__(self, title: str, subjects: dict[str, Subject]) -> None:
        self._subjects = subjects
        heading(title, "", *subjects, "All")

    def add(self, name: str, outcomes_of: Outcomes) -> None:
        """Print a row from each layer's outcomes."""
        self.add_several([name], lambda subject: [[outcome] for outcome in outcomes_of(subject)])

    def add_several(self, names: Sequence[str], outcomes_of: Outcomes) -> None:
        """Print several rows from the same trials, each of which has an outcome for each name. NaN is no outcome."""
        outcomes = [np.array(outcomes_of(subject), dtype=float) for subject in self._subjects.values()]
        outcomes.append(np.vstack(outcomes))
        for number, name in enumerate(names):
            row(name, *(_share(each[:, number]) for each in outcomes))


def _share(outcomes: Any) -> str:
    known = outcomes[np.isfinite(outcomes)]
    return f"{known.mean():.0%}" if len(known) else "–"


def rng_of(name: str, trial: int) -> np.random.Generator:
    """Return the generator of one trial, so that any row can be repeated alone."""
    return np.random.default_rng([*name.encode(), trial])
