from datetime import date

import pytest

from game.modes.therapy.home.limits import enough_for_today
from tests.modes.therapy.playing import BRIEF, as_a_person


@pytest.mark.parametrize(("played_s", "enough"), [(59, False), (60, True)])
def test_a_session_stopped_within_a_minute_is_not_one_of_the_days_two(copy, played_s, enough):
    as_a_person(copy, BRIEF)
    stopped = as_a_person(copy, BRIEF)
    stopped.update(status="stopped")
    copy.database.rows("UPDATE trials SET played_s = ? WHERE session_id = ?", played_s, stopped.id)
    assert bool(enough_for_today(copy, date.today())) == enough
