"""A simulated player against one engine or two, with everything open to a teacher's hand."""

import math
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame

from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.lab.skill_probe import heeds_skill
from game.launcher.arcade import Arcade
from game.launcher.play import tool_buttons
from game.modes.classroom.demonstrating.formulas import Formula, formula_for
from game.modes.classroom.demonstrating.side_by_side import draw_column, has_only_a_lead
from game.modes.classroom.replays.library import save_replay
from game.modes.classroom.transport import toolbar
from game.modes.classroom.transport.screen import AUDIBLE_SPEED, TransportScreen, plotted_rows
from game.modes.classroom.transport.toolbar import Key
from game.shell.input.inputs import Event
from game.shell.match.live import LiveMatch
from game.shell.match.overlay import engine_label
from game.shell.ui import theme
from game.shell.ui.text import line_height, paragraph, width_of, wrap, write
from game.shell.ui.widgets import Button, Item, Slider, setting_item

# Time in each frame that a hurried match may take, so that the window keeps answering.
HURRY_S = 0.025
# A demonstration can run all day, but its replay stops growing here.
MAX_RECORDING_BYTES = 32_000_000
CAPTION_HEIGHT = 66
FORMULA_HEIGHT = 58
# "Next decision" gives up after this much game time; a fixed engine may never make another.
DECISION_WAIT_S = 30
HELD_OUTRO_SHARE = 0.5  # a planned pause comes this far into the outro, while its banner is up


class DemoScreen(TransportScreen):
    def __init__(
        self,
        arcade: Arcade,
        setups: Sequence[Setup],
        overlay: bool = True,
        caption: str = "",
        skip_rounds: int = 0,
        pause_after: float = math.inf,
        formulas: bool = True,
    ) -> None:
        super().__init__(arcade)
        self.caption = caption
        self.lives = [
            LiveMatch(arcade, Match(setup, record=True), engine_label(setup.player or ""))
            for setup in setups
        ]
        self._formulas = [formula_for(live.match) if formulas else None for live in self.lives]
        self.side = 0
        self.overlay_open = overlay
        self._skip_rounds = skip_rounds
        self._pause_after = pause_after
        self._owed_ticks = 0.0
        self._recorders = [live.match.recorder for live in self.lives]
        self._items = self._build_sliders()
        self._hand_back_area = pygame.Rect()

    @property
    def live(self) -> LiveMatch:
        """The match whose overlay is shown."""
        return self.lives[self.side]

    @property
    def human(self) -> bool:
        return self.lives[0].context.human

    def sliders(self) -> Sequence[Item]:
        return self._items

    def own_keys(self) -> list[Key]:
        return [Key("Take over", self.swap_hands, "take_over")] if len(self.lives) == 1 else []

    def own_items(self) -> list[Item]:
        return [
            *tool_buttons(self.arcade, self.live),
            Button(
                "Save the replay",
                self._save_replays,
                "With every change that you made along the way.",
            ),
        ]

    def plotted(self) -> list[dict[str, Any]]:
        return [
            row
            for live in self.lives
            for row in plotted_rows(live.match.history, live.context.engine)
        ]

    def swap_hands(self) -> None:
        """Take the controls from the simulated player, or give them back."""
        live = self.lives[0]
        if not live.people:
            self.arcade.check_within_limits(live.match.setup)
        (live.stand if live.people else live.sit)()
        self.game_played = live.match.setup.game.name if self.human else ""
        live.context.player_label = (
            "You" if self.human else engine_label(live.match.setup.player or "")
        )
        live.match.note("playing", "person" if self.human else "simulated")
        self.arcade.inputs.spend_last_press()
        live.resume()
        self._pause_after = math.inf
        self.paused, self.speed = not self.human, min(1, self.speed)

    def handle(self, event: Event) -> None:
        on_words = self._hand_back_area.collidepoint(event.position) and not self.captures_mouse
        if not self.human or event.kind in ("overlay", "page"):
            super().handle(event)
        elif event.pauses or event.kind == "interrupt" or (event.kind == "click" and on_words):
            self.swap_hands()

    def handle_overlay(self, event: Event) -> None:
        display = self.live.display
        display.overlay_open = self.overlay_open
        display.handle_overlay(event)
        if self.overlay_open and not display.overlay_open:  # closing one side's opens the next's
            self.side = (self.side + 1) % len(self.lives)
            self.overlay_open = self.side > 0
        else:
            self.overlay_open = display.overlay_open

    def step(self) -> None:
        for live in self.lives:
            live.tick(self._stage())
            live.display.age(1 / live.game.ticks_per_second)

    def next_decision(self) -> None:
        self.paused = True
        match = self.live.match
        before = match.history.latest
        for _ in range(DECISION_WAIT_S * self.live.game.ticks_per_second):
            for live in self.lives:
                live.match.step()
            if match.history.latest is not before:
                break
        for live in self.lives:
            live.catch_up()

    def update(self, dt: float) -> None:
        self.arcade.audio.muted = self.speed > AUDIBLE_SPEED or len(self.lives) > 1
        if self._skipping():
            self._hurry(dt, math.inf, self._skip_rounds)
        elif not self.paused:
            self._play(dt)
        self.arcade.audio.muted = False
        first = self.lives[0]
        if first.pause_reason:
            self.swap_hands()
        self.captures_mouse = self.human and first.controls.captures_mouse
        self.hides_pointer = self.human and first.controls.hides_pointer
        for live in self.lives:
            if live.match.recorder and live.match.recorder.packed_bytes > MAX_RECORDING_BYTES:
                live.match.recorder = None

    def draw(self, canvas: pygame.Surface) -> None:
        for live in self.lives:
            live.display.overlay_open = self.overlay_open and live is self.live
        stage = self._stage()
        if len(self.lives) == 1:
            self.live.display.draw(canvas, stage)
        else:
            half = pygame.Rect(stage.topleft, (stage.width // 2, stage.height))
            plot_lead = all(map(has_only_a_lead, self.lives))
            for index, live in enumerate(self.lives):
                draw_column(canvas, half.move(index * half.width, 0), live, plot_lead)
            self.live.display.draw_overlay(canvas)
        if self.caption:
            hurrying = f"Hurrying to {self.live.game.round_word} {self._skip_rounds + 1}…"
            _draw_caption(canvas, stage.width, hurrying if self._skipping() else self.caption)
        if lines := self.formula_lines():
            _draw_formulas(
                canvas, pygame.Rect(stage.bottomleft, (stage.width, FORMULA_HEIGHT)), lines
            )
        self.toolbar.area.width = stage.width
        if self.human:
            canvas.fill(theme.NIGHT, self.toolbar.area)
            words = f"You have the controls. {self.arcade.inputs.prompt('pause')} hands them back."
            self._hand_back_area = write(canvas, words, self.toolbar.area.center, anchor="center")
        else:
            self.toolbar.draw(canvas)

    def formula_lines(self) -> list[tuple[str, str]]:
        """For each engine shown, its formula and the same in numbers."""
        return [
            (formula.general, formula.worked(live.match) or "") if formula else ("", "")
            for live, formula in self._explained()
        ]

    def _explained(self) -> list[tuple[LiveMatch, Formula | None]]:
        """The engine whose overlay is open, or both of two side by side."""
        both = list(zip(self.lives, self._formulas, strict=True))
        shown = [both[self.side]] if self.overlay_open else both * (len(both) > 1)
        return shown if any(formula for _, formula in shown) else []

    def _stage(self) -> pygame.Rect:
        top = CAPTION_HEIGHT if self.caption else 0
        width = theme.WIDTH - theme.OVERLAY_WIDTH * self.overlay_open
        bottom = theme.HEIGHT - toolbar.HEIGHT - FORMULA_HEIGHT * bool(self._explained())
        return pygame.Rect(0, top, width, bottom - top)

    def _short_of(self, rounds: float) -> list[LiveMatch]:
        return [live for live in self.lives if len(live.match.history.rounds) < rounds]

    def _skipping(self) -> bool:
        return bool(self._short_of(self._skip_rounds))

    def _play(self, dt: float) -> None:
        """A match that has reached the planned pause waits, with its result up, for the other."""
        playing = self._short_of(self._pause_after)
        ending = [
            live
            for live in self.lives
            if live not in playing and live.display.phase_s < live.game.outro_s * HELD_OUTRO_SHARE
        ]
        for live in ending:
            live.display.age(dt)
        if not (playing or ending):
            self.paused, self._pause_after = True, math.inf
        elif self.speed > AUDIBLE_SPEED:
            self._hurry(dt, self.speed, self._pause_after)
        else:
            for live in playing:
                live.advance(dt * self.speed, self._stage())

    def _hurry(self, dt: float, speed: float, rounds: float) -> None:
        """Step towards ``rounds`` without showing each tick, for as long as one frame can spare."""
        hurried, until = self._short_of(rounds), time.perf_counter() + HURRY_S
        self._owed_ticks += (
            speed if speed == math.inf else dt * speed * self.live.game.ticks_per_second
        )
        while self._owed_ticks >= 1 and time.perf_counter() < until:
            self._owed_ticks -= 1
            for live in self._short_of(rounds):
                live.match.step()
        self._owed_ticks = self._owed_ticks if self._owed_ticks < 1 else 0.0
        for live in hurried:
            live.catch_up()
            live.display.age(dt)

    def _build_sliders(self) -> list[Item]:
        first, items = self.lives[0].match, list[Item]()
        if heeds_skill(first.setup):
            items.append(
                Slider(
                    "Simulated player's skill",
                    0,
                    1,
                    0.05,
                    lambda: first.skill.at(first.round),
                    self._set_skill,
                    figure="{:.2f}",
                )
            )
        for live in self.lives:
            match = live.match
            for engine in live.game.engines:
                for key in engine.parameters if engine.name == match.setup.engine else ():
                    item = setting_item(
                        partial(getattr, match, "settings"), key, partial(_set_parameter, live)
                    )
                    if len(self.lives) > 1:
                        item.label = f"{engine.name}: {item.label}"
                    items.append(item)
        return items

    def _set_skill(self, skill: float) -> None:
        for live in self.lives:
            live.match.set_skill(skill)

    def _save_replays(self) -> None:
        for recorder in self._recorders:
            save_replay(self.arcade, recorder)


def _draw_caption(canvas: pygame.Surface, width: int, words: str) -> None:
    strip = canvas.fill(theme.PANEL, (0, 0, width, CAPTION_HEIGHT))
    area = strip.inflate(-32, 0)
    fits = (
        len(wrap(words, area.width, theme.BODY, bold=True)) * line_height(theme.BODY) <= area.height
    )
    size = theme.BODY if fits else theme.SMALL
    area.height = min(
        area.height, len(wrap(words, area.width, size, bold=True)) * line_height(size)
    )
    paragraph(canvas, words, area.move_to(centery=strip.centery), size, theme.ACCENT, bold=True)


def _draw_formulas(
    canvas: pygame.Surface, strip: pygame.Rect, lines: Sequence[tuple[str, str]]
) -> None:
    canvas.fill(theme.PANEL, strip)
    width = strip.width // len(lines)
    for place, pair in enumerate(lines):
        area = strip.move_to(left=place * width, width=width).inflate(-20, -8)
        size = theme.BODY if max(map(width_of, pair)) <= area.width else theme.SMALL
        for row, (words, ink) in enumerate(zip(pair, (theme.TEXT, theme.ACCENT), strict=True)):
            middle = (area.left, area.top + area.height * (2 * row + 1) // 4)
            write(
                canvas,
                words.replace("-", "−"),
                middle,
                size,
                ink,
                anchor="midleft",
                max_width=area.width,
            )


def _set_parameter(live: LiveMatch, key: str, value: Any) -> None:
    live.match.set_parameter(key, value)
    live.context.settings = live.match.settings
