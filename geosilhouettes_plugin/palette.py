"""The classes and colours that layer styles and report maps share."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass

import numpy as np

from .core.arrays import Floats, Ints
from .messages import tr

# ColorBrewer's RdBu (Cynthia Brewer), from its blue end to its red one.
DIVERGING = (
    "#2166ac",
    "#4393c3",
    "#92c5de",
    "#d1e5f0",
    "#f7f7f7",
    "#fddbc7",
    "#f4a582",
    "#d6604d",
    "#b2182b",
)
ZERO = len(DIVERGING) // 2
INTERIOR = "#cccccc"
STAYS = "#e8e8e8"
OUTLINE = "#222222"
NO_SCORE = "#4d4d4d"
REAL_BORDER = "#111111"
# Okabe and Ito's colours, then some of Paul Tol's: both sets were made for colour-blind readers.
DISTINCT = (
    *("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"),
    *("#332288", "#ddcc77", "#882255", "#99ddff", "#117733"),
)
REGION_COLOURS = 60
# The share of its colour that a pale unit keeps.
PALE = 0.25
STEPS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.025, 0.05, 0.075, 0.1, 0.125, 0.15, 0.2, 0.25)


def region_colour(rank: int) -> str:
    """The colour of the label with this place among all the layer's labels."""
    rank %= REGION_COLOURS
    if rank < len(DISTINCT):
        return DISTINCT[rank]
    channels = colorsys.hls_to_rgb(rank * 0.381966 % 1, (0.42, 0.58, 0.74)[rank % 3], 0.55)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


def paled(colour: str, share: float = PALE) -> str:
    return "#" + "".join(f"{round(255 - share * (255 - channel)):02x}" for channel in bytes.fromhex(colour[1:]))


@dataclass(frozen=True)
class ScoreClasses:
    """Four classes each side of an exact 0, all `step` wide but for the open ends."""

    step: float

    @classmethod
    def fitting(cls, scores: Floats) -> ScoreClasses:
        sizes = np.abs(scores[np.isfinite(scores) & (scores != 0)])
        # A few extreme units would wash out all the others.
        reach = np.quantile(sizes, 0.95) if len(sizes) else 1.0
        return cls(next((step for step in STEPS if ZERO * step >= reach), STEPS[-1]))

    @property
    def breaks(self) -> list[float]:
        return [round(self.step * number, 6) for number in range(ZERO)]

    def of(self, scores: Floats) -> Ints:
        """Positions in DIVERGING."""
        return ZERO + np.where(scores < 0, -1, 1) * np.searchsorted(self.breaks, np.abs(scores))

    def bounds(self, position: int) -> tuple[float | None, float | None]:
        """None at an open end. A class includes the bound that is farther from 0."""
        edges = [None, *(-edge + 0.0 for edge in reversed(self.breaks)), *self.breaks, None]
        return edges[position], edges[position + 1]

    def legend(self, position: int) -> str:
        low, high = self.bounds(position)
        if low is None:
            return tr("below {score:g}: fits another region better", score=high)
        if high is None:
            return tr("above {score:g}: fits its own region well", score=low)
        return tr("0: fits both equally") if position == ZERO else tr("{low:g} to {high:g}", low=low, high=high)


def interior_legend() -> str:
    return tr("not on a border")


def stays_legend() -> str:
    return tr("no better fit next door")


def no_score_legend() -> str:
    return tr("no score")
