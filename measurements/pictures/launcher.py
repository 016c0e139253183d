"""The launcher's first page, and the result of a match."""

from functools import partial

import pygame

from game.catalog import GAMES
from game.core.match.setup import prepare
from game.launcher.arcade import Arcade
from game.launcher.home import HomeScreen
from game.launcher.play import PlayScreen
from game.launcher.results.screen import ResultScreen
from measurements.pictures.filming import SETTLING_S, run

MATCHES_BEFORE = 4  # so that the player has a rank


def home(app: Arcade) -> pygame.Surface:
    for game in GAMES.values():
        game.logic().warm_up()
    app.push(HomeScreen(app))
    return run(app, SETTLING_S)


def result(app: Arcade) -> pygame.Surface:
    """The first fight that the player wins, once they have a rank."""
    app.play_as("P01")
    app.push(HomeScreen(app))
    seed = 0
    while not (_wins_a_fight(app, seed) and seed >= MATCHES_BEFORE):
        app.pop_to(app.screens[0])
        seed += 1
    assert isinstance(app.screen, ResultScreen)
    app.screen.promoting = False
    return run(app, SETTLING_S)


def _wins_a_fight(app: Arcade, seed: int) -> bool:
    screen = PlayScreen(app, partial(prepare, GAMES["fighter"], player="average", seed=seed))
    app.push(screen)
    while not screen.match.score.over:
        screen.match.play_round()
    screen.live.catch_up()
    screen.finish()
    return screen.match.score.lead > 0
