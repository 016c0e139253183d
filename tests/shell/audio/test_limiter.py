import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.shell.audio import synth
from game.shell.audio.limiter import Limiter, Sounding, loudest_to_come
from game.shell.audio.mixer import recipes

FRAME = synth.RATE // 60
MUSIC = 0.5
SWELL = np.linspace(0, 0.95, 9 * FRAME, dtype=np.float32)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 2), st.booleans()), max_size=12))
def test_no_mix_clips_even_when_sounds_begin_late(plays):
    limiter, mix, gains = Limiter(), np.full(35 * FRAME, MUSIC), []
    for frame in range(35):
        for channel, (start, late, rising) in enumerate(plays):
            if start == frame:
                samples = SWELL if rising else SWELL[::-1]
                limiter.sounding[channel] = Sounding(loudest_to_come(samples), frame / 60, 0.3, 1)
                mix[(start + late) * FRAME :][: len(samples)] += samples
        gains.append(limiter.gain(frame / 60, MUSIC))
    assert (mix * np.repeat(gains, FRAME)).max() < 1
    assert limiter.gain(2, MUSIC) == 1


def test_the_mixer_turns_down_a_pile_of_sounds_but_not_one(arcade, monkeypatch):
    audio, music = arcade.app.audio, pygame.mixer.Channel(0)
    arcade.app.change_setting("audio.music", 0.25)
    monkeypatch.setattr("game.shell.audio.mixer.time.monotonic", lambda: 1e9)
    audio.play("shell/win")
    assert music.get_volume() == pytest.approx(0.25)
    for _ in range(9):
        audio.play("shell/win")
    assert music.get_volume() < 0.1


def test_a_win_rises_and_a_loss_falls():
    def pitch(samples):
        return np.argmax(np.abs(np.fft.rfft(samples, synth.RATE)))

    for name, rises in (("win", True), ("loss", False)):
        samples = synth.render_effect(recipes("shell").effects[name])
        assert (pitch(samples[35_000:45_000]) > pitch(samples[:4000])) == rises
