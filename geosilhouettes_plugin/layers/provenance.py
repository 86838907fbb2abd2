"""The record of which fields some labels were built from. It is in their alias, which follows them through a model."""

from __future__ import annotations

from collections.abc import Sequence

ARROW, SEPARATOR = " ← ", "; "


def recording(title: str, made_from: Sequence[str]) -> str:
    """Make a field's alias from its title, and from the fields that its labels were built from, if any."""
    if not made_from:
        return title
    return title + ARROW + SEPARATOR.join(made_from)


def recorded_fields(alias: str) -> list[str] | None:
    """Read those fields back from an alias, or return None if it holds no record."""
    _, arrow, fields = alias.partition(ARROW)
    return fields.split(SEPARATOR) if arrow else None
