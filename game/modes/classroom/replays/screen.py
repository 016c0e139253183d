"""Scrubbing through a replay with its overlay."""

import math
from collections.abc import Sequence
from typing import Any

import pygame

from game.core.replay.playback import Replay
from game.launcher.arcade import Arcade
from game.modes.classroom.transport import toolbar
from game.modes.classroom.transport.screen import AUDIBLE_SPEED, TransportScreen, plotted_rows
from game.modes.classroom.transport.toolbar import Key
from game.shell.input.inputs import Event
from game.shell.input.seat_input import SeatInput
from game.shell.match.clock import FixedClock
from game.shell.match.display import Display
from game.shell.match.overlay import engine_label
from game.shell.match.presentation import Context
from game.shell.ui.widgets import Item, Slider

# All were chosen by eye.
FASTEST = 256  # what "as fast as possible" comes to when any frame is there for the asking
NUDGE_S = 2  # one press on the slider, unless the replay is so short that it has too few notches
LEAST_NOTCHES = 50


class ReplayScreen(TransportScreen):
    def __init__(self, arcade: Arcade, replay: Replay, overlay: bool = True) -> None:
        super().__init__(arcade)
        self.replay, self.frame = replay, 0
        header, game = replay.header, replay.game
        context = Context(
            game,
            replay.level,
            replay.settings,
            header.engine,
            header.target,
            engine_label(header.player or "Player"),
            False,
            arcade.settings.comfort,
            arcade.audio,
            SeatInput(arcade.inputs, arcade.inputs.bound(game.controls)),
            rival=game.rival(header.rival),
        )
        with replay.in_use():
            self.display = Display(context, replay.snapshot(0), replay.history(0))
        self.display.overlay_open = overlay
        self._clock = FixedClock(game.ticks_per_second)

    def closed(self) -> None:
        super().closed()
        self.replay.close()

    def sliders(self) -> Sequence[Item]:
        replay, rate = self.replay, self.replay.game.ticks_per_second
        unit, total = replay.game.round_word.capitalize(), len(replay.header.rounds)
        label = f"{unit} {replay.round_at(self.frame) + 1} of {total}"
        if made := [change for change in replay.header.changes if change.frame <= self.frame]:
            label += f", {made[-1].key}: {made[-1].value}"
        end_s = max(replay.frames - 1, 1) / rate
        nudge_s = min(NUDGE_S, end_s / LEAST_NOTCHES)

        def seek_to(seconds: float) -> None:
            self.seek(round(seconds * rate))

        return [
            Slider(label, 0, end_s, nudge_s, lambda: self.frame / rate, seek_to, "", "{:.0f} s")
        ]

    def own_keys(self) -> list[Key]:
        return [Key("Step back", self._step_back, "step_back")]

    def plotted(self) -> list[dict[str, Any]]:
        return plotted_rows(self.display.history, self.replay.header.engine)

    def handle_overlay(self, event: Event) -> None:
        self.display.handle_overlay(event)

    def seek(self, frame: int) -> None:
        """Jump to a frame. The overlay then knows only what had happened by it."""
        self.frame = max(0, min(self.replay.frames - 1, frame))
        self.display.seek(self.replay.snapshot(self.frame))
        self.display.history = self.replay.history(self.frame)
        self.display.enter("outro" if self._at_round_end() else "play")

    def step(self) -> None:
        self._advance()
        self.display.blend = 1.0
        self.display.age(1 / self.replay.game.ticks_per_second)

    def next_decision(self) -> None:
        self.paused = True
        self.seek(self.replay.next_decision(self.frame))

    def update(self, dt: float) -> None:
        if self.paused:
            return
        display = self.display
        due = self._clock.advance(dt * (FASTEST if self.speed == math.inf else self.speed))
        if self.speed > AUDIBLE_SPEED:
            self.seek(self.frame + due)
            display.age(dt)
            return
        display.age(dt * self.speed)
        for _ in range(due):
            if display.phase != "outro" or display.phase_s >= self.replay.game.outro_s:
                self._advance()
        display.blend = self._clock.blend

    def draw(self, canvas: pygame.Surface) -> None:
        stage = self.display.scene_area()
        stage.height -= toolbar.HEIGHT
        with self.replay.in_use():
            self.display.draw(canvas, stage)
        self.toolbar.area.width = stage.width
        self.toolbar.draw(canvas)

    def _at_round_end(self) -> bool:
        entry = self.replay.header.rounds[self.replay.round_at(self.frame)]
        return entry.record is not None and self.frame == entry.first_frame + entry.ticks

    def _advance(self) -> None:
        if self.frame + 1 >= self.replay.frames:
            return
        same_round = not self._at_round_end()
        self.frame += 1
        with self.replay.in_use():
            self.display.show(self.replay.snapshot(self.frame), follows=same_round)
        self.display.history = self.replay.history(self.frame)
        if self._at_round_end():
            self.display.enter("outro")
        elif not same_round:
            self.display.enter("play")

    def _step_back(self) -> None:
        self.paused = True
        self.seek(self.frame - 1)
