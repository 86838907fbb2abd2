"""Numbers as people and statistics offices write them. A whole column is read one way."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
PLAIN_SIGNS = FULL_WIDTH | str.maketrans({"−": "-", "–": "-", "￡": "£", "\u200b": "", "\ufeff": ""})
SPREADSHEET_ERROR = re.compile(r"#\W?(DIV|DEEL|DZIEL|ДЕЛ)\w*/0!|Err:\d{3}", re.IGNORECASE)
# Spaces and apostrophes between groups of three digits can only mark thousands.
SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d*)?")
PLAIN_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
WHOLE_BELOW_1000 = re.compile(r"[+-]?\d{1,3}")
AROUND_NUMBER = re.compile(r"([+-]?)\s*([^\d.,+\s-]*)\s*(.*?)\s*([^\d.,\s]*)", re.DOTALL)


class Unreadable(Exception):
    """`text` is not like the others; or, if `is_ambiguous`, its comma could mark decimals or thousands."""

    def __init__(self, text: str, is_ambiguous: bool = False) -> None:
        self.text, self.is_ambiguous = text, is_ambiguous


@dataclass(frozen=True)
class Parsed:
    """`example` is a text whose mark was taken for thousands, where it could have been a decimal one."""

    numbers: dict[str, float]
    example: str | None = None


def is_mark(text: str) -> bool:
    """Whether it stands in for a missing number, as NA, * and (X) do."""
    return not any(map(str.isnumeric, text)) or bool(SPREADSHEET_ERROR.fullmatch(text))


def parse(texts: list[str]) -> Parsed:
    """`texts` are distinct, and none is a mark."""
    plain = [text.translate(PLAIN_SIGNS) for text in texts]
    symbol = _symbol_of(plain[0])[0] if plain else ""
    if symbol:
        symbols, plain = map(list, zip(*map(_symbol_of, plain)))
        if len(set(symbols)) > 1:
            raise Unreadable(texts[symbols.index(min(dict.fromkeys(symbols[::-1]), key=symbols.count))])
    plain = [re.sub(r"[\s'’]", "", text) if SPACED_THOUSANDS.fullmatch(text) else text for text in plain]
    try:
        parsed = _parse_plain(list(dict.fromkeys(plain)), comma_is_thousands=symbol.endswith(("$", "£")))
    except Unreadable as problem:
        raise Unreadable(texts[plain.index(problem.text)], problem.is_ambiguous) from None
    example = parsed.example and texts[plain.index(parsed.example)]
    return Parsed(dict(zip(texts, map(parsed.numbers.__getitem__, plain))), example)


def _symbol_of(text: str) -> tuple[str, str]:
    """Its percent sign or currency symbol, if it has just one, and the rest."""
    match = AROUND_NUMBER.fullmatch(text)
    sign, before, number, after = match.groups() if match else ("",) * 4
    symbol = before + after
    is_currency = len(symbol) == 1 and unicodedata.category(symbol) == "Sc"
    if not (before and after) and (symbol == "%" or is_currency or re.fullmatch(r"[A-Z]{1,2}\$", symbol)):
        return symbol, sign + number
    return "", text


@dataclass(frozen=True)
class Reading:
    """A column read with one decimal mark. `grouped` are the texts that could hold the other, for thousands."""

    numbers: dict[str, float]
    failed: list[str]
    grouped: list[str]
    is_guess: bool

    @classmethod
    def of(cls, texts: list[str], decimal: str, thousands: str, certain: bool = False) -> Reading:
        pattern = re.compile(rf"[+-]?[1-9]\d{{0,2}}([{thousands}]\d{{3}})+([{decimal}]\d*)?")
        grouped = [text for text in texts if thousands in text and pattern.fullmatch(text)]
        # "1,234" alone proves nothing; "1,234.5" or "1,234,567" does.
        proven = any(decimal in text or text.count(thousands) > 1 for text in grouped)
        is_guess = bool(grouped) and not proven and (certain or _runs_on_from_hundreds(texts, grouped))
        ungrouped = {text: text.replace(thousands, "") for text in grouped} if proven or is_guess else {}
        numbers = {}
        for text in texts:
            plain = ungrouped.get(text, text)
            if thousands not in plain and PLAIN_NUMBER.fullmatch(plain := plain.replace(decimal, ".")):
                numbers[text] = float(plain)
        return cls(numbers, [text for text in texts if text not in numbers], grouped, is_guess)


def _runs_on_from_hundreds(texts: list[str], grouped: list[str]) -> bool:
    """As 1.013 does beside 963."""
    others = set(texts) - set(grouped)
    return all(map(WHOLE_BELOW_1000.fullmatch, others)) and any(abs(int(text)) >= 100 for text in others)


def _parse_plain(texts: list[str], comma_is_thousands: bool) -> Parsed:
    """With a decimal point if it can be, else with a comma."""
    with_point, with_comma = Reading.of(texts, ".", ",", comma_is_thousands), Reading.of(texts, ",", ".")
    for reading in (with_point, with_comma):
        if reading.is_guess and not reading.failed:
            return Parsed(reading.numbers, reading.grouped[0])
    if not with_point.failed:
        return Parsed(with_point.numbers)
    if with_comma.failed or with_point.is_guess:
        # The reading that fits more of the column shows which value is the odd one.
        raise Unreadable(min(filter(None, (with_point.failed, with_comma.failed)), key=len)[0])
    if set(with_point.failed) <= set(with_point.grouped):
        raise Unreadable(with_point.failed[0], is_ambiguous=True)
    return Parsed(with_comma.numbers)
