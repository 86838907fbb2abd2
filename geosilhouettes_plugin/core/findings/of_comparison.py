"""The findings of a comparison of plans."""

from __future__ import annotations

from ...messages import sentences, tr
from ..analysis.study import Plan
from .finding import Finding, advice, differences
from .wording import Wording


def comparison_findings(best: Plan | None, may_want_more_regions: bool, origin: Finding) -> list[Finding]:
    """Name the best plan, if there is one, and say what to do with it. `origin` is that of the plan that leads."""
    rule = tr(
        "The best plan saves most: what it explains of the data, less a cost for each region and for each link "
        "across a border. That does not show that its borders are real."
    )
    if best is None:
        none = tr("No plan is better than having no regions: none explains enough to pay for its borders.")
        use_none = tr("Do not use any of these plans to summarize these fields. Map the fields themselves.")
        return [Finding(none, rule), origin, advice(use_none)]
    words = Wording(best)
    headline = tr(
        "The best plan is “{field}”, with {count} regions.", field=words.label, count=best.whole.regions.count
    )
    reservation = ""
    if may_want_more_regions:
        reservation = tr(
            "No plan here has more regions, so a larger count may do better. Data that changes smoothly, without "
            "steps, has no natural number of regions."
        )
    check = tr(
        "Check on the map that no region of “{label}” is tiny or scattered. Then “Report on regions” shows which of "
        "its units would fit better next door.",
        label=words.label,
    )
    return [Finding(headline, sentences(rule, reservation)), differences(words), origin, advice(check)]
