"""All three measures of some regions, beside their chance baseline."""

from __future__ import annotations

from dataclasses import dataclass

from . import measures
from .arrays import Floats, Ints
from .baseline import Chance
from .borders import Borders, borders
from .regions import Regions
from .scores import Scores
from .study import Study
from .summaries import region_means
from .work import Work


@dataclass
class Assessment:
    """`scores` and `chance` hold the classic, path and boundary measures, in that order."""

    regions: Regions
    scores: tuple[Scores, Scores, Scores]
    chance: list[Chance]
    borders: Borders
    pieces: Ints

    def region_means(self) -> list[Floats]:
        return [region_means(self.regions, each.score, each.counted) for each in self.scores]


def assess(study: Study, plans: list[Regions], draws: int, seed: int, work: Work) -> list[Assessment]:
    """Plans with the same number of regions share their draws."""
    counts = sorted({regions.count for regions in plans})
    *shares, chance_work = work.split(*[1] * len(plans), (2 + len(counts) * draws / 5) * bool(draws))
    measured = []
    for regions, share in zip(plans, shares):
        classic_work, path_work, boundary_work = share.split(2, 7, 1)
        classic, path = measures.classic(study.metric, regions, classic_work), study.path(regions, path_work)
        contacts = study.contacts(regions, boundary_work)
        measured.append(((classic, path, measures.boundary(contacts)), borders(contacts)))
    means = dict(zip(counts, study.chance_means(counts, draws, seed, chance_work)))
    return [
        Assessment(
            regions,
            scores,
            [Chance(each.summary().mean, drawn) for each, drawn in zip(scores, means[regions.count])],
            found,
            study.graph.pieces(regions.codes),
        )
        for regions, (scores, found) in zip(plans, measured)
    ]
