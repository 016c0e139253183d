import math

import pytest

from ddalib import Controller, Observation
from ddalib.controller.evidence import LOST, WON, Evidence
from ddalib.controller.skill_model import Guess, SkillModel


def test_with_no_doubt_one_round_moves_the_estimate_by_the_kalman_gain():
    # Reading 0.25 + 0.6 / 1.5 = 0.65; gain 0.16 / (0.16 + 0.09) = 0.64; variance 0.36 * 0.16.
    model = SkillModel([Guess(spread=0.3, scale=0.45, margins_tell=True, weight=1)], 0.25, 0.4)
    model.learn(Evidence(0.25, 1, 0.6))
    assert (model.skill, model.variance) == pytest.approx((0.25 + 0.64 * 0.4, 0.24**2))


def test_a_bare_win_moves_it_to_the_mean_of_the_half_normal():
    model = SkillModel([Guess(spread=1e-6, scale=1, margins_tell=True, weight=1)], 0.5, 0.1)
    model.learn(Evidence(0.5, 1))
    assert model.skill == pytest.approx(0.5 + 0.1 * math.sqrt(2 / math.pi))
    assert model.variance == pytest.approx(0.01 * (1 - 2 / math.pi))


def test_a_new_person_at_the_controls_is_noticed():
    def play(engine, skill, rounds):
        for _ in range(rounds):
            strength = engine.update(Observation())[0]
            margin = max(-1, min(1, 1.5 * (skill - strength)))
            engine.update(Observation(margin, "player" if margin > 0 else "opponent"))
        return engine.skill

    engine = Controller()
    assert play(engine, 0.2, 40) == pytest.approx(0.2, abs=0.02)
    assert play(engine, 0.8, 3) > 0.6


def known_game(uncertainty):
    """Skill 0.5, in a game whose margin is exactly the skill shown less the strength."""
    return SkillModel([Guess(spread=0.1, scale=0.1, margins_tell=True, weight=1)], 0.5, uncertainty)


@pytest.mark.parametrize(
    ("margins", "uncertainty"),
    [((0.3, 0.3), 0.2), ((-0.3, -0.3), 0.2), ((0.3, -0.3), 0.01), ((0.1, 0.9), 0.01)],
)
def test_only_two_surprises_on_one_side_reopen_the_estimate(margins, uncertainty):
    model = known_game(0.01)
    for margin in margins:
        model.notice(Evidence(0.5, WON if margin > 0 else LOST, margin))
    assert math.sqrt(model.variance) == pytest.approx(uncertainty)


def test_a_rout_that_was_expected_is_no_reason_to_think_less_of_the_player():
    model = SkillModel([Guess(spread=0.1, scale=1, margins_tell=True, weight=1)], 0.9, 0.1)
    model.learn(Evidence(0.0, WON, 1.0))  # read exactly, it would show a skill of 0.1
    assert model.skill == pytest.approx(0.9)


def test_half_trust_moves_the_estimate_half_as_far():
    model = known_game(0.1)
    model.learn(Evidence(0.5, LOST, -0.2, trust=0.5))  # the Kalman gain is a half too
    assert model.skill == pytest.approx(0.45)


def test_with_bare_results_the_seventy_guesses_hold_seven_beliefs():
    controller = Controller()
    for winner in ("player", "player", "opponent", "player"):
        controller.update(Observation(winner=winner))
    beliefs = [(mean, variance) for mean, variance, _ in controller.save()["beliefs"]]
    assert (len(beliefs), len(set(beliefs))) == (70, 7)


def test_half_of_the_guesses_learn_the_same_from_any_size_of_margin():
    narrow, wide = Controller(), Controller()
    narrow.update(Observation(0.1, "player"))
    wide.update(Observation(0.8, "player"))
    pairs = zip(narrow.save()["beliefs"], wide.save()["beliefs"], strict=True)
    assert sum(one[0] == other[0] for one, other in pairs) == 35
