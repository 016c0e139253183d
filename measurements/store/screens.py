"""How long the window stands still as screens open, when a great deal is stored."""

import time
from collections import defaultdict
from contextlib import closing
from unittest.mock import patch

from game.catalog import GAMES, load_settings
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.replay.recorder import SUFFIX
from game.launcher.arcade import Arcade
from measurements.printing import show
from measurements.scratch import scratch_home
from measurements.therapy.speed import fill_caseload
from tests.driver import Driver
from tests.wander import wander

PLAYER = "Keen"
ROUNDS_A_MATCH = 3
SLOWEST = 10


def screens_table(people: int = 200, matches: int = 5000, steps: int = 6000, seed: int = 0) -> None:
    """The slowest screens under random input, with many participants and matches stored."""
    longest_s: dict[str, float] = defaultdict(float)
    with scratch_home() as home:
        fill_caseload(home, people)
        with closing(Arcade(load_settings())) as app:
            driver, frame = Driver(app), app.frame
            for name in GAMES:
                driver.warm(name)
            app.play_as(PLAYER)
            _fill_matches(app, matches)

            def timed(dt: float) -> None:
                began = time.perf_counter()
                frame(dt)
                name = type(app.screen).__name__ if app.screens else "Closing"
                longest_s[name] = max(longest_s[name], time.perf_counter() - began)

            with patch.object(app, "frame", timed):
                wander(driver, steps, seed)
    print(f"{len(longest_s)} kinds of screen were shown.\n")
    slowest = sorted(longest_s, key=lambda name: -longest_s[name])[:SLOWEST]
    show(("Screen", "Longest frame (s)"), ([name, f"{longest_s[name]:.2f}"] for name in slowest))


def _fill_matches(app: Arcade, matches: int) -> None:
    """Share the matches among the games, as copies of one round, and save a replay of each."""
    app.replay_folder().mkdir(parents=True, exist_ok=True)
    for name, game in GAMES.items():
        match = Match(prepare(game, app.game_settings(game), player="average"), record=True)
        played, share = match.play_round(), matches // len(GAMES)
        app.profile.remember(match.setup, [played] * (share * ROUNDS_A_MATCH), {})
        assert match.recorder
        first = app.replay_folder() / f"{name}{SUFFIX}"
        match.recorder.save(first, app.folder())
        for number in range(1, share):
            first.with_stem(f"{name}-{number}").hardlink_to(first)
