"""Playing sound. With no sound device, everything here quietly does nothing."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import numpy as np
import pygame

from game.core.config.documents import load_document
from game.core.config.settings import AudioSettings
from game.core.files.paths import ASSETS
from game.shell.audio import synth
from game.shell.audio.limiter import Limiter, Sounding, loudest_to_come

CHANNELS = 24
BUFFER_SAMPLES = 512
FADE_MS = 500


@cache
def recipes(folder: str) -> synth.Recipes:
    return load_document(ASSETS / folder / "sounds.yaml", synth.Recipes)


class Audio:
    """Effects and music by name: ``fighter/hit`` is ``hit`` in ``assets/fighter/sounds.yaml``."""

    def __init__(self, settings: AudioSettings) -> None:
        self.settings = settings
        self.muted = False  # effects only, while a replay is scrubbed or play is hurried
        self._effects: dict[str, tuple[pygame.mixer.Sound, synth.Samples]] = {}
        self._limiter = Limiter()
        self._tune_peak = 0.0
        self._tune = ""
        self._rendering: Future[synth.Samples] | None = None
        self._worker = ThreadPoolExecutor(1)
        try:
            pygame.mixer.init(synth.RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(1)
        except pygame.error:
            pass
        self.available = pygame.mixer.get_init() is not None

    def preload(self, folder: str) -> None:
        """Synthesise a folder's effects now, so that none costs a frame in play."""
        if self.available:
            for name in recipes(folder).effects:
                self._effect(f"{folder}/{name}")

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Play an effect. ``pan`` runs from -1 (left) to 1 (right)."""
        if not self.available or self.muted:
            return
        sound, peaks = self._effect(name)
        free = (each for each in range(1, CHANNELS) if not pygame.mixer.Channel(each).get_busy())
        if number := next(free, None):
            volume = min(1.0, volume * self.settings.effects)
            sides = volume * min(1.0, 1 - pan), volume * min(1.0, 1 + pan)
            self._limiter.sounding[number] = Sounding(peaks, time.monotonic(), *sides)
            pygame.mixer.Channel(number).play(sound)
            self._limit()

    def music(self, name: str) -> None:
        """Loop a tune as soon as it is synthesised. An empty name stops the music."""
        if not self.available or name == self._tune:
            return
        self._tune, self._rendering = name, None
        pygame.mixer.Channel(0).fadeout(FADE_MS)
        if name:
            folder, tune = name.split("/")
            self._rendering = self._worker.submit(synth.render_tune, recipes(folder).music[tune])

    def update(self) -> None:
        if not self.available:
            return
        channel = pygame.mixer.Channel(0)
        if self._rendering and self._rendering.done() and not channel.get_busy():
            samples, self._rendering = self._rendering.result(), None
            self._tune_peak = float(np.abs(samples).max())
            channel.play(_sound(samples), loops=-1)
        self._limit()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self.available = False
        pygame.mixer.quit()

    def _limit(self) -> None:
        music, volume = pygame.mixer.Channel(0), self.settings.music
        music_peak = self._tune_peak * volume if music.get_busy() else 0.0
        gain = self._limiter.gain(time.monotonic(), music_peak)
        for number, each in reversed(self._limiter.sounding.items()):
            pygame.mixer.Channel(number).set_volume(gain * each.left, gain * each.right)
        music.set_volume(gain * volume)

    def _effect(self, name: str) -> tuple[pygame.mixer.Sound, synth.Samples]:
        if name not in self._effects:
            folder, effect = name.split("/")
            samples = synth.render_effect(recipes(folder).effects[effect])
            self._effects[name] = _sound(samples), loudest_to_come(samples)
        return self._effects[name]


def _sound(samples: synth.Samples) -> pygame.mixer.Sound:
    whole = (samples * np.iinfo(np.int16).max).astype(np.int16)
    return pygame.mixer.Sound(buffer=np.repeat(whole, 2).tobytes())
