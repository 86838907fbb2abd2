import numpy as np
import pytest
from made_up import country

from geosilhouettes_plugin.core.graph.graph import Graph
from geosilhouettes_plugin.core.graph.layout import Layout
from geosilhouettes_plugin.core.progress import Progress
from geosilhouettes_plugin.core.units.ground import Places
from geosilhouettes_plugin.core.verdicts.null_model import NullModel, normal_scores


@pytest.mark.parametrize("noise", [0.4, 1, 50])
def test_a_surrogate_has_the_datas_values_correlation_and_smoothness_in_other_places(noise):
    points, values, _, links = country(3000, noise=noise)
    values[:, 1], values[:, 2] = values[:, 0] + values[:, 1], np.exp(values[:, 2] / values[:, 2].std())
    layout = Layout.of(Graph.from_pairs(3000, *links.nonzero()), Places(points), values)
    model, dice = NullModel(layout, values[layout.order], 0, Progress()), np.random.default_rng(0)
    surrogates, (first, second) = [model.surrogate(dice) for _ in range(9)], layout.graph.pairs()

    def figures(values):
        data = normal_scores(values)
        return [*np.abs(data[first] - data[second]).mean(axis=0), np.corrcoef(data.T)[0, 1]]

    assert np.median([figures(each) for each in surrogates], axis=0) == pytest.approx(figures(model.values), abs=0.12)
    assert (np.sort(surrogates[0], axis=0) == np.sort(values, axis=0)).all()
    assert abs(np.mean([np.corrcoef(each[:, 0], model.values[:, 0])[0, 1] for each in surrogates])) < 0.3
