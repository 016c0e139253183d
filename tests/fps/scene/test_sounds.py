import math

import numpy as np
import pytest

from game.fps.scene.sounds import placed_sound
from game.fps.snapshot import Duellist
from game.shell.audio import synth
from game.shell.audio.mixer import recipes


def test_the_tune_lasts_a_minute_and_heavy_hits_carry_on_small_speakers():
    sounds = recipes("fps")
    tune = sounds.music["duel"]
    assert max(len(track.steps) for track in tune.tracks) / tune.steps_per_minute >= 1
    for name in ("blast", "launch", "hurt", "big_hit", "wrecked", "down"):
        samples = synth.render_effect(sounds.effects[name])
        power = np.abs(np.fft.rfft(samples)) ** 2
        assert power[np.fft.rfftfreq(len(samples), 1 / synth.RATE) > 250].sum() > power.sum() / 2, (
            name
        )


def test_sounds_come_from_their_side_and_fade_with_distance():
    facing_up = Duellist(5, 5, -math.pi / 2, 0, 0, 200, 0, 0, 0)
    assert placed_sound(facing_up, 12, 5) == pytest.approx((0.5, 0.85))
    assert placed_sound(facing_up, 4, 5) == pytest.approx((0.875, -0.85))
