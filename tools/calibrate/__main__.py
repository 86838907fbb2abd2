from __future__ import annotations

import argparse
import tempfile
import warnings
from pathlib import Path

import geopandas
import numpy as np

from geosilhouettes_plugin.measures import Measure

from ..bench.inputs import Country
from ..bench.timing import heading, row
from .invented import UNRELATED
from .trials import LONG_BORDER, Subject, Trial

PARTS = ("chance", "borders", "best")
GENERATED = {"voronoi": (2_000, 40), "grid": (2_500, 6), "points": (5_000, 25)}


def generated() -> dict[str, Subject]:
    with tempfile.TemporaryDirectory() as folder:
        return {
            f"{shape}, {regions} regions": Subject(
                geopandas.read_file(Country(units, regions=regions).write(Path(folder, f"{shape}.gpkg"), shape).path),
                "region",
            )
            for shape, (units, regions) in GENERATED.items()
        }


def trials_of(subject: Subject, kinds: tuple[str, ...], count: int, draws: int) -> list[Trial]:
    return [subject.trial(kind, seed, draws) for kind in kinds for seed in range(count)]


def share(hits: object) -> str:
    return f"{np.mean(np.hstack(hits)):.1%}"  # type: ignore[call-overload]


def chance(subjects: dict[str, Subject], count: int, draws: int) -> None:
    heading("Called better than chance", "Plan", *(f"Unrelated, {each.kind}" for each in Measure), "Planted, boundary")

    def report(name: str, unrelated: list[Trial], planted: list[Trial]) -> None:
        false = (share([trial.better[measure] for trial in unrelated]) for measure in Measure)
        row(name, *false, share([trial.better[Measure.BOUNDARY] for trial in planted]))

    everything: tuple[list[Trial], list[Trial]] = [], []
    for name, subject in subjects.items():
        trials = trials_of(subject, UNRELATED, count, draws), trials_of(subject, ("planted",), count, draws)
        report(name, *trials)
        everything = everything[0] + trials[0], everything[1] + trials[1]
    report("All", *everything)


def borders(subjects: dict[str, Subject], count: int) -> None:
    columns = "Unrelated: p below 0.05", "Unrelated: runs with a real one", "Planted: real", "Half planted: false share"
    heading("Borders", "Plan", *columns)
    for name, subject in subjects.items():
        unrelated, planted, mixed = (
            trials_of(subject, kinds, count, 0) for kinds in (UNRELATED, ("planted",), ("mixed",))
        )
        row(
            name,
            share([trial.border_p < 0.05 for trial in unrelated]),
            share([trial.real.any() for trial in unrelated]),
            share([trial.real[trial.links >= LONG_BORDER] for trial in planted]),
            share([(trial.real & ~trial.has_step).sum() / max(1, int(trial.real.sum())) for trial in mixed]),
        )


def best(subjects: dict[str, Subject], count: int) -> None:
    heading("The best plan", "Layer", "Planted: within one of the count", "Noise: none")
    for name, subject in subjects.items():
        planted = [3 + seed % 8 for seed in range(count)]
        near = [abs(subject.chosen_count(regions, seed) - regions) <= 1 for seed, regions in enumerate(planted)]
        row(name, share(near), share([not subject.chosen_count(0, seed) for seed in range(count)]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="make calibrate ARGS=...", description="Measure the verdicts' error rates.")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--layer", nargs=2, action="append", default=[], metavar=("FILE", "LABEL"))
    parser.add_argument("--trials", type=int, default=20, help="for each plan and kind of data")
    parser.add_argument("--draws", type=int, default=99)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", UserWarning)
    given = {
        f"{Path(file).stem}, `{label}`": Subject(geopandas.read_file(file), label) for file, label in arguments.layer
    }
    subjects = given or generated()
    if "chance" in arguments.parts:
        chance(subjects, arguments.trials, arguments.draws)
    if "borders" in arguments.parts:
        borders(subjects, arguments.trials)
    if "best" in arguments.parts:
        best(subjects, arguments.trials)


main()
