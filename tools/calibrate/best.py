"""Whether the best plan has the count that was planted."""

from __future__ import annotations

from functools import partial

import numpy as np

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.verdicts.best_plan import savings
from geosilhouettes_plugin.core.verdicts.random_regions import random_regions

from .borders import SHIFT
from .invented import noise, shifts
from .subjects import Subject, field_names
from .tables import Table

COUNTS = range(2, 14)
FIELDS = 4


def chosen_count(subject: Subject, planted: int, trial: int) -> int:
    """Return the count of the best built plan, or 0 for none, on noise with this many shifted regions."""
    rng = np.random.default_rng([trial, planted])
    values = noise(subject.ground, rng, FIELDS)
    if planted:
        values += shifts(subject.layout.restored(random_regions(subject.layout, planted, rng)), FIELDS, SHIFT, rng)
    built = frames.build_regions(subject.frame_with(values), field_names(values), max_regions=COUNTS[-1])
    saved = savings([subject.plan(values, built[label].to_numpy(dtype=int)) for label in built.attrs["labels"]])
    return COUNTS[saved.argmax()] if saved.max() > 0 else 0


def outcomes(subject: Subject, trials: int) -> list[tuple[bool, bool]]:
    """Return whether the count was within one of the planted 3 to 10, and whether noise got no best plan."""
    results = []
    for trial in range(trials):
        planted = 3 + trial % 8
        results.append((abs(chosen_count(subject, planted, trial) - planted) <= 1, not chosen_count(subject, 0, trial)))
    return results


def report(subjects: dict[str, Subject], trials: int) -> None:
    """Print the table."""
    names = ["Planted: within one of the count", "Noise: none"]
    Table("The best plan", subjects).add_several(names, partial(outcomes, trials=trials // 4))
