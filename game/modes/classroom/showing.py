"""Opening a classroom screen from the command line."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cli.playing import open_arcade
from game.core.match.setup import Setup

if TYPE_CHECKING:
    from game.launcher.arcade import Arcade

FRAME_S = 1 / 60


def show_demo(
    options: argparse.Namespace,
    setups: Sequence[Setup],
    overlay: bool,
    caption: str = "",
    formulas: bool = True,
) -> None:
    from game.modes.classroom.demonstrating.screen import DemoScreen
    from game.shell.window.screenshots import check_screenshot

    check_screenshot(options.screenshot)
    setups[0].game.logic().warm_up()
    setups[0].game.presentation()
    arcade = open_arcade(options, personal=False)
    arcade.push(DemoScreen(arcade, setups, overlay, caption, formulas=formulas))
    show(arcade, options)


def show(arcade: "Arcade", options: argparse.Namespace) -> None:
    """Run the window until it is closed or, with ``--frames``, for that many frames."""
    arcade.last_picture = options.screenshot
    if not options.frames:
        arcade.run()
        return
    arcade.scripted = True
    arcade.audio.available = False
    try:
        for _ in range(options.frames):
            arcade.frame(FRAME_S)
    finally:
        arcade.close()
