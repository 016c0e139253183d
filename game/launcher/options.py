"""Options: the few that most people want, with the rest a page further in."""

from collections.abc import Sequence
from functools import partial

from game.catalog import GAMES
from game.core.config.actions import ActionSet
from game.core.plugins.game_entry import ACCESSIBILITY, ADVANCED, Game, OptionPage
from game.launcher.arcade import Arcade
from game.shell.ui.controls_screen import ControlsScreen
from game.shell.ui.menu import MenuScreen
from game.shell.ui.pad_setup import PadSetupScreen
from game.shell.ui.widgets import Button, Choice, Item, setting_item

WINDOW_SIZES = ((1024, 768), (1280, 720), (1600, 900), (1920, 1080))
FRAME_RATES = (0, 30, 60, 75, 120, 144, 165, 240)
CONTROLS_ABOUT = "Choose your own keys and buttons."


class SavesOptions(MenuScreen):
    """A page of options, which are kept when it closes."""

    menu_width = 640

    def __init__(self, arcade: Arcade, title: str, subtitle: str = "") -> None:
        super().__init__(arcade, title, subtitle=subtitle)
        self.arcade = arcade

    def closed(self) -> None:
        self.arcade.save_options()

    def shared_rows(self, *keys: str) -> list[Item]:
        """A row for each of these settings, which all games share."""
        arcade = self.arcade
        return [setting_item(lambda: arcade.settings, key, arcade.change_setting) for key in keys]


class OptionsScreen(SavesOptions):
    """The options that all games share."""

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, "Options", "For every game")

    def items(self) -> list[Item]:
        arcade = self.arcade
        return [
            *self.shared_rows("window.fullscreen", "audio.effects", "audio.music"),
            Button("Controls", self._list_controls, CONTROLS_ABOUT),
            Button(
                ACCESSIBILITY,
                lambda: arcade.push(AccessibilityScreen(arcade)),
                "Turn off shake and flashes, play without clicking, or get help with aiming.",
            ),
            Button(
                ADVANCED,
                lambda: arcade.push(AdvancedScreen(arcade)),
                "The window's size, the frame rate, and a controller that misbehaves.",
            ),
        ]

    def _list_controls(self) -> None:
        """List every set of actions, except those that a game's own screens rebind."""
        arcade = self.arcade
        elsewhere = [more for game in GAMES.values() for more in game.more_controls]
        rows = [
            Button(each.title, partial(open_controls, arcade, each), CONTROLS_ABOUT)
            for each in arcade.action_sets.values()
            if each not in elsewhere
        ]
        arcade.push(MenuScreen(arcade, "Controls", rows, "Every key and button can be changed."))


class AccessibilityScreen(SavesOptions):
    """Comfort in all games, and the way to each game's own help."""

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, ACCESSIBILITY, "For every game")

    def items(self) -> list[Item]:
        own = [
            Button(game.title, partial(self._open, game, row), row.about)
            for game in GAMES.values()
            for row in game.options
            if isinstance(row, OptionPage) and row.title == ACCESSIBILITY
        ]
        return [*self.shared_rows("comfort.shake", "comfort.flashes"), *own]

    def _open(self, game: Game, page: OptionPage) -> None:
        in_match = any(screen.game_played == game.name for screen in self.arcade.screens)
        self.arcade.push(OptionPageScreen(self.arcade, game, page, in_match))


class AdvancedScreen(SavesOptions):
    """What few people need to change, for all games."""

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade, ADVANCED, "For every game")

    def items(self) -> list[Item]:
        arcade = self.arcade
        return [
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
            *self.shared_rows("comfort.stick_dead_zone"),
            Button("Set up a controller", self._set_up_pad, "For one whose sticks are misread."),
        ]

    def _set_up_pad(self) -> None:
        pad = self.arcade.inputs.pads.active
        if pad and pad.plain:
            self.arcade.push(PadSetupScreen(self.arcade))
        else:
            self.arcade.toast("This one's layout is already known." if pad else "Plug it in first.")


class OptionPageScreen(SavesOptions):
    """A page of a game's options. In a match, those that cannot alter its rules apply at once."""

    def __init__(self, arcade: Arcade, game: Game, page: OptionPage, in_match: bool) -> None:
        super().__init__(arcade, page.title, game.title)
        self.game, self._page, self._in_match = game, page, in_match

    def items(self) -> list[Item]:
        return [*self.settings_rows(), *self.page_rows()]

    def settings_rows(self) -> list[Item]:
        settings = partial(self.arcade.game_settings, self.game)
        keys = [row for row in self._page.rows if isinstance(row, str)]
        return [setting_item(settings, key, self._change) for key in keys]

    def page_rows(self) -> list[Item]:
        pages = [row for row in self._page.rows if isinstance(row, OptionPage)]
        return [Button(page.title, partial(self._open, page), page.about) for page in pages]

    def _open(self, page: OptionPage) -> None:
        self.arcade.push(OptionPageScreen(self.arcade, self.game, page, self._in_match))

    def _change(self, key: str, value: object) -> None:
        self.arcade.change_setting(f"{self.game.name}.{key}", value)
        if self._in_match and key not in self.game.live_options:
            self.subtitle = f"{self.game.title}. That change starts with your next match."


class GameOptionsScreen(OptionPageScreen):
    """The first page of a game's options. ``more`` are rows that suit where it was opened from."""

    def __init__(
        self, arcade: Arcade, game: Game, more: Sequence[Item] = (), in_match: bool = False
    ) -> None:
        super().__init__(arcade, game, OptionPage("Options", "", game.options), in_match)
        self._more = more

    def items(self) -> list[Item]:
        arcade = self.arcade
        return [
            *self.settings_rows(),
            Button("Controls", lambda: open_controls(arcade, self.game.controls), CONTROLS_ABOUT),
            Button(
                "Sound and screen",
                lambda: arcade.push(OptionsScreen(arcade)),
                "The options that every game shares.",
            ),
            *self._more,
            *self.page_rows(),
        ]


def open_controls(arcade: Arcade, actions: ActionSet) -> None:
    arcade.push(ControlsScreen(arcade, actions))
