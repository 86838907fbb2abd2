"""Which rows a weights file's ids mean: those with that id, or those with that number."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...messages import InputError, listing, tr
from ..arrays import Ints, pair_keys
from ..units.ids import RowsById, as_word, require_ids
from ..units.labels import as_text
from ..units.source import Source
from .graph import Graph
from .weights_files import ROW_ORDER_FIELD, NamedLinks


@dataclass(frozen=True)
class Match:
    """One reading of the ids: as those of `field`, or else as row numbers.

    `strangers` are ids that name no row, and `unlisted` the rows that no id names. Where other readings fit
    too, `touching` is the share of this one's links that join shapes that meet.
    """

    field: str | None
    graph: Graph
    strangers: list[str]
    unlisted: Ints
    touching: float | None = None

    @classmethod
    def of(cls, links: NamedLinks, ids: Sequence[Any], field: str | None) -> Match:
        row_of = RowsById(ids)
        rows = {name: row_of(name) for name in links.names}
        strangers, listed = [name for name, row in rows.items() if row < 0], np.zeros(len(ids) + 1, dtype=bool)
        listed[list(rows.values())] = True
        ends = np.array([list(map(rows.__getitem__, names)) for names in (links.focal, links.neighbour)], np.intp)
        known = (ends >= 0).all(axis=0)
        graph = Graph.from_links(len(ids), *ends[:, known], weight=np.array(links.weight)[known])  # type: ignore[misc]
        return cls(field, graph, strangers, np.flatnonzero(~listed[:-1]))

    def keys(self) -> Ints:
        return pair_keys(self.graph.focal, self.graph.neighbour, self.graph.units)


def match_file(
    links: NamedLinks, file: str, source: Source, id_field: str | None, meeting: Callable[[], Graph | None]
) -> Match:
    """`meeting` gives the graph of the rows' shapes that meet, if they have shapes."""
    readings = _readings(links, file, source, id_field)
    matches = [Match.of(links, ids, field) for field, ids in readings]
    fitting = {
        (each.keys().tobytes(), each.graph.weight.tobytes()): each
        for each in matches[::-1]
        if _fits(each, links, meeting)
    }
    if not fitting:
        raise _mismatch(matches[0], readings[0][1], file)
    if len(fitting) == 1:
        return next(iter(fitting.values()))
    shapes = meeting()
    keys = pair_keys(shapes.focal, shapes.neighbour, shapes.units) if shapes else np.empty(0)
    ranked = sorted(((np.isin(each.keys(), keys).mean(), each) for each in fitting.values()), key=lambda pair: -pair[0])
    (most, best), (next_most, _) = ranked[:2]
    if most <= next_most:
        raise InputError(
            tr(
                "The numbers in “{file}” could be ids or row numbers, and the shapes do not tell which. For ids, "
                "make its first line “0 {count} layer {field}”. For row numbers, leave ID_FIELD empty.",
                file=file,
                count=len(source.ids),
                field=id_field or "id",
            )
        )
    return Match(best.field, best.graph, [], best.unlisted, float(most))


def _readings(
    links: NamedLinks, file: str, source: Source, id_field: str | None
) -> list[tuple[str | None, Sequence[Any]]]:
    rows = len(source.ids)
    # spdep counts rows from 1, and PySAL from 0.
    by_number: list[tuple[str | None, Sequence[Any]]] = [(None, range(1, rows + 1)), (None, range(rows))]
    named = _field_called(links.id_field, source) if links.id_field else None
    names_no_field = links.id_field is None or (links.id_field == ROW_ORDER_FIELD and named is None)
    if id_field is not None:
        return [(id_field, list(source.column(id_field))), *(by_number if names_no_field else [])]
    if names_no_field:
        return by_number
    if named is None and links.id_field == "fid":
        return [("fid", source.ids)]  # release 1.0.0 wrote feature ids under this name
    if named is None:
        raise InputError(
            tr(
                "“{file}” was made for a field “{field}”, which the layer lacks. Choose the field with its ids "
                "as ID_FIELD.",
                file=file,
                field=links.id_field,
            )
        )
    ids = list(source.column(named))
    require_ids(ids, named)
    return [(named, ids)]


def _field_called(word: str, source: Source) -> str | None:
    """Return the layer's field that this word of a header names, in any case."""
    for name in source.field_names:
        if as_word(str(name)).lower() == word.lower():
            return name
    return None


def _fits(match: Match, links: NamedLinks, meeting: Callable[[], Graph | None]) -> bool:
    """Some programs leave islands out. They must be counted in the header, or else meet no other shape."""
    if match.strangers or not len(match.unlisted) or links.count in (None, match.graph.units):
        return not match.strangers
    shapes = meeting()
    return shapes is not None and not np.isin(shapes.focal, match.unlisted).any()


def _mismatch(match: Match, ids: Sequence[Any], file: str) -> InputError:
    if match.field is None:
        return InputError(
            tr(
                "The ids in “{file}” are not the numbers of the layer's {count} rows. Choose the field that they "
                "refer to as ID_FIELD, and the features that the file was made for.",
                file=file,
                count=len(ids),
            )
        )
    return InputError(
        tr(
            "The ids in “{file}” do not match ID_FIELD. {strangers} are only in the file ({some_strangers}) "
            "and {absent} only in the layer ({some_absent}). Choose the field and the features that "
            "the file was made for.",
            file=file,
            strangers=len(match.strangers),
            some_strangers=listing(match.strangers) or "–",
            absent=len(match.unlisted),
            some_absent=listing(as_text(ids[row]) for row in match.unlisted) or "–",
        )
    )
