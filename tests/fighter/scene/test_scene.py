import numpy as np
import pygame

from game.fighter.content.poses import pose_file
from game.fighter.rules.state import fields_of
from game.fighter.scene.hud import Hud
from game.fighter.scene.parts import has_group
from game.shell.audio import synth
from game.shell.audio.mixer import recipes
from tests.fighter.ring import Ring
from tests.fighter.scene.theatre import frames, level_for, scene_for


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


def watched(ring, *moves, ticks):
    """The sounds of a fight, of which every ninth frame is drawn."""
    scene, heard = scene_for(ring.rules.level)
    surface = pygame.Surface((840, 600))
    for tick, frame in enumerate(frames(ring, *moves, ticks=ticks)):
        scene.observe(frame.snapshot)
        if tick % 9 == 0:
            scene.draw(surface, frame)
    return scene, heard


def test_a_flurry_climbs_a_scale_and_counts_its_hits(monkeypatch):
    counts = []
    monkeypatch.setattr(Hud, "note_combo", lambda hud, side, hits: counts.append((side, hits)))
    _, heard = watched(Ring(140), "tempest", ticks=100)
    assert heard[-6:] == [*(f"pummel_{note}" for note in range(1, 6)), "finisher"]
    assert counts == [(0, hits) for hits in range(2, 8)]


def test_a_rival_has_its_own_tune_and_tell_and_its_armour_clanks():
    scene, heard = watched(Ring(level=level_for("bastion")), "jab", "shield_bash", ticks=20)
    assert scene.music() == "fighter/bastion"
    assert heard == ["clang", "swing", "clank"]


def test_every_act_has_its_sound_and_its_prop():
    file = pose_file()
    assert {act.sound for act in file.acts.values()} - {""} <= set(recipes("fighter").effects)
    props = [each.prop for each in (*file.acts.values(), *file.animations.values()) if each.prop]
    assert props and all(has_group("props", prop.name) for prop in props)
