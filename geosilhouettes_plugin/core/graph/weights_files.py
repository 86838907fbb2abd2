"""The weights files of GeoDa, PySAL, spdep and ArcGIS."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...choices import READ_WEIGHTS_EXTENSIONS
from ...limits import require_few_links
from ...messages import InputError, tr
from ...requirements import require
from ..arrays import spans
from ..progress import Progress
from ..units.ids import as_word
from ..units.number_text import PLAIN_NUMBER
from .graph import Graph

NO_FIELD = ("unknown", "na", "null", "none")
# GeoDa takes a header with this field to mean row numbers, whether or not the layer has such a field.
ROW_ORDER_FIELD = "ogc_fid"
# Many layers do have one. This word, in place of the layer's name, tells a file of row numbers from a file of its ids.
ROW_NUMBERS_LAYER = "row_numbers"
# A round figure: a cancel is heard after this many units are written.
UNITS_PER_STEP = 5_000


@dataclass
class NamedLinks:
    """Links between ids, as text. `entries` are ids that are listed, with or without links.

    `count` and `id_field` are what a header says of the units.
    """

    focal: list[str] = field(default_factory=list)
    neighbour: list[str] = field(default_factory=list)
    weight: list[float] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)
    count: int | None = None
    id_field: str | None = None

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.entries, *self.focal, *self.neighbour]))


def read_weights(path: Path, progress: Progress) -> NamedLinks:
    suffix = path.suffix.lower()
    if suffix not in READ_WEIGHTS_EXTENSIONS:
        raise InputError(tr("“{file}” is not a .gal, .gwt, .kwt or .swm weights file.", file=path.name))
    if suffix == ".swm":
        require("libpysal")
    try:
        if suffix == ".swm":
            return progress.wait_for(lambda: _read_swm(path))
        # A header's layer name may be in any encoding, and is not used.
        lines = path.read_text(encoding="utf-8-sig", errors="replace").replace('"', " ").strip().splitlines()
        return _read_gal(lines, progress) if suffix == ".gal" else _read_gwt(lines, progress)
    except (OSError, ValueError) as error:
        raise InputError(
            tr("“{file}” cannot be read as a weights file: {error}", file=path.name, error=error)
        ) from error


def _from_header(lines: list[str]) -> NamedLinks:
    """Either a count alone, or a flag, the count, a layer and a field."""
    words = lines[0].split() if lines else [""]
    count = words[:2][-1]
    if not count.isdecimal():
        raise ValueError(tr("its first line is not a header with the number of units"))
    has_field = len(words) >= 4 and words[-1].lower() not in NO_FIELD
    if words[2:] == [ROW_NUMBERS_LAYER, ROW_ORDER_FIELD]:
        has_field = False
    return NamedLinks(count=int(count), id_field=words[-1] if has_field else None)


def _read_gal(lines: list[str], progress: Progress) -> NamedLinks:
    """Each entry is a line with an id and a count, and then that many ids."""
    links = _from_header(lines)
    rows = ((number, words) for number, line in enumerate(lines[1:], 2) if (words := line.split()))
    for number, entry in rows:
        if len(entry) != 2 or not entry[1].isdecimal():
            raise ValueError(tr("line {line} should hold an id and its number of neighbours", line=number))
        near: list[str] = []
        while len(near) < int(entry[1]) and (row := next(rows, None)):
            near += row[1]
        if len(near) != int(entry[1]):
            raise ValueError(tr("the entry on line {line} lists another number of neighbours", line=number))
        links.entries.append(entry[0])
        links.focal += entry[:1] * len(near)
        links.neighbour += near
        _check(links, len(links.entries), progress)
    for name in sorted(set(links.neighbour) - set(links.entries))[:1]:
        raise ValueError(tr("it names the neighbour “{id}” but has no entry for it", id=name))
    links.weight = [1.0] * len(links.focal)
    return links


def _read_gwt(lines: list[str], progress: Progress) -> NamedLinks:
    """Each line is two ids and a weight."""
    has_header = not lines or not _is_link(lines[0].split())
    links = _from_header(lines) if has_header else NamedLinks()
    for number, line in enumerate(lines[has_header:], 1 + has_header):
        if words := line.split():
            if not _is_link(words) or float(words[2]) < 0:
                raise ValueError(tr("line {line} should hold two ids and a weight of 0 or more", line=number))
            links.focal.append(words[0])
            links.neighbour.append(words[1])
            links.weight.append(float(words[2]))
            _check(links, number, progress)
    return links


def _is_link(words: list[str]) -> bool:
    return len(words) == 3 and bool(PLAIN_NUMBER.fullmatch(words[2]))


def _check(links: NamedLinks, step: int, progress: Progress) -> None:
    if not step % 10_000:
        progress.check()
        require_few_links(len(links.focal) // 2, tr("Use a weights file with fewer neighbours."))


def _read_swm(path: Path) -> NamedLinks:
    from libpysal.io.iohandlers.arcgis_swm import ArcGISSwmIO

    reader = ArcGISSwmIO(str(path), "r")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of islands
            weights = reader.read()
    except Exception as error:  # it raises whatever its parsing meets
        raise ValueError(error) from error
    finally:
        reader.close()
    links = NamedLinks(count=weights.n, id_field=None if reader.varName.lower() in NO_FIELD else reader.varName)
    for name, near in weights.neighbors.items():
        links.entries.append(str(name))
        links.focal += [str(name)] * len(near)
        links.neighbour += map(str, near)
        links.weight += map(float, weights.weights[name])
    return links


def is_gwt(path: Path) -> bool:
    """Return whether a file of this name is written as GWT, and not as GAL."""
    return path.suffix.lower() == ".gwt"


def write_weights(
    path: Path, graph: Graph, ids: Sequence[str], layer: str, id_field: str | None, progress: Progress
) -> None:
    """Write the graph as a GAL or GWT file. `ids` are single words: those of `id_field`, or else row numbers from 1."""
    as_gwt = is_gwt(path)
    starts = graph.starts.tolist()

    def entry(unit: int) -> str:
        links = slice(starts[unit], starts[unit + 1])
        neighbours = [ids[other] for other in graph.neighbour[links].tolist()]
        if as_gwt:
            return _gwt_entry(ids[unit], neighbours, graph.weight[links].tolist())
        return f"{ids[unit]} {len(neighbours)}\n{' '.join(neighbours)}\n"

    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_header(graph.units, layer, id_field))
        for units in progress.each(spans(0, graph.units, UNITS_PER_STEP)):
            file.writelines(map(entry, range(units.start, units.stop)))


def _header(units: int, layer: str, id_field: str | None) -> str:
    """Return the first line. It always has four words: pygeoda and libpysal's GWT reader take no count alone."""
    if not id_field:
        layer = ROW_NUMBERS_LAYER
        id_field = ROW_ORDER_FIELD
    header = f"0 {units} {as_word(layer) or 'layer'} {as_word(id_field)}"
    if id_field == ROW_ORDER_FIELD:
        # Under exactly this name, pygeoda counts rows from 0 and ignores the ids that it is given. It takes a
        # space after the name as part of the name. The other programs skip the space.
        header += " "
    return header + "\n"


def _gwt_entry(name: str, neighbours: list[str], weights: list[float]) -> str:
    """Return a line for each of a unit's links."""
    if not neighbours:
        # GWT lists only links. This is how libpysal's Graph marks an island, and GeoDa skips the link.
        return f"{name} {name} 0.0\n"
    return "".join(f"{name} {other} {weight!r}\n" for other, weight in zip(neighbours, weights))
