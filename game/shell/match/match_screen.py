"""The screen of any match that a person plays."""

from collections.abc import Sequence
from datetime import datetime

import pygame

from game.core.match.runner import Match
from game.core.replay.recorder import SUFFIX
from game.shell.input.bindings import play_bindings
from game.shell.input.inputs import Event
from game.shell.match.live import LiveMatch
from game.shell.match.overlay import clicks_header
from game.shell.match.pause import PauseScreen
from game.shell.ui import theme
from game.shell.ui.art import keycap
from game.shell.ui.text import write
from game.shell.ui.widgets import Item
from game.shell.window.app import App
from game.shell.window.screen import Screen

HINT_Y, HINT_MARGIN = theme.HEIGHT - 18, 14
REPLAY_SAVED = "Saved. You will find it in Classroom, under Replays."


def corner_hint(canvas: pygame.Surface, key: str, does: str, right: int) -> pygame.Rect:
    """A key and what it does, at the foot of a match and to the left of ``right``."""
    words = write(
        canvas, does, (right - HINT_MARGIN, HINT_Y), theme.SMALL, anchor="midright", outline=1
    )
    return keycap(canvas, key, (words.left - 6, HINT_Y), "midright").union(words)


class MatchScreen(Screen):
    """Runs a match that a person plays. A subclass gives its pause menu and its ending."""

    pause_title = "Paused"

    def __init__(self, app: App, match: Match, label: str, rounds: int | None) -> None:
        self.app = app
        self.match = match
        self.game = match.setup.game
        self.game_played = self.game.name
        self.live = LiveMatch(app, match, label, rounds)
        self.allows_overlay = True
        self._hint_area = pygame.Rect()

    def pause_rows(self) -> Sequence[Item]:
        """The rows of the pause menu, below Resume."""
        raise NotImplementedError

    def finish(self) -> None:
        """The match is over: show whatever follows it."""
        raise NotImplementedError

    def pause(self, reason: str = "") -> None:
        self.app.push(PauseScreen(self.app, self.pause_rows, reason, self.pause_title))

    def leave(self) -> None:
        """Close this screen, and any menu that is open over it."""
        self.app.leave(self)

    def save_replay(self) -> None:
        """Save a match that is being recorded, in the folder of whoever is playing."""
        recorder, folder = self.match.recorder, self.app.folder()
        assert recorder
        began = datetime.fromisoformat(recorder.header.recorded).astimezone()
        name = f"{self.game.name}-{self.match.setup.engine}-{began:%Y-%m-%d-%H%M%S}{SUFFIX}"
        recorder.save(folder / "replays" / name, folder)
        self.app.toast(REPLAY_SAVED)

    def shown(self) -> None:
        context, settings = self.live.context, self.app.settings
        context.comfort = settings.comfort
        context.input.bound = play_bindings(self.game, context.settings, settings.controls)
        self.live.resume()
        self.app.audio.music(self.live.display.scene.music())

    def handle(self, event: Event) -> None:
        display = self.live.display
        on_hint = self._hint_area.collidepoint(event.position) and not self.captures_mouse
        if event.kind == "back" and self.live.controls.back():
            self.app.inputs.end_tick()  # so that the press does nothing else
        elif event.pauses or event.kind == "interrupt" or (event.kind == "click" and on_hint):
            self.pause(event.text)
        elif event.kind in ("overlay", "page") and self.allows_overlay:
            display.handle_overlay(event)
        elif display.overlay_open and clicks_header(event) and not self.captures_mouse:
            display.overlay.turn_page()

    def polled(self) -> None:
        self.live.controls.poll(self.live.display.scene_area())

    def update(self, dt: float) -> None:
        live = self.live
        live.advance(dt, live.display.scene_area())
        self.captures_mouse = live.controls.captures_mouse
        self.hides_pointer = live.controls.hides_pointer
        self.fine_input = live.controls.fine_input
        if live.finished:
            self.finish()
        elif live.pause_reason:
            self.pause(live.pause_reason)

    def draw(self, canvas: pygame.Surface) -> None:
        display, prompt = self.live.display, self.app.inputs.prompt
        display.draw(canvas)
        right = display.scene_area().right
        if self.allows_overlay:
            does = "Overlay" if display.overlay_open else "Why?"
            right = corner_hint(canvas, prompt("overlay"), does, right).left
        self._hint_area = corner_hint(canvas, prompt("pause"), "Pause", right)
