"""What each measure is called, in fields, outputs and text."""

from __future__ import annotations

from dataclasses import dataclass

from .messages import tr


@dataclass(frozen=True)
class Measure:
    prefix: str
    field: str
    kind: str
    title: str


def measures() -> tuple[Measure, Measure, Measure]:
    """In the order of the core's results."""
    return (
        Measure("sil", "sil", tr("classic"), tr("Classic silhouette")),
        Measure("path", "path_sil", tr("path"), tr("Path silhouette")),
        Measure("bnd", "bnd_sil", tr("boundary"), tr("Boundary silhouette")),
    )
