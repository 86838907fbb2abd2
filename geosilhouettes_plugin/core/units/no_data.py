"""Values that stand for a missing one: those that the user names, and the codes of statistics offices and rasters."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from ...messages import InputError, listing, tr
from ..arrays import Bools, Floats
from .labels import Labels
from .number_text import PLAIN_NUMBER, SPREADSHEET_ERROR

NINES = [float("9" * digits + "." + "9" * decimals) for digits in range(3, 16) for decimals in range(4)]
US_CENSUS = [-222222222, -333333333, -555555555, -666666666, -888888888]
CODES = [*(-nines for nines in NINES), *US_CENSUS, -32768]
# Rasters fill their gaps with the largest number of single precision, 3.4e38.
HUGE = 1e38

# A label is a number only as people and programs write one: the geohash 6e55 and a 40-digit id are none.
NUMBER_LABEL = re.compile(r"[+-]?\d{1,15}(\.\d*)?|-?\d(\.\d+)?[eE][+-]\d+|-?\d\.\d+[eE]\d+|-\d[eE]\d+")
# In lower case. As labels these may be real, as NA is for Namibia.
USUAL_MARKS = {
    *("na", "n/a", "n.a.", "<na>", "nan", "null", "(x)"),
    *("#n/a", "#n/d", "#nv", "#ref!", "#value!"),
    *("-", "--", "–", "—", "*", ".", "..", "...", "?"),
}
# No program spells its mark so. These are sodium and a province of Thailand.
NAMES_LIKE_MARKS = {"Na", "Nan"}


@dataclass(frozen=True)
class NoData:
    """The texts that the user listed as missing, and whether the usual codes and marks are guessed too."""

    texts: frozenset[str] = frozenset()
    guessing: bool = True

    @classmethod
    def of(cls, values: tuple[str, ...]) -> NoData:
        """Read NO_DATA, where none turns the guessing off. Spelled None, it is also a text to leave out."""
        return cls(frozenset(values) - {"none"}, "none" not in map(str.lower, values))

    def named(self, numbers: Floats) -> Bools:
        """Find the numbers that the user listed."""
        listed = []
        for text in self.texts:
            plain = text.replace(",", ".") if _has_decimal_comma(text) else text
            try:
                number = float(plain)
            except ValueError:
                continue
            listed.append(number)
            if not number.is_integer():
                # A raster's -99.9 arrives in single precision.
                listed.append(float(np.float32(number)))
        return np.isin(numbers, listed)

    def guessed(self, numbers: Floats) -> Bools:
        """Find the usual codes. One is missing where the other values are never negative, or lie far from it."""
        if not self._may_hold_codes(numbers):
            return np.zeros(len(numbers), dtype=bool)
        codes = np.isin(numbers, CODES) | (np.isfinite(numbers) & (np.abs(numbers) >= HUGE))
        others = numbers[np.isfinite(numbers) & ~codes & ~np.isin(numbers, NINES)]
        if not len(others):
            # Several different huge values, and nothing else, are data.
            is_one_code = len(np.unique(numbers[codes])) == 1
            return codes & is_one_code
        if others.min() >= 0:
            return codes
        return codes & _far_from(others, numbers)

    def doubtful(self, numbers: Floats) -> Bools:
        """Find the runs of nines far from all else: a code to some offices, and a real value to others."""
        nothing = np.zeros(len(numbers), dtype=bool)
        if not self._may_hold_codes(numbers):
            return nothing
        nines = np.isin(numbers, NINES)
        others = numbers[np.isfinite(numbers) & ~nines]
        if not len(others):
            return nothing
        return nines & _far_from(others, numbers)

    def may_be_code(self, text: str) -> bool:
        """Tell whether a text is a plain negative number that looks like a code."""
        if not (self.guessing and text.startswith("-") and PLAIN_NUMBER.fullmatch(text)):
            return False
        number = float(text)
        return number <= -HUGE or (number <= -NINES[0] and number in CODES)

    def among_labels(self, labels: Labels) -> Bools:
        """Find which of a field's distinct labels mean missing. Stop at a mark that could be a real label."""
        texts = labels.texts
        numbers = np.array([float(text) if NUMBER_LABEL.fullmatch(text) else np.nan for text in texts])
        listed = np.array([text in self.texts for text in texts], dtype=bool)
        missing = listed | self.named(numbers) | self.guessed(numbers)
        if not self.guessing:
            return missing
        marks = np.array(list(map(_is_usual_mark, texts)), dtype=bool) & ~missing
        others_are_numbers = not np.isnan(numbers[~missing & ~marks]).any()
        if marks.any() and not others_are_numbers:
            raise _may_be_real(labels.field, [text for text, is_mark in zip(texts, marks) if is_mark])
        return missing | marks

    def _may_hold_codes(self, numbers: Floats) -> bool:
        return self.guessing and bool((np.abs(numbers) >= NINES[0]).any())


def _is_usual_mark(text: str) -> bool:
    if text in NAMES_LIKE_MARKS:
        return False
    return text.lower() in USUAL_MARKS or bool(SPREADSHEET_ERROR.fullmatch(text))


def _may_be_real(field: str, marks: list[str]) -> InputError:
    return InputError(
        tr(
            "Field “{field}” holds {marks}, which may mean “no data”. If it does, set NO_DATA to {listed}. If it is "
            "a real label, set NO_DATA to none. That also ends the guessing of codes such as -9999, so list any that "
            "the layer has: none;-9999.",
            field=field,
            marks=listing(marks),
            listed=";".join(marks),
        )
    )


def _has_decimal_comma(text: str) -> bool:
    return text.count(",") == 1 and len(text.partition(",")[2]) != 3


def _far_from(others: Floats, numbers: Floats) -> Bools:
    """Find the numbers whose gap to the others exceeds the others' range."""
    low, high = others.min(), others.max()
    gaps = np.maximum(low - numbers, numbers - high)
    return np.asarray(gaps > high - low)
