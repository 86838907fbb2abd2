"""The table of each region's size, for a plan that was built or changed."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.analysis.region_tables import size_title
from ..core.analysis.study import Plan
from ..core.findings.wording import Wording
from ..core.rules.checking import Break, broken_by_region
from ..messages import size_text, tr
from .html_tables import Written, table
from .markup import Html, section
from .region_rows import RegionRows


def size_section(plan: Plan, breaks: Sequence[Break], before: Plan | None = None) -> Html:
    """Tabulate the sizes from the largest down, with any rules that a region breaks, and the sizes `before`."""
    whole = plan.whole
    columns: dict[str, Sequence[object]] = {
        tr("Region"): Wording(whole).regions,
        tr("Units"): whole.regions.sizes.tolist(),
    }
    if before is not None:
        columns[tr("Size before")] = [Written(size_text(size)) for size in before.whole.sizes]
    columns[size_title(plan)] = [Written(size_text(size)) for size in whole.sizes]
    columns[tr("From equal")] = [Written(f"{share:+.2%}") for share in whole.sizes / whole.sizes.mean() - 1]
    if whole.study.has_graph:
        columns[tr("Pieces")] = whole.pieces.tolist()
    if breaks:
        columns[tr("Rules that it breaks")] = [rules or "" for rules in broken_by_region(breaks, whole.regions.count)]
    at_fault = [region for each in breaks for region in each.regions]
    rows = RegionRows(np.argsort(-whole.sizes, kind="stable"), at_fault)
    cells = [[column[region] for column in columns.values()] for region in rows.regions]
    return section(tr("Sizes"), rows.note, table(list(columns), rows.with_gaps(cells)))
