import numpy as np
import pytest

from game.core.files.paths import ASSETS
from game.shell.audio import synth
from game.shell.audio.mixer import recipes


def test_a_note_sounds_at_its_pitch():
    assert synth.note_hz("C4") == pytest.approx(261.626, abs=1e-3)
    tune = synth.Tune(steps_per_minute=120, tracks=[synth.Track(voice=synth.Voice(), notes="A3 -")])
    samples = synth.render_tune(tune)
    assert len(samples) == synth.RATE
    assert np.argmax(np.abs(np.fft.rfft(samples))) == 220


@pytest.mark.parametrize(
    "folder", sorted(path.parent.name for path in ASSETS.glob("*/sounds.yaml"))
)
def test_every_shipped_sound_is_audible_and_unclipped(folder):
    own = recipes(folder)
    assert own.music
    for samples in [
        *map(synth.render_effect, own.effects.values()),
        *map(synth.render_tune, own.music.values()),
    ]:
        assert 0.01 < np.abs(samples).max() < 1
