"""Reading LIMITS, such as households>=40;area<=50."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...messages import InputError, listing, tr
from ...typed_lists import field_named
from ..units.number_text import Ambiguous, Unreadable, parse

ITEM = re.compile(r"(?P<name>.+?)\s*(?P<sign>>=|<=|≥|≤|==?)\s*(?P<number>[^<>=≥≤]+)")


@dataclass(frozen=True)
class Limit:
    """Bounds on a field's sum in each region. `text` is the item that set them."""

    text: str
    field: str
    low: float
    high: float


def read_limits(items: Sequence[str], fields: Sequence[str], decimal_mark: str) -> list[Limit]:
    """Read each item as a limit on one of these fields."""
    return [_read_limit(item, fields, decimal_mark) for item in items]


def _read_limit(item: str, fields: Sequence[str], decimal_mark: str) -> Limit:
    match = ITEM.fullmatch(item)
    if match is None:
        raise _malformed(item)
    # In QGIS's expressions, a field's name may stand in double quotes.
    field = field_named(match["name"], fields)
    if field is None:
        field = field_named(match["name"].strip('"'), fields)
    if field is None:
        raise InputError(
            tr(
                "LIMITS names “{field}”, which the layer lacks. Its fields are {fields}.",
                field=match["name"],
                fields=listing(fields, 30),
            )
        )
    try:
        bound = parse([match["number"]], decimal_mark).numbers[match["number"]]
    except (Ambiguous, Unreadable):
        raise _malformed(item) from None
    # A percentage would be taken as a plain sum.
    if not 0 <= bound < math.inf or "%" in match["number"]:
        raise _malformed(item)
    low = 0.0 if match["sign"] in ("<=", "≤") else bound
    high = math.inf if match["sign"] in (">=", "≥") else bound
    return Limit(item, field, low, high)


def _malformed(item: str) -> InputError:
    return InputError(
        tr(
            "LIMITS cannot take “{item}”. Write a field, then >= or <=, then a sum of 0 or more without marks for "
            "thousands, as in households>=40;area<=50.",
            item=item,
        )
    )
