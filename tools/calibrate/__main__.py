from __future__ import annotations

import argparse
import warnings
from pathlib import Path

import geopandas

from . import best, borders, chance, fitted, subjects

PARTS = {
    "borders": borders.report,
    "fitted": fitted.report,
    "builder": fitted.report_builder,
    "chance": chance.report,
    "weights": chance.report_weights,
    "seeds": chance.report_seeds,
    "best": best.report,
}
# Slow rows take as little as a sixth of the trials.
FEWEST_TRIALS = 6


def main() -> None:
    parser = argparse.ArgumentParser(prog="make calibrate ARGS=...", description="Measure the verdicts' error rates.")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="adds the real layers that docs/verdicts.md lists")
    parser.add_argument("--layer", nargs=2, action="append", default=[], metavar=("FILE", "LABEL"), help="adds a layer")
    parser.add_argument("--only", nargs="+", metavar="WORD", help="keeps the layers whose names hold one of these")
    parser.add_argument("--trials", type=int, default=30, help="for each layer and row; slow rows take a share of them")
    arguments = parser.parse_args()
    if arguments.trials < FEWEST_TRIALS:
        parser.error(f"--trials must be at least {FEWEST_TRIALS}")
    warnings.simplefilter("ignore", UserWarning)
    layers = subjects.generated()
    if arguments.data:
        real = subjects.real(arguments.data)
        if not real:
            parser.error(f"{arguments.data} holds none of the real layers")
        layers |= real
    for file, label in arguments.layer:
        layers[f"{Path(file).stem}, {label}"] = subjects.Subject(geopandas.read_file(file), label)
    if arguments.only:
        layers = {name: layer for name, layer in layers.items() if any(word in name for word in arguments.only)}
    if not layers:
        parser.error("--only matches no layer")
    for part in arguments.parts:
        PARTS[part](layers, arguments.trials)


main()
