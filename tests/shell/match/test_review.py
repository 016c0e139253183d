from game.shell.match.review import Tip, best_tip

TIPS = (Tip("jump", "Jump.", 1), Tip("guard", "Guard.", 4), Tip("throw", "Throw.", 4))


def test_the_costliest_tip_is_shown_and_the_first_among_equals():
    assert best_tip(TIPS).words == "Guard."
    assert best_tip(()) is None


def test_the_last_kind_gives_way_even_if_that_leaves_no_tip():
    assert best_tip(TIPS, "guard").words == "Throw."
    assert best_tip([Tip("guard", "5 hit you.", 5), Tip("guard", "9 hit you.", 9)], "guard") is None
