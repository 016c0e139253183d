from game.shell.ui.text import unkeyed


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


def test_the_move_list_names_every_attack_with_the_keys_in_use(arcade):
    live = arcade.play("fighter").live
    rows = {row[0]: row for row in live.display.presentation.reference(live.context).rows}
    assert {move.title for move in live.context.level.moves if move.damage} <= set(rows)
    assert [*map(unkeyed, rows["Bolt"][1:3])] == ["[L]", "↓, ↓→, → + [J]"]


def test_a_press_made_while_paused_does_nothing_afterwards(arcade):
    screen = arcade.play("fighter")
    arcade.tap("escape")
    paused_at = screen.match.rules.now
    arcade.tap("j")
    assert screen.match.rules.now == paused_at
    arcade.tap("escape")
    arcade.frames(3)
    assert screen.match.rules.now > paused_at
    assert screen.match.setup.level.names[screen.match.snapshot().fighters[0].move] == "stand"
