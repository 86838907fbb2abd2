"""Values and plans that strain the kernels, at a size that reaches them."""

import numpy as np
from made_up import assert_close, country

RANDOM = np.random.default_rng(1)
POINTS, VALUES, LABELS, LINKS = country(1300, regions=8)
SIZE = len(VALUES)
DATA = {
    "smooth": VALUES,
    "tied": VALUES.round(),
    "offset": 1e9 + VALUES / 100,
    "near duplicates": VALUES[np.arange(SIZE) % 40] + RANDOM.normal(0, 1e-9, VALUES.shape),
    "far, tight clusters": 1e7 * (LABELS[:, None] % 2) + VALUES / 1000,
    "heavy tails": RANDOM.standard_cauchy(VALUES.shape),
    "many fields": RANDOM.normal(0, 1, (SIZE, 30)) + VALUES[:, :1],
}
PLANS = {
    "compact": LABELS,
    "two": LABELS % 2,
    "scattered": RANDOM.integers(4, size=SIZE),
    "hundreds": country(SIZE, regions=400)[2],
    "one huge": np.where(np.arange(SIZE) < 60, np.arange(SIZE) // 2, -1),
}


def assert_scores(scores, given, expected):
    assert_close(scores.score, expected.score)
    np.testing.assert_allclose(scores.nearest.own, expected.own, rtol=1e-9)
    np.testing.assert_allclose(scores.nearest.other, expected.other, rtol=1e-9)
    assert given.labels_per_row(scores.nearest.region).tolist() == expected.nearest
