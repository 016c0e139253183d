import pytest

from game.fighter.scene.commands import CommandReader, Hands
from tests.fighter.ring import LEVEL, MOVES, SETTINGS, Ring

STICKS = {"neutral": 5, "forward": 6, "back": 4, "down": 2, "down_forward": 3, "down_back": 1}


class Person:
    def __init__(self, ring, facing=1, settings=SETTINGS):
        self.ring, self.facing, self.settings = ring, facing, settings
        self.reader = CommandReader(LEVEL)

    def input(self, direction=5, button=None, ticks=1, foe="idle", guarding=False):
        """Hold a direction of the number pad, pressing a button on the first tick."""
        x, y = (direction - 1) % 3 - 1, (direction - 1) // 3 - 1
        for tick in range(ticks):
            hands = Hands(x * self.facing, y, None if tick else button, guarding)
            command = self.reader.read(hands, self.ring.rules.snapshot(), self.settings)
            self.ring.hold(LEVEL.names[command], foe)
        return LEVEL.names[self.ring.me.move]

    def started(self):
        return [LEVEL.names[e.move] for e in self.ring.events if e.kind == "start" and not e.side]


def ready_for(move, facing=1):
    ring = Ring(500 * facing)
    ring.place("player", facing=facing, y=1000 if move.stance == "air" else 0)
    return Person(ring, facing)


@pytest.mark.parametrize("facing", [1, -1])
def test_every_attack_has_a_one_button_form(facing):
    for move in (each for each in LEVEL.moves if each.damage):
        assert ready_for(move, facing).input(STICKS[move.stick], move.button) == move.name


@pytest.mark.parametrize("facing", [1, -1])
def test_every_special_has_a_motion(facing):
    for move in (each for each in LEVEL.moves if each.group == "special_attack"):
        person = ready_for(move, facing)
        for step in move.motion[:-1]:
            person.input(int(step), ticks=4)
        button = "punch" if move.motion.endswith("P") else "kick"
        assert person.input(int(move.motion[-2]), button) == move.name


@pytest.mark.parametrize(("energy", "ticks"), [(0, 3), (200, 25)])
def test_a_motion_that_is_too_slow_or_too_dear_gives_the_plain_blow(energy, ticks):
    person = Person(Ring(500, energy))
    for step in (2, 3, 6):
        person.input(step, ticks=ticks)
    assert person.input(6, "punch") == "cross"


@pytest.mark.parametrize(("early", "moves"), [(6, ["jab", "snap_kick"]), (15, ["jab"])])
def test_a_press_shortly_before_recovery_is_buffered(early, moves):
    person = Person(Ring(500))
    person.input(button="punch", ticks=MOVES["jab"].ticks - early)
    person.input(button="kick", ticks=80)
    assert person.started() == moves


def test_a_press_during_hit_stop_cancels():
    person = Person(Ring())
    person.input(button="punch", ticks=6)
    person.input(6, "punch", ticks=20)
    assert person.ring.foe.combo == 2


def test_walking_starts_and_stops_on_the_tick():
    person = Person(Ring(500))
    start = person.ring.me.x
    person.input(6, ticks=13)
    person.input(ticks=20)
    assert person.ring.me.x - start == 13 * 4


def test_a_double_tap_dashes_and_a_long_press_does_not():
    for held, expected in ((3, "dash"), (30, "walk")):
        person = Person(Ring(700))
        for direction, ticks in ((5, 20), (6, held), (5, 3)):
            person.input(direction, ticks=ticks)
        assert person.input(6) == expected


@pytest.mark.parametrize(("back_guards", "hp"), [(True, 500), (False, 475)])
def test_holding_back_guards_unless_turned_off(back_guards, hp):
    person = Person(Ring(), settings=SETTINGS.model_copy(update={"back_guards": back_guards}))
    person.input(4, ticks=20, foe="cross")
    assert person.ring.me.hp == hp


def test_a_double_tap_of_200_ms_dashes_even_straight_after_walking():
    person = Person(Ring(800))
    for direction, ticks in ((4, 30), (5, 2), (6, 7), (5, 6)):
        person.input(direction, ticks=ticks)
    assert person.input(6) == "dash"


@pytest.mark.parametrize(
    ("steps", "button", "move"), [((3, 6), "kick", "roundhouse"), ((1, 4), "punch", "hammer_fist")]
)
def test_rolling_out_of_a_crouch_is_no_motion(steps, button, move):
    person = Person(Ring(500))
    person.input(2, ticks=14)
    for step in steps:
        person.input(step, ticks=2)
    assert person.input(steps[-1], button) == move


@pytest.mark.parametrize("later", [9, 6])
def test_forward_just_after_jump_is_a_forward_jump(later):
    person = Person(Ring(600))
    start = person.ring.me.x
    person.input(8, "jump", ticks=2)
    person.input(later, ticks=10)
    assert person.ring.me.y > 0 and person.ring.me.x - start == 6 * 9


@pytest.mark.parametrize(
    "presses", [[(8, "kick")], [(8, "jump"), (8, "kick")], [(5, "kick"), (8, "jump")]]
)
def test_jump_and_kick_together_are_a_jump_kick(presses):
    person = Person(Ring(600))
    for press in presses:
        person.input(*press)
    assert person.input(ticks=13) == "air_kick"


def test_a_special_without_energy_is_reported():
    person = Person(Ring(energy=0))
    assert person.input(button="special") == "stand"
    assert person.reader.short_of_energy
