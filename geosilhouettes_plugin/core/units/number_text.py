"""Reading numbers as people and statistics offices write them.

A whole column is read with one decimal mark. Usually only one mark fits all its texts. Where both do, as for 1.013,
the column is read only if something else in it settles the matter.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from statistics import median

POINT, COMMA = ".", ","
MARKS = {"point": POINT, "comma": COMMA}
OTHER_MARK = {POINT: COMMA, COMMA: POINT}
# Only these, with no letters before them, imply English marks: R$ and € do not.
ENGLISH_SYMBOLS = ("$", "£")

FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
PLAIN_SIGNS = FULL_WIDTH | str.maketrans({"−": "-", "–": "-", "￡": "£", "\u200b": "", "\ufeff": ""})
SPREADSHEET_ERROR = re.compile(r"#\W?(DIV|DEEL|DZIEL|ДЕЛ)\w*/0!|Err:\d{3}", re.IGNORECASE)
PLAIN_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
# Spaces and apostrophes between groups of three digits can only mark thousands.
SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d*)?")
SPACING = re.compile(r"[\s'’]")
# By decimal mark: a number that has the other mark between its thousands.
WITH_THOUSANDS = {
    POINT: re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    COMMA: re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
AROUND_NUMBER = re.compile(r"([+-]?)\s*([^\d.,+\s-]*)\s*(.*?)\s*([^\d.,\s]*)", re.DOTALL)


class Unreadable(Exception):
    """A text is not a number like the others in its column."""

    def __init__(self, text: str) -> None:
        self.text = text


class Ambiguous(Exception):
    """A column can be read with either decimal mark. `text` is one whose two readings differ."""

    def __init__(self, text: str, with_point: float, with_comma: float) -> None:
        self.text = text
        self.with_point = with_point
        self.with_comma = with_comma


@dataclass(frozen=True)
class Parsed:
    """Each text's number. `example` is a text that the other decimal mark would have read differently."""

    numbers: dict[str, float]
    example: str | None = None


@dataclass(frozen=True)
class Column:
    """A column's texts as digits and marks alone, with the clues that were stripped from them."""

    bare: dict[str, str]
    symbol: str
    has_spaced_thousands: bool


def is_mark(text: str) -> bool:
    """Tell whether a text stands in for a missing number, as NA, * and (X) do."""
    has_digits = any(map(str.isnumeric, text))
    return not has_digits or bool(SPREADSHEET_ERROR.fullmatch(text))


def parse(texts: list[str], decimal_mark: str = "auto") -> Parsed:
    """Read a column's distinct texts as numbers. None of them may be a mark for a missing one."""
    column = _stripped(texts)
    readings = {mark: _read(column, mark) for mark in (POINT, COMMA)}
    unread = {mark: [text for text in texts if text not in readings[mark]] for mark in readings}
    allowed = [POINT, COMMA] if decimal_mark == "auto" else [MARKS[decimal_mark]]
    fitting = [mark for mark in allowed if not unread[mark]]
    if not fitting:
        # The mark that reads more of the column shows which text is the odd one.
        fewest = min((unread[mark] for mark in allowed), key=len)
        raise Unreadable(fewest[0])

    in_doubt = [text for text, number in readings[POINT].items() if readings[COMMA].get(text, number) != number]
    if len(fitting) == 1 or not in_doubt:
        mark = fitting[0]
        if decimal_mark == "auto" and _may_hold_slip(column, mark, in_doubt):
            raise Unreadable(min(unread[OTHER_MARK[mark]], in_doubt, key=len)[0])
        return Parsed(readings[mark])

    example = in_doubt[0]
    settled = _settled_mark(column, in_doubt)
    if settled is None:
        raise Ambiguous(example, readings[POINT][example], readings[COMMA][example])
    return Parsed(readings[settled], example)


def _stripped(texts: list[str]) -> Column:
    """Strip the symbol, which all texts must share, and the spaces between thousands."""
    bare = {text: text.translate(PLAIN_SIGNS) for text in texts}
    symbol = _split_symbol(bare[texts[0]])[0] if texts else ""
    if symbol:
        symbols = {}
        for text in texts:
            symbols[text], bare[text] = _split_symbol(bare[text])
        counts = Counter(symbols.values())
        if len(counts) > 1:
            rarest = counts.most_common()[-1][0]
            raise Unreadable(next(text for text in texts if symbols[text] == rarest))
    spaced = [text for text in texts if SPACED_THOUSANDS.fullmatch(bare[text])]
    for text in spaced:
        bare[text] = SPACING.sub("", bare[text])
    return Column(bare, symbol, bool(spaced))


def _split_symbol(text: str) -> tuple[str, str]:
    """Split a text into its percent sign or currency symbol, if it has just one, and the rest."""
    match = AROUND_NUMBER.fullmatch(text)
    if match is None:
        return "", text
    sign, before, number, after = match.groups()
    if before and after:
        return "", text
    symbol = before + after
    is_currency = len(symbol) == 1 and unicodedata.category(symbol) == "Sc"
    if symbol == "%" or is_currency or re.fullmatch(r"[A-Z]{1,2}\$", symbol):
        return symbol, sign + number
    return "", text


def _read(column: Column, decimal: str) -> dict[str, float]:
    """Read the texts that are numbers with this decimal mark, and leave out the others."""
    thousands = OTHER_MARK[decimal]
    numbers = {}
    for text, bare in column.bare.items():
        if thousands in bare and not WITH_THOUSANDS[decimal].fullmatch(bare):
            continue
        plain = bare.replace(thousands, "").replace(decimal, POINT)
        if PLAIN_NUMBER.fullmatch(plain):
            numbers[text] = float(plain)
    return numbers


def _may_hold_slip(column: Column, decimal: str, in_doubt: list[str]) -> bool:
    """Tell whether one mistyped mark could be all that makes this the decimal one, as for 1.234 beside 5,5."""
    doubtful = [column.bare[text] for text in in_doubt]
    if column.symbol in ENGLISH_SYMBOLS:
        return decimal == COMMA and any(COMMA in bare for bare in doubtful)
    thousands = OTHER_MARK[decimal]
    # Only a text such as 1.234,5 or 1.234.567 proves that the column marks its thousands.
    with_thousands = {bare for bare in column.bare.values() if thousands in bare}
    return bool(with_thousands) and with_thousands <= set(doubtful)


def _settled_mark(column: Column, in_doubt: list[str]) -> str | None:
    """Find the decimal mark of a column in which every mark has three digits after it. None if nothing settles it."""
    if column.symbol in ENGLISH_SYMBOLS:
        return POINT
    doubtful = [column.bare[text] for text in in_doubt]
    written = POINT if POINT in doubtful[0] else COMMA
    if not all(written in bare for bare in doubtful):
        return None
    if column.symbol == "%" or column.has_spaced_thousands:
        return written

    whole = [abs(float(bare)) for bare in column.bare.values() if written not in bare]
    if not whole:
        # Programs write plain numbers with a decimal point. Money is as likely to be in thousands.
        return POINT if written == POINT and not column.symbol else None
    as_decimals = [abs(float(bare.replace(written, POINT))) for bare in doubtful]
    typical = median(as_decimals)
    # As 103 lies among 101.325 and 106.001.
    if min(as_decimals) <= min(whole) and max(whole) <= max(as_decimals) and max(whole) < 2 * typical:
        return written
    # As 963 runs on into 1.013.
    if 500 <= max(whole) <= 999 and max(whole) > 10 * typical:
        return OTHER_MARK[written]
    return None
