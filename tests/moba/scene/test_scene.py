from dataclasses import replace
from itertools import groupby

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.launcher.play import PlayScreen
from game.launcher.results.screen import ResultScreen
from game.moba.entry import GAME
from game.moba.level import load_hero
from game.moba.scene.pick import PickScreen, pick_again
from game.moba.settings import MobaSettings
from game.moba.snapshot import SURRENDER
from game.shell.ui.text import unkeyed
from tests.moba.rig import TICK, begin


def test_hints_come_one_at_a_time_with_pauses_between(arcade):
    screen, _, scene = begin(arcade, hints=False)
    match = Match(replace(screen.match.setup, player="novice", seed=1))
    said = []
    for _ in range(20 * 60):
        match.step()
        said.append(unkeyed(scene.coach.advice(match.snapshot(), 1 / 20)))
    spans = [(words, len(list(run)) / 20) for words, run in groupby(said) if words]
    assert spans[0][0].startswith("[Right-click] the ground") and 5 <= len(spans) <= 15
    assert all(seconds <= 10.1 for _, seconds in spans) and said.count("") > 20 * 6


def test_the_pick_screen_gives_the_hero_map_and_opponent_shown_and_remembers(arcade):
    arcade.open_card("moba")
    arcade.tap("return")
    arcade.until(lambda: isinstance(arcade.screen, PickScreen))
    pick = arcade.screen
    arcade.tap("left")
    arcade.tap("down")
    screen = arcade.in_play()
    arcade.frames(2 * TICK)
    mine, theirs = (hero.character for hero in screen.match.rules.world.heroes)
    assert (mine.name, theirs, screen.match.setup.level.map.name) == (
        "Ironhorn",
        load_hero(pick.enemy),
        "Threefold Vale",
    )
    assert PickScreen(arcade.app, arcade.app.profile, prepare(GAME), print).hero == "bruiser"


def test_play_again_offers_the_last_hero_and_takes_another(arcade):
    arcade.warm("moba")
    setup = prepare(GAME, MobaSettings(hero="archer"), level="three-lanes")
    arcade.app.push(PlayScreen(arcade.app, lambda: setup))
    for keys, hero in ((("right",), "Ironhorn"), ((), "Ironhorn")):
        arcade.screen.match.step(SURRENDER)
        arcade.screen.finish()
        arcade.screen.update(1)
        for key in ("return", *keys, "return"):
            arcade.tap(key)
        level = arcade.screen.match.setup.level
        assert (level.hero.name, level.map.name) == (hero, "Threefold Vale")
    assert len(arcade.app.screens) == 2
    for other, offered in (({"level": "long-war"}, False), ({"rival": "grum"}, True)):
        last = prepare(GAME, **other)
        assert bool(pick_again(arcade.app, arcade.app.profile, last, print, last)) == offered


def test_a_pause_stops_the_clock_and_takes_no_orders(arcade):
    screen, hero, _ = begin(arcade)
    arcade.tap("escape")
    tick, gold = screen.match.rules.world.tick, hero.gold
    arcade.tap("f")
    arcade.frames(4 * TICK)
    assert (screen.match.rules.world.tick, hero.gold) == (tick, gold)
    arcade.tap("escape")
    arcade.until(lambda: screen.match.rules.world.tick > tick + 1)
    assert hero.items == ()


def test_a_match_left_alone_is_lost_and_reaches_the_result_screen(arcade):
    screen, _, _ = begin(arcade)
    match, display = screen.match, screen.live.display
    display.overlay_open = True
    idle = screen.live.controls.command(display.snapshot, display.scene_area())
    match.recorder = None
    while match.in_round:
        match.step(idle)
    screen.live.catch_up()
    arcade.frames(2)
    display.age(screen.game.outro_s)
    arcade.until(lambda: isinstance(arcade.screen, ResultScreen))
    arcade.frames()
    assert match.history.rounds[0].outcome.winner == "opponent"
