"""The sizes of rows, and the words for bounds that were missed."""

from __future__ import annotations

import numpy as np

from ...messages import InputError, listing, tr
from ..arrays import Floats, Ints
from ..units.labels import as_text
from .job import Job


def row_sizes(job: Job, rows: Ints) -> Floats:
    name = job.settings.population
    if name is None:
        return np.ones(len(rows))
    sizes = job.preparation.numbers(name).values[rows]
    known = np.isfinite(sizes)

    def features(chosen: Ints) -> str:
        return listing([as_text(job.units.ids[row]) for row in rows[chosen][:20]])

    if (sizes < 0).any():
        raise InputError(
            tr(
                "“{field}” is below 0 in features {ids}. Choose a POPULATION of counts or amounts.",
                field=name,
                ids=features(np.flatnonzero(sizes < 0)),
            )
        )
    if not sizes[known].any():
        raise InputError(tr("Field “{field}” has no values. Choose another.", field=name))
    if not known.all():
        job.log.warn(
            tr(
                "Units with no value in “{field}” add nothing to a size ({count} in all): features {ids}.",
                count=int((~known).sum()),
                field=name,
                ids=features(np.flatnonzero(~known)),
            )
        )
    return np.where(known, sizes, 0)


def written(size: float) -> str:
    return f"{size:,.10g}"
