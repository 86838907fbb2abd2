"""Qt's values in a form that plain Python can hash, sort and print, and back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

PLAIN_TYPES = {str, int, float, bool, type(None)}


@dataclass(frozen=True, order=True)
class QtValue:
    """A date, a time, a blob or the like. It is compared by `key`, and printed as `text`."""

    key: Any
    text: str = field(compare=False)
    original: Any = field(compare=False)

    def __str__(self) -> str:
        return self.text


def from_qt(value: Any) -> Any:
    """Return a plain value as it is, and any other as a QtValue. An invalid date or an empty blob gives None."""
    if type(value) in PLAIN_TYPES:
        return value
    if isinstance(value, QByteArray):
        data = value.data()
        return QtValue(data, repr(data), value) if data else None
    if isinstance(value, QDateTime):
        key = value.toMSecsSinceEpoch()
    elif isinstance(value, QDate):
        key = value.toJulianDay()
    elif isinstance(value, QTime):
        key = value.msecsSinceStartOfDay()
    else:
        return QtValue(repr(value), str(value), value)
    if not value.isValid():
        return None
    return QtValue(key, value.toString(Qt.DateFormat.ISODate), value)


def to_qt(value: Any) -> Any:
    """Return the value that `from_qt` was given."""
    return value.original if isinstance(value, QtValue) else value
