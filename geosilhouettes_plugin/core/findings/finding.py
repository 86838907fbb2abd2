"""A finding, and those that several jobs share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...messages import Log, sentences, tr
from .wording import Wording


@dataclass(frozen=True)
class Finding:
    """One paragraph for a reader who has never heard of a silhouette. It names the `regions`."""

    headline: str
    detail: str = ""
    regions: tuple[int, ...] = ()
    is_advice: bool = False


def tell(log: Log, findings: Iterable[Finding]) -> None:
    for finding in findings:
        log.conclude(sentences(finding.headline, finding.detail))


def advice(*steps: str) -> Finding:
    return Finding(tr("What to do:"), sentences(*steps), is_advice=True)


def differences(words: Wording) -> Finding:
    """Say how much the regions explain, and where the field that they explain best is highest and lowest."""
    profile = words.plan.profile
    if np.isnan(profile.r2):
        return Finding(tr("All units have the same values."), tr("Choose fields that vary."))
    headline = tr("The regions account for {share:.0%} of the differences between units.", share=profile.r2)
    field = int(np.nanargmax(profile.explained))
    name = words.fields[field]
    details = []
    if len(words.fields) > 1:
        details.append(tr("They say most about {field} ({share:.0%}).", field=name, share=profile.explained[field]))
    means = profile.means[:, field]
    top = int(np.nanargmax(means))
    bottom = int(np.nanargmin(means))
    high = words.value(field, means[top])
    low = words.value(field, means[bottom])
    if not words.is_category(field) and high != low:
        details.append(
            tr(
                "On average, {field} is highest in “{top}” ({high}) and lowest in “{bottom}” ({low}).",
                field=name,
                top=words.regions[top],
                high=high,
                bottom=words.regions[bottom],
                low=low,
            )
        )
    return Finding(headline, sentences(*details), (top, bottom))
