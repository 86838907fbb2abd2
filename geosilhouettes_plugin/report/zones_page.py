"""The page that shows zones."""

from __future__ import annotations

from ..core.findings.wording import Wording
from ..core.jobs.build_zones import Zoning
from ..messages import size_text, tr
from . import front_page, sections
from .atlas import Atlas, mapper_of
from .html_tables import Written, size_cells, size_headings, table
from .map_figures import front_figure
from .markup import Html, section
from .profile_section import profile_section


def zones_page(result: Zoning) -> str:
    job = result.job
    words = Wording(result.zones)
    mapper = mapper_of(result.zones.whole.study)
    return front_page.page(
        job,
        tr("Zones for {layer}", layer=job.source.name),
        front_page.subject(job, words),
        result.findings,
        front_figure(Atlas(result.zones, mapper).zones()) if mapper else Html(),
        profile_section(words),
        _patches(result, words),
        sections.repeating(job),
    )


def _patches(result: Zoning, words: Wording) -> Html:
    """Tabulate each zone's size, and its patches."""
    zones = result.zones.whole
    patches = result.patches.whole
    rows = []
    for zone in range(zones.regions.count):
        smallest = patches.sizes[patches.regions.codes[zones.regions.codes == zone]].min()
        sizes = [int(zones.regions.sizes[zone]), *size_cells(words, zones.sizes[zone])]
        rows.append([str(zone + 1), *sizes, int(zones.pieces[zone]), Written(size_text(smallest))])
    headings = [tr("Zone"), tr("Units"), *size_headings(words), tr("Patches"), tr("Smallest patch")]
    return section(tr("Patches"), table(headings, rows))
