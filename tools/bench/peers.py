"""The Python interface beside its peers. A run stops if their answers differ."""

from __future__ import annotations

import typing
from collections.abc import Callable
from functools import cache, partial
from typing import Any
from unittest import mock

import esda
import geopandas
import libpysal
import numpy as np
from sklearn import metrics

from geosilhouettes_plugin import core
from geosilhouettes_plugin.choices import METRICS
from geosilhouettes_plugin.core.graph.links import Links, find_links
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.shapes import Shapes
from geosilhouettes_plugin.core.units.units import Units
from geosilhouettes_plugin.job_kinds import NEIGHBOURS
from geosilhouettes_plugin.settings import Settings

from .inputs import Country, Layer
from .timing import heading, peak_of_call, row, time_call

SMALL = {"400 units": Country(400, regions=5), "400 units, 50 fields": Country(400, 50, regions=5)}
WIDE = {
    "2 regions": Country(6000, regions=2),
    "5 regions": Country(6000, regions=5),
    "1,500 regions": Country(6000, regions=1500),
    "scattered labels": Country(6000, labelling="scattered"),
    "one huge region": Country(6000, regions=50, labelling="lopsided"),
    "1 field": Country(6000, fields=1),
    "50 fields": Country(6000, fields=50),
    "tied values": Country(6000, tied=True),
}


def manhattan_peer() -> Callable[..., Any]:
    # Its annotations need Python 3.14, and QGIS has an older one. Only they are patched.
    import numba  # noqa: F401

    type_variable = typing.TypeVar
    with (
        mock.patch("typing.TypeVar", lambda *names, default=None, **bounds: type_variable(*names, **bounds)),
        mock.patch("numpy.ArrayLike", object, create=True),
    ):
        from manhattan_silhouette import silhouette_samples_manhattan
    return silhouette_samples_manhattan


def race(ours: Callable[[], Any], theirs: Callable[[], Any], agreement: float = 1e-7) -> tuple[float, float]:
    """The peers' own rounding reaches 1e-8 on tied values, so the tests hold ours to 1e-9 instead."""
    with np.errstate():
        (our_time, our_answer), (their_time, their_answer) = time_call(ours), time_call(theirs)
    np.testing.assert_allclose(our_answer, their_answer, rtol=0, atol=agreement)
    return our_time, their_time


def contests(country: Country) -> dict[str, tuple[Callable[[], Any], Callable[[], Any]]]:
    data, weights = (country.values, country.labels), libpysal.weights.WSP(country.links).to_W()
    sizes = np.bincount(country.labels)

    def esda_distances() -> Any:
        # esda divides each sum by n - 1. Undone, its distances can be compared wherever its label is ours.
        labels, distances = esda.silhouettes.nearest_label(*data, return_distance=True)
        return np.where(labels == nearest, distances * np.maximum(sizes[labels] - 1, 1) / sizes[labels], found)

    nearest, found = core.nearest_label(*data, return_distance=True)
    return {
        "`silhouette_samples`": (partial(core.silhouette_samples, *data), partial(metrics.silhouette_samples, *data)),
        "`nearest_label`": (lambda: core.nearest_label(*data, return_distance=True)[1], esda_distances),
        "`boundary_silhouette`": (
            partial(core.boundary_silhouette, *data, weights),
            partial(esda.boundary_silhouette, *data, weights),
        ),
        "`path_silhouette`": (
            partial(core.path_silhouette, *data, weights),
            partial(esda.path_silhouette, *data, weights),
        ),
    }


def headline() -> None:
    heading("Python interface", "Call", "Peer", "Ours", "Peer's", "Faster by", "Our memory", "Peer's")
    races = [
        (f"{name}, 10,000 units", "scikit-learn" if "samples" in name else "esda", *calls)
        for name, calls in contests(Country(10_000)).items()
    ]
    for name, country in (("One field", Country(1_000_000, 1)), ("Manhattan", Country(1_000_000))):
        data = country.values, country.labels
        calls = partial(core.silhouette_samples, *data, "manhattan"), partial(manhattan_peer(), *data)
        calls[1]()  # numba compiles on the first call
        races.append((f"{name}, 1,000,000 rows", "manhattan-silhouette", *calls))
    for name, peer, ours, theirs in races:
        our_time, their_time = race(ours, theirs)
        with np.errstate():
            peaks = [f"{peak_of_call(call):,.0f} MB" for call in (ours, theirs)]
        row(name, peer, f"{our_time:.3f} s", f"{their_time:.2f} s", f"{their_time / our_time:.1f}x", *peaks)


def beside_peers(countries: dict[str, Country]) -> None:
    heading("Times faster than the peer", "Input", "Classic", "Nearest", "Boundary", "Path", *METRICS[1:])
    for name, country in countries.items():
        calls = list(contests(country).values())
        for metric in METRICS[1:]:
            data = country.values + (metric == "cosine") / 7, country.labels  # a zero vector has no agreed distance
            if metric != "cosine" or country.fields > 1:
                ours = partial(core.silhouette_samples, *data, metric)
                calls.append((ours, partial(metrics.silhouette_samples, *data, metric=metric)))
            else:
                calls.append((int, int))
        times = [None if ours is int else race(ours, theirs, 1e-6) for ours, theirs in calls]
        row(name, *(f"{pair[1] / pair[0]:.1f}x" if pair else "–" for pair in times))


def links_of(shapes: np.ndarray, contiguity: str) -> Links:
    units = Units.of(np.empty((len(shapes), 0)), (), range(len(shapes)), cache(lambda: Shapes(shapes)))
    return find_links(units, NEIGHBOURS, Settings(contiguity=contiguity), Progress())


def graphs(layers: list[Layer]) -> None:
    heading("Contiguity graphs", "Layer", "Kind", "Ours", "libpysal", "Faster by", "Our links", "libpysal's")
    for layer in layers:
        frame = geopandas.read_file(layer.path)
        for kind, builder in (("rook", libpysal.weights.Rook), ("queen", libpysal.weights.Queen)):
            our_time, ours = time_call(partial(links_of, frame.geometry.to_numpy(), kind))
            their_time, theirs = time_call(
                partial(builder.from_dataframe, frame, use_index=False, silence_warnings=True)
            )
            # Shapes that share a vertex meet, whatever else does.
            if kind == "queen" and (theirs.sparse > ours.graph.matrix).nnz:
                raise AssertionError(f"libpysal finds links in {layer.path} that we miss")
            times = f"{our_time:.2f} s", f"{their_time:.2f} s", f"{their_time / our_time:.1f}x"
            row(layer.path.stem, kind, *times, f"{ours.count:,}", f"{theirs.sparse.nnz // 2:,}")
