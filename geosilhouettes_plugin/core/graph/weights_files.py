"""GeoDa and PySAL weights files."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...messages import InputError, listing, tr
from ...requirements import require
from ..arrays import spans
from ..progress import Progress
from ..units.ids import RowsById
from .graph import Graph


def read_weights(path: Path, ids: Sequence[Any], progress: Progress) -> Graph:
    """The file's links between the rows with these distinct ids."""
    if path.suffix.lower() not in (".gal", ".gwt"):
        raise InputError(tr("“{file}” is not a .gal or .gwt weights file.", file=path.name))
    require("libpysal")
    try:
        weights, stated = progress.wait_for(lambda: _parse(path))
    except KeyError as error:
        raise InputError(
            tr("“{file}” names the neighbour {id} but has no entry for it.", file=path.name, id=error)
        ) from error
    except (OSError, ValueError, IndexError) as error:
        raise InputError(
            tr("“{file}” cannot be read as a weights file: {error}", file=path.name, error=error)
        ) from error

    row_of = RowsById(ids)
    rows = {name: row_of(name) for name in weights.neighbors}
    strangers = [name for name, row in rows.items() if row < 0]
    listed = set(rows.values())
    absent = [name for row, name in enumerate(ids) if row not in listed]
    # A .gwt file has no way to list an island, but its header counts them.
    if path.suffix.lower() == ".gwt" and stated == len(ids):
        absent = []
    if strangers or absent:
        raise InputError(
            tr(
                "The ids in “{file}” do not match ID_FIELD. {strangers} are only in the file ({some_strangers}) "
                "and {absent} only in the layer ({some_absent}). Choose the field and the features that "
                "the file was made for.",
                file=path.name,
                strangers=len(strangers),
                some_strangers=listing(strangers) or "–",
                absent=len(absent),
                some_absent=listing(absent) or "–",
            )
        )
    focal = np.repeat(list(rows.values()), [len(weights.neighbors[name]) for name in rows])
    neighbour = np.array([rows[other] for name in rows for other in weights.neighbors[name]], dtype=np.intp)
    weight = np.array([value for name in rows for value in weights.weights[name]], dtype=float)
    if not (np.isfinite(weight) & (weight >= 0)).all():
        raise InputError(tr("“{file}” has a negative or infinite weight. Correct the file.", file=path.name))
    return Graph.from_links(len(ids), focal, neighbour, weight)


def _parse(path: Path) -> tuple[Any, int]:
    """libpysal's weights, and the number of units that the header states.

    libpysal reads a tidied copy. It would fail on a layer name with spaces, on blank lines or a
    unit with only incoming links in a .gwt, and on islands when the layer's .dbf lies beside it.
    """
    import libpysal

    header, *lines = path.read_text(encoding="utf-8-sig").lstrip().splitlines()
    stated = int(header.split()[:2][-1])
    if path.suffix.lower() == ".gwt":
        lines = [line for line in lines if line.strip()]
        lines += [f"{name} {name} 1" for name in {line.split()[1] for line in lines}]
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        copy = Path(folder, "weights" + path.suffix.lower())
        copy.write_text("\n".join([f"0 {stated} layer id", *lines]))
        reader = libpysal.io.open(str(copy))
        try:
            weights = reader.read()
        finally:
            reader.close()
    return weights, stated


def write_weights(path: Path, graph: Graph, ids: Sequence[str], layer: str, id_field: str, progress: Progress) -> None:
    """As GWT, a line for each link and its weight, if the name says so; otherwise as GAL."""
    as_gwt = path.suffix.lower() == ".gwt"
    starts = graph.starts.tolist()

    def entry(unit: int) -> str:
        name, links = ids[unit], slice(starts[unit], starts[unit + 1])
        near = [ids[other] for other in graph.neighbour[links].tolist()]
        if as_gwt:
            return "".join(f"{name} {other} {weight!r}\n" for other, weight in zip(near, graph.weight[links].tolist()))
        return f"{name} {len(near)}\n{' '.join(near)}\n"

    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f"0 {graph.units} {'_'.join(layer.split()) or 'layer'} {'_'.join(id_field.split())}\n")
        for units in progress.each(spans(0, graph.units, 5000)):
            file.writelines(map(entry, range(units.start, units.stop)))
