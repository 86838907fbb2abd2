"""The verdicts on any plan of one study. Its null model and surrogates are made once."""

from __future__ import annotations

from functools import cached_property
from itertools import chain, islice

import numpy as np

from ...measures import Measure
from ...messages import tr
from ...settings import ChanceSettings
from ..analysis.measures import path_router
from ..analysis.study import Plan, Study
from ..analysis.tabulation import border_table
from ..arrays import Floats
from ..progress import Phase
from ..tables import Table
from . import real_borders
from .chance import SURROGATES, TRIAL_DRAWS, TRIAL_SURROGATES, Chance, default_draws, spread_by_count, spread_by_trial
from .draws import Distances, SampledScores
from .null_model import NullModel
from .random_regions import random_regions


class Judge:
    def __init__(self, study: Study) -> None:
        self._study, self._settings = study, study.settings[ChanceSettings]

    @cached_property
    def _model(self) -> NullModel:
        study, layout = self._study, self._study.layout
        study.progress.begin(Phase.TESTING)
        return NullModel(layout, study.scaled[layout.order], self._settings.seed, study.progress)

    @cached_property
    def _versions(self) -> list[Distances]:
        """The data first, and then its surrogates."""
        study, model = self._study, self._model
        dice, graph = np.random.default_rng([self._settings.seed, 3]), model.layout.renumbered(study.weighted_graph)
        metrics = map(study.metric_of, [model.values, *(model.surrogate(dice) for _ in range(SURROGATES))])
        directed = study.settings.path.directed
        return [Distances(metric, path_router(metric, graph, directed, study.progress)) for metric in metrics]

    def chances(self, plan: Plan) -> dict[Measure, Chance]:
        return self.chances_beside(plan, {measure: plan.scores(measure).mean for measure in Measure})

    def chances_beside(self, plan: Plan, observed: dict[Measure, float]) -> dict[Measure, Chance]:
        """No p-value or gain depends on the `observed` means."""
        study, count, permutations = self._study, plan.regions.count, self._settings.permutations
        draws = default_draws(len(study.units)) if permutations is None else permutations
        if plan.is_fitted or not draws:
            return {measure: Chance(mean) for measure, mean in observed.items()}
        study.log.info(tr("Draws of random regions for the chance baseline: {count}.", count=draws))
        versions, layout = self._versions, study.layout
        study.progress.begin(Phase.TESTING)
        sampling, drawing = (np.random.default_rng([self._settings.seed, purpose, count]) for purpose in (4, 5))
        drawn = (random_regions(layout, count, drawing) for _ in range(draws))
        first = [plan.regions.codes[layout.order], *islice(drawn, TRIAL_DRAWS)]
        scores = SampledScores(layout.graph, versions, count, study.settings.path.closest, sampling)
        sampled = scores.means(chain(first, drawn), 1 + draws, study.progress)
        dice = np.random.default_rng([self._settings.seed, 6])
        metrics = (study.metric_of(self._model.surrogate(dice)) for _ in range(TRIAL_SURROGATES))
        trials = [scores.means_without_paths(first, metric, study.progress) for metric in metrics]
        spreads: dict[Measure, Floats | float] = {Measure.PATH: 1}
        spreads |= {measure: spread_by_trial(np.array([each[measure] for each in trials])) for measure in trials[0]}
        spreads[Measure.BOUNDARY] = np.maximum(spreads[Measure.BOUNDARY], spread_by_count(sampled.border_units))
        return {
            measure: Chance.of(observed[measure], sampled.means[measure], spreads[measure]) for measure in sampled.means
        }

    def border_p_values(self, plan: Plan) -> Floats:
        return real_borders.p_values(self._model, plan.regions.codes[self._study.layout.order])

    def border_table(self, plan: Plan) -> Table:
        if plan.is_fitted or not len(plan.borders):
            return border_table(plan, *np.full((2, len(plan.borders)), np.nan))
        p = self.border_p_values(plan)
        return border_table(plan, p, real_borders.discoveries(p).astype(float))
