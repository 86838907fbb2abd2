"""From a source's columns to units and labels, with a log line for whatever was taken on trust."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...limits import MOST_CLASSES
from ...messages import InputError, Log, listing, tr
from ...settings import Settings, ValueSettings
from ..progress import Progress
from ..units.ids import require_ids
from ..units.labels import NO_LABEL, Labels, read_labels
from ..units.no_data import NoData
from ..units.numbers import Numbers, may_have_lost_thousands, read_numbers
from ..units.repeats import find_repeats
from ..units.shapes import Shapes
from ..units.source import Source
from ..units.units import Units

REPLACEMENT_CHARACTER = "\ufffd"


@dataclass(frozen=True)
class Preparation:
    source: Source
    settings: Settings
    progress: Progress
    log: Log

    def units(self, with_shapes: bool) -> Units:
        """The rows that have every value, whatever their labels."""
        if not len(self.source.ids):
            raise InputError(tr("The layer has no features. Check its filter and its selection."))
        ids, shapes = self._ids(), self._shapes() if with_shapes else None
        if ValueSettings not in self.settings:
            return Units.of(np.empty((len(ids), 0)), (), ids, shapes)
        self._mention_repeats()
        chosen = self.settings[ValueSettings]
        columns = {name: self.numbers(name) for name in chosen.fields}
        classes = {name: self.labels(name) for name in chosen.categories}
        _require_few_classes(classes)
        for name, labels in classes.items():
            columns[name] = Numbers(np.where(labels.ranks == NO_LABEL, np.nan, labels.ranks), labels.marks)
        for name, column in columns.items():
            if not np.isfinite(column.values).any():
                raise InputError(tr("Field “{field}” has no values. Choose another.", field=name))
        values = np.column_stack([column.values for column in columns.values()])
        marks = {name: column.marks for name, column in columns.items()}
        return Units.of(values, list(columns), ids, shapes, classes, marks)

    @property
    def _no_data(self) -> NoData:
        return NoData.of(self.settings[ValueSettings].no_data if ValueSettings in self.settings else ())

    def numbers(self, name: str) -> Numbers:
        self.progress.check()
        numbers = read_numbers(
            self.source.column(name), name, self.source.ids, self._no_data, self.settings[ValueSettings].decimal_mark
        )
        self._mention_marks(name, list(numbers.marks))
        if numbers.example:
            text, number = numbers.example
            self.log.info(tr("In “{field}”, “{text}” is read as {number:.15g}.", field=name, text=text, number=number))
        elif may_have_lost_thousands(numbers.values):
            self.log.warn(
                tr(
                    "“{field}” has whole numbers in the hundreds beside small ones with three decimals. If its file "
                    "marks thousands with a point, load the field as text.",
                    field=name,
                )
            )
        return numbers

    def labels(self, name: str) -> Labels:
        label_case = self.settings[ValueSettings].label_case if ValueSettings in self.settings else "refuse"
        labels = read_labels(self.source.column(name), name)
        labels = labels.cleaned(self._no_data.among_labels(labels), label_case)
        self._mention_marks(name, list(labels.marks))
        self.mention_bad_encoding(name, labels.texts)
        return labels

    def mention_bad_encoding(self, field: str, texts: list[str]) -> None:
        """Warn of text in which letters were lost when it was read."""
        damaged = [text for text in texts if REPLACEMENT_CHARACTER in text]
        if damaged:
            self.log.caution(
                tr(
                    "Letters are lost in “{field}”, as in “{example}”, so different names may count as one. The "
                    "layer was read in the wrong encoding. Choose the file's own under Layer Properties > Source > "
                    "Data source encoding, or name it in a .cpg file beside a shapefile.",
                    field=field,
                    example=damaged[0],
                )
            )

    def _mention_marks(self, name: str, marks: list[str]) -> None:
        if marks:
            self.log.info(tr("Taken as missing in “{field}”: {values}.", field=name, values=listing(marks, 10)))

    def _mention_repeats(self) -> None:
        repeats = find_repeats(self.source)
        if repeats is None:
            return
        pooled = tr(
            "Most shapes appear {copies} times, as in a layer of several periods, and all the copies are pooled.",
            copies=repeats.copies,
        )
        advice = tr("To score one period, filter the layer first (Layer > Filter).")
        if repeats.period:
            field, value = repeats.period
            advice += " " + tr("For example, keep the rows where “{field}” is {value}.", field=field, value=value)
        self.log.caution(f"{pooled} {advice}")

    def _ids(self) -> Sequence[Any]:
        id_field = self.settings.graph.id_field
        if id_field is None:
            return self.source.ids
        ids = list(self.source.column(id_field))
        require_ids(ids, id_field)
        return ids

    def _shapes(self) -> Shapes:
        globe = self.source.globe()
        shapes = Shapes(self.source.geometries(), globe)
        if globe and not shapes.globe:
            self.log.warn(
                tr("The CRS is geographic, but the coordinates are not degrees. Lengths are taken in layer units.")
            )
        return shapes


def _require_few_classes(classes: dict[str, Labels]) -> None:
    if sum(len(labels.values) for labels in classes.values()) > MOST_CLASSES:
        largest = max(classes.values(), key=lambda labels: len(labels.values))
        raise InputError(
            tr(
                "CATEGORIES may have {limit} classes in all, and “{field}” alone has {count:,}. Merge some classes, "
                "or choose it under FIELDS if it holds numbers.",
                limit=MOST_CLASSES,
                field=largest.field,
                count=len(largest.values),
            )
        )
