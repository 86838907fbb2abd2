"""Each border between two regions, with the scores of both its sides."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Floats, Ints, Objects, run_starts, unordered_keys
from .measures import Contacts

KINDS = np.array(["both_fit", "a_leans", "b_leans", "both_lean"], dtype=object)


@dataclass(frozen=True)
class Borders:
    """Each array has a row for side a, whose region sorts first, and one for side b."""

    regions: Ints
    units: Ints
    mean: Floats
    median: Floats
    negative_share: Floats

    def __len__(self) -> int:
        return self.regions.shape[1]

    @property
    def kind(self) -> Objects:
        leans = self.mean < 0
        return KINDS[leans[0] + 2 * leans[1]]


def borders(contacts: Contacts) -> Borders:
    """The contacts come from links in both directions, so every border has two sides."""
    count, homes = contacts.regions.count, contacts.regions.codes[contacts.units]
    sides = 2 * unordered_keys(homes, contacts.across, count) + (homes > contacts.across)
    order = np.lexsort((contacts.score, sides))
    scores, starts = contacts.score[order], run_starts(sides[order])
    units = np.diff(starts, append=len(scores))
    side = np.repeat(np.arange(len(starts)), units)
    columns = (
        homes[order[starts]],
        units,
        np.bincount(side, scores) / units,
        (scores[starts + (units - 1) // 2] + scores[starts + units // 2]) / 2,
        np.bincount(side, scores < 0) / units,
    )
    return Borders(*(column.reshape(-1, 2).T for column in columns))
