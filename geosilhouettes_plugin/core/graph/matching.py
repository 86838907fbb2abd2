"""Which rows a weights file's ids mean: those with that id, or those with that number."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ...messages import InputError, listing, tr
from ..arrays import Ints, pair_keys
from ..units.ids import RowsById, as_word, require_ids
from ..units.labels import as_text
from ..units.source import Source
from .graph import Graph
from .weights_files import ROW_ORDER_FIELD, NamedLinks


class Reading(NamedTuple):
    """One way to read a file's ids: `ids` has one for each row. They are those of `field`, or else row numbers."""

    field: str | None
    ids: Sequence[Any]


@dataclass(frozen=True)
class Match:
    """The graph that one reading gives: that of the ids of `field`, or else of row numbers.

    `unknown_ids` are the file's ids that name no row, and `unlisted` the rows that no id names. Where other readings
    fit too, `touching` is the share of this one's links that join shapes that meet.
    """

    field: str | None
    graph: Graph
    unknown_ids: list[str]
    unlisted: Ints
    touching: float | None = None

    @classmethod
    def of(cls, links: NamedLinks, reading: Reading) -> Match:
        """Match the file's ids to rows by this reading. Links with an unknown id are left out."""
        row_of = RowsById(reading.ids)
        rows = {name: row_of(name) for name in links.names}
        unknown_ids = [name for name, row in rows.items() if row < 0]
        is_listed = np.zeros(len(reading.ids), dtype=bool)
        is_listed[[row for row in rows.values() if row >= 0]] = True

        focal = np.array([rows[name] for name in links.focal], dtype=np.intp)
        neighbour = np.array([rows[name] for name in links.neighbour], dtype=np.intp)
        known = (focal >= 0) & (neighbour >= 0)
        graph = Graph.from_links(len(reading.ids), focal[known], neighbour[known], np.array(links.weight)[known])
        return cls(reading.field, graph, unknown_ids, np.flatnonzero(~is_listed))


def match_file(
    links: NamedLinks, file: str, source: Source, id_field: str | None, meeting: Callable[[], Graph | None]
) -> Match:
    """Return the match of the one reading that fits the file, or of the one that best agrees with the shapes.

    `meeting` gives the graph of the rows' shapes that meet, or None if they have no shapes.
    """
    readings = _readings(links, file, source, id_field)
    matches = [Match.of(links, reading) for reading in readings]
    fitting = _with_distinct_graphs([match for match in matches if _fits(match, links, meeting)])
    if not fitting:
        raise _mismatch(matches[0], readings[0].ids, file)
    if len(fitting) == 1:
        return fitting[0]

    contiguity = meeting()
    shares = [_touching_share(match.graph, contiguity) for match in fitting]
    best_share = max(shares)
    if shares.count(best_share) > 1:
        raise InputError(
            tr(
                "The numbers in “{file}” could be ids or row numbers, and the shapes do not tell which. For ids, "
                "make its first line “0 {count} layer {field}”. For row numbers, leave ID_FIELD empty.",
                file=file,
                count=len(source.ids),
                field=id_field or "id",
            )
        )
    return replace(fitting[shares.index(best_share)], touching=best_share)


def _readings(links: NamedLinks, file: str, source: Source, id_field: str | None) -> list[Reading]:
    """Return the readings that the header and ID_FIELD allow, the likeliest first."""
    rows = len(source.ids)
    # spdep counts rows from 1, and PySAL from 0.
    by_number = [Reading(None, range(1, rows + 1)), Reading(None, range(rows))]
    header_field = links.id_field
    if header_field == ROW_ORDER_FIELD and _field_called(ROW_ORDER_FIELD, source) is None:
        header_field = None

    if id_field is not None:
        by_id = Reading(id_field, list(source.column(id_field)))
        if header_field:
            return [by_id]
        return [by_id, *by_number]
    if header_field is None:
        return by_number
    return [_reading_by_header(header_field, file, source)]


def _reading_by_header(header_field: str, file: str, source: Source) -> Reading:
    """Return the reading by the field that the header names."""
    field = _field_called(header_field, source)
    if field is not None:
        ids = list(source.column(field))
        require_ids(ids, field)
        return Reading(field, ids)
    if header_field == "fid":
        # Release 1.0.0 wrote feature ids under this name.
        return Reading("fid", source.ids)
    raise InputError(
        tr(
            "“{file}” was made for a field “{field}”, which the layer lacks. Choose the field with its ids "
            "as ID_FIELD.",
            file=file,
            field=header_field,
        )
    )


def _field_called(word: str, source: Source) -> str | None:
    """Return the layer's field that this word of a header names, in any case."""
    for name in source.field_names:
        if as_word(str(name)).lower() == word.lower():
            return name
    return None


def _fits(match: Match, links: NamedLinks, meeting: Callable[[], Graph | None]) -> bool:
    """Return whether every id names a row, and every row is listed or can be taken for an island.

    Some programs leave islands out. That is accepted if there is no header, if the header counts them, or if they
    meet no other shape.
    """
    if match.unknown_ids:
        return False
    if not len(match.unlisted) or links.count is None or links.count == match.graph.units:
        return True
    contiguity = meeting()
    return contiguity is not None and not np.isin(contiguity.focal, match.unlisted).any()


def _with_distinct_graphs(matches: list[Match]) -> list[Match]:
    """Return the first of the matches that give each graph."""
    by_graph: dict[tuple[bytes, bytes], Match] = {}
    for match in matches:
        links_and_weights = (_link_keys(match.graph).tobytes(), match.graph.weight.tobytes())
        by_graph.setdefault(links_and_weights, match)
    return list(by_graph.values())


def _touching_share(graph: Graph, contiguity: Graph | None) -> float:
    """Return the share of the graph's links that join shapes that meet."""
    if contiguity is None:
        return 0.0
    return float(np.isin(_link_keys(graph), _link_keys(contiguity)).mean())


def _link_keys(graph: Graph) -> Ints:
    return pair_keys(graph.focal, graph.neighbour, graph.units)


def _mismatch(match: Match, ids: Sequence[Any], file: str) -> InputError:
    """Return the error that says why this match does not fit."""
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
            strangers=len(match.unknown_ids),
            some_strangers=listing(match.unknown_ids) or "–",
            absent=len(match.unlisted),
            some_absent=listing(as_text(ids[row]) for row in match.unlisted) or "–",
        )
    )
