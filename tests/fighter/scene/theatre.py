"""A scene that is fed from a hand-driven ring, and notes what it plays."""

import pygame

from game.core.config.settings import ComfortSettings
from game.core.plugins.rivals import load_rivals
from game.envs.pictures import NoDevices, Silence
from game.fighter.content.rival_file import FighterRival
from game.fighter.entry import GAME
from game.fighter.level import with_cast
from game.fighter.scene.scene import FighterScene
from game.shell.input.seat_input import SeatInput
from game.shell.match.presentation import Context, Frame
from tests.fighter.ring import LEVEL, SETTINGS

RIVALS = load_rivals("fighter", FighterRival)
SIGNATURES = {move.name: move for rival in RIVALS for move in rival.signatures}
OWNERS = {move.name: rival.name for rival in RIVALS for move in rival.signatures}


def level_for(rival):
    return with_cast(LEVEL, ("tide", rival)) if rival else LEVEL


def context_for(level):
    devices, audio = NoDevices(), Silence()
    audio.heard = []
    audio.play = lambda name, **how: audio.heard.append(name.removeprefix("fighter/"))
    seat = SeatInput(devices, devices.bound(GAME.controls))
    return Context(GAME, level, SETTINGS, "adaptive", 0.5, "", True, ComfortSettings(), audio, seat)


def scene_for(level):
    """A scene, and the list of the sounds that it plays."""
    pygame.init()
    pygame.display.set_mode((1, 1))
    context = context_for(level)
    return FighterScene(context), context.audio.heard


def frames(ring, mine="idle", theirs="idle", ticks=1):
    """A frame for each tick after both start a move, and of the outro if the round ends."""
    outro_s = 0.0
    for _ in range(ticks):
        previous = ring.rules.snapshot()
        outro_s += 1 / 60 if ring.rules.outcome else 0
        ring.hold(mine, theirs)
        mine = theirs = "idle"
        phase = "outro" if outro_s else "play"
        yield Frame(ring.rules.snapshot(), previous, 1, 1 / 60, phase, outro_s, False, None)
