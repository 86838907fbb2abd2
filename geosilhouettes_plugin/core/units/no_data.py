"""Values that stand for a missing one: those that the user names, and the codes of statistics offices and rasters."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from .number_text import PLAIN_NUMBER

NINES = [float("9" * digits + "." + "9" * decimals) for digits in range(3, 16) for decimals in range(4)]
US_CENSUS = [-222222222, -333333333, -555555555, -666666666, -888888888]
CODES = [*(-nines for nines in NINES), *US_CENSUS, -32768]
HUGE = 1e38


@dataclass(frozen=True)
class NoData:
    texts: frozenset[str] = frozenset()
    guessing: bool = True

    @classmethod
    def of(cls, values: tuple[str, ...]) -> NoData:
        """The word none turns the guessing off. Spelled None, it may also be a text to leave out."""
        return cls(frozenset(values), "none" not in map(str.lower, values))

    def named(self, numbers: Floats) -> Bools:
        listed = []
        for text in self.texts:
            with contextlib.suppress(ValueError, OverflowError):
                number = float(text.replace(",", ".") if _has_decimal_comma(text) else text)
                # A raster's -99.9 arrives in single precision.
                listed += [number] if number.is_integer() else [number, float(np.float32(number))]
        return np.isin(numbers, listed)

    def guessed(self, numbers: Floats) -> Bools:
        """A code is missing where the other values are never negative, or lie far from it."""
        codes = np.zeros(len(numbers), dtype=bool)
        if not self.guessing or not _may_hold_codes(numbers):
            return codes
        codes = np.isin(numbers, CODES) | (np.isfinite(numbers) & (np.abs(numbers) >= HUGE))
        plain = numbers[np.isfinite(numbers) & ~codes & ~np.isin(numbers, NINES)]
        if not len(plain):
            return codes & (len(np.unique(numbers[codes])) == 1)
        return codes if plain.min() >= 0 else codes & _far_from(plain, numbers)

    def among_labels(self, labels: list[str]) -> Bools:
        numbers = np.array([float(text) if PLAIN_NUMBER.fullmatch(text) else np.nan for text in labels])
        listed = np.array([text in self.texts for text in labels], dtype=bool)
        return listed | self.named(numbers) | self.guessed(numbers)

    def may_be_code(self, text: str) -> bool:
        """Whether it is a plain negative number that looks like a code."""
        number = float(text) if self.guessing and text.startswith("-") and PLAIN_NUMBER.fullmatch(text) else 0
        return number <= -HUGE or (number <= -NINES[0] and number in CODES)

    def doubtful(self, numbers: Floats) -> Bools:
        """Runs of nines far from all else: a code to some offices, and a real value to others."""
        nines = np.isin(numbers, NINES) if self.guessing and _may_hold_codes(numbers) else np.zeros(len(numbers), bool)
        plain = numbers[np.isfinite(numbers) & ~nines] if nines.any() else numbers[:0]
        return nines & _far_from(plain, numbers) if len(plain) else np.zeros(len(numbers), dtype=bool)


def _has_decimal_comma(text: str) -> bool:
    return text.count(",") == 1 and len(text.partition(",")[2]) != 3


def _may_hold_codes(numbers: Floats) -> bool:
    return bool((np.abs(numbers) >= NINES[0]).any())


def _far_from(plain: Floats, numbers: Floats) -> Bools:
    low, high = plain.min(), plain.max()
    return np.asarray(np.maximum(low - numbers, numbers - high) > high - low)
