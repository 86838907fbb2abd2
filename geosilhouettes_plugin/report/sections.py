"""The parts that the pages share."""

from __future__ import annotations

import os
from typing import Any

from ..core.jobs.job import Job
from ..core.units.labels import as_text
from ..core.units.source import Source
from ..core.verdicts.chance import FEWEST_DRAWS
from ..messages import tr
from .markup import Html, note, section, table, tag


def baseline_sentence(draws: int) -> str:
    if draws >= FEWEST_DRAWS:
        return tr(
            "Chance here means {draws} draws of as many random compact regions, with nothing given for sizes and "
            "shapes alone.",
            draws=draws,
        )
    return tr("There is no verdict against chance: that takes {fewest} draws of random regions.", fewest=FEWEST_DRAWS)


def cautions() -> Html:
    return section(
        tr("What can mislead"),
        tag(
            "ul",
            tag(
                "li",
                tr(
                    "Regions that were drawn from these same fields, by any means, can beat chance and show "
                    "steps even on noise. That is no evidence that they are real."
                ),
            ),
            tag(
                "li",
                tr(
                    "The path measure rewards compact shapes. Arbitrary compact regions score well on it, and "
                    "straggling regions that fit the data can score below 0."
                ),
            ),
            tag("li", tr("Every score depends on the chosen fields and their scaling.")),
        ),
    )


def _shown(name: str, value: Any) -> str:
    """Names only: a page is passed around, and a full address may hold a password."""
    if name == "weights" and value is not None:
        return os.path.basename(value) if isinstance(value, (str, os.PathLike)) else type(value).__name__
    if name == "locked" and not isinstance(value, (str, type(None))):
        return type(value).__name__
    if isinstance(value, Source):
        return value.name
    if isinstance(value, dict):
        value = tuple(f"{field}={factor:g}" for field, factor in value.items())
    if isinstance(value, tuple):
        return ";".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else as_text(value)


def repeating(job: Job) -> Html:
    source = tr("{layer} ({count} rows)", layer=job.source.name, count=len(job.source.ids))
    settings = [
        (name.upper(), _shown(name, value)) for group in job.settings.groups.values() for name, value in group.items()
    ]
    return section(
        tr("To repeat this run"),
        table([tr("Parameter"), tr("Value")], [("INPUT", source), *(setting for setting in settings if setting[1])]),
        tag("h3", tr("Log")),
        tag("ul", *(tag("li", line) for line in job.log.lines)),
        note(
            tr("Made with Geosilhouettes. Methods:")
            + " Rousseeuw (1987), doi:10.1016/0377-0427(87)90125-7;"
            + " Wolf, Knaap & Rey (2021), doi:10.1177/2399808319875752."
        ),
    )
