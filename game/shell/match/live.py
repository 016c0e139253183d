"""A match running in real time on a display."""

import gc
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pygame

from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.shell.input.bindings import play_bindings
from game.shell.input.seat_input import SeatInput
from game.shell.match.clock import FixedClock
from game.shell.match.display import Display
from game.shell.match.presentation import Context, Controls
from game.shell.window.app import App


class Person:
    """A seat whose commands come from someone's devices."""

    def __init__(self, controls: Controls, display: Display) -> None:
        self.controls, self._display = controls, display
        self.area = display.scene_area()

    def command(self, rules: object, /) -> Any:
        return self.controls.command(self._display.snapshot, self.area)


class LiveMatch:
    """Paces a match, with its pauses before and after each round.

    Attributes:
        rounds: The most to play, or ``None`` to go on for ever.
        people: Whoever has taken a seat, by side.
        pause_reason: Set when the controls ask for a pause.
    """

    def __init__(self, app: App, match: Match, label: str, rounds: int | None = None) -> None:
        setup = match.setup
        self.game = setup.game
        self.match = match
        self.rounds = rounds
        self.pause_reason: str | None = None
        self.after_tick: Callable[[], None] = lambda: None
        self.context = Context(
            setup.game,
            setup.level,
            setup.settings,
            setup.engine,
            setup.target,
            label,
            setup.player is None,
            app.settings.comfort,
            app.audio,
            SeatInput(app.inputs, play_bindings(setup.game, setup.settings, app.settings.controls)),
            rival=setup.game.rival(setup.rival),
        )
        if not match.in_round:
            match.start_round()
        self.display = Display(self.context, match.snapshot(), match.history)
        self.controls = self.display.presentation.controls(self.context, self.display.scene)
        self.people: dict[int, Person] = {}
        self._simulated = list(match.seats)
        if self.context.human:
            self.sit()
        self._clock = FixedClock(self.game.ticks_per_second)
        self._open_round()
        # A full collection walks all that numba has imported and would cost several frames, so
        # do one now and exempt whatever survives it until the next match.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    @property
    def finished(self) -> bool:
        played = len(self.match.history.rounds)
        shown = self.display.phase == "outro" and self.display.phase_s >= self.game.outro_s
        return self.rounds is not None and (played >= self.rounds or self.match.decided) and shown

    def sit(self, side: int = PLAYER, own: SeatInput | None = None) -> None:
        """Give a side to a person, with their ``own`` devices or else the usual ones."""
        controls = self.controls
        if own or side != PLAYER:
            context = replace(self.context, side=side, input=own or self.context.input)
            controls = self.display.presentation.controls(context, self.display.scene)
        self.match.seats[side] = self.people[side] = Person(controls, self.display)
        self.context.human = True

    def stand(self) -> None:
        """Give every side back to whatever the match began with."""
        self.match.seats, self.people, self.context.human = list(self._simulated), {}, False
        self.display.pointer = None

    def advance(self, dt: float, area: pygame.Rect) -> None:
        """Let ``dt`` seconds of game time pass. ``area`` is where the scene is drawn."""
        display = self.display
        display.age(dt)
        for person in self.people.values():
            person.controls.poll(area)
        for _ in range(self._clock.advance(dt)):
            if self.finished or self.pause_reason:
                break
            if display.phase == "outro" and display.phase_s >= self.game.outro_s:
                self._next_round()
            if display.phase == "intro" and display.phase_s >= self.game.intro_s:
                display.enter("play")
                self.resume()
            if display.phase == "play":
                self.tick(area)
        display.blend = self._clock.blend
        if own := self.people.get(PLAYER):
            display.pointer = own.controls.pointer(display.snapshot, area, display.blend)

    def tick(self, area: pygame.Rect) -> None:
        """Play exactly one tick, cutting short any pause between rounds."""
        display, match = self.display, self.match
        if not match.in_round:
            self._next_round()
        if display.phase != "play":
            display.enter("play")
        for person in self.people.values():
            person.area = area
        match.step()
        self.context.input.devices.end_tick()
        display.show(match.snapshot())
        display.blend, display.pointer = 1.0, None
        for person in self.people.values():
            self.pause_reason = self.pause_reason or person.controls.pause_reason(display.snapshot)
        self.after_tick()
        if not match.in_round:
            display.enter("outro")

    def catch_up(self) -> None:
        """Show the match as it now stands, after it was stepped directly."""
        self.display.seek(self.match.snapshot())
        self.display.enter("play" if self.match.in_round else "outro")

    def resume(self) -> None:
        self.pause_reason = None
        self.context.input.devices.end_tick()
        self.context.input.devices.take_motion()
        for person in self.people.values():
            person.controls.resume()

    def _next_round(self) -> None:
        self.match.start_round()
        self._open_round()

    def _open_round(self) -> None:
        self.display.show(self.match.snapshot(), follows=False)
        self.display.enter("intro" if self.game.intro_s else "play")
