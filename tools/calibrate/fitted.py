"""Regions that were drawn from the data, judged as with ORIGIN=auto."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.arrays import Floats, Ints
from geosilhouettes_plugin.core.verdicts.random_regions import random_regions

from .invented import FIELDS, KINDS, WEIGHTS, Kind, diffused, noise, shifts
from .skater import skater
from .subjects import Subject, field_names, judge_of
from .tables import Table, rng_of

COUNTS = (4, 10, 30)
SHIFT = 1.5
MOST_ZONES = 5
BUILDERS: dict[str, dict[str, Any]] = {"Ward": {"improve": False}, "k-means": {"method": "kmeans"}, "the builder": {}}
METHODS = ("Ward", "SKATER", "k-means", "the builder", "improve")


def fitted_codes(subject: Subject, method: str, values: Floats, count: int, weights: Floats | None = None) -> Ints:
    """Return the regions that a method fits to the values. `improve` starts from the real ones, whatever the count."""
    frame = subject.frame_with(values)
    fields = field_names(values)
    if method == "SKATER":
        return skater((values - values.mean(axis=0)) / values.std(axis=0), subject.ground.graph, count)
    if method == "improve":
        return frames.improve(frame, fields, subject.codes, population=weights)["new_label"].to_numpy(dtype=int)
    if method == "zones":
        return frames.build_zones(frame, fields, zones=min(count, MOST_ZONES))["zone"].to_numpy(dtype=int)
    options = BUILDERS[method]
    built = frames.build_regions(frame, fields, min_regions=count, max_regions=count, population=weights, **options)
    return built[built.attrs["labels"][0]].to_numpy(dtype=int)


def false_run(subject: Subject, method: str, kind: str, trial: int, weighting: str | None = None) -> tuple[bool, bool]:
    """Return whether a plan fitted to meaningless data has a real border, and whether it was taken as fitted.

    Only `improve` and zones keep their record. The others are as if renamed.
    """
    rng = rng_of(kind, trial)
    values = KINDS[kind](subject.ground, rng)
    weights = WEIGHTS[weighting](subject.ground, rng) if weighting else None
    plan = subject.plan(values, fitted_codes(subject, method, values, int(rng.choice(COUNTS)), weights), weights)
    judge = judge_of(plan, trial)
    fitted = method in ("improve", "zones") or judge.looks_fitted(plan)
    return bool((judge.border_verdicts(plan, fitted).real == 1).any()), fitted


def by_method(subject: Subject, method: str, trials: int, weighting: str | None = None) -> list[tuple[bool, bool]]:
    """Return false runs of one method, on each kind of data in turn."""
    kinds = list(KINDS)
    return [false_run(subject, method, kinds[trial % len(kinds)], trial, weighting) for trial in range(trials)]


def by_kind(subject: Subject, kind: str, trials: int) -> list[bool]:
    """Return false runs on one kind of data, of Ward and SKATER in turn."""
    return [false_run(subject, METHODS[trial % 2], kind, trial)[0] for trial in range(trials)]


def planted_found(subject: Subject, method: str, background: Kind, trials: int) -> list[float]:
    """Return the share of the fitted plan's borders that are real, where as many true regions are shifted."""
    shares = []
    for trial in range(trials):
        rng = rng_of("planted", trial)
        count = 5 + trial % 8
        truth = subject.layout.restored(random_regions(subject.layout, count, rng))
        values = background(subject.ground, rng) + shifts(truth, FIELDS, SHIFT, rng)
        plan = subject.plan(values, fitted_codes(subject, method, values, count))
        shares.append(np.mean(judge_of(plan, trial).border_verdicts(plan, fitted=True).real == 1))
    return shares


def mistaken(subject: Subject, trials: int) -> list[bool]:
    """Return whether the real regions look fitted, on each kind of meaningless data."""
    kinds = [(kind, trial) for kind in KINDS for trial in range(trials)]
    plans = (subject.plan(KINDS[kind](subject.ground, rng_of(kind, trial))) for kind, trial in kinds)
    return [judge_of(plan).looks_fitted(plan) for plan in plans]


def report(subjects: dict[str, Subject], trials: int) -> None:
    """Print the tables of the quick methods."""
    table = Table("Ward and SKATER on meaningless data: runs with a real border", subjects)
    for kind in KINDS:
        table.add(kind, partial(by_kind, kind=kind, trials=trials // 2))
    table.add("The real regions look fitted", partial(mistaken, trials=trials // 4))
    _report_methods(subjects, ("Ward", "SKATER", "k-means"), trials)


def report_builder(subjects: dict[str, Subject], trials: int) -> None:
    """Print the tables of the plugin's own searches, which are slow."""
    _report_methods(subjects, ("the builder", "improve", "zones"), trials // 2)


def _report_methods(subjects: dict[str, Subject], methods: tuple[str, ...], trials: int) -> None:
    table = Table("Fitted regions, by method", subjects)
    for method in methods:
        names = [f"{method}: runs with a false border", f"{method}: taken as fitted"]
        table.add_several(names, partial(by_method, method=method, trials=trials))
        if method in ("Ward", "the builder"):
            for weighting in WEIGHTS:
                weighted = [f"{name}, weighted by {weighting}" for name in names]
                table.add_several(weighted, partial(by_method, method=method, trials=trials // 2, weighting=weighting))
        if method not in ("k-means", "improve", "zones"):
            for background in (diffused, noise):
                found = partial(planted_found, method=method, background=background, trials=trials // 3)
                table.add(f"{method}: borders found, on {background.__name__}", found)
