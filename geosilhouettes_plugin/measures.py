"""The three measures, and what each is called in fields, outputs and text."""

from __future__ import annotations

from enum import Enum

from .messages import tr


class Measure(Enum):
    CLASSIC = "sil"
    PATH = "path"
    BOUNDARY = "bnd"

    @property
    def field(self) -> str:
        """The field of its score."""
        return self.value if self is Measure.CLASSIC else self.named("sil")

    def named(self, ending: str) -> str:
        """Another of its fields, such as path_near."""
        return f"{self.value}_{ending}"

    @property
    def kind(self) -> str:
        return {"sil": tr("classic"), "path": tr("path"), "bnd": tr("boundary")}[self.value]

    @property
    def title(self) -> str:
        titles = {"sil": tr("Classic silhouette"), "path": tr("Path silhouette"), "bnd": tr("Boundary silhouette")}
        return titles[self.value]
