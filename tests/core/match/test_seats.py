"""Either seat can hold a person, a file or an engine, and each has its own view and devices."""

import pytest

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import prepare
from game.fighter.opponent.readings import Manner, Search, States, StateSearch
from game.fps.opponent.readings import ScriptReading
from game.moba.opponent.readings import Standing
from game.mole.opponent.readings import Breeding, ReachBeliefs
from game.shell.input.bindings import bindings
from game.shell.input.seat_input import NO_PAD, SeatInput
from game.shell.match.live import LiveMatch


@pytest.mark.parametrize("name", ["fighter", "moba", "fps"])
def test_each_side_sees_itself_where_it_stands(name):
    match = Match(prepare(GAMES[name], player="average"))
    match.step()
    assert match.rules.view(PLAYER) != match.rules.view(OPPONENT)
    assert abs(match.rules.lead) < 0.01


@pytest.mark.parametrize(
    ("name", "engine", "readings"),
    [
        ("fighter", "adaptive", (Search, Manner)),
        ("fighter", "rosas", (Search,)),
        ("fighter", "challenge", (StateSearch, States)),
        ("fps", "adaptive", (ScriptReading,)),
        ("moba", "switcher", (Standing,)),
        ("mole", "adaptive", (ReachBeliefs,)),
        ("mole", "evolution", (Breeding,)),
    ],
)
def test_what_a_panel_reads_is_what_its_engine_says(name, engine, readings):
    match = Match(prepare(GAMES[name], engine=engine, player="average"))
    for _ in range(500):
        match.step()
    assert all(reading.through(match.history) for reading in readings)


def test_two_people_steer_a_fighter_each_and_only_their_own(arcade, pad):
    first, second = pad(arcade), pad(arcade)
    game, devices = GAMES["fighter"], arcade.app.inputs
    live = LiveMatch(arcade.app, Match(prepare(game)), "Two people")
    bound = bindings(game.controls, {})

    def walked():
        arcade.frames(2)
        before = [each.x for each in live.match.snapshot().fighters]
        for _ in range(10):
            live.tick(live.display.scene_area())
        after = [each.x for each in live.match.snapshot().fighters]
        return [(new > old) - (new < old) for old, new in zip(before, after, strict=True)]

    live.sit(PLAYER, SeatInput(devices, bound, 0, keys=False))
    live.sit(OPPONENT, SeatInput(devices, bound, 1, keys=False))
    second.button("right", True)
    assert walked() == [0, 1]
    second.button("right", False)
    first.button("left", True)
    assert walked() == [-1, 0]
    live.sit(PLAYER, SeatInput(devices, bound, NO_PAD))
    assert walked() == [0, 0]
