"""The verdicts on any plan of one study. Its null model and surrogates are made once."""

from __future__ import annotations

from functools import cached_property
from itertools import chain, islice

import numpy as np

from ...measures import Measure
from ..analysis.measures import path_router
from ..analysis.reasons import jump_fields
from ..analysis.study import Plan, Study
from ..arrays import Floats
from ..progress import Phase
from . import real_borders
from .chance import SURROGATES, TRIAL_DRAWS, TRIAL_SURROGATES, Chance, default_draws, spread_by_count, spread_by_trial
from .draws import Distances, SampledScores
from .null_model import NullModel
from .random_regions import random_regions
from .results import STEP, UNSURE, BorderVerdicts, NoVerdict, Verdict


class Judge:
    def __init__(self, study: Study, *, seed: int, permutations: int | None, directed: bool, closest: bool) -> None:
        self._study = study
        self._seed = seed
        self._permutations = permutations
        self._directed = directed
        self._closest = closest

    @cached_property
    def _model(self) -> NullModel:
        study, layout = self._study, self._study.layout
        study.progress.begin(Phase.TESTING)
        return NullModel(layout, study.scaled[layout.order], self._seed, study.progress)

    @cached_property
    def _versions(self) -> list[Distances]:
        """The data first, and then its surrogates."""
        study, model = self._study, self._model
        dice, graph = np.random.default_rng([self._seed, 3]), model.layout.renumbered(study.weighted_graph)
        metrics = map(study.metric_of, [model.values, *(model.surrogate(dice) for _ in range(SURROGATES))])
        directed = self._directed
        return [Distances(metric, path_router(metric, graph, directed, study.progress)) for metric in metrics]

    def looks_fitted(self, plan: Plan) -> bool:
        """Return whether the plan seems to have been drawn from these fields."""
        return False

    def verdict(self, plan: Plan, fitted: bool, only_looks_fitted: bool = False) -> Verdict:
        """Return the verdict on the whole plan, with those on its measures and borders."""
        borders = self.border_verdicts(plan, fitted)
        observed = {measure: plan.scores(measure).mean for measure in Measure}
        if fitted:
            chances = {measure: Chance(mean) for measure, mean in observed.items()}
            return Verdict(borders, chances, np.nan, 0, NoVerdict.NO_YARDSTICK)
        chances = self.chances_beside(plan, observed)
        draws = max(len(chance.draws) for chance in chances.values())
        tested = [chance.p_value for chance in chances.values() if chance.has_verdict]
        if not tested:
            return Verdict(borders, chances, np.nan, draws, NoVerdict.TOO_FEW_DRAWS)
        return Verdict(borders, chances, min(1.0, len(tested) * min(tested)), draws)

    def chances_beside(self, plan: Plan, observed: dict[Measure, float]) -> dict[Measure, Chance]:
        """No p-value or gain depends on the `observed` means."""
        study, count, permutations = self._study, plan.regions.count, self._permutations
        draws = default_draws(len(study.units)) if permutations is None else permutations
        if not draws:
            return {measure: Chance(mean) for measure, mean in observed.items()}
        versions, layout = self._versions, study.layout
        study.progress.begin(Phase.TESTING)
        sampling, drawing = (np.random.default_rng([self._seed, purpose, count]) for purpose in (4, 5))
        drawn = (random_regions(layout, count, drawing) for _ in range(draws))
        first = [plan.regions.codes[layout.order], *islice(drawn, TRIAL_DRAWS)]
        scores = SampledScores(layout.graph, versions, count, self._closest, sampling)
        sampled = scores.means(chain(first, drawn), 1 + draws, study.progress)
        dice = np.random.default_rng([self._seed, 6])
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

    def border_verdicts(self, plan: Plan, fitted: bool) -> BorderVerdicts:
        """Return the verdict on each border."""
        why = jump_fields(plan)
        if not plan.crossings.count:
            return BorderVerdicts.withheld(why, NoVerdict.NO_BORDERS)
        if fitted:
            return BorderVerdicts.withheld(why, NoVerdict.NO_YARDSTICK)
        p = self.border_p_values(plan)
        real = real_borders.discoveries(p)
        return BorderVerdicts(p, real.astype(float), np.where(real, STEP, UNSURE).astype(object), why)
