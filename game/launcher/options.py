"""Options: window, sound and comfort; each game's own; and controls."""

from functools import partial

import pygame

from game.catalog import GAMES
from game.core.registry import Action, Game
from game.launcher.arcade import Arcade
from game.shell import sources, theme
from game.shell.art import box
from game.shell.inputs import Event
from game.shell.menu import MenuScreen
from game.shell.pad_setup import PadSetupScreen
from game.shell.seat_input import bindings
from game.shell.text import paragraph
from game.shell.widgets import Button, Choice, Item, setting_item

WINDOW_SIZES = ((1024, 768), (1280, 720), (1600, 900), (1920, 1080))
FRAME_RATES = (0, 30, 60, 75, 120, 144, 165, 240)
SHARED_OPTIONS = (
    "audio.effects",
    "audio.music",
    "comfort.shake",
    "comfort.flashes",
    "comfort.stick_dead_zone",
)
LISTEN_S = 6.0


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
            *(
                Button(
                    f"Controls: {game.title}",
                    partial(self._open_controls, game),
                    "Choose your own keys and buttons.",
                )
                for game in GAMES.values()
            ),
        ]

    def _set_up_pad(self) -> None:
        pad = self.arcade.inputs.pads.active
        if pad and pad.plain:
            self.arcade.push(PadSetupScreen(self.arcade))
        else:
            self.arcade.toast("This one's layout is already known." if pad else "Plug it in first.")

    def _open_controls(self, game: Game) -> None:
        self.arcade.push(ControlsScreen(self.arcade, game))


class GameOptionsScreen(SavesOptions):
    """A game's own options. During a match, those that cannot alter its rules apply at once."""

    def __init__(self, arcade: Arcade, game: Game, in_match: bool = False) -> None:
        super().__init__(arcade, "Game options", game.title)
        self.game, self._in_match = game, in_match

    def items(self) -> list[Item]:
        settings = partial(self.arcade.game_settings, self.game)
        return [setting_item(settings, key, self._change) for key in self.game.options]

    def _change(self, key: str, value: object) -> None:
        self.arcade.change_setting(f"{self.game.name}.{key}", value)
        if self._in_match and key not in self.game.live_options:
            self.subtitle = f"{self.game.title}. That change starts with your next match."


class ControlsScreen(SavesOptions):
    """Pick an action, then press the key or button for it."""

    def __init__(self, arcade: Arcade, game: Game) -> None:
        super().__init__(arcade, "Controls", game.title)
        self.game = game
        self._listening: Action | None = None
        self._left_s = 0.0

    def items(self) -> list[Item]:
        about = (
            "Select, then press a key, mouse button or gamepad button. If another action has it, "
            "the two swap."
        )
        rows: list[Item] = [
            Button(action.label, partial(self._listen, action), about, partial(self._names, action))
            for action in self.game.actions
        ]
        return [*rows, Button("Restore the defaults", self._restore)]

    def handle(self, event: Event) -> None:
        if self._listening is None:
            super().handle(event)
        elif event.source:
            action, self._listening = self._listening, None
            self.menu.handle(Event("release"))
            if event.source not in sources.RESERVED:
                self._bind(action.name, event.source)

    def update(self, dt: float) -> None:
        self._left_s -= dt
        if self._left_s <= 0:
            self._listening = None

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self._listening is None:
            super().draw_side(canvas, area)
            return
        card = pygame.Rect(area.topleft, (area.width, 180))
        box(canvas, card, theme.RAISED, theme.ACCENT)
        words = (
            f"Press the key or button for “{self._listening.label}”.\nWait, or press "
            f"{self.arcade.inputs.prompt('pause')}, to leave it as it is."
        )
        paragraph(canvas, words, card.inflate(-40, -40))

    def _bound(self) -> dict[str, tuple[str, ...]]:
        return bindings(self.game, self.arcade.settings.controls)

    def _names(self, action: Action) -> str:
        inputs = self._bound()[action.name]
        return ",  ".join(map(sources.full_label, inputs)) or "None"

    def _listen(self, action: Action) -> None:
        self._listening, self._left_s = action, LISTEN_S

    def _bind(self, name: str, source: str) -> None:
        bound, on_pad = self._bound(), source.startswith("pad:")
        replaced = [each for each in bound[name] if each.startswith("pad:") == on_pad]
        freed = [each for each in replaced if each != source][:1]
        for other, inputs in bound.items():
            if other == name:
                self._set(name, [source, *(each for each in inputs if each not in replaced)])
            elif source in inputs and source not in replaced:
                self._set(other, [*freed, *(each for each in inputs if each != source)])

    def _restore(self) -> None:
        for action in self.game.actions:
            self._set(action.name, list(action.inputs))

    def _set(self, action: str, inputs: list[str]) -> None:
        self.arcade.change_setting(f"controls.{self.game.name}.{action}", inputs)
