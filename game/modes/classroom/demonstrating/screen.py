"""The screen on which a simulated player meets one engine, or two side by side."""

import math
from collections.abc import Sequence
from typing import Any

import pygame

from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.launcher.arcade import Arcade
from game.launcher.pause_rows import tool_buttons
from game.modes.classroom.demonstrating import strips
from game.modes.classroom.demonstrating.formulas import Formula, formula_for
from game.modes.classroom.demonstrating.pacing import Pacing
from game.modes.classroom.demonstrating.side_by_side import draw_column, has_only_a_lead
from game.modes.classroom.demonstrating.sliders import tuning_sliders
from game.modes.classroom.entry import CONTROLS
from game.modes.classroom.replays.library import save_replay
from game.modes.classroom.transport import toolbar
from game.modes.classroom.transport.screen import AUDIBLE_SPEED, TransportScreen, plotted_rows
from game.modes.classroom.transport.toolbar import Key
from game.shell.input.inputs import Event
from game.shell.match.live import LiveMatch
from game.shell.match.overlay import engine_label
from game.shell.ui import theme
from game.shell.ui.text import write
from game.shell.ui.widgets import Button, Item

# Both are judgements. A demonstration can run all day, but its replay stops growing here.
MAX_RECORDING_BYTES = 32_000_000
# "Next decision" gives up after this much game time; a fixed engine may never make another.
DECISION_WAIT_S = 30
KEYS_ONLY_HEIGHT = toolbar.HEIGHT - toolbar.ROW_HEIGHT - toolbar.GAP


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
        self._pacing = Pacing(self.lives, skip_rounds, pause_after)
        self._recorders = [live.match.recorder for live in self.lives]
        self._sliders = tuning_sliders(self.lives)
        self._shows_slider = len(self.lives) == 1  # two games need its room until it is asked for
        self._hand_back_area = pygame.Rect()

    @property
    def live(self) -> LiveMatch:
        """The match whose overlay is shown."""
        return self.lives[self.side]

    @property
    def human(self) -> bool:
        return self.lives[0].context.human

    def sliders(self) -> Sequence[Item]:
        return self._sliders if self._shows_slider else []

    def own_keys(self) -> list[Key]:
        if len(self.lives) == 1:
            return [Key("Take over", self.swap_hands, "take_over")]
        return [Key("Sliders", self._toggle_slider)] if self._sliders else []

    def own_items(self) -> list[Item]:
        about = "With every change that you made along the way."
        save = Button("Save the replay", self._save_replays, about)
        return [*tool_buttons(self.arcade, self.live), save]

    def plotted(self) -> list[dict[str, Any]]:
        return [
            row
            for live in self.lives
            for row in plotted_rows(live.match.history, live.context.engine)
        ]

    def open_page(self, page: int) -> None:
        """Turn each overlay to a page, counted from 1."""
        for live in self.lives:
            for _ in range(page - 1):
                live.display.overlay.turn_page()

    def swap_hands(self) -> None:
        """Take the controls from the simulated player, or give them back."""
        live = self.lives[0]
        setup = live.match.setup
        if live.people:
            live.stand()
            self.game_played, live.context.player_label = "", engine_label(setup.player or "")
        else:
            self.arcade.check_within_limits(setup)
            live.sit()
            self.game_played, live.context.player_label = setup.game.name, "You"
        live.match.note("playing", "person" if self.human else "simulated")
        self.arcade.inputs.spend_last_press()
        live.resume()
        self._pacing.pause_after = math.inf
        self.paused, self.speed = not self.human, min(1, self.speed)

    def handle(self, event: Event) -> None:
        on_words = self._hand_back_area.collidepoint(event.position) and not self.captures_mouse
        next_slider = self.arcade.inputs.bound(CONTROLS)["next_slider"]
        if self._sliders and (event.kind in ("up", "down") or event.source in next_slider):
            self._shows_slider = True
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
        if self._pacing.skipping:
            self._pacing.skip(dt)
        elif not self.paused:
            self.paused = self._pacing.play(dt, self.speed, self._stage())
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
            hurrying = f"Hurrying to {self.live.game.round_word} {self._pacing.skip_rounds + 1}…"
            strips.draw_caption(canvas, stage, hurrying if self._pacing.skipping else self.caption)
        if formula := self._formula:
            worked = formula.worked(self.live.match) or ""
            strips.draw_formula(canvas, stage, formula.general, worked)
        height = self._toolbar_height
        self.toolbar.area = pygame.Rect(0, theme.HEIGHT - height, stage.width, height)
        if self.human:
            canvas.fill(theme.NIGHT, self.toolbar.area)
            words = f"You have the controls. {self.arcade.inputs.prompt('pause')} hands them back."
            self._hand_back_area = write(canvas, words, self.toolbar.area.center, anchor="center")
        else:
            self.toolbar.draw(canvas)

    @property
    def _formula(self) -> Formula | None:
        """That of the engine whose overlay is open."""
        return self._formulas[self.side] if self.overlay_open else None

    @property
    def _toolbar_height(self) -> int:
        return toolbar.HEIGHT if self._shows_slider else KEYS_ONLY_HEIGHT

    def _toggle_slider(self) -> None:
        self._shows_slider = not self._shows_slider

    def _stage(self) -> pygame.Rect:
        """The area that is left for the matches."""
        top = strips.CAPTION_HEIGHT if self.caption else 0
        width, bottom = theme.WIDTH, theme.HEIGHT - self._toolbar_height
        if self.overlay_open:
            width -= theme.OVERLAY_WIDTH
        if self._formula:
            bottom -= strips.FORMULA_HEIGHT
        return pygame.Rect(0, top, width, bottom - top)

    def _save_replays(self) -> None:
        for recorder in self._recorders:
            save_replay(self.arcade, recorder)
