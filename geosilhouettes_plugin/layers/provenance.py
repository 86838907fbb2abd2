"""Built labels name the fields that they came from in their alias, which follows a field through a model."""

from __future__ import annotations

from collections.abc import Sequence

ARROW, SEPARATOR = " ← ", "; "


def recording(title: str, made_from: Sequence[str]) -> str:
    return title + ARROW + SEPARATOR.join(made_from) if made_from else title


def recorded_fields(alias: str) -> list[str] | None:
    _, arrow, fields = alias.partition(ARROW)
    return fields.split(SEPARATOR) if arrow else None
