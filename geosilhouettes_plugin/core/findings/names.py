"""Naming a study's units as a reader knows them."""

from __future__ import annotations

from ...messages import tr
from ..analysis import narration
from ..analysis.study import Study
from ..arrays import Ints
from ..units.labels import as_text

LONGEST_NAME = 80


def shortened(text: str, most: int = LONGEST_NAME) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def unit_ids(study: Study, units: Ints) -> list[str]:
    return [shortened(as_text(study.units.ids[row])) for row in study.units.rows[units]]


def unit_names(study: Study, units: Ints) -> list[str]:
    """Name units by the layer's display name, else by a field that tells them apart, else by their ids."""
    names = _own_names(study, study.units.rows[units])
    return [shortened(name) or tr("unit {id}", id=number) for name, number in zip(names, unit_ids(study, units))]


def _own_names(study: Study, rows: Ints) -> list[str]:
    if study.source is None:
        return [""] * len(rows)
    displayed = study.source.display_names(rows)
    if displayed is not None:
        return list(map(as_text, displayed))
    field = study.source.name_field(study.settings)
    if field is None:
        return [""] * len(rows)
    names = list(map(as_text, study.source.cells(field, rows)))
    narration.bad_encoding(study.log, field, names)
    return names
