"""What every registered game, engine and simulated player must do."""

import json
from functools import cache

import pytest

from game.catalog import GAMES
from game.core.config.actions import SHORTCUTS
from game.core.config.documents import bounds
from game.core.config.settings import lookup
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.plugins.game_entry import option_keys
from game.core.plugins.names import player_names
from game.core.replay.playback import Replay
from game.core.replay.recorder import encode
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.modes.classroom.replays.screen import ReplayScreen
from game.shell.input import sources

ENGINES = [(name, engine.name) for name, game in GAMES.items() for engine in game.engines]
PLAYERS = [(name, player) for name, game in GAMES.items() for player in player_names(game)]


@cache
def setup_for(name, engine="adaptive", player="average", seed=3):
    return prepare(GAMES[name], engine=engine, player=player, seed=seed)


def after(setup, ticks, record=False):
    match = Match(setup, record)
    for _ in range(ticks):
        match.step()
    return match


@pytest.mark.parametrize(("name", "engine"), ENGINES)
def test_the_same_seed_gives_the_same_match_recorded_or_not(name, engine):
    first, second = (after(setup_for(name, engine), 400, record) for record in (True, False))
    assert encode(first.snapshot()) == encode(second.snapshot())
    assert first.history.latest.why.strip()
    assert json.loads(json.dumps(first.save())) == json.loads(encode(second.save()))


@pytest.mark.parametrize("name", GAMES)
def test_another_seed_gives_another_match(name):
    first, second = (after(setup_for(name, seed=seed), 900) for seed in (1, 2))
    assert encode(first.snapshot()) != encode(second.snapshot())


@pytest.mark.parametrize(("name", "player"), PLAYERS)
def test_every_simulated_player_plays(name, player):
    setup = setup_for(name, "fixed", player)
    assert encode(after(setup, 200).snapshot()) != encode(after(setup, 1).snapshot())


@pytest.mark.parametrize(("name", "engine"), ENGINES)
def test_an_engine_survives_its_sliders_and_its_replay_draws(arcade, tmp_path, name, engine):
    game = GAMES[name]
    demo = DemoScreen(arcade.app, [setup_for(name, engine)])
    arcade.app.push(demo)
    match = demo.live.match
    keys = next(each.parameters for each in game.engines if each.name == engine)
    for key in keys:
        usual, field = lookup(match.settings, key)
        for value in (*(limit for limit in bounds(field) if limit is not None), usual):
            match.set_parameter(key, value)
            for _ in range(20):
                match.step()
    demo.next_decision()
    match.recorder.save(tmp_path / "match.replay")
    replay = Replay(tmp_path / "match.replay", GAMES)
    assert {change.key for change in replay.header.changes} == set(keys)
    assert replay.snapshot(replay.frames - 1) == match.snapshot()
    assert replay.history(replay.frames - 1).latest.why == match.history.latest.why

    screen = ReplayScreen(arcade.app, replay)
    arcade.app.push(screen)
    for frame in (0, replay.frames):
        screen.seek(frame)
        for _ in screen.display.overlay.panel.pages or [""]:
            arcade.frames()
            screen.display.overlay.turn_page()


@pytest.mark.parametrize("name", GAMES)
def test_a_fork_starts_where_the_engine_would_have_gone_on(name):
    match = Match(setup_for(name))
    match.play(1 if GAMES[name].yardstick else 10)
    assert match.fork(seed=9).save() == match.save() != Match(match.setup).save()
    assert 0 <= match.history.rounds[-1].explanation.estimate["skill"] <= 1


@pytest.mark.parametrize("name", GAMES)
def test_a_game_registers_what_the_launcher_needs(name):
    game = GAMES[name]
    assert game.engines[0].name == "adaptive"
    assert "fixed" in [engine.name for engine in game.engines]
    assert set(game.live_options) <= set(option_keys(game.options))
    assert game.yardstick is None or "hider" in player_names(game)
    inputs = {sources.canonical(each) for action in game.actions for each in action.inputs}
    assert inputs <= sources.KNOWN - {
        each for action in SHORTCUTS.actions for each in action.inputs
    }
