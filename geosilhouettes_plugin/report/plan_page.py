"""The page that shows newly built regions."""

from __future__ import annotations

from ..core.findings.wording import Wording
from ..core.jobs.building import Candidates
from ..messages import tr
from . import front_page, sections
from .atlas import Atlas, mapper_of
from .map_figures import front_figure
from .markup import Html
from .profile_section import profile_section
from .size_section import size_section


def plan_page(result: Candidates) -> str:
    job = result.job
    plan = result.largest
    words = Wording(plan)
    mapper = mapper_of(plan.whole.study)
    if words.fields:
        introduction = front_page.subject(job, words)
    else:
        introduction = tr(
            "The {units:,} units of {layer} are grouped into regions with short borders.",
            units=len(plan.units),
            layer=job.source.name,
        )
    return front_page.page(
        job,
        tr("New regions for {layer}", layer=job.source.name),
        introduction,
        result.findings,
        front_figure(Atlas(plan, mapper).regions()) if mapper else Html(),
        size_section(plan, result.breaks),
        profile_section(words) if words.fields else Html(),
        sections.repeating(job),
    )
