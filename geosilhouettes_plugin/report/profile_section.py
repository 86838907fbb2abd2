"""What each region is like, and how much of each field the regions explain."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .. import palette
from ..core.arrays import Ints, even_spans
from ..messages import tr
from .markup import Html, Written, note, section, table
from .region_rows import RegionRows
from .wording import Wording

FIELDS_IN_A_TABLE = 7
MOST_CELLS = 5_000
# From this many standard deviations off the overall mean, a cell takes the next shade.
SHADED_FROM = (0.25, 0.75, 1.5)
LOW, HIGH = "#8073ac", "#e08214"


def profile_section(words: Wording, named: Sequence[int] = ()) -> Html:
    explained = np.nan_to_num(words.profile.explained, nan=-1)
    by_share = np.argsort(-explained, kind="stable")
    rows = RegionRows(np.argsort(-words.profile.means[:, by_share[0]], kind="stable"), named)
    fields = by_share[: max(FIELDS_IN_A_TABLE, min(70, MOST_CELLS // len(rows.regions)))]
    explanation = tr(
        "Each region's mean, in the field's own units: orange above the overall mean, and purple below. “Explained” "
        "is the share of a field's variation that lies between the regions, not within them."
    )
    fewer = tr("The {shown} best explained of the {count:,} fields are shown.", shown=len(fields), count=len(by_share))
    tables = [_table(words, rows, fields[part]) for part in even_spans(0, len(fields), FIELDS_IN_A_TABLE)]
    notes = [note(explanation), rows.note, *[note(fewer)] * (len(fields) < len(by_share))]
    return section(tr("What each region is like"), *notes, *tables)


def _table(words: Wording, rows: RegionRows, fields: Ints) -> Html:
    plan, columns = words.plan, [_column(words, field, rows.regions) for field in fields]
    names = [tr("Explained"), tr("All units"), *(words.regions[region] for region in rows.regions)]
    sizes = [Written(""), len(plan.units), *plan.regions.sizes[rows.regions].tolist()]
    cells = list(zip(names, sizes, *columns))
    headings = [tr("Region"), tr("Units"), *(words.fields[field] for field in fields)]
    return table(headings, [*cells[:2], *rows.with_gaps(cells[2:])], summaries=2)


def _column(words: Wording, field: int, regions: Ints) -> list[Written]:
    values, share = words.plan.units.values[:, field], words.profile.explained[field]
    explained = Written("–" if np.isnan(share) else f"{share:.0%}")
    if words.is_category(field):
        counts, (classes, shares) = np.bincount(values.astype(np.intp)), words.profile.commonest(field)
        commonest = [(counts.argmax(), counts.max() / len(values)), *zip(classes[regions], shares[regions])]
        return [explained, *(Written(f"{part:.0%} {words.class_name(field, int(each))}") for each, part in commonest)]
    means, overall = words.profile.means[regions, field], values.mean()
    shades = np.searchsorted(SHADED_FROM, np.abs(means - overall) / (values.std() or np.inf)) * (share > 0)
    colours = [
        palette.paled(HIGH if mean > overall else LOW, shade / 5) if shade else "" for mean, shade in zip(means, shades)
    ]
    return [
        explained,
        *(Written(words.value(field, mean), colour) for mean, colour in zip([overall, *means], ["", *colours])),
    ]
