"""The screen on which a demonstration and a replay are both built."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import pygame

from ddalib import Explanation
from game.core.files.csv_file import write_csv
from game.core.files.paths import home
from game.core.files.saving import Kind
from game.core.match.rounds import History
from game.launcher.arcade import Arcade
from game.modes.classroom.entry import CONTROLS
from game.modes.classroom.transport.toolbar import Key, Toolbar
from game.shell.input.inputs import Event
from game.shell.input.sources import SPELT_OUT
from game.shell.match.overlay import clicks_header
from game.shell.match.pause import PauseScreen
from game.shell.ui.widgets import Button, Item
from game.shell.window.screen import TOAST_OVER_SCENE, Screen

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, math.inf)
# Above this speed, sounds and effects would only be noise. It is a judgement.
AUDIBLE_SPEED = 2


def plotted_rows(history: History, engine: str) -> list[dict[str, Any]]:
    """What the overlay plots: each finished round, then each decision of the latest round."""
    rows = []
    for played in history.rounds:
        said = _columns(played.explanation) if played.explanation else {}
        rows.append({"engine": engine, "kind": "round", **played.row(), **said})
    for moment in history.moments:
        said = _columns(moment.explanation)
        rows.append({"engine": engine, "kind": "decision", "seconds": moment.seconds, **said})
    return rows


def _columns(explanation: Explanation) -> dict[str, Any]:
    return {**explanation.numbers(), "why": explanation.why}


class TransportScreen(Screen):
    """A toolbar beneath something that plays. A subclass says what each control does."""

    toast_area = TOAST_OVER_SCENE
    can_be_left = False  # the toolbar has its own Close, and a Back button would cover it

    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self.paused = False
        self.speed: float = 1
        self.toolbar = Toolbar(arcade, self.sliders, self.keys)

    def sliders(self) -> Sequence[Item]:
        """The sliders, of which the toolbar shows one at a time."""
        raise NotImplementedError

    def step(self) -> None:
        """Advance by one tick."""
        raise NotImplementedError

    def next_decision(self) -> None:
        """Run on to the engine's next explanation, and pause there."""
        raise NotImplementedError

    def handle_overlay(self, event: Event) -> None:
        """Open or close the overlay, or turn its page."""
        raise NotImplementedError

    def plotted(self) -> list[dict[str, Any]]:
        """The rows that "Save the plotted data" writes."""
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        """Buttons to add to the toolbar."""
        return []

    def own_items(self) -> list[Item]:
        """Rows to add to the menu under More."""
        return []

    def keys(self) -> list[Key]:
        speed = "Max" if self.speed == math.inf else f"{self.speed:g}×"
        return [
            Key("Play" if self.paused else "Pause", self._toggle, "play", "Pause"),
            Key("Step", self._step, "step"),
            Key("Next decision", self.next_decision, "next_decision"),
            Key("−", lambda: self._shift(-1), "slower", "MM"),
            Key(speed, lambda: setattr(self, "speed", 1), widest="0.25×"),
            Key("+", lambda: self._shift(1), "faster", "MM"),
            *self.own_keys(),
            Key("Overlay", lambda: self.handle_overlay(Event("overlay", "pad:back"))),
            Key("More", self._open_menu),
            Key("Close", self.arcade.pop),
        ]

    def areas(self) -> list[list[pygame.Rect]]:
        return [list(self.toolbar.key_areas().values())]

    def shown(self) -> None:
        self.arcade.audio.music("")

    def closed(self) -> None:
        self.arcade.audio.muted = False

    def handle(self, event: Event) -> None:
        if event.pauses or event.kind == "back":
            self._open_menu()
        elif event.kind in ("overlay", "page"):
            self.handle_overlay(event)
        elif clicks_header(event):
            self.handle_overlay(Event("page"))
        else:
            self.toolbar.handle(event)

    def _toggle(self) -> None:
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused = True
        self.step()

    def _shift(self, notches: int) -> None:
        nearest = bisect_left(SPEEDS, self.speed)
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, nearest + notches))]

    def _open_menu(self) -> None:
        self.arcade.audio.muted = False
        self.arcade.push(PauseScreen(self.arcade, self._pause_rows, resume_help=self._shortcuts()))

    def _pause_rows(self) -> list[Item]:
        return [
            Button("Close", self._close_from_menu),
            *self.own_items(),
            Button(
                "Save a screenshot", self._screenshot, "A picture of the match and its overlay."
            ),
            Button(
                "Save the plotted data",
                self._save_data,
                "A CSV file of every finished round, and of each decision in this one.",
            ),
        ]

    def _shortcuts(self) -> str:
        inputs = self.arcade.inputs
        up, left, right, confirm = map(inputs.prompt, ("up", "left", "right", "confirm"))
        across = f"{left} {right}".replace(" D-pad", "")
        sliding = f"{up}, then {across}: move the slider"
        if inputs.device == "pad":
            return (
                f"{across} and {confirm}: choose a button\n{sliding}\n"
                f"{confirm} on the slider: next slider\n"
                f"{inputs.prompt('overlay')}: overlay and its pages"
            )
        bound, lines = inputs.bound(CONTROLS), []
        for action in (*(key.shortcut for key in self.keys() if key.shortcut), "next_slider"):
            name = inputs.name_of(bound[action])
            lines.append(f"{SPELT_OUT.get(name, name)}: {CONTROLS.label(action).lower()}")
        overlay, page, screenshot = map(inputs.prompt, ("overlay", "page", "screenshot"))
        lines += [sliding, f"{overlay} and {page}: overlay and its pages"]
        return "\n".join([*lines, f"{screenshot}: screenshot"])

    def _close_from_menu(self) -> None:
        self.arcade.pop()
        self.arcade.pop()

    def _screenshot(self) -> None:
        self.arcade.pop()
        self.draw(self.arcade.window.canvas)
        self.arcade.window.present()
        self.arcade.take_screenshot()

    def _save_data(self) -> None:
        path = home() / "plots" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.csv"
        write_csv(path, Kind("plotted data", None), self.plotted())
        self.arcade.toast(f"Saved {path}")
