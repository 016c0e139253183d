"""Options: window, sound and comfort; each game's own; and controls."""

from functools import partial

from game.catalog import GAMES
from game.core.config.actions import ActionSet
from game.core.plugins.game_entry import Game, option_keys
from game.launcher.arcade import Arcade
from game.shell.ui.controls_screen import ControlsScreen
from game.shell.ui.menu import MenuScreen
from game.shell.ui.pad_setup import PadSetupScreen
from game.shell.ui.widgets import Button, Choice, Item, setting_item

WINDOW_SIZES = ((1024, 768), (1280, 720), (1600, 900), (1920, 1080))
FRAME_RATES = (0, 30, 60, 75, 120, 144, 165, 240)
SHARED_OPTIONS = (
    "audio.effects",
    "audio.music",
    "comfort.shake",
    "comfort.flashes",
    "comfort.stick_dead_zone",
)


class SavesOptions(MenuScreen):
    menu_width = 640

    def __init__(self, arcade: Arcade, title: str, subtitle: str = "") -> None:
        super().__init__(arcade, title, subtitle=subtitle)
        self.arcade = arcade

    def closed(self) -> None:
        self.arcade.save_options()


class OptionsScreen(SavesOptions):
    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Options")

    def items(self) -> list[Item]:
        arcade = self.arcade
        row = partial(setting_item, lambda: arcade.settings, change=arcade.change_setting)
        return [
            row("window.fullscreen"),
            Choice(
                "Window size",
                [(size, f"{size[0]} × {size[1]}") for size in WINDOW_SIZES],
                lambda: (arcade.settings.window.width, arcade.settings.window.height),
                lambda size: arcade.change_setting("window", {"width": size[0], "height": size[1]}),
                "You can also drag the window's edge.",
            ),
            Choice(
                "Frames a second",
                [(rate, str(rate or "As the display")) for rate in FRAME_RATES],
                lambda: arcade.settings.window.frames_per_second,
                partial(arcade.change_setting, "window.frames_per_second"),
                "The games run at the same speed at any rate.",
            ),
            *map(row, SHARED_OPTIONS),
            Button("Set up a controller", self._set_up_pad, "For one whose sticks are misread."),
            Button("Controls", self._list_controls, "Choose your own keys and buttons."),
        ]

    def _set_up_pad(self) -> None:
        pad = self.arcade.inputs.pads.active
        if pad and pad.plain:
            self.arcade.push(PadSetupScreen(self.arcade))
        else:
            self.arcade.toast("This one's layout is already known." if pad else "Plug it in first.")

    def _list_controls(self) -> None:
        """List every set of actions, except those that a game's own screens rebind."""
        arcade = self.arcade
        elsewhere = [more for game in GAMES.values() for more in game.more_controls]
        rows = [
            Button(each.title, partial(open_controls, arcade, each))
            for each in arcade.action_sets.values()
            if each not in elsewhere
        ]
        arcade.push(MenuScreen(arcade, "Controls", rows, "Every key and button can be changed."))


class GameOptionsScreen(SavesOptions):
    """A game's own options. During a match, those that cannot alter its rules apply at once."""

    def __init__(self, arcade: Arcade, game: Game, in_match: bool = False) -> None:
        super().__init__(arcade, "Game options", game.title)
        self.game, self._in_match = game, in_match

    def items(self) -> list[Item]:
        settings = partial(self.arcade.game_settings, self.game)
        return [setting_item(settings, key, self._change) for key in option_keys(self.game.options)]

    def _change(self, key: str, value: object) -> None:
        self.arcade.change_setting(f"{self.game.name}.{key}", value)
        if self._in_match and key not in self.game.live_options:
            self.subtitle = f"{self.game.title}. That change starts with your next match."


def open_controls(arcade: Arcade, actions: ActionSet) -> None:
    arcade.push(ControlsScreen(arcade, actions))
