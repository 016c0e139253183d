"""Each side's own moves, armour, and flurries."""

import random

import pytest

from ddalib.mcts import CARRY_ON, new_dice
from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.entry import GAME
from game.fighter.level import Level, with_cast
from game.fighter.opponent import playout
from game.fighter.opponent.player_state.features import frames_of
from game.fighter.rules.state import body
from game.fighter.rules.tally import tally
from tests.fighter.ring import LEVEL, Ring


def against(name, distance=100, hero="tide"):
    return Ring(distance, level=with_cast(LEVEL, (hero, name)))


@pytest.mark.parametrize("rival", GAME.rivals, ids=lambda rival: rival.name)
def test_two_signatures_take_the_place_of_two_standard_moves_on_one_side_only(rival):
    level = with_cast(LEVEL, ("tide", rival.name))
    mine, theirs = ({move.name for move in level.moves_of(side).values()} for side in (0, 1))
    assert len(mine) == len(theirs) == 40
    assert theirs - mine == {move.name for move in rival.signatures} and len(mine - theirs) == 2
    assert Level.model_validate(level.model_dump(mode="json")) == level
    ring = Ring(level=level).hold(rival.signatures[0].name, min(mine - theirs))
    assert ring.me.move == ring.foe.move == 0


def test_a_users_table_keeps_a_name_that_a_signature_also_has():
    moves = tuple(
        move.model_copy(update={"name": "pogo", "pose": "jab"}) if move.name == "jab" else move
        for move in LEVEL.moves
    )
    level = with_cast(LEVEL.model_copy(update={"moves": moves}), ("pip", "pip"))
    assert level.names[-2:] == ("tempest", "cartwheel")
    assert Ring(level=level).do("pogo").foe.hp == 485


def test_the_models_see_a_signature_as_the_move_that_it_replaces():
    rules = against("ember", 600, hero="pip").hold("pogo").rules
    assert frames_of(rules.log[1:2], rules.table)[0][7] == LEVEL.rows["axe_kick"]


@pytest.mark.parametrize(
    ("name", "move", "answer", "damage", "chip"),
    [
        ("pip", "pogo", "high_guard", 32, 0),
        ("moss", "root_sweep", "low_guard", 42, 0),
        ("boulder", "bear_hug", "jump", 52, 0),
        ("wisp", "comet", "crouch", 54, 0),
        ("bastion", "shield_bash", "throw", 62, 0),
        ("cinder", "wildfire", "low_guard", 48, 10),
        ("cinder", "sunfall", "high_guard", 48, 10),
    ],
)
@pytest.mark.parametrize("reaction", [12, 18, 34])
def test_a_puzzle_hurts_unless_it_gets_its_answer(name, move, answer, damage, chip, reaction):
    assert against(name).hold("idle", move).hold(ticks=130).me.hp == 500 - damage
    ring = against(name).hold("idle", move).hold(ticks=reaction).hold(answer, ticks=60)
    assert ring.hold(ticks=40).me.hp == 500 - chip


def test_armour_halves_a_blow_and_the_move_still_lands():
    ring = against("moss").hold("snap_kick", "root_sweep").hold(ticks=90)
    assert (ring.foe.hp, ring.me.hp) == (500 - 9, 500 - 42)
    assert tally(ring.rules.level, ring.rules.log[: ring.rules.now + 1]).hits == 1


def test_a_super_and_a_last_blow_go_through_armour():
    assert against("moss").hold("tempest", "root_sweep").hold(ticks=150).me.hp == 500
    ring = against("moss")
    ring.place("opponent", hp=9)
    assert ring.hold("snap_kick", "root_sweep").hold(ticks=20).rules.outcome.winner == "player"


def test_one_armoured_move_stops_another():
    ring = against("moss", hero="pip").hold("pogo", "root_sweep").hold(ticks=130)
    assert (ring.me.hp, ring.foe.hp) == (500 - 53, 500)  # a counter-hit: 42 and a quarter


def test_a_bear_hug_cannot_be_broken():
    ring = against("boulder").hold("idle", "bear_hug").hold(ticks=39).hold("throw", ticks=40)
    assert ring.me.hp == 448


def test_the_super_is_seven_blows_that_nothing_breaks_and_that_count_as_one():
    ring = Ring(200).hold("tempest").hold(ticks=45).hold("idle", "throw", ticks=50)
    blows = [(each.kind, each.damage) for each in ring.events if each.damage]
    assert blows == [("hit", 15), *[("pummel", 15)] * 5, ("hit", 15)]
    counted = tally(LEVEL, ring.rules.log[: ring.rules.now + 1])
    assert (counted.hits, counted.best_chain_hp) == (1, 0)


def test_a_blocked_super_does_a_fifth_and_leaves_time_for_the_heaviest_kick():
    ring = Ring(100).hold("tempest", "high_guard")
    while ring.foe.hp == 500 or ring.foe.left:
        ring.hold("idle", "high_guard")
    assert ring.foe.hp == 479 and ring.me.left > 22


def test_only_the_last_blow_of_a_flurry_knocks_out():
    ring = Ring(200)
    ring.place("opponent", hp=30)
    ring.hold("tempest").hold(ticks=130)
    assert ring.rules.outcome.winner == "player"
    assert ring.rules.now > 32 + 6 + 6 * 8  # the flash, the startup and six beats


def test_the_search_sees_all_of_a_flurry_though_it_skips_the_pause():
    ring = Ring(100).hold("idle", "tempest")
    while not ring.me.held:
        ring.hold()
    state = ring.rules.state.copy()
    playout.advance(state, ring.rules.table, CARRY_ON, 5, new_dice(0))
    assert body(state, PLAYER).hp == 500 - 105


@pytest.mark.parametrize("seed", range(6))
def test_any_commands_between_any_two_characters_keep_to_the_rules(seed):
    chance = random.Random(seed)
    level = with_cast(LEVEL, chance.choices([rival.name for rival in GAME.rivals], k=2))
    ring, owned = Ring(level=level), [level.moves_of(side) for side in (PLAYER, OPPONENT)]
    for _ in range(900):
        before = ring.me.hp, ring.foe.hp
        ring.rules.step(*chance.choices(range(len(level.names)), k=2))
        snapshot = ring.rules.snapshot()
        for fighter, moves, hp in zip(snapshot.fighters, owned, before, strict=True):
            assert fighter.move in moves or not level.move_at(fighter.move)
            assert 0 <= fighter.hp <= hp and 0 <= fighter.x <= level.width
            assert snapshot.freeze or not fighter.held
