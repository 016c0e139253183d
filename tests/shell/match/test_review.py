from game.shell.match.review import Review, Tip


def test_the_costliest_tip_is_shown_and_the_first_of_equals():
    tips = (Tip("Jump.", 1), Tip("Guard.", 4), Tip("Throw.", 4), Tip("Wait."))
    assert Review("", "", tips).tip == "Guard."
    assert Review("", "").tip == ""
