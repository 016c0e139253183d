"""Each tip is earned in the real rules, and then its keys are pressed through the real controls."""

import re

import pytest

from game.core.match.rounds import Outcome
from game.fighter.coaching.tips import tips
from game.fighter.entry import GAME
from game.fighter.level import Character, with_cast
from game.fighter.rules.tally import Tally, tally, total_of
from game.fighter.scene.commands import CommandReader, Hands
from game.shell.ui.text import keyed, unkeyed
from tests.fighter.ring import ATTACKS, LEVEL, MOVES, SETTINGS, Ring


def advice(counts, level=LEVEL, winner="opponent", seconds=1):
    outcome = Outcome(seconds, 0, winner, notes=counts._asdict())
    return {tip.kind: unkeyed(tip.words) for tip in tips([outcome], level, "Ember", keyed)}


def counted(ring):
    return tally(ring.rules.level, ring.rules.log[: ring.rules.now + 1])


def altered(**changes):
    """The level with some moves changed, and those given ``None`` taken out."""
    kept = [move for move in LEVEL.moves if changes.get(move.name, {}) is not None]
    moves = tuple(move.model_copy(update=changes.get(move.name)) for move in kept)
    return LEVEL.model_copy(update={"moves": moves})


def follow(ring, words, ticks):
    """Hold or press whatever the tip names."""
    keys = re.findall(r"\[(\w+)\]", words)
    pressed = next((key for key in keys if key not in ("guard", "crouch")), None)
    reader = CommandReader(ring.rules.level)
    for tick in range(ticks):
        hands = Hands(0, -("crouch" in keys), None if tick else pressed, "guard" in keys)
        ring.rules.step(reader.read(hands, ring.rules.snapshot(), SETTINGS), 0)
    return ring


def attacked(name, level):
    ring = Ring(level=level)
    if MOVES[name].stance == "air":
        ring.place("opponent", y=110, vy=3)
    return ring.hold("idle", name)


SWAPPED_GUARDS = {"high_guard": {"height": "low"}, "low_guard": {"height": "high"}}


@pytest.mark.parametrize("changes", [{}, SWAPPED_GUARDS], ids=["standard", "swapped guards"])
def test_the_guard_that_a_tip_names_stops_the_attack_that_earned_it(changes):
    level, kinds = altered(**changes), set()
    for name in (name for name in ATTACKS if MOVES[name].height != "throw"):
        hit = counted(attacked(name, level).hold(ticks=70))
        if hit.hits_taken:
            ((kind, words),) = advice(total_of([hit] * 3), level).items()
            assert not counted(follow(attacked(name, level), words, 70)).hits_taken, name
            kinds.add(kind)
    assert kinds == {"guard", "guard low", "guard high", "guard shots"}


def test_a_shot_along_the_floor_calls_for_the_crouching_guard():
    hit = counted(Ring(300).hold("high_guard", "ground_wave").hold("high_guard", ticks=70))
    assert advice(total_of([hit] * 3)) == {
        "guard low": "Ember landed 3 low attacks that you could have blocked. "
        "Hold [crouch] and [guard] together."
    }


def test_a_blow_that_caught_the_player_attacking_could_not_have_been_blocked():
    hit = counted(Ring().hold("axe_kick", "shin_kick").hold(ticks=40))
    assert hit.hits_taken == 1 and not advice(total_of([hit] * 3))


@pytest.mark.parametrize("changes", [{}, {"throw": {"button": "super"}, "tempest": None}])
def test_the_key_that_a_tip_names_breaks_a_throw(changes):
    level = altered(**changes)
    thrown = counted(attacked("throw", level).hold(ticks=70))
    words = advice(total_of([thrown] * 3), level)["break throws"]
    freed = counted(follow(attacked("throw", level).hold(ticks=20), words, 50))
    assert (freed.escapes, freed.hits_taken) == (1, 0)


def test_an_unused_super_deals_what_its_tip_says():
    waited = counted(Ring().hold(ticks=300))
    words = advice(waited)["super"]
    assert words.startswith("Your super was ready for 5 seconds") and "for 105 damage" in words
    ring = follow(Ring(300), words, 90).hold(ticks=30)
    assert ring.foe.hp == 500 - 105 and counted(ring).supers == 1
    assert not advice(waited._replace(supers=1))
    assert not advice(counted(Ring(energy=0).hold(ticks=300)))


@pytest.mark.parametrize(
    ("counts", "changes"),
    [
        ({"charged_ticks": 900}, {"tempest": None}),
        ({"charged_ticks": 900}, {"tempest": {"damage": 20}}),
        ({"hits_taken": 9, "throws_taken": 9}, {"throw": {"cost": 99}, "back_throw": None}),
        ({"hits_taken": 9, "lows_taken": 9}, {"low_guard": {"height": "high"}}),
    ],
)
def test_no_tip_asks_for_what_a_move_table_lacks(counts, changes):
    assert advice(Tally(**counts)) and not advice(Tally(**counts), altered(**changes))


def test_habits_are_named_only_where_they_were_shown():
    assert advice(Tally(attacks=9), seconds=30) == {
        "attack more": "You attacked 9 times in 30 seconds. "
        "Step up close, and press [punch] or [kick] more often."
    }
    repeated = Tally(attacks=12, favourite="snap_kick", favourite_uses=10)
    assert advice(repeated)["mix"].startswith("In round 1, 10 of your 12 attacks were Snap kick.")
    assert not advice(repeated, winner="player") and not advice(repeated._replace(attacks=20))
    assert not advice(Tally(attacks=10, hits_taken=40, lows_taken=4), seconds=30)


@pytest.mark.parametrize("rival", GAME.rivals, ids=lambda rival: rival.name)
def test_the_guard_that_a_tip_names_stops_a_signature_move_and_a_flurry_is_one_blow(rival):
    level = with_cast(LEVEL, ("tide", rival.name))
    for move in (move for move in rival.signatures if move.height != "throw"):
        hit = counted(Ring(level=level).hold("idle", move.name).hold(ticks=130))
        hit = hit._replace(charged_ticks=0)
        assert hit.hits_taken == 1, move.name
        (words,) = advice(total_of([hit] * 3), level).values()
        assert not (move.shot and "from above" in words)
        guarded = counted(follow(Ring(level=level).hold("idle", move.name), words, 130))
        assert (guarded.hits_taken, guarded.blocks) == (0, 1), move.name


def test_a_tip_names_the_heros_own_super_and_not_the_one_that_it_replaces():
    own = MOVES["tempest"].model_copy(update={"name": "gale", "damage": 99})
    level = LEVEL.with_character(0, Character(name="gale", signatures=(own,)))
    assert "for 99 damage" in advice(Tally(charged_ticks=900), level)["super"]


def test_a_lone_super_is_one_blow_and_no_chain():
    counts = counted(Ring().do("tempest", ticks=150))
    assert (counts.hits, counts.longest_chain, counts.best_chain_hp) == (1, 1, 0)
