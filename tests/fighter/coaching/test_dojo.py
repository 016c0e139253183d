from dataclasses import replace

import pytest

from game.fighter.coaching.drills import DRILLS, Chain, drills_for
from game.fighter.coaching.dummy import dummy_match, face_off
from game.fighter.entry import GAME
from game.fighter.level import with_cast
from game.fighter.rules.state import fields_of
from tests.fighter.ring import LEVEL, SETUP, Ring


def as_hero(name):
    return replace(SETUP, level=with_cast(LEVEL, (name, "ember")))


@pytest.mark.parametrize("hero", ["tide", *(rival.name for rival in GAME.rivals)])
def test_every_drill_can_be_cleared(hero):
    match, _ = dummy_match(as_hero(hero))
    match.start_round()
    level = match.setup.level
    assert len(drills_for(level)) >= len(DRILLS)
    for drill in drills_for(level):
        face_off(match.rules, 110)
        chain = Chain(level)
        for _ in range(150):
            if len(chain.moves) < len(drill.moves):
                match.step(level.names.index(drill.moves[len(chain.moves)]))
                chain.observe(match.snapshot())
        assert chain.progress(drill) == len(drill.moves), drill


def test_a_match_against_the_dummy_never_ends():
    match, dummy = dummy_match(SETUP)
    dummy.routine = "any"
    match.start_round()
    fields_of(match.rules.state)["player"]["hp"] = 1
    match.rules.log[14_000], match.rules.now = match.rules.state, 14_000
    for _ in range(4200):
        match.step(0)
    assert not match.history.rounds


def test_the_dojo_shows_inputs_and_remembers_a_cleared_drill(arcade):
    arcade.open_card("fighter")
    arcade.choose("Training")
    arcade.choose("Dojo")
    assert len(arcade.screen.pause_rows()) <= 5  # and Resume
    arcade.tap("j")
    arcade.frames(7)
    arcade.hold("d")
    arcade.tap("j")
    arcade.frames(20)
    assert [hands.pressed for hands in arcade.screen.inputs if hands.pressed] == ["punch"] * 2
    assert arcade.app.profile.preferences()["fighter.trials"] == ["One-two"]


def test_the_right_blows_with_a_pause_between_them_clear_no_drill():
    ring, chain = Ring(), Chain(LEVEL)
    for move in DRILLS[0].moves:
        ring.place("player", x=ring.foe.x - 100)
        for tick in range(60):
            chain.observe(ring.hold("idle" if tick else move).rules.snapshot())
    assert ring.foe.hp == 500 - 15 - 25
    assert (chain.moves, chain.damage, chain.progress(DRILLS[0])) == (("cross",), 25, 0)


def test_a_flurry_is_one_step_of_a_chain_with_all_its_damage():
    ring, chain = Ring(), Chain(LEVEL)
    for move in ("jab", "tempest"):
        for tick in range(150):
            chain.observe(ring.hold("idle" if tick else move).rules.snapshot())
    assert (chain.moves, chain.damage) == (("tempest",), 105)


def test_the_dummy_never_announces_the_heros_signature_moves():
    match, dummy = dummy_match(as_hero("moss"))
    dummy.set_routine("low")
    match.start_round()
    announced = set()
    for _ in range(2500):
        match.step(0)
        announced.add(match.setup.level.names[match.snapshot().fighters[1].intent])
    assert announced == {"idle", "shin_kick", "sweep"}
