"""What `rebalance` moves, and how long its whole run takes. No peer has this job."""

from __future__ import annotations

from pathlib import Path

import geopandas

from geosilhouettes_plugin import frames

from .inputs import Layer
from .timing import heading, row
from .whole_runs import Runner

BALANCES = (5, 3, 1, 0.5)


def moved(runner: Runner, cases: list[tuple[Path, str, str]]) -> None:
    """Each case is a file, its label field and its population field."""
    heading("Rebalancing", "Layer, balance", "Lower bound", "People moved", "Units moved", "Time", "Multiple of a copy")
    for path, label, population in cases:
        frame = geopandas.read_file(path)
        layer = Layer(path, "", label)
        copy, _ = runner.time("native:savefeatures", layer)
        for balance in BALANCES:
            found = frames.rebalance(frame, label=label, population=population, balance=balance).attrs
            seconds, _ = runner.time("rebalance", layer, POPULATION=population, BALANCE=balance)
            counts = [f"{found[name]:,.0f}" for name in ("least_size", "moved_size", "moved")]
            row(f"{path.stem}, {balance}%", *counts, f"{seconds:.1f} s", f"{seconds / copy:.1f}x")
