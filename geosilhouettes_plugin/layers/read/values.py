"""Qt's values in a form that plain Python can hash, sort and print, and back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

PLAIN_TYPES = {str, int, float, bool, type(None)}


@dataclass(frozen=True, order=True)
class QtValue:
    key: Any
    text: str = field(compare=False)
    original: Any = field(compare=False)

    def __str__(self) -> str:
        return self.text


def from_qt(value: Any) -> Any:
    """None for an invalid date or an empty blob."""
    if type(value) in PLAIN_TYPES:
        return value
    if isinstance(value, QByteArray):
        return QtValue(value.data(), repr(value.data()), value) if value.data() else None
    if isinstance(value, QDateTime):
        key = value.toMSecsSinceEpoch()
    elif isinstance(value, QDate):
        key = value.toJulianDay()
    elif isinstance(value, QTime):
        key = value.msecsSinceStartOfDay()
    else:
        return QtValue(repr(value), str(value), value)
    return QtValue(key, value.toString(Qt.DateFormat.ISODate), value) if value.isValid() else None


def to_qt(value: Any) -> Any:
    return value.original if isinstance(value, QtValue) else value
