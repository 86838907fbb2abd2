"""Which regions a table or a chart shows, when it cannot show all."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from ..core.arrays import Ints
from ..core.tables import Table
from ..messages import plural, tr
from .markup import Html, cells_of, note, table

Row = TypeVar("Row")
MOST_IN_A_TABLE = 400
# Of more, this many are shown at each end.
ENDS = 30


class RegionRows:
    """Regions in some order: all of them, or those at both ends and those that must be there."""

    def __init__(self, order: Ints, named: Sequence[int] = (), most: int = MOST_IN_A_TABLE) -> None:
        self._count, kept = len(order), np.isin(order, named) | (len(order) <= most)
        kept[:ENDS] = kept[-ENDS:] = True
        self.regions, self._places = order[kept], np.flatnonzero(kept)

    def with_gaps(self, rows: Sequence[Row]) -> list[Row | str]:
        """From a row for each shown region. Where some are skipped, a string says how many."""
        marked: list[Row | str] = []
        for row, skipped in zip(rows, (np.diff(self._places, prepend=-1) - 1).tolist()):
            marked += [plural(skipped, "… 1 region …", "… {count:,} regions …"), row] if skipped else [row]
        return marked

    def table(self, figures: Table, names: Sequence[str]) -> Html:
        """Some columns of a table that has a row for each region."""
        headings = [figures.columns[name].title for name in names]
        return table(headings, self.with_gaps(cells_of(figures, names, self.regions)))

    @property
    def note(self) -> Html:
        """For a table whose figures are all in the layer of regions."""
        text = tr(
            "{shown:,} of the {count:,} regions are shown. For all of them, save the output “Regions” "
            "when you run this.",
            shown=len(self.regions),
            count=self._count,
        )
        return note(text) if len(self.regions) < self._count else Html()
