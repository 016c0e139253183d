from game.fighter.scene.hud import HandicapNote
from tests.fighter.ring import Ring


def test_a_new_round_shows_the_change_of_handicap_for_a_while_but_a_jump_back_does_not():
    first = Ring().rules.snapshot()
    left, right = first.fighters
    second = first._replace(round=1, fighters=(left._replace(power=83), right))
    note, said = HandicapNote(), []
    for snapshot, dt in ((first, 1), (second, 1), (second, 9), (first, 1)):
        note.follow(snapshot, dt)
        said.append(note.words(0).removeprefix("Damage "))
        assert note.words(1) == "Damage ×1.00"
    assert said == ["×1.00", "×1.00 → ×0.83", "×0.83", "×1.00"]
