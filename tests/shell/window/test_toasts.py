import pygame

from game.shell.ui.menu import BODY_HEIGHT, BODY_TOP, MenuScreen


def test_a_toast_covers_neither_a_pages_heading_nor_its_body_nor_its_hints(arcade):
    app = arcade.app
    app.push(MenuScreen(app, "You win"))
    arcade.frames(12)
    areas = [(0, 0, 1280, BODY_TOP + BODY_HEIGHT - 4), (0, 0, 540, 720)]

    def pixels():
        return [pygame.image.tobytes(app.window.canvas.subsurface(each), "RGB") for each in areas]

    before = pixels()
    app.toast("Saved /home/someone/.local/share/evenmatch/replays/2026-01-01-120000-fps.replay")
    arcade.frames()
    assert [now == then for now, then in zip(pixels(), before, strict=True)] == [True, True]
