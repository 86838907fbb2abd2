import numpy as np
import pytest

from geosilhouettes_plugin.core.verdicts.chance import Chance, Rounds, are_in_doubt, plan_p_value


def rounds_of(rng, count, draws=10, advantage=0.0, stray=1.0):
    """Each plan earns something by its shape, each version shifts all plans alike, and the rest is luck."""
    rounds = Rounds()
    own_shape = rng.normal(0, 5)
    own_luck = rng.normal(0, stray)
    for _ in range(count):
        means = rng.normal(0, [stray] + [1] * draws, (3, 1 + draws))
        means[0, 0] = own_luck + advantage
        rounds.add(means + np.array([own_shape, *rng.normal(0, 5, draws)]) + rng.normal(0, 5, (3, 1)))
    return rounds


def test_the_p_value_is_the_plans_rank_and_the_gain_its_lead():
    chance = Chance(0.8, 0.2, np.array([-0.2, 0.2, 0.3, np.nan, -0.3]))
    assert (chance.p_value, chance.gain, chance.expected) == pytest.approx((3 / 5, 0.2, 0.6))
    assert not chance.has_verdict
    assert np.isnan(Chance(0.5).p_value)


@pytest.mark.parametrize(("stray", "draws"), [(1, 5), (1, 20), (4, 10)])
def test_a_plan_is_seldom_better_by_its_shape_or_because_its_mean_strays_far(stray, draws):
    rng = np.random.default_rng(0)
    assert np.mean([rounds_of(rng, 8, draws, stray=stray).chance(0).is_better for _ in range(200)]) <= 0.06


def test_the_draws_keep_their_own_spread_in_rounds_of_few():
    chance = rounds_of(np.random.default_rng(0), 2000, draws=3).chance(0)
    assert chance.draws.std() == pytest.approx(np.sqrt(1.5), rel=0.04)


def test_a_true_advantage_is_found():
    rng = np.random.default_rng(0)
    assert np.mean([rounds_of(rng, 8, advantage=4).chance(0).is_better for _ in range(50)]) >= 0.85


def test_the_whole_plan_is_not_judged_by_its_luckiest_measure():
    rng = np.random.default_rng(0)

    def p_value(lead):
        spreads = [0.01, 1, 100]
        advantages = rng.normal([lead * spreads[0], 0, 0], spreads, (100, 3)).T
        advantages[0, 1:] -= lead * spreads[0]
        return plan_p_value([Chance(0, each[0], each[1:]) for each in advantages])

    assert 0.02 <= np.mean([p_value(0) <= 0.05 for _ in range(400)]) <= 0.07
    assert np.mean([p_value(4) <= 0.05 for _ in range(50)]) >= 0.9


def test_only_a_middling_answer_from_few_rounds_is_in_doubt():
    def doubt(count, advantage, draws=25):
        rounds = Rounds()
        rng = np.random.default_rng(1)
        for _ in range(count):
            means = rng.standard_normal((3, 1 + draws))
            means[0, 0] = advantage
            rounds.add(means)
        return are_in_doubt([rounds], draws_can_grow=True)

    assert doubt(3, 1.5)
    assert doubt(40, 1.5, draws=2)
    assert not doubt(40, 1.5)
    assert not doubt(4, 6)
    assert not doubt(4, -3)
