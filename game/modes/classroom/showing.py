"""Opening a classroom screen from the command line."""

import argparse
from collections.abc import Sequence

from game.cli.playing import in_a_window
from game.core.match.setup import Setup


def show_demo(
    options: argparse.Namespace,
    setups: Sequence[Setup],
    overlay: bool,
    caption: str = "",
    formulas: bool = True,
    page: int = 1,
) -> None:
    from game.modes.classroom.demonstrating.screen import DemoScreen
    from game.shell.window.screenshots import check_screenshot

    check_screenshot(options.screenshot)
    setups[0].game.logic().warm_up()
    setups[0].game.presentation()
    with in_a_window(options, personal=False) as arcade:
        demo = DemoScreen(arcade, setups, overlay, caption, formulas=formulas)
        demo.open_page(page)
        arcade.push(demo)
        arcade.last_picture = options.screenshot
