"""The test against random regions: how often it is wrong, what it finds, and how far it hangs on the seed."""

from __future__ import annotations

from functools import partial

import numpy as np

from geosilhouettes_plugin.core.analysis.study import Plan
from geosilhouettes_plugin.core.arrays import Bools, Floats
from geosilhouettes_plugin.core.verdicts.p_values import SIGNIFICANT, in_doubt
from geosilhouettes_plugin.measures import Measure

from ..bench.timing import heading, row
from .borders import SHIFT
from .invented import AWKWARD, FIELDS, HELD_OUT, KINDS, PLAIN, WEIGHTS, diffused, shifts
from .subjects import Subject, judge_of
from .tables import Table, rng_of

# The fewest that leave room for two p-values of 0.05 or less. More would take too long.
DRAWS = 39
SEEDS = 10
NAMES = [*(measure.kind for measure in Measure), "`P`"]


def p_values(plan: Plan, seed: int, draws: int | None) -> Floats:
    """Return the p-values of the three measures and of the whole plan."""
    verdict = judge_of(plan, seed, draws).verdict(plan, fitted=False)
    return np.array([*(verdict.chances[measure].p_value for measure in Measure), verdict.p])


def called_better(subject: Subject, kinds: list[str], weighting: str | None, trials: int) -> list[Bools]:
    """Return which p-values are significant, on each of these kinds of data in turn, or on "planted" shifts."""
    outcomes = []
    for trial in range(trials):
        kind = kinds[trial % len(kinds)]
        rng = rng_of(f"{kind} {weighting}", trial)
        if kind == "planted":
            values = diffused(subject.ground, rng) + shifts(subject.codes, FIELDS, SHIFT, rng)
        else:
            values = KINDS[kind](subject.ground, rng)
        weights = WEIGHTS[weighting](subject.ground, rng) if weighting else None
        outcomes.append(p_values(subject.plan(values, weights=weights), trial, DRAWS) <= SIGNIFICANT)
    return outcomes


def report(subjects: dict[str, Subject], trials: int) -> None:
    """Print how often the regions are called better than chance, without weights."""
    table = Table("Called better than chance", subjects)
    for name, kinds in {"Plain": PLAIN, "Awkward": AWKWARD, "Held out": HELD_OUT}.items():
        _add(table, name, list(kinds), None, trials)
    _add(table, "Planted", ["planted"], None, trials // 4)


def report_weights(subjects: dict[str, Subject], trials: int) -> None:
    """Print the same with weights."""
    table = Table("Called better than chance, with weights", subjects)
    for weighting in WEIGHTS:
        _add(table, f"Meaningless, {weighting}", list(KINDS), weighting, trials)
        _add(table, f"Planted, {weighting}", ["planted"], weighting, trials // 4)


def _add(table: Table, title: str, kinds: list[str], weighting: str | None, trials: int) -> None:
    outcomes_of = partial(called_better, kinds=kinds, weighting=weighting, trials=trials)
    table.add_several([f"{title}: {name}" for name in NAMES], outcomes_of)


def report_seeds(subjects: dict[str, Subject], trials: int) -> None:
    """Print each p-value's range over ten seeds, with the default draws, on a layer's own fields or invented ones."""
    heading("Ten seeds", "", *NAMES, "`P` if fitted", "Steady", "Looks fitted")
    for name, subject in subjects.items():
        values = subject.values if subject.values.size else diffused(subject.ground, rng_of("seeds", 0))
        plan = subject.plan(values)
        runs = np.array([[*p_values(plan, seed, None), _p_if_fitted(plan, seed)] for seed in range(SEEDS)])
        lowest, highest = runs.min(axis=0), runs.max(axis=0)
        ranges = (f"{low:.3f} to {high:.3f}" for low, high in zip(lowest, highest))
        row(name, *ranges, _yes(not in_doubt(lowest, highest)), _yes(judge_of(plan).looks_fitted(plan)))


def _p_if_fitted(plan: Plan, seed: int) -> float:
    return judge_of(plan, seed).verdict(plan, fitted=True).p


def _yes(holds: bool) -> str:
    return "yes" if holds else "no"
