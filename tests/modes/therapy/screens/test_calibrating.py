"""Saying that it hurts while reach is being measured."""

import pytest

from game.modes.therapy.records.participant import change_participant, load_participant
from tests.modes.therapy.people import Person
from tests.modes.therapy.playing import admit

CENTRE, LEFT_BUTTON, RIGHT_BUTTON = (640, 376), (100, 376), (1170, 376)


def reaching_left(driver, selection):
    admit(driver, "P01")
    change_participant(driver.app.profile, "mole.selection", selection)
    driver.choose("Therapy")
    driver.choose("Calibrate reach")
    person = Person(driver)
    driver.move(*CENTRE)
    person.until(lambda: driver.screen.calibration.reaching, 2)
    return person


@pytest.mark.parametrize("how", ["key", "click", "dwell", "offered"])
def test_it_hurts_stops_a_calibration_and_tells_the_therapist(quick, how):
    person = reaching_left(quick, "dwell" if how == "dwell" else "click")
    if how == "key":
        quick.tap("h")
    elif how == "click":
        quick.click(*RIGHT_BUTTON)
    elif how == "dwell":
        quick.move(*RIGHT_BUTTON)
        person.wait(2.5)
    else:
        person.wait(3)
        quick.click(*quick.screen.hurt_buttons.offered.center)
    assert "“It hurts” while reaching left" in quick.screen.text
    assert load_participant(quick.app.profile).calibration(quick.app.profile) is None


def test_a_reach_that_ends_on_the_button_is_not_taken_for_pain(quick):
    person = reaching_left(quick, "dwell")
    quick.move(*LEFT_BUTTON)
    person.wait(3)
    assert quick.screen.calibration.found == {"left": 2.5}
    person.wait(1.5)
    assert quick.screen.title == "Stopped for pain"
