"""The parts that both pages have."""

from __future__ import annotations

from dataclasses import dataclass

from ..core.baseline import FEWEST_DRAWS
from ..messages import tr
from .markup import Html, note, section, table, tag


@dataclass(frozen=True)
class Record:
    """What is needed to repeat a run."""

    layer: str
    settings: list[tuple[str, str]]
    facts: list[str]


def baseline_sentence(draws: int) -> str:
    if draws >= FEWEST_DRAWS:
        return tr(
            "Chance here means {draws} draws of as many random compact regions, on the same units and data.",
            draws=draws,
        )
    return tr(
        "With {draws} draws of random regions there is no verdict against chance. For one, set PERMUTATIONS "
        "to {fewest} or more.",
        draws=draws,
        fewest=FEWEST_DRAWS,
    )


def cautions() -> Html:
    return section(
        tr("What can mislead"),
        tag(
            "ul",
            tag(
                "li",
                tr(
                    "Regions that were built from these same fields beat the classic and boundary baselines "
                    "by construction. That is no evidence that they are real."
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


def repeating(record: Record) -> Html:
    return section(
        tr("To repeat this run"),
        table([tr("Parameter"), tr("Value")], record.settings),
        tag("ul", *(tag("li", fact) for fact in record.facts)),
        note(
            tr("Made with Geosilhouettes. Methods:")
            + " Rousseeuw (1987), doi:10.1016/0377-0427(87)90125-7;"
            + " Wolf, Knaap & Rey (2021), doi:10.1177/2399808319875752."
        ),
    )
