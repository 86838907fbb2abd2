"""The borders of regions that were drawn without the data."""

from __future__ import annotations

from functools import partial

import numpy as np

from geosilhouettes_plugin.core.analysis.study import Plan
from geosilhouettes_plugin.core.arrays import Bools, Ints
from geosilhouettes_plugin.core.verdicts.results import NONE, BorderVerdicts

from .invented import FIELDS, KINDS, diffused, shifts
from .subjects import Subject, judge_of
from .tables import Table, rng_of

# Planted borders count if they have this many links.
LONG_BORDER = 10
SHIFT = 0.7


def verdicts_of(plan: Plan) -> BorderVerdicts:
    return judge_of(plan).border_verdicts(plan, fitted=False)


def has_step(plan: Plan, levels: Ints) -> Bools:
    """Return, for each border, whether the units' levels differ across it."""
    crossings = plan.crossings
    return np.bincount(crossings.border, levels[crossings.first] != levels[crossings.second]) > 0


def false_runs(subject: Subject, kind: str, trials: int) -> list[bool]:
    """Return whether each run on meaningless data has a real border."""
    plans = (subject.plan(KINDS[kind](subject.ground, rng_of(kind, trial))) for trial in range(trials))
    return [bool(verdicts_of(plan).real.any()) for plan in plans]


def planted_found(subject: Subject, trials: int) -> list[float]:
    """Return the share of long borders found, where every region is shifted in every field."""
    shares: list[float] = []
    for trial in range(trials):
        rng = rng_of("planted", trial)
        plan = subject.plan(diffused(subject.ground, rng) + shifts(subject.codes, FIELDS, SHIFT, rng))
        shares.append(verdicts_of(plan).real[plan.crossings.links >= LONG_BORDER].mean())
    return shares


def false_share(subject: Subject, trials: int) -> list[float]:
    """Return the share of real borders that have no step, where the regions share two shifts."""
    shares = []
    for trial in range(trials):
        rng = rng_of("half planted", trial)
        levels = rng.integers(2, size=subject.codes.max() + 1)[subject.codes]
        plan = subject.plan(diffused(subject.ground, rng) + shifts(levels, FIELDS, SHIFT, rng))
        real = verdicts_of(plan).real == 1
        shares.append((real & ~has_step(plan, levels)).sum() / max(1, real.sum()))
    return shares


def one_field_found(subject: Subject, trials: int) -> list[tuple[float, float, float]]:
    """Return the shares of long borders found in one shifted field alone, among twelve, and of those with its name."""
    shares: list[tuple[float, float, float]] = []
    for trial in range(trials):
        rng = rng_of("one field", trial)
        values = diffused(subject.ground, rng, 12)
        values[:, :1] += shifts(subject.codes, 1, 1, rng)
        plan = subject.plan(values)
        long = plan.crossings.links >= LONG_BORDER
        among = verdicts_of(plan)
        named = np.mean(among.why[among.real == 1] == 0) if among.real.any() else np.nan
        shares.append((verdicts_of(subject.plan(values[:, :1])).real[long].mean(), among.real[long].mean(), named))
    return shares


def called_none(subject: Subject, trials: int) -> list[tuple[float, float]]:
    """Return the shares of long borders whose finding is `none`: without a step, and with one in one field.

    That step is one standard deviation of the field, steps included.
    """
    shares = []
    for trial in range(trials):
        rng = rng_of("none", trial)
        count = subject.codes.max() + 1
        levels = rng.permutation(np.arange(count) % 2)[subject.codes]
        values = diffused(subject.ground, rng)
        values[:, 0] += levels * values[:, 0].std() / np.sqrt(1 - levels.var())
        plan = subject.plan(values)
        none = verdicts_of(plan).finding == NONE
        long = plan.crossings.links >= LONG_BORDER
        steps = has_step(plan, levels)
        without, with_step = (none[long & each].mean() if (long & each).any() else np.nan for each in (~steps, steps))
        shares.append((without, with_step))
    return shares


def report(subjects: dict[str, Subject], trials: int) -> None:
    """Print the tables."""
    table = Table("Meaningless data: runs with a real border", subjects)
    for kind in KINDS:
        table.add(kind, partial(false_runs, kind=kind, trials=trials))
    table = Table("Planted steps", subjects)
    table.add("In every field: found", partial(planted_found, trials=trials))
    table.add("At half the borders: false share of those found", partial(false_share, trials=trials))
    names = ["In one field alone: found", "In one field of twelve: found", "Of those, `why` names that field"]
    table.add_several(names, partial(one_field_found, trials=trials))
    names = ["No step: `none`", "A step of one standard deviation: `none`"]
    table.add_several(names, partial(called_none, trials=trials))
