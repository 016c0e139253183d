"""What several of the MOBA's test files share."""

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.moba.entry import GAME

MIDDLE = (1600, 600)
HERE, THERE = (1400, 600), (1650, 600)
TICK = 3  # frames


def played(engine, player, **choices):
    match = Match(prepare(GAME, engine=engine, player=player, **choices))
    return match, match.play_round()


def begin(driver, **settings):
    screen = driver.play("moba", **settings)
    driver.frames(TICK)
    return screen, screen.match.rules.world.heroes[0], screen.live.display.scene
