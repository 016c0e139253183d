"""The fighter through the launcher, as a person plays it."""

import numpy as np

from game.fighter.rules.state import fields_of
from game.fighter.scene.panels.tree_screen import TreeScreen
from game.shell.audio import synth
from game.shell.audio.mixer import recipes


def fight_until_a_hit(driver, screen, punch):
    for _ in range(60):
        punch()
        driver.frames(6)
        if screen.live.display.snapshot.fighters[1].hp < 500:
            return True
    return False


def test_a_keyboard_lands_a_hit_in_the_real_window(real_window):
    screen = real_window.play("fighter")
    real_window.hold("d")
    try:
        assert fight_until_a_hit(real_window, screen, lambda: real_window.tap("j"))
    finally:
        real_window.release("d")


def test_a_gamepad_goes_from_launch_to_a_hit_in_the_real_window(real_window, pad):
    gamepad = pad(real_window)
    real_window.warm("fighter")
    gamepad.tap("a")
    gamepad.tap("a")
    screen = real_window.in_play()
    gamepad.axis("leftx", 1)
    try:
        assert fight_until_a_hit(real_window, screen, lambda: gamepad.tap("x"))
    finally:
        gamepad.unplug()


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


def test_the_move_list_names_every_attack_with_the_keys_in_use(arcade):
    live = arcade.play("fighter").live
    rows = {row[0]: row for row in live.display.presentation.reference(live.context).rows}
    assert {move.title for move in live.context.level.moves if move.damage} <= set(rows)
    assert rows["Bolt"][1:3] == ("L", "↓, ↓→, → + J")


def test_watching_the_tree_grow_leaves_the_match_as_it_was(arcade):
    match = arcade.play("fighter").live.match
    arcade.frames(30)
    arcade.tap("escape")
    before = match.rules.log.copy(), match.engine.table.copy(), match.engine.search.branches()
    arcade.choose("Watch the tree grow")
    screen = arcade.screen
    assert isinstance(screen, TreeScreen)
    for _ in range(3):
        arcade.tap("return")
    assert screen.tree.root.visits == 1
    arcade.click(*screen.buttons()[2][2].center)
    assert screen.tree.root.visits == 51
    arcade.tap("escape")
    assert np.array_equal(match.rules.log, before[0])
    assert np.array_equal(match.engine.table, before[1])
    assert match.engine.search.branches() == before[2]


def test_a_heavy_hit_is_louder_than_a_light_one_on_speakers_with_no_bass():
    def heard(name):
        samples = synth.render_effect(recipes("fighter").effects[name])
        power = abs(np.fft.rfft(samples, synth.RATE)) ** 2  # one bin to the hertz
        return power[250:].sum(), power.sum()

    (light, _), (heavy, whole) = heard("hit"), heard("heavy_hit")
    assert heavy > 2 * light and heavy > whole / 2


def test_the_match_ends_at_two_wins_with_a_review(arcade):
    screen = arcade.play("fighter")
    live = screen.live
    while not live.match.decided:
        if live.match.round_ticks == 30 or live.match.round == 0:
            fields_of(live.match.rules.state)["opponent"]["hp"] = 0
        live.tick(live.display.scene_area())
    live.display.age(screen.game.outro_s)
    assert live.finished and len(live.match.history.rounds) == 2
    review = live.display.presentation.review(live.match.history, live.context)
    assert review.ending == "You took the last round by knockout, with 500 HP left."
