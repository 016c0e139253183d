from game.moba.snapshot import Command


def test_fog_hides_a_hero_from_either_side_until_something_of_theirs_is_near(box):
    box.place(box.me, 1600, 60 + 140)
    box.place(box.foe, 1600, 1000)
    assert box.rules.view(0).foe is box.rules.view(1).foe is None
    box.run(0.05, opponent=Command("attack", target=box.me.id))
    assert box.foe.order == "stop"
    box.creep(1, 1600, 450)
    assert box.rules.view(0).foe is None
    assert box.rules.view(1).foe.id == box.me.id
