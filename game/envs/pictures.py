"""A match drawn into an array, with no window and no sound."""

import os

import numpy as np
import pygame
from numpy.typing import NDArray

from game.core.config.settings import AudioSettings, ComfortSettings
from game.core.match.runner import Match
from game.shell.audio.mixer import Audio
from game.shell.input.inputs import Inputs
from game.shell.input.seat_input import SeatInput
from game.shell.match.display import Display
from game.shell.match.presentation import Context

SIZE = (1024, 608)  # video encoders want multiples of 16
LONGEST_FRAME_S = 0.5  # effects age by no more between two pictures; chosen by eye


class Silence(Audio):
    """Audio that opens no sound device."""

    def __init__(self) -> None:
        self.settings, self.muted, self.available = AudioSettings(), True, False


class NoDevices(Inputs):
    """Inputs that read no device, but let a scene name its keys."""

    def __init__(self) -> None:
        self.device, self.pointer, self.typing = "keyboard", (0, 0), False
        self.use_controls({})


class Camera:
    """Draws one match as the window would."""

    def __init__(self, match: Match) -> None:
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or a worker could not be terminated
        pygame.display.init()
        unseen = pygame.Window(hidden=True, size=(1, 1))
        unseen.get_surface()  # tells pygame the format that pictures convert to
        self._surface, setup = pygame.Surface(SIZE).convert(), match.setup
        unseen.destroy()
        devices = NoDevices()
        context = Context(
            *(setup.game, setup.level, setup.settings, setup.engine, setup.target),
            player_label="Agent",
            human=False,
            comfort=ComfortSettings(),
            audio=Silence(),
            input=SeatInput(devices, devices.bound(setup.game.controls)),
            rival=setup.game.rival(setup.rival),
        )
        self.match = match
        self._display = Display(context, match.snapshot(), match.history)
        self._round, self._seconds = match.round, match.round_seconds  # when last drawn

    def picture(self) -> NDArray[np.uint8]:
        match, display = self.match, self._display
        if (match.round, match.round_seconds) != (self._round, self._seconds):
            passed_s = match.round_seconds
            if match.round == self._round:
                passed_s -= self._seconds
            display.show(match.snapshot(), follows=False)
            display.age(min(LONGEST_FRAME_S, max(0.0, passed_s)))
            self._round, self._seconds = match.round, match.round_seconds
        display.draw_scene(self._surface)
        pixels = np.frombuffer(pygame.image.tobytes(self._surface, "RGB"), np.uint8)
        return pixels.reshape(SIZE[1], SIZE[0], 3).copy()
