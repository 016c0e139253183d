"""Which sessions count as practice done."""

from datetime import date

import pytest

from game.modes.therapy.home.adherence import is_finished, practice_of
from game.modes.therapy.records.corrections import LEFT_OUT
from game.modes.therapy.records.sessions import all_sessions
from tests.modes.therapy.playing import BRIEF, as_a_person, copy_session, played


@pytest.mark.parametrize(("attempts", "finished"), [(7, False), (8, True)])
def test_a_session_is_finished_with_a_third_of_its_24_targets_attempted(person, attempts, finished):
    def attempting(trial):  # every other trial is a return to the centre
        return trial._replace(attempted=trial.number <= 2 * attempts)

    copy_session(person, played("Ordinary"), attempting)
    assert is_finished(all_sessions(person)[0]) == finished


def test_a_session_that_is_left_out_is_no_practice(copy):
    as_a_person(copy, BRIEF)
    as_a_person(copy, BRIEF).correct("mark", LEFT_OUT, "Her grandson played")
    done = practice_of(copy, all_sessions(copy), date.today())
    assert (done.finished, done.unfinished) == (1, 0)
