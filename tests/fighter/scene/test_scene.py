import numpy as np

from game.fighter.rules.state import fields_of
from game.shell.audio import synth
from game.shell.audio.mixer import recipes


def test_a_knock_out_is_played_out_and_the_next_round_follows(arcade):
    screen = arcade.play("fighter", stage="rooftop")
    live = screen.live
    fields_of(live.match.rules.state)["player"]["hp"] = 1
    arcade.tap("f1")
    while live.match.in_round:
        live.tick(live.display.scene_area())
    for _ in range(40):
        arcade.app.frame(0.1)
    assert (live.display.snapshot.round, live.display.snapshot.wins) == (1, (0, 1))


def test_a_heavy_hit_is_louder_than_a_light_one_on_speakers_with_no_bass():
    def heard(name):
        samples = synth.render_effect(recipes("fighter").effects[name])
        power = abs(np.fft.rfft(samples, synth.RATE)) ** 2  # one bin to the hertz
        return power[250:].sum(), power.sum()

    (light, _), (heavy, whole) = heard("hit"), heard("heavy_hit")
    assert heavy > 2 * light and heavy > whole / 2
