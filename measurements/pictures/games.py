"""The games in play: stills, stills with the overlay open, and a film of all four."""

from typing import NamedTuple

import pygame

from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.core.plugins.game_entry import Game
from game.launcher.arcade import Arcade
from game.mole.entry import RUSH
from game.shell.match.match_screen import MatchScreen
from game.shell.match.overlay import engine_label
from measurements.pictures import interest
from measurements.pictures.filming import Interest, best_tick, run, run_to
from measurements.pictures.saving import FILM_FRAME_MS

FILM_S = 4.0
TILE = (352, 198)


class Shot(NamedTuple):
    """A match, and how to choose a moment of it.

    Attributes:
        rounds_before: How many are played first, so that the engine has something to show.
        delay_s: From the best moment to the picture, for its sparks to clear.
    """

    game: Game
    interest: Interest
    player: str
    rounds_before: int = 0
    delay_s: float = 0.0


SHOTS = {
    "fighter": Shot(GAMES["fighter"], interest.clean_blow, "tactician", 1, 0.22),
    "moba": Shot(GAMES["moba"], interest.skirmish, "expert", 1),
    "fps": Shot(GAMES["fps"], interest.robot_in_sight, "average", 2),
    "mole": Shot(GAMES["mole"], interest.mallet_on_its_way, "average", 24),
    "rush": Shot(RUSH, interest.popups, "average"),
}
OVERLAY_SHOTS = {
    "fighter": SHOTS["fighter"]._replace(player="average", rounds_before=10),
    "moba": SHOTS["moba"]._replace(player="average", rounds_before=3),
    "fps": SHOTS["fps"]._replace(rounds_before=10),
    "mole": SHOTS["mole"]._replace(player="weak-sided", rounds_before=55),
}
FILM_SHOTS = (
    SHOTS["fighter"]._replace(interest=interest.exchanges),
    SHOTS["moba"],
    SHOTS["fps"]._replace(player="expert", rounds_before=4),
    SHOTS["rush"],
)


def in_play(name: str, app: Arcade) -> pygame.Surface:
    return _still(app, SHOTS[name], overlay=False)


def with_overlay(name: str, app: Arcade) -> pygame.Surface:
    return _still(app, OVERLAY_SHOTS[name], overlay=True)


def all_four(app: Arcade) -> list[pygame.Surface]:
    """The liveliest seconds of each game, two above two."""
    (width, height), frame_s = TILE, FILM_FRAME_MS / 1000
    frames = [pygame.Surface((2 * width, 2 * height)) for _ in range(round(FILM_S / frame_s))]
    for place, shot in enumerate(FILM_SHOTS):
        live = _open(app, shot).live
        run_to(app, live, best_tick(live.match, shot.interest, FILM_S))
        row, column = divmod(place, 2)
        for frame in frames:
            tile = pygame.transform.smoothscale(run(app, frame_s), TILE)
            frame.blit(tile, (column * width, row * height))
    return frames


def match_of(shot: Shot) -> Match:
    """The shot's match under the default engine, at the start of the round that is shown."""
    game = shot.game
    engine = game.engines[0].name if game is RUSH else "adaptive"
    settings = game.with_hero(game.settings())
    match = Match(prepare(game, settings, engine=engine, player=shot.player))
    match.play(shot.rounds_before)
    match.start_round()
    return match


def _open(app: Arcade, shot: Shot) -> MatchScreen:
    screen = MatchScreen(app, match_of(shot), engine_label(shot.player), None)
    screen.allows_overlay = shot.game is not RUSH
    app.push(screen)
    return screen


def _still(app: Arcade, shot: Shot, overlay: bool) -> pygame.Surface:
    live = _open(app, shot).live
    live.display.overlay_open = overlay
    run_to(app, live, best_tick(live.match, shot.interest))
    picture = run(app, shot.delay_s) if shot.delay_s else app.window.canvas.copy()
    live.display.draw_overlay(picture)  # a page may be a frame behind the scene
    return picture
