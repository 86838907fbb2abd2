"""Layers that have rules, and a checker that shares no code with the plugin."""

import numpy as np
import shapely
from in_frames import frame_of
from made_up import moved, squares

RULES = {
    "balance": 12,
    "limits": "homes>=30;homes<=90",
    "within": "state",
    "together": "school",
    "avoid_splits": "county",
    "centres": "depot == 1",
}


def pieces(frame, label):
    return frame.groupby(label)["geometry"].agg(lambda shapes: len(shapely.get_parts(shapely.union_all(shapes))))


def broken(frame, label, rules):
    """The rules that a plan breaks, of those in RULES."""
    regions = frame.groupby(label)
    sizes = regions["people"].sum()
    holds = {
        "balance": (abs(sizes / sizes.mean() - 1) <= rules.get("balance", 0) / 100 + 1e-9).all(),
        "limits": regions["homes"].sum().between(30, 90).all(),
        "within": (regions["state"].nunique() == 1).all(),
        "together": (frame.groupby("school")[label].nunique() == 1).all(),
        "centres": (regions["depot"].sum() <= 1).all(),
    }
    return [rule for rule in rules if not holds.get(rule, True)]


def planted(seed):
    """Six blocks of 4 x 3 squares that meet all of RULES, with values that know nothing of them."""
    rng = np.random.default_rng(seed)
    row, column = np.divmod(np.arange(72), 12)
    truth = row // 3 * 3 + column // 4
    people = rng.integers(1, 100, size=72)
    frame = frame_of(squares(12, 6), x=rng.normal(size=72), truth=truth, homes=rng.integers(3, 8, size=72))
    frame["people"] = people * 1000 / np.bincount(truth, people)[truth]
    frame["state"] = np.where(column < 4, "west", "east")
    frame["county"] = row // 2 * 4 + column // 3
    frame["school"] = None
    frame["depot"] = 0
    for block in range(6):
        depot, *pupils = rng.choice(np.flatnonzero(truth == block), 3, replace=False)
        frame.loc[depot, "depot"] = 1
        frame.loc[pupils[: 2 * (block % 2)], "school"] = f"school {block}"
    frame.loc[rng.integers(72), "x"] = None
    return frame


def row_of(people, **columns):
    return frame_of(squares(len(people)), x=np.arange(len(people)), people=people, **columns)


def archipelago(people):
    """A mainland of six squares, a near island of two, and a far one of two."""
    shapes = [*squares(6), *moved(squares(2), 0, (8, 0)), *moved(squares(2), 0, (-50, 0))]
    return frame_of(shapes, x=[0, 0, 0, 9, 9, 9, 9, 9, 0, 0], people=np.repeat(people, [6, 2, 2]))
