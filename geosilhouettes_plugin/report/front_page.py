"""The first printed page, which stands alone: the title, what was compared, the findings and one map."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.jobs.job import Job
from ..messages import plural, tr
from ..settings import PageSettings
from .findings import Finding
from .markup import Html, document, tag
from .wording import Wording, joined


def subject(words: Wording) -> str:
    units = words.plan.units
    left_out = len(units.ids) - len(units)
    compared = tr(
        "The {units:,} units of {layer} are compared by {fields}.",
        units=len(units),
        layer=words.job.source.name,
        fields=joined(words.fields),
    )
    missing = plural(left_out, "1 more lacks a value or a region.", "{count:,} more lack a value or a region.")
    return f"{compared} {missing}" if left_out else compared


def grouping(words: Wording) -> str:
    return tr("“{label}” groups them into {count:,} regions.", label=words.label, count=words.plan.regions.count)


def page(job: Job, title: str, introduction: str, findings: Sequence[Finding], picture: Html, *rest: Html) -> str:
    """The last finding says what to do. The user's own title wins."""
    title = str(job.settings[PageSettings].title).strip() or title
    kinds = [*[""] * (len(findings) - 1), "advice"]
    front = tag(
        "header",
        tag("h1", title),
        tag("p", introduction, kind="subject"),
        *(tag("p", text, kind="warning") for text in job.log.cautions),
        *(tag("p", tag("b", each.headline), " ", each.detail, kind=kind) for each, kind in zip(findings, kinds)),
        picture,
        kind="front",
    )
    return document(title, front, *rest)
