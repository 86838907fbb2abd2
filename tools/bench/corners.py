"""Awkward layers, paths beside an earlier release, and how each job grows with its layer."""

from __future__ import annotations

import warnings
from functools import partial
from pathlib import Path
from typing import Any

import geopandas
import numpy as np

from geosilhouettes_plugin import frames

from . import awkward
from .inputs import Country, Layer
from .timing import heading, row, time_call
from .whole_runs import Runner, described

Case = tuple[str, Layer, dict[str, object]]
EARLIER = "375d7b6"
SIZES = 5_000, 50_000


def awkward_layers(runner: Runner, folder: Path, to_stack: list[Layer]) -> None:
    def layer(name: str, *content: Any) -> Layer:
        return awkward.written(folder / f"{name}.gpkg", *content)

    pairs = np.arange(12) // 2
    drawn = [layer(f"coasts_{count}k", awkward.coasts(1000 * count), pairs) for count in (16, 64)]
    drawn.append(layer("unmatched_coasts_64k", awkward.coasts(64_000, 1.0), pairs))
    drawn += [layer(f"holes_{n}", awkward.filled_holes(n), np.append(0, np.arange(n) % 4)) for n in (1024, 4096)]
    cases: list[Case] = []
    for each in drawn:
        cases += [("borders", each, {}), ("report", each, {"PERMUTATIONS": 0, "REGIONS": True})]
    buffers = layer("buffers_8k", awkward.buffers(8_000), 20)
    cases += [("boundarysilhouette", buffers, {"CONTIGUITY": kind}) for kind in ("queen", "rook")]
    stacks = [layer(f"points_5k_and_{count}", awkward.stacked_points(5_000, count), 20) for count in (500, 2_000)]
    for each in to_stack or [Country(3_000, regions=50).write(folder / "voronoi_3k.gpkg")]:
        stacks.append(awkward.stacked_layer(each, 3, folder / f"{each.path.stem}_3_times.gpkg"))
    cases += [("pathsilhouette", each, {}) for each in stacks]
    runner.options([*cases, ("report", awkward.strips(100_000, folder / "strips_100k.gpkg"), {"PERMUTATIONS": 0})])


def paths(runner: Runner, folder: Path, cases: list[tuple[Country, dict[str, object]]]) -> None:
    heading(f"Paths beside commit {EARLIER}", "Run", "Units", "Regions", "Now", "Then", "Faster by", "Memory", "Then")
    earlier = Runner(folder / "earlier", EARLIER)
    for country, options in cases:
        layer = country.write(folder / f"paths_{country.units}_{country.regions}.gpkg")
        (now, peak), (then, old_peak) = (each.time("pathsilhouette", layer, **options) for each in (runner, earlier))
        figures = f"{now:.1f} s", f"{then:.1f} s", f"{then / now:.1f}x", f"{peak:,.0f} MB", f"{old_peak:,.0f} MB"
        row(described("pathsilhouette", options), f"{country.units:,}", country.regions, *figures)


def growth(runner: Runner, folder: Path) -> None:
    """On noise, with regions of 200 units."""
    warnings.simplefilter("ignore", UserWarning)
    times: dict[str, list[float]] = {}
    for units in SIZES:
        shapes = geopandas.read_file(Country(units).write(folder / "cells.gpkg").path).geometry.to_numpy()
        layer = awkward.written(folder / f"noise_{units}.gpkg", shapes, units // 200)
        frame = geopandas.read_file(layer.path)
        frame = frame.assign(soil=np.arange(units) % 7, name=np.arange(units))
        frame.assign(price=frame["x0"].abs().map("${:,.2f}".format)).to_file(layer.path)
        frame, weights, links = geopandas.read_file(layer.path), folder / "links.gal", folder / f"links_{units}.gpkg"
        frames.neighbours(frame, id_field="name", weights_out=weights).to_file(links)
        jobs: list[tuple[str, Any, dict[str, Any]]] = [
            ("borders", frames.borders, {}),
            ("report", frames.report, {}),
            ("compare", frames.compare, {}),
            ("improve", frames.improve, {}),
            ("buildregions", frames.build_regions, {}),
            ("silhouette", frames.silhouette, {"CATEGORIES": "soil", "FIELDS": "price"}),
            ("boundarysilhouette", frames.boundary_silhouette, {"ID_FIELD": "name", "WEIGHTS": weights}),
            ("boundarysilhouette", frames.boundary_silhouette, {"ID_FIELD": "name", "LINK_TABLE": links}),
        ]
        for algorithm, function, parameters in jobs:
            options = {"fields": layer.fields.split(";")} | {key.lower(): value for key, value in parameters.items()}
            options |= {"link_table": geopandas.read_file(links)} if "link_table" in options else {}
            options |= {"report": folder / "page.html"} if algorithm in ("report", "compare") else {}
            options |= (
                {} if algorithm == "buildregions" else {"labels" if algorithm == "compare" else "label": "region"}
            )
            both = runner.time(algorithm, layer, **parameters)[0], time_call(partial(function, frame, **options))[0]
            times.setdefault(described(algorithm, parameters), []).extend(both)
    heading("Ten times the units", "Run", *(f"{way}, {units:,}" for units in SIZES for way in ("QGIS", "frames")))
    for name, seconds in times.items():
        row(name, *(f"{each:.2f} s" for each in seconds))
