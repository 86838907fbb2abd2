"""The three measures, and what each is called in fields, outputs and text."""

from __future__ import annotations

from enum import Enum

from .messages import tr


class Measure(Enum):
    """The value is the start of the measure's field names."""

    CLASSIC = "sil"
    PATH = "path"
    BOUNDARY = "bnd"

    @property
    def field(self) -> str:
        """The field of its score."""
        return self.value if self is Measure.CLASSIC else self.named("sil")

    def named(self, ending: str) -> str:
        """Name another of its fields, such as path_near."""
        return f"{self.value}_{ending}"

    @property
    def kind(self) -> str:
        """The word that tells it from the others in a sentence."""
        kinds = {Measure.CLASSIC: tr("classic"), Measure.PATH: tr("path"), Measure.BOUNDARY: tr("boundary")}
        return kinds[self]

    @property
    def title(self) -> str:
        titles = {
            Measure.CLASSIC: tr("Classic silhouette"),
            Measure.PATH: tr("Path silhouette"),
            Measure.BOUNDARY: tr("Boundary silhouette"),
        }
        return titles[self]
