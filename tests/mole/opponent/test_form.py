import math

import pytest

from ddalib.targets import Attempt
from game.core.match.readings import Figures
from game.mole.opponent.form import Form
from game.mole.rules.referee import Call
from measurements.mole.score import WAYS, mean_rank, mean_score, play


def after(*calls):
    form = Form()
    for call in calls:
        form.learn(Attempt((0, 0), (2, 0), 9, True, (2, 0), call.seconds), call)
    return form


def test_form_is_the_log_of_a_fair_reachs_time_and_survives_saving():
    form, loaded = after(*[Call(1.85, 0.5, ease=2)] * 20), Form()
    loaded.load(form.save())
    assert loaded.skill == form.skill == pytest.approx(math.log(6) / math.log(20), abs=0.005)


def test_luck_shows_no_form_and_wildness_shows_the_least():
    assert after(Call(2, 2, lucky=True)).skill is None
    assert after(*[Call(2, 0.3, wild=True)] * 20).skill < 0.02


def test_cheats_earn_less_than_an_ordinary_hand():
    honest = [play(WAYS["Honestly"], "average", 0)]
    for name in ("Every hole, 30 a second", "Pausing for far moles"):
        cheated = [play(WAYS[name], "average", 0)]
        assert mean_score(cheated) < 0.75 * mean_score(honest)
        assert mean_rank(cheated) < 0.75 * mean_rank(honest)


def test_a_mole_after_a_pause_does_not_count_toward_rank():
    rounds = play(WAYS["Pausing for far moles"], "expert", 0).history.rounds[2:]
    counted = [Figures.known(each.explanation).skill is not None for each in rounds]
    assert counted == [not each.outcome.notes["rested"] for each in rounds]
    assert 0 < sum(counted) < len(counted)
